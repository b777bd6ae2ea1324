// A cache, for the kernels that add to it.
import package::lib::cache::{HALF, packOctet, unpackOctet};
import package::lib::finite::{F16_MAX, F32_MAX, beyond};

@group(0) @binding(2) var<storage, read_write> cache: array<vec4u>;
// Set by a value that the cache cannot hold. The host then fails the call.
@group(0) @binding(7) var<storage, read_write> fault: atomic<u32>;

fn keep(octet: u32, values: mat2x4f) {
  let limit = select(F32_MAX, F16_MAX, HALF);
  if (beyond(values[0], limit) || beyond(values[1], limit)) { atomicStore(&fault, 1); }
  if (HALF) {
    cache[octet] = packOctet(values);
  } else {
    cache[2 * octet] = bitcast<vec4u>(values[0]);
    cache[2 * octet + 1] = bitcast<vec4u>(values[1]);
  }
}

fn kept(octet: u32) -> mat2x4f {
  if (HALF) { return unpackOctet(cache[octet]); }
  return mat2x4f(bitcast<vec4f>(cache[2 * octet]), bitcast<vec4f>(cache[2 * octet + 1]));
}
