// The second half of channel attention: joins each channel's chunks into one softmax, takes the weighted sum of the
// channels, and adds the relevance term that pool_values computed.
//
// One invocation computes eight dimensions of one head of one row.
import package::lib::attention::LANES;
import package::lib::chunks::params;
import package::lib::frame::{frame, Row, MASKED};

// Each channel's first chunk, and then the number of chunks.
@group(0) @binding(2) var<storage> channelStarts: array<u32>;
@group(0) @binding(3) var<storage> rows: array<Row>;
@group(0) @binding(4) var<storage> channelWeights: array<f32>;
@group(0) @binding(5) var<storage> partials: array<mat2x4f>;
@group(0) @binding(6) var<storage> logSums: array<f32>;
// [candidates, heads, head size]
@group(0) @binding(7) var<storage> pooled: array<mat2x4f>;
@group(0) @binding(8) var<storage, read_write> out: array<mat2x4f>;

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let rowOctets = params.heads * LANES;
  let row = id.y;
  if (id.x >= rowOctets) { return; }
  let candidate = rows[row].candidate;

  var result = mat2x4f();
  if (params.blended == 1) { result = pooled[candidate * rowOctets + id.x]; }
  for (var channel = 0u; channel < params.channels; channel++) {
    let weight = channelWeights[candidate * params.channels + channel];
    if (weight == 0) { continue; }
    var peak = MASKED;
    var total = 0f;
    var sum = mat2x4f();
    for (var chunk = channelStarts[channel]; chunk < channelStarts[channel + 1]; chunk++) {
      let at = row * params.chunks + chunk;
      let logSum = logSums[at * params.heads + id.x / LANES];
      let higher = max(peak, logSum);
      let fade = exp(peak - higher);
      let part = exp(logSum - higher);
      peak = higher;
      total = total * fade + part;
      sum = sum * fade + partials[at * rowOctets + id.x] * part;
    }
    result += sum * (weight / total);
  }
  out[row * rowOctets + id.x] = result;
}
