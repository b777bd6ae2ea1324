// The first half of log-softmax, bans and top-k: ranks each slice of a row's logits. top_merge joins the slices.
// Banned tokens count in the softmax, and are left out of the ranking.
//
// One invocation ranks one slice: every `slices`-th token, so that neighbours read neighbouring logits.
import package::lib::finite::{F32_MAX, beyond};
import package::lib::ranking::{params, sum, best, worst, clear, addSum, beats, insert};

@group(0) @binding(2) var<storage> logits: array<f32>;
// A bit for each token that no row may take.
@group(0) @binding(3) var<storage> suppressed: array<u32>;
// [rows, banStride]: how many tokens the row bans, and then those.
@group(0) @binding(4) var<storage> bans: array<u32>;
// [rows, slices, top + 1]
@group(0) @binding(5) var<storage, read_write> rankings: array<vec2f>;

fn isBanned(row: u32, token: u32) -> bool {
  var banned = ((suppressed[token / 32] >> (token % 32)) & 1) == 1;
  let first = row * params.banStride;
  for (var at = 1u; at <= bans[first]; at++) { banned = banned || bans[first + at] == token; }
  return banned;
}

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let row = id.y;
  clear();
  for (var token = id.x; token < params.vocabulary; token += params.slices) {
    let logit = logits[row * params.stride + token];
    addSum(vec2f(logit, select(1f, -1f, beyond(vec4f(logit), F32_MAX))));
    let entry = vec2f(logit, f32(token));
    if (beats(entry, worst) && !isBanned(row, token)) { insert(entry); }
  }
  let first = (row * params.slices + id.x) * (params.top + 1);
  rankings[first] = sum;
  for (var place = 0u; place < params.top; place++) { rankings[first + 1 + place] = best[place]; }
}
