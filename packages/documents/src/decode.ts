// Bytes to text, by the Encoding Standard's decoders. Node 20's own read Windows-1252 as Latin-1, and lose the euro sign.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { GistlensError } from '@gistlens/base/errors';

/** Binary data has about ten times as many control characters in its first 2,000. */
const MOST_CONTROLS = 20;

/** Unicode shows in the bytes. It overrules a declaration, which an editor leaves as it was when it saves a file anew. */
function encodingOf(bytes: Uint8Array, declared?: string): string {
  if (bytes.length > 1 && !bytes[0] !== !bytes[1] && !bytes[bytes[0] ? 3 : 2])
    return bytes[0] ? 'utf-16le' : 'utf-16be';
  const text = legacyHookDecode(bytes, 'utf-8');
  const count = (others: RegExp) => text.replace(others, '').length;
  if (count(/[\p{ASCII}\ufffd]+/gu) >= Math.max(1, count(/[^\ufffd]+/g))) return 'utf-8';
  return declared && declared !== 'UTF-8' ? declared : 'windows-1252';
}

/** A byte-order mark decides, where there is one. `declared` is the standard's name for what the file says it is in. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const text = legacyHookDecode(bytes, encodingOf(bytes, declared));
  if ((text.slice(0, 2000).match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0) <= MOST_CONTROLS) return text;
  throw new GistlensError('file-unsupported', 'is not a text file. Check that its extension is right.');
}
