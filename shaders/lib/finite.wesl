// WGSL may assume that no value is infinite or NaN, so only a value's bits can tell.

// The bits of f32's largest value, and of f16's (65504) as an f32.
const F32_MAX = 0x7f7fffffu;
const F16_MAX = 0x477fe000u;

// NaN is beyond any limit.
fn beyond(values: vec4f, limit: u32) -> bool {
  return any((bitcast<vec4u>(values) & vec4u(0x7fffffff)) > vec4u(limit));
}
