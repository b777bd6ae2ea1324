// The first half of channel attention: softmax(q K' * scale + bias) V over each chunk alone, with the log of the
// softmax's denominator. channel_merge joins the chunks.
//
// A workgroup computes one chunk for four rows, so each key and value is read once for all four; a team computes one head.
import package::lib::attention::{LANES, TEAMS, Octets, octets, start, products, publish, absorb, finish};
import package::lib::cache_reader::cached;
import package::lib::chunks::{Chunk, params};
import package::lib::frame::{frame, Row};

// Those whose keys are in this cache.
@group(0) @binding(3) var<storage> chunks: array<Chunk>;
@group(0) @binding(4) var<storage> rows: array<Row>;
// [rows, heads, head size]
@group(0) @binding(5) var<storage> queries: array<mat2x4f>;
// [candidates, source tokens] and [candidates, channels]
@group(0) @binding(6) var<storage> biases: array<f32>;
@group(0) @binding(7) var<storage> channelWeights: array<f32>;
// [rows, chunks, heads, head size] and [rows, chunks, heads]
@group(0) @binding(8) var<storage, read_write> partials: array<mat2x4f>;
@group(0) @binding(9) var<storage, read_write> logSums: array<f32>;

fn fourCached(at: vec4u) -> Octets {
  return octets(cached(at.x), cached(at.y), cached(at.z), cached(at.w));
}

fn fourBiases(at: vec4u) -> vec4f {
  return vec4f(biases[at.x], biases[at.y], biases[at.z], biases[at.w]);
}

@compute @workgroup_size(LANES, TEAMS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let chunk = chunks[group.x];
  let row = min(4 * group.z + vec4u(0, 1, 2, 3), vec4u(frame.rows - 1));
  let candidates = vec4u(rows[row.x].candidate, rows[row.y].candidate, rows[row.z].candidate, rows[row.w].candidate);
  let weightAt = candidates * params.channels + chunk.channel;
  if (channelWeights[weightAt.x] + channelWeights[weightAt.y] + channelWeights[weightAt.z] + channelWeights[weightAt.w] == 0) { return; }

  let lane = local.x;
  let team = local.y;
  // Spare teams repeat the last head, to keep the barriers company.
  let head = min(group.y * TEAMS + team, params.heads - 1);
  let toValues = params.heads * LANES;
  let firstKey = chunk.cacheStart * 2 * toValues + head * LANES;
  let query = (row * params.heads + head) * LANES;
  let firstBias = candidates * params.sourceTokens + chunk.sourceStart;
  let biasScale = biases[params.biasScales + head];
  let last = vec4u(chunk.tokens - 1);

  var running = start();
  for (var tile = 0u; tile < chunk.tokens; tile += 4 * LANES) {
    let wanted = tile + 4 * lane + vec4u(0, 1, 2, 3);
    let keys = min(wanted, last);
    var scores = mat4x4f();
    for (var octet = 0u; octet < LANES; octet++) {
      let at = query + octet;
      let four = octets(queries[at.x], queries[at.y], queries[at.z], queries[at.w]);
      scores += products(four, fourCached(firstKey + keys * 2 * toValues + octet));
    }
    scores = scores * params.scale + mat4x4f(
      fourBiases(firstBias + keys.x),
      fourBiases(firstBias + keys.y),
      fourBiases(firstBias + keys.z),
      fourBiases(firstBias + keys.w),
    ) * biasScale;
    running = publish(running, team, lane, scores, wanted > last);
    for (var other = 0u; other < LANES; other++) {
      let tokens = min(tile + 4 * other + vec4u(0, 1, 2, 3), last);
      running = absorb(running, team, other, fourCached(firstKey + (tokens * 2 + 1) * toValues + lane));
    }
  }

  if (group.y * TEAMS + team >= params.heads) { return; }
  var result = finish(running);
  let logSum = running.peak + log(running.total);
  for (var i = 0u; i < 4 && 4 * group.z + i < frame.rows; i++) {
    let at = (row[i] * params.chunks + chunk.index) * params.heads + head;
    partials[at * LANES + lane] = mat2x4f(result.low[i], result.high[i]);
    if (lane == 0) { logSums[at] = logSum[i]; }
  }
}
