// The matrix product of lib/linear for many rows, through workgroup memory.
//
// A workgroup computes 64 rows by 64 columns, a unit of the inner dimension at a time: it unpacks each weight once and
// shares it. An invocation computes 8 rows by 4 * QUADS columns in registers.
import package::lib::linear::{params, inputAt, weightAt, measure, store};
import package::lib::weights::weightsIn;

// 1 or 2.
override QUADS: u32;
override ACROSS: u32 = 16 / QUADS;

// Both [4 vec4s of a unit, 64]. Column c is at (c % 4) * 16 + c / 4, so that neighbours read neighbouring places.
var<workgroup> inputs: array<vec4f, 256>;
var<workgroup> weights: array<vec4f, 256>;

fn fourInputs(at: u32) -> mat4x4f {
  return mat4x4f(inputs[at], inputs[at + 1], inputs[at + 2], inputs[at + 3]);
}

// As [inner, columns], ready to multiply four rows.
fn fourWeights(at: u32) -> mat4x4f {
  return transpose(mat4x4f(weights[at], weights[at + 16], weights[at + 32], weights[at + 48]));
}

fn storeFour(row: u32, column: u32, sums: mat4x4f) {
  var byRow = sums;
  for (var i = 0u; i < 4; i++) { store(row + i, column, byRow[i]); }
}

@compute @workgroup_size(ACROSS, 8)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_id) local: vec3u,
  @builtin(local_invocation_index) index: u32,
) {
  var topLeft: mat4x4f;
  var bottomLeft: mat4x4f;
  var topRight: mat4x4f;
  var bottomRight: mat4x4f;
  let line = index % 64;
  measure(group.y * 64, index);
  for (var unit = 0u; unit < params.units; unit++) {
    if (index < 64) {
      let w = weightsIn(weightAt(group.x * 64 + line % 16 * 4 + line / 16, unit));
      weights[line] = w[0];
      weights[line + 64] = w[1];
      weights[line + 128] = w[2];
      weights[line + 192] = w[3];
    }
    if (QUADS == 2 || index >= 64) {
      let input = inputAt(group.y * 64 + line, unit);
      inputs[line] = input[0];
      inputs[line + 64] = input[1];
      inputs[line + 128] = input[2];
      inputs[line + 192] = input[3];
    }
    // The unit is whole before anyone reads it.
    workgroupBarrier();
    for (var part = 0u; part < 256; part += 64) {
      let top = fourInputs(part + local.y * 8);
      let bottom = fourInputs(part + local.y * 8 + 4);
      let left = fourWeights(part + local.x);
      topLeft += left * top;
      bottomLeft += left * bottom;
      if (QUADS == 2) {
        let right = fourWeights(part + local.x + 8);
        topRight += right * top;
        bottomRight += right * bottom;
      }
    }
    // Everyone has read it before the next replaces it.
    workgroupBarrier();
  }
  let row = group.y * 64 + local.y * 8;
  let column = group.x * 64 + local.x * 4;
  storeFour(row, column, topLeft);
  storeFour(row + 4, column, bottomLeft);
  if (QUADS == 2) {
    storeFour(row, column + 32, topRight);
    storeFour(row + 4, column + 32, bottomRight);
  }
}
