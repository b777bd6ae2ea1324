// A document's vectors as bytes that its reader may keep. All numbers are little-endian:
//
//   "GLVX", the version in 16 bits, the width in 16 bits, the finder's fingerprint and the hash of the rest as doubles;
//   then for each distinct statement, the hash of its text as a double, and a signed byte for each dimension.
//
// They only save time. Bytes that are damaged, or of another version or finder, are passed over and made again.
import { hashOf } from '../hash.ts';
import type { Finder, Vector } from '../method.ts';
import { withUnit } from './vector.ts';

const MAGIC = 0x58564c47;
const VERSION = 1;
const HEADER_BYTES = 24;
const HASH_BYTES = 8;

export function storeVectors(
  { fingerprint }: Finder,
  texts: readonly string[],
  vectors: readonly Vector[],
): Uint8Array<ArrayBuffer> {
  const distinct = new Map(texts.map((text, index) => [hashOf(text), vectors[index].values]));
  const width = vectors[0]?.values.length ?? 0;
  const bytes = new Uint8Array(HEADER_BYTES + distinct.size * (HASH_BYTES + width));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC, true);
  view.setUint16(4, VERSION, true);
  view.setUint16(6, width, true);
  view.setFloat64(8, fingerprint, true);
  let at = HEADER_BYTES;
  for (const [hash, values] of distinct) {
    view.setFloat64(at, hash, true);
    bytes.set(values, at + HASH_BYTES);
    at += HASH_BYTES + width;
  }
  view.setFloat64(16, hashOf(bytes.subarray(HEADER_BYTES)), true);
  return bytes;
}

export function restoreVectors({ fingerprint, kept }: Finder, bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < HEADER_BYTES || view.getUint32(0, true) !== MAGIC || view.getUint16(4, true) !== VERSION) return;
  const each = HASH_BYTES + view.getUint16(6, true);
  if (view.getFloat64(8, true) !== fingerprint || (bytes.length - HEADER_BYTES) % each !== 0) return;
  if (view.getFloat64(16, true) !== hashOf(bytes.subarray(HEADER_BYTES))) return;
  for (let at = HEADER_BYTES; at < bytes.length; at += each) {
    const hash = view.getFloat64(at, true);
    if (!kept.has(hash)) kept.set(hash, withUnit(new Int8Array(bytes.subarray(at + HASH_BYTES, at + each))));
  }
}
