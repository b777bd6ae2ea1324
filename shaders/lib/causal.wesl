// What the kernels of a decoder-only model's attention share. It is split over chunks of keys: those of the channels,
// then those of the prefix, then those of the rows' own cache, where the first row is token `frame.position`.

struct Params {
  heads: u32,
  keyHeads: u32,
  scale: f32,
  // Of the norms of queries and keys; negative where there are none.
  epsilon: f32,
  // The chunks before the rows' own, and the most tokens in one.
  heldChunks: u32,
  chunkTokens: u32,
  // That `partials` has room for in each row.
  chunks: u32,
  // Those that have a softmax and a weight each: all, or none.
  weighedChannels: u32,
  steered: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
