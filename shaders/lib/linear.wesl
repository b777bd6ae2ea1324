// What the matrix products share: out = activation(scale * x weight' + bias) + residual.
// In a gated one, the last two of every four columns multiply the first two, and `out` is half as wide.
//
// x: [rows, 16 * units]   weight: [columns, 16 * units]   residual, out: [rows, 4 * outQuads]
import package::lib::erf::erf;
import package::lib::frame::frame;
import package::lib::weights::weightUnit;

struct Params {
  units: u32,
  columns: u32,
  outQuads: u32,
  // Where this piece of the weight goes in a row of `out`. One that is too large for a binding comes in several.
  firstQuad: u32,
  scale: f32,
  hasBias: u32,
  // 0: none, 1: ReLU, 2: GELU, 3: GELU in its tanh form.
  activation: u32,
  gated: u32,
  hasResidual: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(4) var<storage> x: array<mat4x4f>;
@group(0) @binding(5) var<storage> bias: array<vec4f>;
@group(0) @binding(6) var<storage> residual: array<vec4f>;
@group(0) @binding(7) var<storage, read_write> out: array<vec2f>;

// Both of these repeat the last row or column beyond the edge, so that a tile needs no branch. `store` drops the excess.
fn inputAt(row: u32, unit: u32) -> mat4x4f {
  return x[min(row, frame.rows - 1) * params.units + unit];
}

fn weightAt(column: u32, unit: u32) -> mat4x4f {
  return weightUnit(min(column, params.columns - 1) * params.units + unit);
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
    default: { return value; }
  }
}

// Finishes four neighbouring columns of a row. `column` divides by 4.
fn store(row: u32, column: u32, sums: vec4f) {
  if (row >= frame.rows || column >= params.columns) { return; }
  let quad = params.firstQuad + column / 4;
  let at = row * params.outQuads + quad;
  var value = sums * params.scale;
  if (params.hasBias == 1) { value += bias[quad]; }
  var result = activate(value);
  if (params.gated == 1) {
    out[at] = result.xy * value.zw;
    return;
  }
  if (params.hasResidual == 1) { result += residual[at]; }
  out[2 * at] = result.xy;
  out[2 * at + 1] = result.zw;
}
