// For the kernels in which one invocation computes one value. A dimension of a dispatch has too few workgroups for a
// large tensor, so they come in lines.

const LANES = 64u;
const LINE = 1024u;

fn elementOf(id: vec3u) -> u32 {
  return id.y * LINE * LANES + id.x;
}
