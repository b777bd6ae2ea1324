// Channel attention is split over chunks: runs of keys from one channel. So one long document fills a GPU.

struct Chunk {
  // Its first token's place in the cache, and among the tokens of all of the decoder's channels.
  cacheStart: u32,
  sourceStart: u32,
  tokens: u32,
  // Its place among all of the decoder's chunks, which are in their channels' order, and the channel it belongs to.
  index: u32,
  channel: u32,
}

struct Params {
  heads: u32,
  scale: f32,
  sourceTokens: u32,
  // Of all channels.
  chunks: u32,
  channels: u32,
  blended: u32,
  // Where, after the biases, this layer's factors for them begin: one a head.
  biasScales: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
