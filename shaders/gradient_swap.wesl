// x[outer, a, b, inner] as out[outer, b, a, inner].
import package::lib::elements::{LANES, elementOf};

struct Params {
  length: u32,
  a: u32,
  b: u32,
  inner: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let run = at / params.inner;
  let outer = run / params.a / params.b;
  out[at] = x[((outer * params.a + run % params.a) * params.b + run / params.a % params.b) * params.inner + at % params.inner];
}
