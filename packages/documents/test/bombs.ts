// Small files that unpack to far more than the limit.
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../src/limits.ts';

/** Made by repeating the blocks for one megabyte. */
export function deflateBomb(megabytes = (2 * MAX_UNPACKED_BYTES) / 1e6): Buffer {
  const megabyte = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: 3 });
  return Buffer.concat([megabyte, ...Array(megabytes).fill(megabyte.subarray(2))]);
}

/** Its header claims that it unpacks to one byte. */
export function zipBomb(megabytes?: number): Buffer {
  const zip = Buffer.from(zipSync({ 'word/document.xml': deflateBomb(megabytes).subarray(2) }, { level: 0 }));
  zip.writeUInt16LE(8, 8);
  zip.writeUInt32LE(1, 22);
  return zip;
}
