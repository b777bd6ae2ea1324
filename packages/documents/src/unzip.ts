// Takes entries out of a zip file by its central directory, counting the bytes as they come, since stated sizes can lie.
// A scan for entries' own headers would also find those of a zip that is stored within this one.
import { Inflate } from 'fflate';
import { passwordNeeded } from './foreign.ts';
import { checkUnpacked, DEFLATE_SLICE_BYTES } from './limits.ts';
import type { Pause } from './reader.ts';

export const [STORED, DEFLATED] = [0, 8];
const [LOCAL_HEADER, ENTRY, END, ZIP64_LOCATOR] = [0x04034b50, 0x02014b50, 0x06054b50, 0x07064b50];
const END_BYTES = 22;
const IN_ZIP64 = 0xffffffff;
const IS_ENCRYPTED = 1;

/** Shared by a file and the files within it. */
export interface Budget {
  unpackedBytes: number;
}

export interface Entry {
  /** Taken as UTF-8. */
  name: string;
  /** Where its record starts in the directory. */
  record: number;
  /** As stated. */
  size: number;
  /** Its content in pieces. */
  unpack(): Promise<Uint8Array[]>;
}

/** An entry's content in pieces, or nothing if there is no such entry. Case does not count in a name. */
export type Zip = (name: string) => Promise<Uint8Array[] | undefined>;

export function whole(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

export const pathIn = (name: Uint8Array | string): string =>
  (typeof name === 'string' ? name : new TextDecoder().decode(name)).replaceAll('\\', '/').replace(/^\.?\//, '');

/** The layout is that of PKWARE's APPNOTE, section 4.3. */
export function entriesOf(bytes: Uint8Array, budget: Budget, pause: Pause): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [u16, u32] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  async function unpack(offset: number, packedBytes: number): Promise<Uint8Array[]> {
    checkUnpacked(budget.unpackedBytes);
    if (u32(offset) !== LOCAL_HEADER) throw new Error('its zip directory is broken');
    if (u16(offset + 6) & IS_ENCRYPTED) throw passwordNeeded();
    const method = u16(offset + 8);
    if (method !== STORED && method !== DEFLATED) throw new Error('it is packed in an unknown way');
    const first = offset + 30 + u16(offset + 26) + u16(offset + 28);
    const packed = bytes.subarray(first, first + packedBytes);
    const pieces: Uint8Array[] = [];
    const take = (piece: Uint8Array) => {
      pieces.push(piece);
      budget.unpackedBytes += piece.length;
    };
    const inflate = new Inflate(take);
    for (let start = 0; start < packed.length; start += DEFLATE_SLICE_BYTES) {
      const slice = packed.subarray(start, start + DEFLATE_SLICE_BYTES);
      if (method === STORED) take(slice);
      else inflate.push(slice, start + slice.length === packed.length);
      checkUnpacked(budget.unpackedBytes);
      await pause();
    }
    return pieces;
  }

  let end = bytes.length - END_BYTES;
  while (end >= 0 && u32(end) !== END) end--;
  if (end < 0) throw new Error('it has no zip directory');
  if (end === 0) return [];
  const isZip64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR;
  let at = isZip64 ? u64(u64(end - 12) + 48) : u32(end + 16);
  // In a file that was cut short, the last directory may be that of an attachment, whose offsets do not hold here.
  if (at + 4 > end || u32(at) !== ENTRY) throw new Error('its zip directory is broken');
  const entries: Entry[] = [];
  for (; u32(at) === ENTRY; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    let extra = at + 46 + u16(at + 28);
    const name = pathIn(bytes.subarray(at + 46, extra));
    const extraEnd = extra + u16(at + 30);
    while (extra + 4 <= extraEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = 0;
    const [size, packedBytes, offset] = [24, 20, 42].map((field) =>
      u32(at + field) === IN_ZIP64 ? u64(extra + 4 + 8 * wide++) : u32(at + field),
    );
    entries.push({ name, record: at, size, unpack: () => unpack(offset, packedBytes) });
  }
  // A directory that breaks off would leave the later entries out, untold.
  if (!isZip64 && entries.length < u16(end + 10)) throw new Error('its zip directory is broken');
  return entries;
}

export function byName(entries: readonly Entry[]): Zip {
  const named = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  return async (name) => named.get(name.toLowerCase())?.unpack();
}

export const openZip = (bytes: Uint8Array, budget: Budget, pause: Pause): Zip =>
  byName(entriesOf(bytes, budget, pause));
