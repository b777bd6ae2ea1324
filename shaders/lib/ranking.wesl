// A running log-sum-exp and a list of the best tokens, which the two top-k kernels build and merge.
// In storage, a ranking is `top + 1` vec2s: (peak, sum of exp(logit - peak)), then (logit, token) from the best down.
import package::lib::frame::MASKED;

struct Params {
  vocabulary: u32,
  // Between rows of logits.
  stride: u32,
  // At most MAX_TOP.
  top: u32,
  slices: u32,
  banStride: u32,
}

@group(0) @binding(1) var<uniform> params: Params;

// Two for each of 16 beams, and a spare.
const MAX_TOP = 33u;

// A sum below zero marks a logit that was not finite, which arithmetic alone cannot be trusted to pass on.
var<private> sum: vec2f;
var<private> best: array<vec2f, MAX_TOP>;
// The last of `best`.
var<private> worst: vec2f;

fn clear() {
  sum = vec2f(MASKED, 0);
  worst = vec2f(MASKED, -1);
  for (var place = 0u; place < params.top; place++) { best[place] = worst; }
}

fn addSum(other: vec2f) {
  let peak = max(sum.x, other.x);
  let total = sum.y * exp(sum.x - peak) + other.y * exp(other.x - peak);
  sum = select(vec2f(peak, total), vec2f(0, -1), min(sum.y, other.y) < 0);
}

// Of equal logits, the lower token wins.
fn beats(a: vec2f, b: vec2f) -> bool {
  return a.x > b.x || (a.x == b.x && a.y < b.y);
}

// For an entry that beats `worst`.
fn insert(entry: vec2f) {
  var place = params.top - 1;
  for (; place > 0 && beats(entry, best[place - 1]); place--) { best[place] = best[place - 1]; }
  best[place] = entry;
  worst = best[params.top - 1];
}
