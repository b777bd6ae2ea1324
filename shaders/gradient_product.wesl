// out[batch] = a[batch] b[batch], for any sizes. Either side may be stored transposed.
//
// a: [batches, rows, inner]   b: [batches, inner, columns]   One invocation computes 4 rows by 4 columns.

struct Params { length: u32, rows: u32, columns: u32, inner: u32, flipA: u32, flipB: u32 }

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> a: array<f32>;
@group(0) @binding(3) var<storage> b: array<f32>;
@group(0) @binding(4) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(16, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let first = 4 * id.xy;
  if (first.x >= params.columns || first.y >= params.rows) { return; }
  // Beyond the edge the last row or column is repeated, and not stored.
  let rows = min(first.y + vec4u(0, 1, 2, 3), vec4u(params.rows - 1));
  let columns = min(first.x + vec4u(0, 1, 2, 3), vec4u(params.columns - 1));
  var left = id.z * params.rows * params.inner + rows * select(params.inner, 1u, params.flipA == 1);
  var right = id.z * params.columns * params.inner + columns * select(1u, params.inner, params.flipB == 1);
  var sums = mat4x4f();
  for (var i = 0u; i < params.inner; i++) {
    let across = vec4f(b[right.x], b[right.y], b[right.z], b[right.w]);
    sums += mat4x4f(across * a[left.x], across * a[left.y], across * a[left.z], across * a[left.w]);
    left += vec4u(select(1u, params.rows, params.flipA == 1));
    right += vec4u(select(params.columns, 1u, params.flipB == 1));
  }
  for (var i = 0u; i < 16; i++) {
    let place = first + vec2u(i % 4, i / 4);
    if (place.x < params.columns && place.y < params.rows) {
      out[(id.z * params.rows + place.y) * params.columns + place.x] = sums[i / 4][i % 4];
    }
  }
}
