// Arithmetic on vectors of four floats that the kernels share. A NaN that goes in comes out.

// @inline
export function sumLanes(v: v128): f32 {
  const pairs = f32x4.add(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

// @inline
export function largestLane(v: v128): f32 {
  const pairs = f32x4.max(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** `a * b + c` */
// @inline
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return ASC_FEATURE_RELAXED_SIMD ? f32x4.relaxed_madd(a, b, c) : f32x4.add(f32x4.mul(a, b), c);
}

/** Within 2e-7 of its value up to 80. Below -60 it is zero, as subnormal products are slow on some processors. */
// @inline
export function exp(value: v128): v128 {
  const x = f32x4.pmin(value, f32x4.splat(80));
  // Adding 1.5 * 2^23 rounds to a whole number, and leaves that in the lowest bits.
  const rounder = f32x4.splat(12582912);
  const shifted = mulAdd(x, f32x4.splat(<f32>Math.LOG2E), rounder);
  const n = f32x4.sub(shifted, rounder);
  const r = mulAdd(n, f32x4.splat(2.1219444e-4), mulAdd(n, f32x4.splat(-0.693359375), x));
  let p = mulAdd(f32x4.splat(1.0 / 720), r, f32x4.splat(1.0 / 120));
  p = mulAdd(p, r, f32x4.splat(1.0 / 24));
  p = mulAdd(p, r, f32x4.splat(1.0 / 6));
  p = mulAdd(p, r, f32x4.splat(0.5));
  p = mulAdd(mulAdd(p, r, f32x4.splat(1)), r, f32x4.splat(1));
  const power = i32x4.add(i32x4.shl(shifted, 23), f32x4.splat(1));
  return v128.andnot(f32x4.mul(p, power), f32x4.lt(x, f32x4.splat(-60)));
}

/** With erf by formula 7.1.26 of Abramowitz and Stegun, which is within 1.5e-7. */
// @inline
function gelu(x: v128): v128 {
  const size = f32x4.abs(x);
  const t = f32x4.div(f32x4.splat(1), mulAdd(size, f32x4.splat(0.3275911 * <f32>Math.SQRT1_2), f32x4.splat(1)));
  let p = mulAdd(f32x4.splat(1.061405429), t, f32x4.splat(-1.453152027));
  p = mulAdd(p, t, f32x4.splat(1.421413741));
  p = mulAdd(p, t, f32x4.splat(-0.284496736));
  p = mulAdd(p, t, f32x4.splat(0.254829592));
  const tail = f32x4.mul(f32x4.mul(p, t), exp(f32x4.mul(f32x4.mul(x, x), f32x4.splat(-0.5))));
  return mulAdd(f32x4.mul(size, tail), f32x4.splat(-0.5), f32x4.pmax(x, f32x4.splat(0)));
}

/** `x (1 + tanh u) / 2` is `x / (1 + exp(-2u))`. */
// @inline
function geluTanh(x: v128): v128 {
  const u = f32x4.mul(x, mulAdd(f32x4.mul(x, x), f32x4.splat(0.044715), f32x4.splat(1)));
  return f32x4.div(x, f32x4.add(f32x4.splat(1), exp(f32x4.mul(u, f32x4.splat(-2 * 0.7978845608)))));
}

/** `activation` is a place in `ACTIVATIONS`. */
// @inline
export function activate(x: v128, activation: i32): v128 {
  if (activation === 0) return x;
  if (activation === 1) return f32x4.pmax(x, f32x4.splat(0));
  if (activation === 4) return f32x4.div(x, f32x4.add(f32x4.splat(1), exp(f32x4.neg(x))));
  return activation === 2 ? gelu(x) : geluTanh(x);
}

/** f16 values to f32, with `count` rounded up to a multiple of 4. Infinities become NaN. */
export function widen(halves: usize, count: usize, out: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    const bits = v128.load16x4_u(halves + 2 * i);
    const size = v128.and(bits, i32x4.splat(0x7fff));
    const notFinite = i32x4.shr_u(i32x4.gt_s(size, i32x4.splat(0x7bff)), 1);
    const normal = v128.or(i32x4.add(i32x4.shl(size, 13), i32x4.splat(112 << 23)), notFinite);
    const subnormal = f32x4.mul(f32x4.convert_i32x4_s(size), f32x4.splat(1.0 / 16777216));
    const value = v128.bitselect(subnormal, normal, i32x4.lt_s(size, i32x4.splat(1024)));
    v128.store(out + 4 * i, v128.or(value, i32x4.shl(v128.xor(bits, size), 16)));
  }
}
