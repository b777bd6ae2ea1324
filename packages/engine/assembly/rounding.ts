// Activations and packed weights as 16-bit integers. A row of activations is scaled to a length of 2^15, and a row of
// weights to under 2^16, so by the Cauchy-Schwarz inequality their dot product fits 32 bits however wide they are.
import { Format } from './format';
import { mulAdd, sumLanes } from './vector';

/** Adding 1.5 * 2^23 rounds to a whole number, and leaves that in the lowest bits. */
// @inline
export function rounded(x: v128, factor: v128): v128 {
  const rounder = f32x4.splat(12582912);
  return i32x4.sub(mulAdd(x, factor, rounder), rounder);
}

/** Rounds row `task` of `x` into `out`, `[rows / 4, width / 8, 4, 8]`, and notes in `units` what 1 stands for. */
export function roundRows(task: usize, _scratch: usize, x: usize, width: usize, out: usize, units: usize): void {
  x += task * width * 4;
  out += (task >> 2) * width * 8 + (task & 3) * 16;
  const end = x + width * 4;
  let squares = f32x4.splat(1e-30);
  for (let at = x; at < end; at += 16) squares = mulAdd(v128.load(at), v128.load(at), squares);
  const unit = sqrt(sumLanes(squares)) / 32767;
  store<f32>(units + 4 * task, unit);
  const inverse = f32x4.splat(1 / unit);
  for (; x < end; x += 32, out += 64) {
    v128.store(out, i16x8.narrow_i32x4_s(rounded(v128.load(x), inverse), rounded(v128.load(x + 16), inverse)));
  }
}

/** Short of 2^16 by more than all roundings can add. */
const WEIGHT_LENGTH: f32 = 64000;

/** The square of a scale at which 32 values of the greatest size, 16 or 128, are at least as long as this block. */
// @inline
function squaredScale(format: Format, scales: usize): f32 {
  const first = load<f32>(scales);
  if (format === Format.Q4 || format === Format.Q8) return first * first;
  const second = load<f32>(scales + 4);
  if (format === Format.K8) return (first * first + second * second) / 2;
  const peak = max(abs(second), abs(first * 15 - second)) / 16;
  return peak * peak;
}

/** The float at `at` times `factor`, rounded, in each of eight lanes. */
// @inline
function wholeLanes(at: usize, factor: v128): v128 {
  return i16x8.splat(<i16>i32x4.extract_lane(rounded(v128.load32_splat(at), factor), 0));
}

/**
 * Brings all blocks of a row to one scale, which goes to `units`. `out` is `[rows / 2, width / 8, 2, 8]`. `scales` are
 * in f32. The error that this adds is a tenth of q8's own, or less.
 */
// @inline
function level(
  format: Format,
  weights: usize,
  scales: usize,
  width: usize,
  rows: usize,
  out: usize,
  units: usize,
): void {
  const nibbles = format === Format.Q4 || format === Format.K4;
  const step: usize = format === Format.Q8 ? 4 : 8;
  const none = i8x16.splat(0);
  for (let row: usize = 0; row < rows; row++) {
    const end = scales + (width >> 5) * step;
    let squares: f32 = 1e-30;
    for (let at = scales; at < end; at += step) squares += squaredScale(format, at);
    const unit = (sqrt<f32>(squares * 32) * <f32>(nibbles ? 16 : 128)) / WEIGHT_LENGTH;
    store<f32>(units + 4 * row, unit);
    // Each value is moved to the top of its 16 bits, and the product keeps the top 16 of 31.
    const factor = f32x4.splat(<f32>(nibbles ? 16 : 128) / unit);
    const inverse = f32x4.splat(1 / unit);
    for (let to = out + (row >> 1) * width * 4 + (row & 1) * 16; scales < end; scales += step, to += 128) {
      const scale = wholeLanes(scales, factor);
      const highScale = format === Format.K8 ? wholeLanes(scales + 4, factor) : scale;
      const offset = format === Format.K4 ? wholeLanes(scales + 4, inverse) : none;
      let low = v128.load(weights),
        high = low;
      if (nibbles) {
        const zero =
          format === Format.Q4 ? i8x16.splat(<i8>(reinterpret<i32>(load<f32>(scales + 4) + 12582912) << 3)) : none;
        const even = i8x16.sub(v128.and(i16x8.shl(low, 3), i8x16.splat(0x78)), zero);
        const odd = i8x16.sub(v128.and(i16x8.shr_u(low, 1), i8x16.splat(0x78)), zero);
        low = lowHalves(even, odd);
        high = highHalves(even, odd);
      } else high = v128.load(weights + 16);
      weights += nibbles ? 16 : 32;
      storeLevelled(format, to, lowHalves(none, low), scale, offset);
      storeLevelled(format, to + 32, highHalves(none, low), scale, offset);
      storeLevelled(format, to + 64, lowHalves(none, high), highScale, offset);
      storeLevelled(format, to + 96, highHalves(none, high), highScale, offset);
    }
  }
}

// @inline
function storeLevelled(format: Format, to: usize, values: v128, scale: v128, offset: v128): void {
  const scaled = i16x8.q15mulr_sat_s(values, scale);
  v128.store(to, format === Format.K4 ? i16x8.sub(scaled, offset) : scaled);
}

// @inline
function lowHalves(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
function highHalves(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

export function levelRows(
  format: Format,
  weights: usize,
  scales: usize,
  width: usize,
  rows: usize,
  out: usize,
  units: usize,
): void {
  if (format === Format.Q4) level(Format.Q4, weights, scales, width, rows, out, units);
  else if (format === Format.K4) level(Format.K4, weights, scales, width, rows, out, units);
  else if (format === Format.K8) level(Format.K8, weights, scales, width, rows, out, units);
  else level(Format.Q8, weights, scales, width, rows, out, units);
}
