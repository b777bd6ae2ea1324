// Keys and values in the order in which attention reads them, and the one product that it needs.
// A head's keys are `[tokens / 8, size, 8]`. Its values follow, `[size / 8, tokens, 8]`. Tokens are padded to 8.
import { mulAdd } from './vector';

// @inline
export function padded(tokens: usize): usize {
  return (tokens + 7) & ~7;
}

/** Puts one head of a token in its place. `keys` is where that head's begin, with `room` for so many tokens. */
// @inline
export function packToken(key: usize, value: usize, token: usize, room: usize, size: usize, keys: usize): void {
  const column = keys + ((token & ~7) * size + (token & 7)) * 4;
  for (let i: usize = 0; i < size; i++) store<f32>(column + 32 * i, load<f32>(key + 4 * i));
  for (let i: usize = 0; i < size; i += 8) {
    const to = keys + (room * size + i * room + token * 8) * 4;
    v128.store(to, v128.load(value + 4 * i));
    v128.store(to + 16, v128.load(value + 4 * i + 16));
  }
}

/** A task is a head. Each row of `x` opens with a token's keys, then its values, and rows are `stride` floats apart. */
export function packKeysValues(
  task: usize,
  _scratch: usize,
  x: usize,
  stride: usize,
  tokens: usize,
  heads: usize,
  size: usize,
  out: usize,
): void {
  const room = padded(tokens);
  for (let token: usize = 0; token < room; token++) {
    const key = x + (min(token, tokens - 1) * stride + task * size) * 4;
    packToken(key, key + heads * size * 4, token, room, size, out + task * room * size * 8);
  }
}

// @inline
function put(add: bool, out: usize, low: v128, high: v128): void {
  v128.store(out, add ? f32x4.add(low, v128.load(out)) : low);
  v128.store(out + 16, add ? f32x4.add(high, v128.load(out + 16)) : high);
}

/**
 * Up to four `rows` of `x`, each `depth` long, times `panels`, `[columns / 8, room, 8]`. The result replaces `out`, or
 * is added to it. Strides are in bytes.
 */
export function multiplyPanels(
  x: usize,
  xStride: usize,
  rows: usize,
  depth: usize,
  panels: usize,
  room: usize,
  columns: usize,
  out: usize,
  outStride: usize,
  add: bool,
): void {
  const end = x + 4 * depth;
  const second = xStride,
    third = min(2, rows - 1) * xStride,
    fourth = (rows - 1) * xStride;
  for (const last = out + 4 * columns; out < last; out += 32, panels += 32 * room) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    let at = x,
      panel = panels;
    if (rows === 1) {
      do {
        const factor = v128.load32_splat(at);
        a = mulAdd(factor, v128.load(panel), a);
        b = mulAdd(factor, v128.load(panel + 16), b);
        panel += 32;
        at += 4;
      } while (at !== end);
    } else {
      do {
        const low = v128.load(panel),
          high = v128.load(panel + 16);
        let factor = v128.load32_splat(at);
        a = mulAdd(factor, low, a);
        b = mulAdd(factor, high, b);
        factor = v128.load32_splat(at + second);
        c = mulAdd(factor, low, c);
        d = mulAdd(factor, high, d);
        factor = v128.load32_splat(at + third);
        e = mulAdd(factor, low, e);
        f = mulAdd(factor, high, f);
        factor = v128.load32_splat(at + fourth);
        g = mulAdd(factor, low, g);
        h = mulAdd(factor, high, h);
        panel += 32;
        at += 4;
      } while (at !== end);
    }
    put(add, out, a, b);
    if (rows > 1) put(add, out + outStride, c, d);
    if (rows > 2) put(add, out + 2 * outStride, e, f);
    if (rows > 3) put(add, out + 3 * outStride, g, h);
  }
}
