// For the benchmark: nothing but multiply-adds in f32, to find how many the device can do.
//
// One invocation takes `rounds` times 128 of them, in 32 chains that wait for no other.

// Values that the compiler cannot know, so that it can fold nothing away.
struct Params { rounds: u32, factor: f32, addend: f32 }

@group(0) @binding(1) var<uniform> params: Params;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;

fn once(x: vec4f) -> vec4f {
  return fma(x, vec4f(params.factor), vec4f(params.addend));
}

fn fourTimes(x: mat4x4f) -> mat4x4f {
  return mat4x4f(
    once(once(once(once(x[0])))),
    once(once(once(once(x[1])))),
    once(once(once(once(x[2])))),
    once(once(once(once(x[3])))),
  );
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let seed = vec4f(id.x + vec4u(0, 1, 2, 3));
  var low = mat4x4f(seed, seed + 4, seed + 8, seed + 12);
  var high = low * -1;
  for (var round = 0u; round < params.rounds; round++) {
    low = fourTimes(low);
    high = fourTimes(high);
  }
  out[id.x] = dot((low + high) * vec4f(1), vec4f(1));
}
