// out = a + factor * b, or a * b, over three axes. An axis that is repeated has a stride of 0.
import package::lib::elements::{LANES, elementOf};

struct Params {
  length: u32,
  middle: u32,
  inner: u32,
  aOuter: u32,
  aMiddle: u32,
  aInner: u32,
  bOuter: u32,
  bMiddle: u32,
  bInner: u32,
  multiply: u32,
  factor: f32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> a: array<f32>;
@group(0) @binding(3) var<storage> b: array<f32>;
@group(0) @binding(4) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let place = vec3u(at / params.inner / params.middle, at / params.inner % params.middle, at % params.inner);
  let left = a[dot(place, vec3u(params.aOuter, params.aMiddle, params.aInner))];
  let right = b[dot(place, vec3u(params.bOuter, params.bMiddle, params.bInner))];
  if (params.multiply == 1) { out[at] = left * right; } else { out[at] = left + params.factor * right; }
}
