// The attention of encoders and encoder-decoders, in f32. A task is one head of a few rows, so only those rows' scores are ever stored.
import { multiplyPanels, padded } from './panels';
import { softmax } from './rows';
import { mulAdd, sumLanes } from './vector';

/** `x = x * scale + terms * factor`, for `count` values rounded up to a multiple of 4. */
export function scaleAndAdd(x: usize, count: usize, scale: f32, terms: usize, factor: f32): void {
  for (let i: usize = 0; i < count * 4; i += 16) {
    const scaled = f32x4.mul(v128.load(x + i), f32x4.splat(scale));
    v128.store(x + i, terms ? mulAdd(v128.load(terms + i), f32x4.splat(factor), scaled) : scaled);
  }
}

/**
 * One channel's self-attention. A task is a head of four rows. `packed` is from `packKeysValues`. `biases` is
 * `[heads, 2 * span]`, by the key's distance from the query plus `span`. `scratch` holds four padded rows of scores.
 */
export function fullAttention(
  task: usize,
  scratch: usize,
  x: usize,
  tokens: usize,
  heads: usize,
  size: usize,
  scale: f32,
  packed: usize,
  biases: usize,
  span: usize,
  out: usize,
): void {
  const groups = (tokens + 3) >> 2;
  const head = task / groups,
    first = (task % groups) * 4;
  const rows = min(4, tokens - first);
  const room = padded(tokens),
    inner = heads * size;
  const keys = packed + head * room * size * 8;
  const queries = x + (first * 3 * inner + head * size) * 4;
  multiplyPanels(queries, 12 * inner, rows, size, keys, size, room, scratch, 4 * room, false);
  for (let row: usize = 0; row < rows; row++) {
    const scores = scratch + 4 * room * row;
    scaleAndAdd(scores, tokens, scale, biases ? biases + 4 * ((2 * head + 1) * span - first - row) : 0, 1);
    softmax(scores, tokens, 1);
  }
  out += (first * inner + head * size) * 4;
  multiplyPanels(scratch, 4 * room, rows, tokens, keys + room * size * 4, room, size, out, 4 * inner, false);
}

/**
 * A task is a head of a row. `ancestors` is `[rows, length]`: places in `cache`, each a token's keys and then its
 * values. The last is the row's own, and is filled here. `biases` is as above. `scratch` holds one row of scores.
 */
export function cachedAttention(
  task: usize,
  scratch: usize,
  x: usize,
  heads: usize,
  size: usize,
  scale: f32,
  cache: usize,
  ancestors: usize,
  length: usize,
  biases: usize,
  span: usize,
  out: usize,
): void {
  const row = task / heads,
    head = task % heads;
  const bytes = size * 4,
    innerBytes = heads * bytes;
  x += row * 3 * innerBytes + head * bytes;
  out += row * innerBytes + head * bytes;
  cache += head * bytes;
  ancestors += 4 * row * length;
  const own = cache + load<u32>(ancestors + 4 * (length - 1)) * 2 * innerBytes;
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(own + i, v128.load(x + innerBytes + i));
    v128.store(own + innerBytes + i, v128.load(x + 2 * innerBytes + i));
    v128.store(out + i, f32x4.splat(0));
  }
  for (let at: usize = 0; at < 4 * length; at += 4) {
    const key = cache + load<u32>(ancestors + at) * 2 * innerBytes;
    let sums = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += 16) sums = mulAdd(v128.load(x + i), v128.load(key + i), sums);
    store<f32>(scratch + at, sumLanes(sums));
  }
  scaleAndAdd(scratch, length, scale, biases ? biases + 4 * ((2 * head + 1) * span + 1 - length) : 0, 1);
  softmax(scratch, length, 1);
  for (let at: usize = 0; at < 4 * length; at += 4) {
    const value = cache + (load<u32>(ancestors + at) * 2 + 1) * innerBytes;
    const weight = v128.load32_splat(scratch + at);
    for (let i: usize = 0; i < bytes; i += 16)
      v128.store(out + i, mulAdd(weight, v128.load(value + i), v128.load(out + i)));
  }
}

/**
 * The cross-attention formula. A task is a head of four rows. `table` is `[channels, 2]`: the address of the layer's
 * packed keys and values, and their tokens. `candidates` has each row's. `weights`, `biases` and `steer` are those of
 * `FoldedSteering`; `blends` and `biasScales` those of a `LearnedLayer`. `scratch` holds four padded rows of scores.
 */
export function channelAttention(
  task: usize,
  scratch: usize,
  x: usize,
  rowCount: usize,
  heads: usize,
  size: usize,
  scale: f32,
  table: usize,
  channels: usize,
  sourceTokens: usize,
  candidates: usize,
  weights: usize,
  biases: usize,
  steer: usize,
  blends: usize,
  biasScales: usize,
  out: usize,
): void {
  const groups = (rowCount + 3) >> 2;
  const head = task / groups,
    first = (task % groups) * 4;
  const rows = min(4, rowCount - first);
  const stride = heads * size * 4;
  x += first * stride + 4 * head * size;
  out += first * stride + 4 * head * size;
  candidates += 4 * first;
  const steered: f32 = blends ? load<f32>(blends + 4 * head) : 1;
  const attended: f32 = blends ? 1 - steered : 1;
  const biasScale: f32 = biasScales ? load<f32>(biasScales + 4 * head) : 1;
  for (let channel: usize = 0, start: usize = 0; channel < channels; channel++) {
    const tokens: usize = load<u32>(table + 8 * channel, 4);
    const room = padded(tokens);
    const keys = load<u32>(table + 8 * channel) + head * room * size * 8;
    multiplyPanels(x, stride, rows, size, keys, size, room, scratch, 4 * room, false);
    for (let row: usize = 0; row < rows; row++) {
      const candidate: usize = load<u32>(candidates + 4 * row);
      const scores = scratch + 4 * room * row,
        place = 4 * (candidate * sourceTokens + start);
      scaleAndAdd(scores, tokens, scale, biases + place, biasScale);
      softmax(scores, tokens, attended * load<f32>(weights + 4 * (candidate * channels + channel)));
      if (steer) scaleAndAdd(scores, tokens, 1, steer + place, steered);
    }
    multiplyPanels(scratch, 4 * room, rows, tokens, keys + room * size * 4, room, size, out, stride, channel > 0);
    start += tokens;
  }
}
