// Norms and rotates each head of the rows' queries and keys, and adds the keys and values to the rows' own cache.
//
// x: [rows, heads then key heads, head size]   values: [rows, key heads, head size]   queries: [rows, heads, head size]
// One invocation computes one octet of a query, a key or a value.
import package::lib::attention::LANES;
import package::lib::cache_writer::keep;
import package::lib::causal::params;
import package::lib::frame::frame;

@group(0) @binding(3) var<storage> x: array<mat2x4f>;
@group(0) @binding(4) var<storage> values: array<mat2x4f>;
// [rows, cosines then sines, head size / 2]
@group(0) @binding(5) var<storage> turns: array<mat2x4f>;
@group(0) @binding(6) var<storage, read_write> queries: array<mat2x4f>;
@group(0) @binding(8) var<storage> queryGain: array<mat2x4f>;
@group(0) @binding(9) var<storage> keyGain: array<mat2x4f>;

fn times(a: mat2x4f, b: mat2x4f) -> mat2x4f {
  return mat2x4f(a[0] * b[0], a[1] * b[1]);
}

fn gained(first: u32, lane: u32, isKey: bool) -> mat2x4f {
  if (params.epsilon < 0) { return x[first + lane]; }
  if (isKey) { return times(x[first + lane], keyGain[lane]); }
  return times(x[first + lane], queryGain[lane]);
}

fn inverseLength(first: u32) -> f32 {
  if (params.epsilon < 0) { return 1; }
  var squares = 0f;
  for (var lane = 0u; lane < LANES; lane++) {
    let octet = x[first + lane];
    squares += dot(octet[0], octet[0]) + dot(octet[1], octet[1]);
  }
  return inverseSqrt(squares / f32(8 * LANES) + params.epsilon);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let row = id.y;
  let queryOctets = params.heads * LANES;
  let keyOctets = params.keyHeads * LANES;
  let turnedOctets = queryOctets + keyOctets;
  if (id.x >= turnedOctets + keyOctets) { return; }
  let inCache = (frame.position + row) * 2 * keyOctets + id.x - queryOctets;
  if (id.x >= turnedOctets) {
    keep(inCache, values[row * keyOctets + id.x - turnedOctets]);
    return;
  }

  let isKey = id.x >= queryOctets;
  let lane = id.x % LANES;
  let first = row * turnedOctets + id.x - lane;
  let halfway = LANES / 2;
  let turn = row * LANES + lane % halfway;
  let partner = gained(first, lane ^ halfway, isKey) * select(1f, -1f, lane < halfway);
  let turned = (times(gained(first, lane, isKey), turns[turn]) + times(partner, turns[turn + halfway])) * inverseLength(first);
  if (isKey) { keep(inCache, turned); } else { queries[row * queryOctets + id.x] = turned; }
}
