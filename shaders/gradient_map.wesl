// out = a function of x.
import package::lib::elements::{LANES, elementOf};
import package::lib::erf::erf;

struct Params {
  length: u32,
  // 0: exp, 1: log, 2: 1 / sqrt, 3: sigmoid, 4: erf, 5: step.
  name: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let value = x[at];
  switch (params.name) {
    case 0u: { out[at] = exp(value); }
    case 1u: { out[at] = log(value); }
    case 2u: { out[at] = inverseSqrt(value); }
    // WGSL leaves the result of an overflow undefined.
    case 3u: { out[at] = 1 / (1 + exp(-max(value, -80))); }
    case 4u: { out[at] = erf(vec4f(value)).x; }
    default: { out[at] = f32(value > 0); }
  }
}
