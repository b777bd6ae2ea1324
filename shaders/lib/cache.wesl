// How cached keys and values are laid out: [tokens, keys then values, heads, head size], eight values to an octet.

// Whether they are kept in f16, where an octet is one vec4u and not two.
override HALF: bool;

fn unpackOctet(words: vec4u) -> mat2x4f {
  return mat2x4f(
    vec4f(unpack2x16float(words.x), unpack2x16float(words.y)),
    vec4f(unpack2x16float(words.z), unpack2x16float(words.w)),
  );
}

// WGSL leaves the packing of anything beyond f16's range undefined.
fn packOctet(octet: mat2x4f) -> vec4u {
  return vec4u(pack2x16float(octet[0].xy), pack2x16float(octet[0].zw), pack2x16float(octet[1].xy), pack2x16float(octet[1].zw));
}
