// For the benchmark: reads a buffer once and does next to nothing with it, to find how fast the device's memory is.
//
// A workgroup reads one stretch of 256 * TURNS elements. A GPU wants its invocations to take turns along it, and a
// software adapter wants each to have a part of its own, so both are timed.

// How far apart an invocation's elements are, and how far apart those of neighbouring invocations.
struct Params { turnStride: u32, laneStride: u32 }

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage> x: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> out: array<u32>;

override TURNS: u32;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = group.x * TURNS * 256 + lane * params.laneStride;
  var sum = vec4u();
  for (var turn = 0u; turn < TURNS; turn++) { sum += x[first + turn * params.turnStride]; }
  out[group.x * 256 + lane] = sum.x ^ sum.y ^ sum.z ^ sum.w;
}
