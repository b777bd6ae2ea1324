// The second half of log-softmax, bans and top-k: merges a row's slices. This is all that leaves the GPU in a step.
//
// out: [the submit's steps, rows, top + 2] of (the probe's log-probability, the softmax's sum), then (log-probability,
// token) from the best down, where a token of -1 is no entry; the last is left to select_beams.
// One workgroup computes one row: each invocation merges some slices, and the first merges those.
import package::lib::frame::{frame, Row};
import package::lib::ranking::{params, sum, best, worst, clear, addSum, beats, insert};

@group(0) @binding(2) var<storage> logits: array<f32>;
@group(0) @binding(3) var<storage> rows: array<Row>;
@group(0) @binding(4) var<storage, read_write> rankings: array<vec2f>;
@group(0) @binding(5) var<storage, read_write> out: array<vec2f>;
// Of lib/cache_writer.
@group(0) @binding(6) var<storage> fault: u32;

// At most the number of slices.
const LANES = 32u;

fn rankingAt(row: u32, slice: u32) -> u32 {
  return (row * params.slices + slice) * (params.top + 1);
}

fn merge(first: u32) {
  addSum(rankings[first]);
  for (var place = 1u; place <= params.top && beats(rankings[first + place], worst); place++) { insert(rankings[first + place]); }
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let row = group.x;
  clear();
  for (var slice = lane; slice < params.slices; slice += LANES) { merge(rankingAt(row, slice)); }
  let own = rankingAt(row, lane);
  rankings[own] = sum;
  for (var place = 0u; place < params.top; place++) { rankings[own + 1 + place] = best[place]; }
  // Each lane has put its result in place of its first slice before lane 0 reads them.
  storageBarrier();
  if (lane > 0) { return; }

  for (var other = 1u; other < LANES; other++) { merge(rankingAt(row, other)); }
  let logSum = sum.x + log(max(sum.y, 1));
  let first = ((rows[row].position - frame.position) * frame.rows + row) * (params.top + 2);
  out[first] = vec2f(logits[row * params.stride + rows[row].probe] - logSum, select(sum.y, -1, fault != 0));
  for (var place = 0u; place < params.top; place++) { out[first + 1 + place] = best[place] - vec2f(logSum, 0); }
}
