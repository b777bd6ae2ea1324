// A channel's cached keys as out[heads, tokens, head size], or its values as out[heads, head size, tokens].
import package::lib::elements::{LANES, elementOf};
import package::lib::cache_reader::cached;

struct Params {
  length: u32,
  heads: u32,
  size: u32,
  start: u32,
  tokens: u32,
  values: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = elementOf(id);
  if (at >= params.length) { return; }
  let head = at / params.size / params.tokens;
  let token = select(at / params.size, at, params.values == 1) % params.tokens;
  let dimension = select(at, at / params.tokens, params.values == 1) % params.size;
  let place = (((params.start + token) * 2 + params.values) * params.heads + head) * params.size + dimension;
  var octet = cached(place / 8);
  out[at] = octet[place / 4 % 2][place % 4];
}
