// out[outer, i, inner] = x[outer, i + offset, inner], and zero where that is outside x.
import package::lib::elements::{LANES, elementOf};

struct Params {
  length: u32,
  xPlaces: u32,
  outPlaces: u32,
  inner: u32,
  offset: i32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let run = at / params.inner;
  // A place before the start wraps round to one far beyond the end.
  let place = u32(i32(run % params.outPlaces) + params.offset);
  if (place < params.xPlaces) { out[at] = x[(run / params.outPlaces * params.xPlaces + place) * params.inner + at % params.inner]; }
}
