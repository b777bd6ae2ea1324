// An adapter's changes around channel attention, in place: x = (1 - blend) * x + blend * pooled, with a blend for each
// head, and then x += x down' up. Queries get only the second.
//
// x: [rows, width]   pooled: [candidates, width]   down, up: [rank, width]
// One workgroup computes one row; its invocations take turns along it, and each writes only what it alone reads.
import package::lib::frame::Row;

struct Params { quads: u32, headQuads: u32, rank: u32, blended: u32 }

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> down: array<vec4f>;
@group(0) @binding(3) var<storage> up: array<vec4f>;
@group(0) @binding(4) var<storage> blends: array<f32>;
@group(0) @binding(5) var<storage> rows: array<Row>;
@group(0) @binding(6) var<storage> pooled: array<vec4f>;
@group(0) @binding(7) var<storage, read_write> x: array<vec4f>;

const LANES = 32u;
const MAX_RANK = 16u;
var<workgroup> laneSums: array<f32, MAX_RANK * LANES>;

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = group.x * params.quads;
  for (var quad = lane; quad < params.quads && params.blended == 1; quad += LANES) {
    let steered = pooled[rows[group.x].candidate * params.quads + quad];
    x[first + quad] = mix(x[first + quad], steered, blends[quad / params.headQuads]);
  }
  for (var line = 0u; line < params.rank; line++) {
    var sum = 0f;
    for (var quad = lane; quad < params.quads; quad += LANES) { sum += dot(x[first + quad], down[line * params.quads + quad]); }
    laneSums[line * LANES + lane] = sum;
  }
  // Every lane's sums are written before any is read.
  workgroupBarrier();
  for (var line = 0u; line < params.rank; line++) {
    var along = 0f;
    for (var other = 0u; other < LANES; other++) { along += laneSums[line * LANES + other]; }
    for (var quad = lane; quad < params.quads; quad += LANES) { x[first + quad] += along * up[line * params.quads + quad]; }
  }
}
