// pooled[candidate] += sum over tokens of steer[candidate, token] * V[token], where steer is blend * share * relevance.
// RelAttn's term does not depend on the query, so this runs once for a search, for each layer and cache.
//
// One invocation computes eight dimensions for one candidate.
import package::lib::attention::LANES;
import package::lib::cache_reader::cached;
import package::lib::chunks::{Chunk, params};

@group(0) @binding(3) var<storage> chunks: array<Chunk>;
// [candidates, source tokens]
@group(0) @binding(4) var<storage> steer: array<f32>;
@group(0) @binding(5) var<storage, read_write> pooled: array<mat2x4f>;

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let rowOctets = params.heads * LANES;
  if (id.x >= rowOctets) { return; }
  var sum = mat2x4f();
  for (var index = 0u; index < arrayLength(&chunks); index++) {
    let chunk = chunks[index];
    for (var token = 0u; token < chunk.tokens; token++) {
      let weight = steer[id.y * params.sourceTokens + chunk.sourceStart + token];
      if (weight != 0) { sum += cached(((chunk.cacheStart + token) * 2 + 1) * rowOctets + id.x) * weight; }
    }
  }
  pooled[id.y * rowOctets + id.x] += sum;
}
