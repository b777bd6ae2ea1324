// Reads a weight matrix in any of its formats. A unit is 16 neighbouring values of a row, as four vec4s.

// 0: f32, 1: f16, 2: q8, 3: q4, 4: k4, 5: k8.
override FORMAT: u32;

@group(0) @binding(2) var<storage> weightData: array<vec4u>;
@group(0) @binding(3) var<storage> weightScales: array<u32>;

fn halves(pair: vec2u) -> vec4f {
  return vec4f(unpack2x16float(pair.x), unpack2x16float(pair.y));
}

// The low half of a word, which is not negative. A GPU may unpack a subnormal one as zero, and small blocks have those.
fn scaleIn(word: u32) -> f32 {
  return select(unpack2x16float(word).x, f32(word & 0x3ff) * 5.9604645e-8, (word & 0x7c00) == 0);
}

fn signedBytes(word: u32) -> vec4f {
  return vec4f(vec4i(vec4u(word) << vec4u(24, 16, 8, 0)) >> vec4u(24));
}

fn nibbles(word: u32, scale: f32, offset: f32) -> vec4f {
  return vec4f(vec4i((vec4u(word) >> vec4u(0, 4, 8, 12)) & vec4u(15))) * scale - offset;
}

fn nibbleUnit(words: vec2u, scale: f32, offset: f32) -> mat4x4f {
  return mat4x4f(nibbles(words.x, scale, offset), nibbles(words.x >> 16, scale, offset), nibbles(words.y, scale, offset), nibbles(words.y >> 16, scale, offset));
}

// The weights are `values * scale`. A product may scale its sum instead, which is less work.
struct Unit { values: mat4x4f, scale: f32 }

// `unit` counts from the start of the matrix. Two units share a scale, but in k8.
fn scaledUnit(unit: u32) -> Unit {
  if (FORMAT == 0) {
    let values = mat4x4f(
      bitcast<vec4f>(weightData[4 * unit]),
      bitcast<vec4f>(weightData[4 * unit + 1]),
      bitcast<vec4f>(weightData[4 * unit + 2]),
      bitcast<vec4f>(weightData[4 * unit + 3]),
    );
    return Unit(values, 1);
  }
  if (FORMAT == 1) {
    let low = weightData[2 * unit];
    let high = weightData[2 * unit + 1];
    return Unit(mat4x4f(halves(low.xy), halves(low.zw), halves(high.xy), halves(high.zw)), 1);
  }
  if (FORMAT == 2 || FORMAT == 5) {
    let words = weightData[unit];
    var scale: f32;
    if (FORMAT == 2) { scale = scaleIn(weightScales[unit >> 2] >> ((unit & 2) << 3)); } else { scale = bitcast<f32>(weightScales[unit]); }
    return Unit(mat4x4f(signedBytes(words.x), signedBytes(words.y), signedBytes(words.z), signedBytes(words.w)), scale);
  }
  let block = weightData[unit >> 1];
  let words = select(block.xy, block.zw, (unit & 1) == 1);
  if (FORMAT == 4) {
    return Unit(nibbleUnit(words, bitcast<f32>(weightScales[unit & ~1u]), bitcast<f32>(weightScales[unit | 1])), 1);
  }
  let scaleAndZero = weightScales[unit >> 1];
  return Unit(nibbleUnit(words, 1, unpack2x16float(scaleAndZero).y), scaleIn(scaleAndZero));
}

fn weightsIn(unit: Unit) -> mat4x4f {
  return unit.values * unit.scale;
}

fn weightUnit(unit: u32) -> mat4x4f {
  return weightsIn(scaledUnit(unit));
}
