// out = the softmax of each row of x, or its logarithm.
//
// x, out: [outer, rows, width]. One workgroup computes one row; its invocations take turns along it.
import package::lib::frame::MASKED;

struct Params { length: u32, width: u32, logarithm: u32 }

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

const LANES = 32u;
// Each lane's peak, and its sum of exp(value - peak).
var<workgroup> laneSums: array<vec2f, LANES>;

@compute @workgroup_size(LANES)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
  @builtin(local_invocation_index) lane: u32,
) {
  let first = (group.x * groups.y + group.y) * params.width;
  var own = vec2f(MASKED, 0);
  for (var i = lane; i < params.width; i += LANES) { own.x = max(own.x, x[first + i]); }
  for (var i = lane; i < params.width; i += LANES) { own.y += exp(x[first + i] - own.x); }
  laneSums[lane] = own;
  // Every lane's sum is written before any is read.
  workgroupBarrier();
  var peak = MASKED;
  var total = 0f;
  for (var other = 0u; other < LANES; other++) { peak = max(peak, laneSums[other].x); }
  for (var other = 0u; other < LANES; other++) { total += laneSums[other].y * exp(laneSums[other].x - peak); }
  for (var i = lane; i < params.width; i += LANES) {
    let value = x[first + i] - peak;
    out[first + i] = select(exp(value) / total, value - log(total), params.logarithm == 1);
  }
}
