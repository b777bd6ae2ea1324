// Makes the next step's rows from this one's best tokens, as beam search will most likely make them, so that the next
// step need not wait for the host. The host checks the choice, which is written after each row's tokens.
//
// One workgroup computes one candidate. Its first invocation chooses; all of them then share the positions.
import package::lib::frame::{frame, Row, MASKED};

struct Params {
  beams: u32,
  steps: u32,
  top: u32,
  banStride: u32,
  endToken: u32,
  // Below zero where there is none.
  firstToken: i32,
  // No run of this many tokens may occur twice; 0 allows any.
  run: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
// Of top_merge.
@group(0) @binding(2) var<storage, read_write> best: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> rows: array<Row>;
// Of each row's log-probabilities. A spare row's is MASKED.
@group(0) @binding(4) var<storage, read_write> sums: array<f32>;
// Of cached_attention.
@group(0) @binding(5) var<storage, read_write> ancestors: array<vec2u>;
// Of top_slices.
@group(0) @binding(6) var<storage, read_write> bans: array<u32>;

const MAX_BEAMS = 16u;
const LANES = 32u;

struct Choice { token: u32, parent: u32, sum: f32 }

var<workgroup> chosen: array<Choice, MAX_BEAMS>;
var<workgroup> nextPosition: u32;
var<workgroup> banCounts: array<atomic<u32>, MAX_BEAMS>;

// The (log-probability, token) at `place` among what may follow a row.
fn offer(rowBest: u32, position: u32, place: u32) -> vec2f {
  if (position == 0 && params.firstToken >= 0) { return vec2f(0, select(-1, f32(params.firstToken), place == 0)); }
  return select(best[rowBest + 1 + place], vec2f(0, -1), place >= params.top);
}

// Merges the rows' lists. Of equal sums the earlier row's wins, and spare rows repeat the first.
fn choose(first: u32) {
  let position = rows[first].position;
  let stride = params.top + 2;
  let firstBest = ((position - frame.position) * frame.rows + first) * stride;
  var taken: array<u32, MAX_BEAMS>;
  for (var beam = 0u; beam < params.beams; beam++) {
    var choice = Choice(chosen[0].token, chosen[0].parent, MASKED);
    for (var parent = 0u; parent < params.beams; parent++) {
      let rowBest = firstBest + parent * stride;
      if (offer(rowBest, position, taken[parent]).y == f32(params.endToken)) { taken[parent]++; }
      let entry = offer(rowBest, position, taken[parent]);
      let sum = sums[first + parent] + entry.x;
      if (entry.y >= 0 && sum > choice.sum) { choice = Choice(u32(entry.y), parent, sum); }
    }
    taken[choice.parent]++;
    chosen[beam] = choice;
  }
  nextPosition = min(position + 1, params.steps - 1);
  for (var beam = 0u; beam < params.beams; beam++) {
    let choice = chosen[beam];
    best[firstBest + beam * stride + params.top + 1] = vec2f(f32(choice.parent), f32(choice.token));
    rows[first + beam] = Row(choice.token, nextPosition, rows[first + beam].candidate, 0);
    sums[first + beam] = choice.sum;
    ancestors[nextPosition * frame.rows + first + beam] = vec2u(first + beam, choice.token);
  }
}

fn tokenAt(row: u32, position: u32) -> u32 {
  return ancestors[position * frame.rows + row].y;
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = group.x * params.beams;
  if (lane == 0) { choose(first); }
  // The choice is whole before it is read.
  workgroupBarrier();
  for (var position = lane; position < nextPosition; position += LANES) {
    let at = position * frame.rows + first;
    var inherited: array<vec2u, MAX_BEAMS>;
    for (var beam = 0u; beam < params.beams; beam++) { inherited[beam] = ancestors[at + chosen[beam].parent]; }
    for (var beam = 0u; beam < params.beams; beam++) { ancestors[at + beam] = inherited[beam]; }
  }
  // Every position has its new tokens before runs are looked for.
  storageBarrier();
  let tail = select(0, nextPosition + 2 - params.run, params.run > 0 && params.run <= nextPosition + 1);
  for (var task = lane; task < tail * params.beams; task += LANES) {
    let beam = task % params.beams;
    let row = first + beam;
    let start = task / params.beams;
    var matched = 0u;
    while (matched + 1 < params.run && tokenAt(row, start + matched) == tokenAt(row, tail + matched)) { matched++; }
    if (matched + 1 == params.run) {
      bans[row * params.banStride + 1 + atomicAdd(&banCounts[beam], 1)] = tokenAt(row, start + matched);
    }
  }
  // All bans are counted before the counts are written.
  workgroupBarrier();
  if (lane < params.beams) { bans[(first + lane) * params.banStride] = atomicLoad(&banCounts[lane]); }
}
