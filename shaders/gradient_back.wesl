// The way back through a frozen product: out[part] = x weight, over one part of the weight's rows. The parts are then summed.
//
// x: [rows, outputs]   weight: [outputs, 16 * units]   out: [parts, rows, 16 * units]
// One invocation computes 4 rows by 16 columns of one part.
import package::lib::frame::frame;
import package::lib::weights::weightUnit;

struct Params {
  units: u32,
  outputs: u32,
  // The weight's rows that this piece of it holds.
  firstOutput: u32,
  ownOutputs: u32,
  partOutputs: u32,
  firstPart: u32,
}

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(4) var<storage> x: array<f32>;
@group(0) @binding(5) var<storage, read_write> out: array<mat4x4f>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= params.units) { return; }
  let at = min(4 * id.y + vec4u(0, 1, 2, 3), vec4u(frame.rows - 1)) * params.outputs + params.firstOutput;
  var sums: array<mat4x4f, 4>;
  for (var output = id.z * params.partOutputs; output < min((id.z + 1) * params.partOutputs, params.ownOutputs); output++) {
    let weights = weightUnit(output * params.units + id.x);
    sums[0] += weights * x[at.x + output];
    sums[1] += weights * x[at.y + output];
    sums[2] += weights * x[at.z + output];
    sums[3] += weights * x[at.w + output];
  }
  for (var i = 0u; i < 4 && 4 * id.y + i < frame.rows; i++) {
    out[((params.firstPart + id.z) * frame.rows + 4 * id.y + i) * params.units + id.x] = sums[i];
  }
}
