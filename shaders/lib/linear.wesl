// What the matrix products share: out = activation(scale * x weight' + bias) + residual.
// In a gated one, the last two of every four columns multiply the first two, and `out` is half as wide.
// A norm may be folded in, of the input or of the residual: see fold-norms.ts. `residual` is then the norm's input.
//
// x: [rows, 16 * units]   weight: [columns, 16 * units]   residual, out: [rows, 4 * outQuads]
import package::lib::erf::erf;
import package::lib::frame::frame;
import package::lib::moments::{PARTS, partSums, meansOf};
import package::lib::weights::{Unit, scaledUnit};

struct Params {
  units: u32,
  columns: u32,
  outQuads: u32,
  // Where this piece of the weight goes in a row of `out`. One that is too large for a binding comes in several.
  firstQuad: u32,
  scale: f32,
  hasBias: u32,
  // 0: none, 1: ReLU, 2: GELU, 3: GELU in its tanh form, 4: SiLU.
  activation: u32,
  gated: u32,
  hasResidual: u32,
  // 0: nothing, 1: the input, 2: the residual.
  normed: u32,
  normQuads: u32,
  epsilon: f32,
  centered: u32,
  // The quad of `out` from which it is written again, times the next norm's gain; 0 if it is not.
  gainedQuad: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(4) var<storage> x: array<mat4x4f>;
@group(0) @binding(5) var<storage> bias: array<vec4f>;
@group(0) @binding(6) var<storage> residual: array<vec4f>;
@group(0) @binding(7) var<storage, read_write> out: array<vec2f>;
// [3, outQuads]: the norm's gain and its bias, each times the weight if the input is normed; and the next norm's gain.
@group(0) @binding(8) var<storage> terms: array<vec4f>;

// Both of these repeat the last row or column beyond the edge, so that a tile needs no branch. `store` drops the excess.
fn inputAt(row: u32, unit: u32) -> mat4x4f {
  return x[min(row, frame.rows - 1) * params.units + unit];
}

fn weightAt(column: u32, unit: u32) -> Unit {
  return scaledUnit(min(column, params.columns - 1) * params.units + unit);
}

// Every invocation calls this, and a barrier must follow before `store`.
fn measure(firstRow: u32, invocation: u32) {
  if (params.normed == 0) { return; }
  let first = min(firstRow + invocation / PARTS, frame.rows - 1) * params.normQuads;
  var sum = vec4f();
  var squares = vec4f();
  for (var quad = invocation % PARTS; quad < params.normQuads; quad += PARTS) {
    let value = residual[first + quad];
    sum += value;
    squares += value * value;
  }
  partSums[invocation] = vec2f(dot(sum, vec4f(1)), dot(squares, vec4f(1)));
}

// Finishes the norm of what has been multiplied by its gain.
fn normed(row: u32, quad: u32, gained: vec4f) -> vec4f {
  let means = meansOf(row, 4 * params.normQuads);
  let mean = select(0, means.x, params.centered == 1);
  let inverse = inverseSqrt(abs(means.y - mean * mean) + params.epsilon);
  return (gained - mean * terms[quad]) * inverse + terms[params.outQuads + quad];
}

fn activate(value: vec4f) -> vec4f {
  switch (params.activation) {
    // Unlike `max`, this passes a NaN on.
    case 1u: { return select(value, vec4f(0), value < vec4f(0)); }
    case 2u: { return 0.5 * value * (1 + erf(value * 0.70710678)); }
    case 3u: {
      // Some GPUs' tanh gives NaN for large arguments.
      let inner = clamp(0.79788456 * (value + 0.044715 * value * value * value), vec4f(-10), vec4f(10));
      return 0.5 * value * (1 + tanh(inner));
    }
    // WGSL leaves an overflow undefined.
    case 4u: { return value / (1 + exp(min(-value, vec4f(80)))); }
    default: { return value; }
  }
}

fn write(quad: u32, result: vec4f) {
  out[2 * quad] = result.xy;
  out[2 * quad + 1] = result.zw;
}

// Finishes four neighbouring columns of a row. `column` divides by 4.
fn store(row: u32, column: u32, sums: vec4f) {
  if (row >= frame.rows || column >= params.columns) { return; }
  let quad = params.firstQuad + column / 4;
  let at = row * params.outQuads + quad;
  var value = sums * params.scale;
  var added = vec4f();
  if (params.hasResidual == 1) { added = residual[at]; }
  if (params.normed != 0) {
    let ofInput = params.normed == 1;
    let finished = normed(row, quad, select(added * terms[quad], value, ofInput));
    value = select(value, finished, ofInput);
    added = select(finished, added, ofInput);
  }
  if (params.hasBias == 1) { value += bias[quad]; }
  var result = activate(value);
  if (params.gated == 1) {
    out[at] = result.xy * value.zw;
    return;
  }
  result += added;
  write(at, result);
  if (params.gainedQuad > 0) { write(params.gainedQuad + at, result * terms[2 * params.outQuads + quad]); }
}
