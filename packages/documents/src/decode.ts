// Bytes to text, by the Encoding Standard's decoders. Node 20's own read Windows-1252 as Latin-1, and lose the euro sign.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { GistlensError } from '@gistlens/base/errors';

/** Binary data has about ten times as many control characters in a sample. */
const MOST_CONTROLS = 20;
const SAMPLE = 2000;

/** Unicode shows in the bytes. It overrules a declaration, which an editor leaves as it was when it saves a file anew. */
function encodingOf(bytes: Uint8Array, declared?: string): string {
  if (bytes.length > 1 && !bytes[0] !== !bytes[1] && !bytes[bytes[0] ? 3 : 2])
    return bytes[0] ? 'utf-16le' : 'utf-16be';
  const text = legacyHookDecode(bytes, 'utf-8');
  const count = (others: RegExp) => text.replace(others, '').length;
  if (count(/[\p{ASCII}\ufffd]+/gu) >= Math.max(1, count(/[^\ufffd]+/g))) return 'utf-8';
  return declared && declared !== 'UTF-8' ? declared : 'windows-1252';
}

/** Some binary files open with a long header of text. Zeros are not counted further in, since they also pad logs. */
function isBinary(text: string): boolean {
  const controlsIn = (part: string) => part.slice(0, SAMPLE).match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0;
  const isScrap = controlsIn(text) > 2 + text.length / 10 && text.includes('\0');
  const middle = text.slice(text.length / 2, text.length / 2 + SAMPLE).replaceAll('\0', '');
  return isScrap || controlsIn(text) > MOST_CONTROLS || controlsIn(middle) > 5 * MOST_CONTROLS;
}

/** A byte-order mark decides, where there is one. `declared` is the standard's name for what the file says it is in. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const text = legacyHookDecode(bytes, encodingOf(bytes, declared));
  if (!isBinary(text)) return text;
  throw new GistlensError('file-unsupported', 'is not a text file: it holds binary data. Check its extension.');
}

/** For text from a library that has used Node 20's decoder, which leaves control codes in place of € and curly quotes. */
export const mendWindows1252 = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (code) => legacyHookDecode(Uint8Array.of(code.charCodeAt(0)), 'windows-1252'));
