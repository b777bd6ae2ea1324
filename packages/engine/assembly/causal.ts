// A decoder-only model's attention, in f32. The heads of queries that share a head of keys are taken as rows of it, so
// that one reading of its keys and values serves four of them.
import { scaleAndAdd } from './attention';
import { multiplyPanels, packToken, padded } from './panels';
import { exponentiate, largest, norm } from './rows';
import { mulAdd } from './vector';

/**
 * A task is a row. Norms and rotates its heads, puts those of queries in `queries`, `[keyHeads, rows, group, size]`, and
 * adds its keys and values to `cache` as token `at + task`. `turns` is `[rows, size]`. `scratch` holds two heads.
 */
export function rotate(
  task: usize,
  scratch: usize,
  x: usize,
  values: usize,
  rows: usize,
  heads: usize,
  keyHeads: usize,
  size: usize,
  turns: usize,
  queryGain: usize,
  keyGain: usize,
  epsilon: f32,
  at: usize,
  room: usize,
  cache: usize,
  queries: usize,
): void {
  const bytes: usize = 4 * size,
    half: usize = 2 * size,
    group = heads / keyHeads;
  turns += task * bytes;
  for (let head: usize = 0; head < heads + keyHeads; head++) {
    const isKey = head >= heads;
    let from = x + (task * (heads + keyHeads) + head) * bytes;
    if (queryGain) {
      norm(0, 0, from, size, isKey ? keyGain : queryGain, 0, epsilon, scratch);
      from = scratch;
    }
    const to = isKey ? scratch + bytes : queries + (((head / group) * rows + task) * group + (head % group)) * bytes;
    for (let i: usize = 0; i < half; i += 16) {
      const a = v128.load(from + i),
        b = v128.load(from + half + i),
        cos = v128.load(turns + i),
        sin = v128.load(turns + half + i);
      v128.store(to + i, f32x4.sub(f32x4.mul(a, cos), f32x4.mul(b, sin)));
      v128.store(to + half + i, mulAdd(b, cos, f32x4.mul(a, sin)));
    }
    if (!isKey) continue;
    const own = head - heads;
    packToken(to, values + (task * keyHeads + own) * bytes, at + task, room, size, cache + 2 * own * room * bytes);
  }
}

const ENTRY_BYTES: usize = 12;

/**
 * Turns one row's scores into the weights of `Context`. The last run counts only up to `own` tokens. `sums` has room for
 * two values a run: each has its own peak, so that a channel which draws next to nothing can still be given its share.
 */
function weigh(
  scores: usize,
  sums: usize,
  scale: f32,
  table: usize,
  runs: usize,
  channels: usize,
  own: usize,
  biases: usize,
  weights: usize,
  steer: usize,
): void {
  let top: f32 = -3e38;
  for (let run: usize = 0, x = scores, place: usize = 0; run < runs; run++) {
    const all: usize = load<u32>(table + ENTRY_BYTES * run, 4);
    const tokens = run === runs - 1 ? own : all;
    scaleAndAdd(x, tokens, scale, biases && run < channels ? biases + place : 0, 1);
    const peak = largest(x, x + 4 * tokens);
    store<f32>(sums + 8 * run, f32x4.extract_lane(peak, 0));
    store<f32>(sums + 8 * run, exponentiate(x, x + 4 * tokens, peak), 4);
    top = max(top, f32x4.extract_lane(peak, 0));
    for (let later = tokens; later < all; later++) store<f32>(x + 4 * later, 0);
    x += 4 * padded(all);
    place += 4 * all;
  }
  let total: f32 = 0,
    drawn: f32 = 0;
  for (let run: usize = 0; run < runs; run++) {
    const fade = Mathf.exp(load<f32>(sums + 8 * run) - top);
    store<f32>(sums + 8 * run, fade);
    total += fade * load<f32>(sums + 8 * run, 4);
    if (run < channels) drawn = total;
  }
  drawn /= total;
  for (let run: usize = 0, x = scores, place: usize = 0; run < runs; run++) {
    const all: usize = load<u32>(table + ENTRY_BYTES * run, 4);
    const isShared = weights !== 0 && run < channels;
    const factor = isShared
      ? (drawn * load<f32>(weights + 4 * run)) / load<f32>(sums + 8 * run, 4)
      : load<f32>(sums + 8 * run) / total;
    scaleAndAdd(x, all, factor, isShared && steer ? steer + place : 0, drawn);
    x += 4 * padded(all);
    place += 4 * all;
  }
}

/**
 * A task is four of `rotate`'s queries. `table` is `[runs, 3]`: the address of a run's packed keys and values, its tokens
 * and its room. The channels come first, and the rows' own run last. `span` is the sum of the runs' padded tokens.
 * `scratch` holds four rows of that many scores, four heads, and two values a run.
 */
export function causalAttention(
  task: usize,
  scratch: usize,
  queries: usize,
  rowCount: usize,
  heads: usize,
  keyHeads: usize,
  size: usize,
  scale: f32,
  table: usize,
  runs: usize,
  channels: usize,
  span: usize,
  at: usize,
  biases: usize,
  weights: usize,
  steer: usize,
  out: usize,
): void {
  const group = heads / keyHeads,
    bytes: usize = 4 * size;
  const fours = (rowCount * group + 3) >> 2;
  const head = task / fours,
    first = (task % fours) * 4;
  const count = min(4, rowCount * group - first);
  const seen = at + (first + count - 1) / group + 1;
  const mixed = scratch + 16 * span;
  queries += (head * rowCount * group + first) * bytes;

  for (let run: usize = 0, scores = scratch; run < runs; run++) {
    const entry = table + ENTRY_BYTES * run;
    const columns = padded(run === runs - 1 ? seen : load<u32>(entry, 4));
    const keys = load<u32>(entry) + 2 * head * load<u32>(entry, 8) * bytes;
    multiplyPanels(queries, bytes, count, size, keys, size, columns, scores, 4 * span, false);
    scores += 4 * columns;
  }
  for (let i: usize = 0; i < count; i++) {
    const own = at + (first + i) / group + 1;
    weigh(scratch + 4 * span * i, mixed + 4 * bytes, scale, table, runs, channels, own, biases, weights, steer);
  }
  for (let run: usize = 0, scores = scratch; run < runs; run++) {
    const entry = table + ENTRY_BYTES * run;
    const tokens: usize = run === runs - 1 ? seen : load<u32>(entry, 4);
    const room: usize = load<u32>(entry, 8);
    const values = load<u32>(entry) + (2 * head + 1) * room * bytes;
    multiplyPanels(scores, 4 * span, count, tokens, values, room, size, mixed, bytes, run > 0);
    scores += 4 * padded(tokens);
  }
  for (let i: usize = 0; i < count; i++) {
    const to = out + (((first + i) / group) * heads + head * group + ((first + i) % group)) * bytes;
    for (let j: usize = 0; j < bytes; j += 16) v128.store(to + j, v128.load(mixed + i * bytes + j));
  }
}
