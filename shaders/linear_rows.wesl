// The matrix product of lib/linear, straight from storage into registers: each weight is read and unpacked once for
// ROWS rows. It serves decoding, where rows are few, and all products on adapters with slow workgroup memory.
//
// A team of LANES invocations computes ROWS rows by 4 * QUADS columns. Its lanes take turns along the inner dimension,
// so that together they read neighbouring bytes, and then add up their sums.
import package::lib::linear::{params, inputAt, weightAt, measure, store};
// 1, 4 or 8.
import package::lib::moments::ROWS;

// 1 or 2. Teams of several lanes need 1.
override QUADS: u32;
// 1, or at least ROWS.
override LANES: u32;
override TEAMS: u32;

var<workgroup> laneSums: array<vec4f, TEAMS * ROWS * LANES>;

// One unit of each of four columns.
struct Quad { a: mat4x4f, b: mat4x4f, c: mat4x4f, d: mat4x4f, scales: vec4f }

fn quadAt(column: u32, unit: u32) -> Quad {
  let a = weightAt(column, unit);
  let b = weightAt(column + 1, unit);
  let c = weightAt(column + 2, unit);
  let d = weightAt(column + 3, unit);
  return Quad(a.values, b.values, c.values, d.values, vec4f(a.scale, b.scale, c.scale, d.scale));
}

fn times(w: Quad, input: mat4x4f) -> vec4f {
  let sums = input[0] * mat4x4f(w.a[0], w.b[0], w.c[0], w.d[0]) + input[1] * mat4x4f(w.a[1], w.b[1], w.c[1], w.d[1])
    + input[2] * mat4x4f(w.a[2], w.b[2], w.c[2], w.d[2]) + input[3] * mat4x4f(w.a[3], w.b[3], w.c[3], w.d[3]);
  return sums * w.scales;
}

fn products(low: Quad, high: Quad, input: mat4x4f) -> mat2x4f {
  if (QUADS == 1) { return mat2x4f(times(low, input), vec4f()); }
  return mat2x4f(times(low, input), times(high, input));
}

@compute @workgroup_size(LANES, TEAMS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let lane = select(local.x, 0u, LANES == 1);
  let column = (group.x * TEAMS + local.y) * 4 * QUADS;
  let row = group.y * ROWS;
  measure(row, local.y * LANES + lane);
  // The rows are measured before any is stored. Teams of several lanes meet further on.
  if (LANES == 1 && params.normed != 0) { workgroupBarrier(); }

  // Indexed only by constants in this loop, so that it stays in registers on compilers that do not unroll.
  var sums: array<mat2x4f, 8>;
  for (var unit = lane; unit < params.units; unit += LANES) {
    let low = quadAt(column, unit);
    var high: Quad;
    if (QUADS > 1) { high = quadAt(column + 4, unit); }
    sums[0] += products(low, high, inputAt(row, unit));
    if (ROWS > 1) {
      sums[1] += products(low, high, inputAt(row + 1, unit));
      sums[2] += products(low, high, inputAt(row + 2, unit));
      sums[3] += products(low, high, inputAt(row + 3, unit));
    }
    if (ROWS > 4) {
      sums[4] += products(low, high, inputAt(row + 4, unit));
      sums[5] += products(low, high, inputAt(row + 5, unit));
      sums[6] += products(low, high, inputAt(row + 6, unit));
      sums[7] += products(low, high, inputAt(row + 7, unit));
    }
  }
  var byRow = array(sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]);

  if (LANES == 1) {
    for (var i = 0u; i < ROWS * QUADS; i++) { store(row + i / QUADS, column + 4 * (i % QUADS), byRow[i / QUADS][i % QUADS]); }
    return;
  }
  let first = local.y * ROWS * LANES;
  for (var i = 0u; i < ROWS; i++) { laneSums[first + lane * ROWS + i] = byRow[i][0]; }
  // Every lane's sums are written before lane i adds up those of row i.
  workgroupBarrier();
  if (lane < ROWS) {
    var total = vec4f();
    for (var other = 0u; other < LANES; other++) { total += laneSums[first + other * ROWS + lane]; }
    store(row + lane, column, total);
  }
}
