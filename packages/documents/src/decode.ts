// Bytes to text. Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro sign.
// `jschardet` is worth its size: `chardet` takes 4% of English UTF-8 articles with one accent for Latin-1, and 14% of short ones.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GistlensError } from '@gistlens/engine/errors';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];
/** Binary data has about ten times as many control characters in its first 2,000. */
const MOST_CONTROLS = 20;

export function decodeText(bytes: Uint8Array): string {
  // Behind two spaces, "BMW" and "OTTO" are not taken for the signatures of a bitmap and a font.
  const padded = new Uint8Array(bytes.length + 2).fill(0x20, 0, 2);
  padded.set(bytes, 2);
  const { encoding } = chardet.detect(padded, { includeEncodings: ENCODINGS, maxBytes: padded.length });
  const text = legacyHookDecode(bytes, encoding?.replace('utf-16-', 'utf-16'));
  if ((text.slice(0, 2000).match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0) <= MOST_CONTROLS) return text;
  throw new GistlensError('file-unsupported', 'is not a text file. Check that its extension is right.');
}
