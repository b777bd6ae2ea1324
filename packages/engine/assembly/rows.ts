// Kernels that work on one row at a time. A task is a row.
import { exp, largestLane, mulAdd, sumLanes } from './vector';

/** LayerNorm with a bias; RMS norm without one. */
export function norm(
  task: usize,
  _scratch: usize,
  x: usize,
  width: usize,
  gain: usize,
  bias: usize,
  epsilon: f32,
  out: usize,
): void {
  const bytes = width * 4;
  x += task * bytes;
  out += task * bytes;
  let sums = f32x4.splat(0),
    squares = sums;
  if (bias) for (let i: usize = 0; i < bytes; i += 16) sums = f32x4.add(sums, v128.load(x + i));
  const mean = f32x4.splat(sumLanes(sums) / <f32>width);
  for (let i: usize = 0; i < bytes; i += 16) {
    const centred = f32x4.sub(v128.load(x + i), mean);
    squares = mulAdd(centred, centred, squares);
  }
  const inverse = f32x4.splat(1 / sqrt(sumLanes(squares) / <f32>width + epsilon));
  for (let i: usize = 0; i < bytes; i += 16) {
    const y = f32x4.mul(f32x4.mul(f32x4.sub(v128.load(x + i), mean), inverse), v128.load(gain + i));
    v128.store(out + i, bias ? f32x4.add(y, v128.load(bias + i)) : y);
  }
}

/** The four values from `at`, with those at or past `end` masked. */
// @inline
function upTo(at: usize, end: usize): v128 {
  const values = v128.load(at);
  if (at + 16 <= end) return values;
  return v128.bitselect(values, f32x4.splat(-3e38), i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>(end - at))));
}

export function largest(x: usize, end: usize): v128 {
  let peaks = upTo(x, end);
  // `pmax` may lose a NaN, but that still reaches the sum.
  for (let at = x + 16; at < end; at += 16) peaks = f32x4.pmax(peaks, upTo(at, end));
  return f32x4.splat(largestLane(peaks));
}

/** `exp(x - peak)` in place, and its sum. Zeros follow up to a multiple of 4. */
export function exponentiate(x: usize, end: usize, peak: v128): f32 {
  let sums = f32x4.splat(0);
  for (let at = x; at < end; at += 16) {
    const powers = exp(f32x4.sub(upTo(at, end), peak));
    v128.store(at, powers);
    sums = f32x4.add(sums, powers);
  }
  return sumLanes(sums);
}

/** In place, times `weight`. Zeros follow up to a multiple of 4. */
export function softmax(x: usize, count: usize, weight: f32): void {
  const end = x + count * 4;
  const factor = f32x4.splat(weight / exponentiate(x, end, largest(x, end)));
  for (let at = x; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), factor));
}

/** In place. */
export function logSoftmax(task: usize, _scratch: usize, x: usize, width: usize): void {
  x += task * width * 4;
  const end = x + width * 4;
  const peak = largest(x, end);
  let sums = f32x4.splat(0);
  for (let at = x; at < end; at += 16) sums = f32x4.add(sums, exp(f32x4.sub(upTo(at, end), peak)));
  const logTotal = f32x4.extract_lane(peak, 0) + Mathf.log(sumLanes(sums));
  for (; x + 16 <= end; x += 16) v128.store(x, f32x4.sub(v128.load(x), f32x4.splat(logTotal)));
  for (; x < end; x += 4) store<f32>(x, load<f32>(x) - logTotal);
}

/** In place. `scratch` holds a row, since `softmax` writes past its end. */
export function rowSoftmax(task: usize, scratch: usize, x: usize, width: usize): void {
  const bytes = width * 4;
  x += task * bytes;
  for (let i: usize = 0; i < bytes; i += 16) v128.store(scratch + i, v128.load(x + i));
  softmax(scratch, width, 1);
  for (let i: usize = 0; i < bytes; i += 4) store<f32>(x + i, load<f32>(scratch + i));
}
