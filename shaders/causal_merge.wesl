// The second half of a decoder-only model's attention: joins the chunks into one softmax. Where channels are weighed,
// the part of it that they draw together goes to the weighted sum of their own softmaxes and what pool_values computed.
//
// One invocation computes eight dimensions of one head of one row.
import package::lib::attention::LANES;
import package::lib::causal::params;
import package::lib::frame::{frame, MASKED};

// Each weighed channel's first chunk, and then the first of the rest.
@group(0) @binding(2) var<storage> channelStarts: array<u32>;
@group(0) @binding(3) var<storage> channelWeights: array<f32>;
@group(0) @binding(4) var<storage> partials: array<mat2x4f>;
@group(0) @binding(5) var<storage> logSums: array<f32>;
// [key heads, head size]
@group(0) @binding(6) var<storage> pooled: array<mat2x4f>;
@group(0) @binding(7) var<storage, read_write> out: array<mat2x4f>;

// Of some keys: the sum of exp(score - peak), and of their values so weighed.
struct Sums { peak: f32, total: f32, values: mat2x4f }

fn joined(a: Sums, b: Sums) -> Sums {
  let peak = max(a.peak, b.peak);
  let fades = exp(vec2f(a.peak, b.peak) - peak);
  return Sums(peak, a.total * fades.x + b.total * fades.y, a.values * fades.x + b.values * fades.y);
}

fn sumsOf(row: u32, octet: u32, first: u32, end: u32) -> Sums {
  var sums = Sums(MASKED, 0, mat2x4f());
  for (var chunk = first; chunk < end; chunk++) {
    let at = (row * params.chunks + chunk) * params.heads * LANES + octet;
    sums = joined(sums, Sums(logSums[at / LANES], 1, partials[at]));
  }
  return sums;
}

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let rowOctets = params.heads * LANES;
  if (id.x >= rowOctets) { return; }

  var drawn = Sums(MASKED, 0, mat2x4f());
  var mixed = mat2x4f();
  if (params.steered == 1) { mixed = pooled[id.x / LANES * params.keyHeads / params.heads * LANES + id.x % LANES]; }
  for (var channel = 0u; channel < params.weighedChannels; channel++) {
    let sums = sumsOf(id.y, id.x, channelStarts[channel], channelStarts[channel + 1]);
    mixed += sums.values * (channelWeights[channel] / sums.total);
    drawn = joined(drawn, sums);
  }
  drawn.values = mixed * drawn.total;

  let end = params.heldChunks + (frame.position + frame.rows - 1) / params.chunkTokens + 1;
  let whole = joined(drawn, sumsOf(id.y, id.x, channelStarts[params.weighedChannels], end));
  out[id.y * rowOctets + id.x] = whole.values * (1 / whole.total);
}
