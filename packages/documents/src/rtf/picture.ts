// A picture in RTF: its measures, and its file, which is written out in hexadecimal or as it is.
import { readPicture } from '../pictures.ts';
import type { Gap } from '../tree.ts';
import { whole } from '../unzip.ts';

const TWIPS_A_PIXEL = 15;
const LINE_END_BYTES = 2;

/** Passes over the white space between digits. */
function fromHex(digits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(digits.length >> 1);
  let count = 0;
  for (const digit of digits) {
    if (digit < 0x30) continue;
    bytes[count >> 1] = (bytes[count >> 1] << 4) | ((digit & 0xf) + (digit > 0x39 ? 9 : 0));
    count++;
  }
  return bytes.subarray(0, count >> 1);
}

export function createPicture(key: string) {
  /** By their control words. Lengths are in twentieths of a point, before it is cropped and scaled. */
  const measures = new Map<string, number | undefined>();
  const pieces: Uint8Array[] = [];
  let binary: Uint8Array | undefined;

  function side(goal: string, scale: string, ...crops: string[]) {
    const length = measures.get(goal);
    const [before, after] = crops.map((word) => measures.get(word) ?? 0);
    const pixels = length && ((length - before - after) * (measures.get(scale) || 100)) / 100 / TWIPS_A_PIXEL;
    return { pixels: pixels || undefined, from: before / (length || 1), to: 1 - after / (length || 1) };
  }

  return {
    measures,
    addBinary(bytes: Uint8Array): void {
      binary = bytes;
    },
    /** Lines that follow each other in the file are held as one piece. */
    addDigits(line: Uint8Array): void {
      const last = pieces.at(-1);
      const follows = last?.buffer === line.buffer && line.byteOffset <= last.byteOffset + last.length + LINE_END_BYTES;
      const start = follows ? last.byteOffset : line.byteOffset;
      if (follows) pieces.pop();
      pieces.push(new Uint8Array(line.buffer, start, line.byteOffset + line.length - start));
    },
    /** Nothing, for an icon. */
    gap(): Gap | undefined {
      const across = side('picwgoal', 'picscalex', 'piccropl', 'piccropr');
      const down = side('pichgoal', 'picscaley', 'piccropt', 'piccropb');
      const shown = readPicture({ width: across.pixels, height: down.pixels });
      const crop = { left: across.from, right: across.to, top: down.from, bottom: down.to };
      const load = async () => binary ?? fromHex(whole(pieces));
      return typeof shown === 'object' ? { ...shown, picture: { key, load, crop } } : undefined;
    },
  };
}

export type Picture = ReturnType<typeof createPicture>;
