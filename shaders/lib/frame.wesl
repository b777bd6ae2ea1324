// What changes from one run of a program to the next. Every kernel has it at binding 0, and its own parameters at 1.

struct Frame {
  rows: u32,
  // Of a submit's first decoding step; when encoding, where the first row goes in the cache.
  position: u32,
}

// A source token when encoding, a beam when decoding.
struct Row {
  token: u32,
  position: u32,
  candidate: u32,
  // The token whose log-probability is wanted whether or not it is among the best.
  probe: u32,
}

// Stands for minus infinity, which WGSL may assume away.
const MASKED = -1e30f;

@group(0) @binding(0) var<uniform> frame: Frame;
