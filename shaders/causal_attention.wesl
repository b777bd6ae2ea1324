// The first half of a decoder-only model's attention: softmax(q K' * scale + bias) V over each chunk alone, with the log
// of the softmax's denominator. causal_merge joins the chunks.
//
// A workgroup takes one chunk. A team computes four of the queries that share a key head, which are counted through the
// group's heads and then through the rows. So even one row reads a key once for up to four heads.
import package::lib::attention::{LANES, TEAMS, Octets, octets, start, products, publish, absorb, finish};
import package::lib::cache::{HALF, unpackOctet};
import package::lib::cache_reader::cached;
import package::lib::causal::params;
import package::lib::chunks::Chunk;
import package::lib::frame::{frame, MASKED};

// Laid out as the cache of held tokens is.
@group(0) @binding(3) var<storage> ownCache: array<vec4u>;
@group(0) @binding(4) var<storage> chunks: array<Chunk>;
// [rows, heads, head size]
@group(0) @binding(5) var<storage> queries: array<mat2x4f>;
@group(0) @binding(6) var<storage> biases: array<f32>;
// [rows, chunks, heads, head size] and [rows, chunks, heads]
@group(0) @binding(7) var<storage, read_write> partials: array<mat2x4f>;
@group(0) @binding(8) var<storage, read_write> logSums: array<f32>;

fn own(octet: u32) -> mat2x4f {
  if (HALF) { return unpackOctet(ownCache[octet]); }
  return mat2x4f(bitcast<vec4f>(ownCache[2 * octet]), bitcast<vec4f>(ownCache[2 * octet + 1]));
}

fn four(isOwn: bool, at: vec4u) -> Octets {
  if (isOwn) { return octets(own(at.x), own(at.y), own(at.z), own(at.w)); }
  return octets(cached(at.x), cached(at.y), cached(at.z), cached(at.w));
}

// One key's scores. Each query sees the chunk's first `seen` keys.
fn finished(sums: vec4f, chunk: Chunk, key: u32, seen: vec4i) -> vec4f {
  return select(vec4f(MASKED), sums * params.scale + biases[chunk.sourceStart + key], vec4i(i32(key)) < seen);
}

@compute @workgroup_size(LANES, TEAMS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let chunk = chunks[group.x];
  let isOwn = chunk.index >= params.heldChunks;
  let tokens = select(chunk.tokens, min(chunk.tokens, frame.position + frame.rows - chunk.cacheStart), isOwn);
  let last = vec4u(tokens - 1);

  let lane = local.x;
  let team = local.y;
  let groupHeads = params.heads / params.keyHeads;
  let sharing = frame.rows * groupHeads;
  let quads = (sharing + 3) / 4;
  let task = group.y * TEAMS + team;
  // Spare teams repeat the last key head, to keep the barriers company.
  let keyHead = min(task / quads, params.keyHeads - 1);
  let firstQuery = 4 * (task % quads);
  let query = min(firstQuery + vec4u(0, 1, 2, 3), vec4u(sharing - 1));
  let row = query / groupHeads;
  let head = keyHead * groupHeads + query % groupHeads;
  let seen = select(vec4i(i32(tokens)), vec4i(frame.position + row + 1) - i32(chunk.cacheStart), isOwn);
  let toValues = params.keyHeads * LANES;
  let firstKey = chunk.cacheStart * 2 * toValues + keyHead * LANES;

  var running = start();
  for (var tile = 0u; tile < tokens; tile += 4 * LANES) {
    let wanted = tile + 4 * lane + vec4u(0, 1, 2, 3);
    let keys = min(wanted, last);
    var sums = mat4x4f();
    for (var octet = 0u; octet < LANES; octet++) {
      let at = (row * params.heads + head) * LANES + octet;
      let asking = octets(queries[at.x], queries[at.y], queries[at.z], queries[at.w]);
      sums += products(asking, four(isOwn, firstKey + keys * 2 * toValues + octet));
    }
    let scores = mat4x4f(
      finished(sums[0], chunk, keys.x, seen),
      finished(sums[1], chunk, keys.y, seen),
      finished(sums[2], chunk, keys.z, seen),
      finished(sums[3], chunk, keys.w, seen),
    );
    running = publish(running, team, lane, scores, wanted > last);
    for (var other = 0u; other < LANES && tile + 4 * other < tokens; other++) {
      let scored = min(tile + 4 * other + vec4u(0, 1, 2, 3), last);
      running = absorb(running, team, other, four(isOwn, firstKey + (scored * 2 + 1) * toValues + lane));
    }
  }

  if (task >= quads * params.keyHeads) { return; }
  var result = finish(running);
  // For a row that comes before the whole chunk, this is MASKED.
  let logSum = running.peak + log(running.total);
  for (var i = 0u; i < 4 && firstQuery + i < sharing; i++) {
    let at = (row[i] * params.chunks + chunk.index) * params.heads + head[i];
    partials[at * LANES + lane] = mat2x4f(result.low[i], result.high[i]);
    if (lane == 0) { logSums[at] = logSum[i]; }
  }
}
