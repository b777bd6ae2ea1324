// out[outer, inner] = the sum of x[outer, terms, inner] over its middle axis.
import package::lib::elements::{LANES, elementOf};

struct Params {
  length: u32,
  terms: u32,
  inner: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let first = at / params.inner * params.terms * params.inner + at % params.inner;
  var sum = 0f;
  for (var term = 0u; term < params.terms; term++) { sum += x[first + term * params.inner]; }
  out[at] = sum;
}
