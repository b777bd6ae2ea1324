// The inner loops of `linear`: rows of weights against one row of activations, or against four while each weight is in
// a register. Sums go to `out`, whose rows are `PANEL_BYTES` apart.
import { mulAdd, sumLanes } from './vector';

/** The outputs of one task. */
export const PANEL: usize = 64;
export const PANEL_BYTES: usize = 4 * PANEL;

// @inline
function storeSums(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  store<f32>(out, sumLanes(a));
  store<f32>(out, sumLanes(b), PANEL_BYTES);
  store<f32>(out, sumLanes(c), 2 * PANEL_BYTES);
  store<f32>(out, sumLanes(d), 3 * PANEL_BYTES);
}

// @inline
function addDot(sums: v128, a: v128, b: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(a, b));
}

// @inline
function asFloats(sums: v128): v128 {
  return f32x4.convert_i32x4_s(sums);
}

/** Straight from q8, or from k8 with its `halves` of blocks. `scales` are in f32, and `x` is a group of `roundRows`. */
// @inline
function blockDots(
  four: bool,
  halves: bool,
  x: usize,
  weights: usize,
  scales: usize,
  inputs: usize,
  outputs: usize,
  out: usize,
): void {
  const end = x + 8 * inputs;
  for (let output: usize = 0; output < outputs; output++) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    let at = x;
    do {
      let e = i32x4.splat(0),
        f = e,
        g = e,
        h = e;
      if (four) {
        const blockEnd = at + (halves ? 128 : 256);
        do {
          const w = v128.load8x8_s(weights),
            w2 = v128.load8x8_s(weights + 8);
          e = addDot(addDot(e, w, v128.load(at)), w2, v128.load(at + 64));
          f = addDot(addDot(f, w, v128.load(at + 16)), w2, v128.load(at + 80));
          g = addDot(addDot(g, w, v128.load(at + 32)), w2, v128.load(at + 96));
          h = addDot(addDot(h, w, v128.load(at + 48)), w2, v128.load(at + 112));
          weights += 16;
          at += 128;
        } while (at !== blockEnd);
      } else {
        e = i32x4.dot_i16x8_s(v128.load8x8_s(weights), v128.load(at));
        e = addDot(e, v128.load8x8_s(weights + 8), v128.load(at + 64));
        if (!halves) {
          e = addDot(e, v128.load8x8_s(weights + 16), v128.load(at + 128));
          e = addDot(e, v128.load8x8_s(weights + 24), v128.load(at + 192));
        }
        weights += halves ? 16 : 32;
        at += halves ? 128 : 256;
      }
      const scale = v128.load32_splat(scales);
      a = mulAdd(asFloats(e), scale, a);
      if (four) {
        b = mulAdd(asFloats(f), scale, b);
        c = mulAdd(asFloats(g), scale, c);
        d = mulAdd(asFloats(h), scale, d);
      }
      scales += 4;
    } while (at !== end);
    if (four) storeSums(out + 4 * output, a, b, c, d);
    else store<f32>(out + 4 * output, sumLanes(a));
  }
}

export function byteDots(
  four: bool,
  halves: bool,
  x: usize,
  weights: usize,
  scales: usize,
  inputs: usize,
  outputs: usize,
  out: usize,
): void {
  if (four && halves) blockDots(true, true, x, weights, scales, inputs, outputs, out);
  else if (four) blockDots(true, false, x, weights, scales, inputs, outputs, out);
  else if (halves) blockDots(false, true, x, weights, scales, inputs, outputs, out);
  else blockDots(false, false, x, weights, scales, inputs, outputs, out);
}

/** Four rows of `roundRows` against the pairs of rows that `levelRows` makes. No sum can overflow. */
export function levelDots(x: usize, weights: usize, units: usize, inputs: usize, outputs: usize, out: usize): void {
  const end = x + 8 * inputs;
  for (let output: usize = 0; output < outputs; output += 2) {
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    let at = x;
    do {
      const first = v128.load(weights),
        second = v128.load(weights + 16);
      let row = v128.load(at);
      a = addDot(a, row, first);
      e = addDot(e, row, second);
      row = v128.load(at + 16);
      b = addDot(b, row, first);
      f = addDot(f, row, second);
      row = v128.load(at + 32);
      c = addDot(c, row, first);
      g = addDot(g, row, second);
      row = v128.load(at + 48);
      d = addDot(d, row, first);
      h = addDot(h, row, second);
      at += 64;
      weights += 32;
    } while (at !== end);
    const unit = v128.load64_splat(units + 4 * output);
    storePair(out + 4 * output, a, e, unit);
    storePair(out + 4 * output + PANEL_BYTES, b, f, unit);
    storePair(out + 4 * output + 2 * PANEL_BYTES, c, g, unit);
    storePair(out + 4 * output + 3 * PANEL_BYTES, d, h, unit);
  }
}

// @inline
function storePair(out: usize, a: v128, b: v128, units: v128): void {
  const halves = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const sums = i32x4.add(halves, v128.shuffle<i32>(halves, halves, 2, 3, 0, 1));
  v128.store64_lane(out, f32x4.mul(asFloats(sums), units), 0);
}

/** `x` is in rows, as it is everywhere else. */
export function floatDots(four: bool, x: usize, weights: usize, inputs: usize, outputs: usize, out: usize): void {
  const stride: usize = 4 * inputs;
  for (let output: usize = 0; output < outputs; output++) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let at = x, end = x + stride; at !== end; at += 16, weights += 16) {
      const w = v128.load(weights);
      a = mulAdd(w, v128.load(at), a);
      if (!four) continue;
      b = mulAdd(w, v128.load(at + stride), b);
      c = mulAdd(w, v128.load(at + 2 * stride), c);
      d = mulAdd(w, v128.load(at + 3 * stride), d);
    }
    storeSums(out + 4 * output, a, b, c, d);
  }
}
