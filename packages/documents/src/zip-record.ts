// What a zip's directory says of an entry beyond its place (APPNOTE 4.3.12): how it is packed, whether it is a link,
// and its name as its owner saw it, which only newer programs write in UTF-8.
import { crc32 } from '@exodus/bytes/crc.js';
import { type Entry, pathIn } from './unzip.ts';

const UNICODE_PATH = 0x7075;
/** In the highest four bits of a Unix file's mode. */
const LINK = 0xa;
/** Code page 850 from 0x80, which has the letters of 437 too. The Encoding Standard has no decoder for either. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø_ƒáíóúñÑªº_®___________ÁÂÀ©_____________ãÃ________ðÐÊËÈıÍÎÏ_____Ì_ÓßÔÒõÕµþÞÚÛÙýÝ';

function dosName(written: Uint8Array): string {
  const letterOf = (byte: number, at: number) => {
    if (byte >= 0x80) return DOS_LETTERS[byte - 0x80] ?? '_';
    // In Chinese and Japanese, the second byte of a character may be that of a backslash.
    return byte === 0x5c && written[at - 1] >= 0x80 ? '_' : String.fromCharCode(byte);
  };
  return Array.from(written, letterOf).join('');
}

export function recordOf(bytes: Uint8Array, { name, record }: Entry) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [u16, u32] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  let field = record + 46 + u16(record + 28);
  const [written, end] = [bytes.subarray(record + 46, field), field + u16(record + 30)];
  while (field + 4 <= end && u16(field) !== UNICODE_PATH) field += 4 + u16(field + 2);
  // A copy of the name in UTF-8 (4.6.9) is stale if a program that does not know of it has renamed the entry.
  const hasCopy = field + 9 < end && u32(field + 5) === crc32(written);
  const copy = hasCopy ? bytes.subarray(field + 9, field + 4 + u16(field + 2)) : undefined;
  return {
    name: pathIn(copy ?? (name.includes('\ufffd') ? dosName(written) : written)),
    method: u16(record + 10),
    checksum: u32(record + 16),
    isLink: u32(record + 38) >>> 28 === LINK,
  };
}
