// The decoder's self-attention: adds a row's key and value to the cache, then attends over the row's ancestors.
// Beams are never copied when they reorder: `ancestors` says which cache row each had at each position.
//
// A team computes one head of one row, as the first of lib/attention's four queries.
import package::lib::attention::{LANES, TEAMS, Octets, octets, start, products, publish, absorb, finish};
import package::lib::cache_writer::{keep, kept};
import package::lib::frame::{frame, Row};
import package::lib::self_attention::{params, out, octetOf, relativeBias, QUERIES, KEYS, VALUES};

// [positions, rows] of (cache row, token)
@group(0) @binding(5) var<storage> ancestors: array<vec2u>;
@group(0) @binding(8) var<storage> rows: array<Row>;

fn firstOctet(position: u32, cacheRow: u32, head: u32) -> u32 {
  return ((position * params.cacheRows + cacheRow) * 2 * params.heads + head) * LANES;
}

// Where the keys of four positions start, for one head of a row.
fn places(row: u32, head: u32, first: u32) -> vec4u {
  var result: vec4u;
  for (var i = 0u; i < 4; i++) {
    let position = min(first + i, rows[row].position);
    result[i] = firstOctet(position, ancestors[position * frame.rows + row].x, head);
  }
  return result;
}

fn four(at: vec4u) -> Octets {
  return octets(kept(at.x), kept(at.y), kept(at.z), kept(at.w));
}

@compute @workgroup_size(LANES, TEAMS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let row = group.y;
  let newest = rows[row].position;
  let lane = local.x;
  let team = local.y;
  // Spare teams repeat the last head, to keep the barriers company.
  let spare = group.x * TEAMS + team >= params.heads;
  let head = min(group.x * TEAMS + team, params.heads - 1);
  let toValues = params.heads * LANES;

  if (!spare) {
    let own = firstOctet(newest, row, head) + lane;
    keep(own, octetOf(row, KEYS, head, lane));
    keep(own + toValues, octetOf(row, VALUES, head, lane));
  }
  // The team's lanes have all written the new key before one of them reads it.
  storageBarrier();

  var running = start();
  for (var tile = 0u; tile <= newest; tile += 4 * LANES) {
    let keys = tile + 4 * lane + vec4u(0, 1, 2, 3);
    let at = places(row, head, keys.x);
    var scores = mat4x4f();
    for (var octet = 0u; octet < LANES && keys.x <= newest; octet++) {
      scores += products(octets(octetOf(row, QUERIES, head, octet), mat2x4f(), mat2x4f(), mat2x4f()), four(at + octet));
    }
    scores *= params.scale;
    if (params.reach > 0) {
      scores += transpose(mat4x4f(relativeBias(vec4i(keys) - i32(newest), head), vec4f(), vec4f(), vec4f()));
    }
    running = publish(running, team, lane, scores, keys > vec4u(newest));
    for (var other = 0u; other < LANES && tile + 4 * other <= newest; other++) {
      running = absorb(running, team, other, four(places(row, head, tile + 4 * other) + toValues + lane));
    }
  }

  let result = finish(running);
  if (!spare) { out[(row * params.heads + head) * LANES + lane] = mat2x4f(result.low[0], result.high[0]); }
}
