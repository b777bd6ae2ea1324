// The mean and the deviation of a workgroup's rows, for a product that has a norm folded into it.

// Of a workgroup. The second is a multiple of the first.
override ROWS: u32;
override INVOCATIONS: u32;
override PARTS: u32 = INVOCATIONS / ROWS;

// [ROWS, PARTS] of (sum, sum of squares).
var<workgroup> partSums: array<vec2f, INVOCATIONS>;

// The mean and the mean square of a row of `length` values. Rows count from the first workgroup's.
fn meansOf(row: u32, length: u32) -> vec2f {
  var total = vec2f();
  for (var part = 0u; part < PARTS; part++) { total += partSums[row % ROWS * PARTS + part]; }
  return total / f32(length);
}
