// q8 in tiles of eight outputs, which are read once from end to end. Each lane is an output, so nothing is summed across
// lanes, and a row's result is the same whatever rows it is among. Activations are rounded by blocks: to 16 bits, or to
// 8 for relaxed SIMD's dot product, which takes twice as many terms.
import { PANEL_BYTES } from './dots';
import { rounded } from './rounding';
import { largestLane, mulAdd } from './vector';

/** In the order of `Dot` in tiles.ts. */
export enum Dot {
  Words,
  SignedBytes,
  UnsignedBytes,
}

/** A block of a tile: its weights, `[8, 8 outputs, 4]`, then the outputs' scales. */
const WEIGHT_BYTES: usize = 256;
export const TILE_BYTES: usize = WEIGHT_BYTES + 16;

/**
 * A tile's scale is bits 13 to 28 of a float, so that one shift unpacks it. All of f16's values are there when made
 * smaller by this factor, and the activations' scales are larger by it.
 */
const SCALE_FACTOR: f32 = 7.922816251426434e28;

/** A block of a group of four rows: their scales, what each one's sums start from, and their values, `[words, 4]`. */
const STARTS: usize = 16;
const VALUES: usize = 32;

// @inline
export function groupBytes(bytes: bool): usize {
  return VALUES + (bytes ? 128 : 256);
}

// @inline
function addDot(bytes: bool, sums: v128, x: v128, weights: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) {
    if (bytes) return i32x4.relaxed_dot_i8x16_i7x16_add_s(x, weights, sums);
  }
  return i32x4.add(sums, i32x4.dot_i16x8_s(x, weights));
}

/**
 * The relaxed product is only defined for weights of 7 bits. With 8, a processor takes them as signed or as unsigned,
 * and may clip its sums, but it always does the same. This gives what it makes of the two vectors at `x`.
 */
export function probeDot(_task: usize, _scratch: usize, x: usize): void {
  v128.store(x, addDot(true, i32x4.splat(0), v128.load(x), v128.load(x + 16)));
}

// @inline
function storeHalves(to: usize, stride: usize, a: v128, b: v128, flip: v128): void {
  v128.store(to, v128.xor(v128.shuffle<i64>(a, b, 0, 2), flip));
  v128.store(to + stride, v128.xor(v128.shuffle<i64>(a, b, 1, 3), flip));
}

/** Four vectors of four words, `fromStride` and `toStride` bytes apart. */
// @inline
function transpose(from: usize, fromStride: usize, to: usize, toStride: usize, flip: v128): void {
  const a = v128.load(from),
    b = v128.load(from + fromStride),
    c = v128.load(from + 2 * fromStride),
    d = v128.load(from + 3 * fromStride);
  storeHalves(to, toStride, v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 0, 4, 1, 5), flip);
  to += 2 * toStride;
  storeHalves(to, toStride, v128.shuffle<i32>(a, b, 2, 6, 3, 7), v128.shuffle<i32>(c, d, 2, 6, 3, 7), flip);
}

/** A task is a tile. It fails on a scale that is not finite, which a tile cannot hold. */
export function tileWeights(
  task: usize,
  _scratch: usize,
  data: usize,
  scales: usize,
  inputs: usize,
  dot: Dot,
  out: usize,
): void {
  const blocks = inputs >> 5;
  data += 8 * inputs * task;
  scales += 16 * blocks * task;
  out += TILE_BYTES * blocks * task;
  const flip = i8x16.splat(dot === Dot.UnsignedBytes ? -128 : 0);
  for (const end = data + inputs; data < end; data += 32, scales += 2, out += TILE_BYTES) {
    for (let i: usize = 0; i < 4; i++)
      transpose(data + (i & 1) * 4 * inputs + (i >> 1) * 16, inputs, out + (i & 1) * 16 + (i >> 1) * 128, 32, flip);
    for (let row: usize = 0; row < 8; row++) {
      const bits: u32 = load<u16>(scales + 2 * row * blocks);
      if (bits >= 0x7c00) unreachable();
      const scale = bits < 1024 ? <f32>bits / 16777216 : reinterpret<f32>((bits << 13) + (112 << 23));
      store<u16>(out + WEIGHT_BYTES + 2 * row, reinterpret<u32>(scale * (1 / SCALE_FACTOR)) >> 13);
    }
  }
}

/** Back to rows of signed bytes, and scales in f32. */
export function untile(tiles: usize, inputs: usize, outputs: usize, data: usize, scales: usize): void {
  const none = i8x16.splat(0);
  for (let first: usize = 0; first < outputs; first += 8) {
    for (let input: usize = 0; input < inputs; input += 32, tiles += TILE_BYTES) {
      const to = data + first * inputs + input;
      for (let i: usize = 0; i < 4; i++)
        transpose(tiles + (i & 1) * 16 + (i >> 1) * 128, 32, to + (i & 1) * 4 * inputs + (i >> 1) * 16, inputs, none);
      for (let row: usize = 0; row < 8; row++) {
        const scale = reinterpret<f32>((<u32>load<u16>(tiles + WEIGHT_BYTES + 2 * row)) << 13);
        store<f32>(scales + (((first + row) * inputs + input) >> 3), scale * SCALE_FACTOR);
      }
    }
  }
}

// @inline
function roundedEight(x: usize, factor: v128): v128 {
  return i16x8.narrow_i32x4_s(rounded(v128.load(x), factor), rounded(v128.load(x + 16), factor));
}

// @inline
function storeWords(to: usize, words: v128): void {
  v128.store32_lane(to, words, 0);
  v128.store32_lane(to + 16, words, 1);
  v128.store32_lane(to + 32, words, 2);
  v128.store32_lane(to + 48, words, 3);
}

/** Rounds each block of row `task` of `x`. `out` is `[rows / 4, width / 32, groupBytes]`. */
export function roundBlocks(task: usize, _scratch: usize, x: usize, width: usize, dot: Dot, out: usize): void {
  const bytes = dot !== Dot.Words;
  x += task * width * 4;
  out += (task >> 2) * (width >> 5) * groupBytes(bytes) + 4 * (task & 3);
  for (const end = x + width * 4; x < end; x += 128, out += groupBytes(bytes)) {
    // As integers, so that a NaN is the largest, and reaches the scale.
    let peaks = f32x4.splat(1e-30);
    for (let i: usize = 0; i < 128; i += 16) peaks = i32x4.max_s(peaks, f32x4.abs(v128.load(x + i)));
    const scale = largestLane(peaks) / <f32>(bytes ? 127 : 32767);
    const inverse = f32x4.splat(1 / scale);
    let sums = i32x4.splat(0);
    for (let i: usize = 0; i < 128; i += 64) {
      const low = roundedEight(x + i, inverse),
        high = roundedEight(x + i + 32, inverse);
      if (bytes) {
        sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(i16x8.add(low, high)));
        storeWords(out + VALUES + i, i8x16.narrow_i16x8_s(low, high));
      } else {
        // Of each four, the even ones and then the odd.
        storeWords(out + VALUES + 2 * i, v128.shuffle<i16>(low, low, 0, 2, 1, 3, 4, 6, 5, 7));
        storeWords(out + VALUES + 2 * i + 64, v128.shuffle<i16>(high, high, 0, 2, 1, 3, 4, 6, 5, 7));
      }
    }
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
    const sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    store<f32>(out, scale * SCALE_FACTOR);
    store<i32>(out + STARTS, dot === Dot.UnsignedBytes ? -128 * sum : 0);
  }
}

// @inline
function addScaled(out: usize, low: v128, high: v128, scale: v128, lowScales: v128, highScales: v128): void {
  v128.store(out, mulAdd(f32x4.convert_i32x4_s(low), f32x4.mul(scale, lowScales), v128.load(out)));
  v128.store(out, mulAdd(f32x4.convert_i32x4_s(high), f32x4.mul(scale, highScales), v128.load(out, 16)), 16);
}

/** Adds the products of one tile with the first `rows` of a group to `out`. */
// @inline
function tile(rows: usize, bytes: bool, x: usize, weights: usize, end: usize, out: usize): void {
  const none = i32x4.splat(0);
  do {
    let a = bytes ? v128.load32_splat(x, STARTS) : none,
      b = a,
      c = bytes && rows > 1 ? v128.load32_splat(x, STARTS + 4) : none,
      d = c,
      e = bytes && rows > 2 ? v128.load32_splat(x, STARTS + 8) : none,
      f = e,
      g = bytes && rows > 3 ? v128.load32_splat(x, STARTS + 12) : none,
      h = g;
    let at = x + VALUES;
    const blockEnd = weights + WEIGHT_BYTES;
    // Two steps a turn, written out: an inlined function could not add to these eight sums.
    do {
      const first = v128.load(weights),
        second = v128.load(weights, 16);
      let low = bytes ? first : i16x8.shr_s(i16x8.shl(first, 8), 8),
        high = bytes ? second : i16x8.shr_s(i16x8.shl(second, 8), 8);
      let own = v128.load32_splat(at);
      a = addDot(bytes, a, own, low);
      b = addDot(bytes, b, own, high);
      if (rows > 1) {
        own = v128.load32_splat(at, 4);
        c = addDot(bytes, c, own, low);
        d = addDot(bytes, d, own, high);
      }
      if (rows > 2) {
        own = v128.load32_splat(at, 8);
        e = addDot(bytes, e, own, low);
        f = addDot(bytes, f, own, high);
      }
      if (rows > 3) {
        own = v128.load32_splat(at, 12);
        g = addDot(bytes, g, own, low);
        h = addDot(bytes, h, own, high);
      }
      low = bytes ? v128.load(weights, 32) : i16x8.shr_s(first, 8);
      high = bytes ? v128.load(weights, 48) : i16x8.shr_s(second, 8);
      own = v128.load32_splat(at, 16);
      a = addDot(bytes, a, own, low);
      b = addDot(bytes, b, own, high);
      if (rows > 1) {
        own = v128.load32_splat(at, 20);
        c = addDot(bytes, c, own, low);
        d = addDot(bytes, d, own, high);
      }
      if (rows > 2) {
        own = v128.load32_splat(at, 24);
        e = addDot(bytes, e, own, low);
        f = addDot(bytes, f, own, high);
      }
      if (rows > 3) {
        own = v128.load32_splat(at, 28);
        g = addDot(bytes, g, own, low);
        h = addDot(bytes, h, own, high);
      }
      at += 32;
      weights += bytes ? 64 : 32;
    } while (weights !== blockEnd);
    const low = i32x4.shl(v128.load16x4_u(weights), 13),
      high = i32x4.shl(v128.load16x4_u(weights, 8), 13);
    addScaled(out, a, b, v128.load32_splat(x), low, high);
    if (rows > 1) addScaled(out + PANEL_BYTES, c, d, v128.load32_splat(x, 4), low, high);
    if (rows > 2) addScaled(out + 2 * PANEL_BYTES, e, f, v128.load32_splat(x, 8), low, high);
    if (rows > 3) addScaled(out + 3 * PANEL_BYTES, g, h, v128.load32_splat(x, 12), low, high);
    x = at;
    weights += 16;
  } while (weights !== end);
}

// @inline
function tiles(bytes: bool, x: usize, rows: usize, weights: usize, blocks: usize, outputs: usize, out: usize): void {
  for (const last = out + 4 * outputs; out < last; out += 32) {
    const end = weights + TILE_BYTES * blocks;
    for (let row: usize = 0; row < rows; row += 4) {
      const group = x + (row >> 2) * blocks * groupBytes(bytes),
        sums = out + row * PANEL_BYTES;
      if (rows - row > 3) tile(4, bytes, group, weights, end, sums);
      else if (rows - row > 2) tile(3, bytes, group, weights, end, sums);
      else if (rows - row > 1) tile(2, bytes, group, weights, end, sums);
      else tile(1, bytes, group, weights, end, sums);
    }
    weights = end;
  }
}

/** `x` is from `roundBlocks`, and `weights` from `tileWeights`. */
export function tileDots(
  bytes: bool,
  x: usize,
  rows: usize,
  weights: usize,
  inputs: usize,
  outputs: usize,
  out: usize,
): void {
  memory.fill(out, 0, rows * PANEL_BYTES);
  if (ASC_FEATURE_RELAXED_SIMD && bytes) tiles(true, x, rows, weights, inputs >> 5, outputs, out);
  else tiles(false, x, rows, weights, inputs >> 5, outputs, out);
}
