// Cuts a mailbox (RFC 4155) into its messages. A file of one message is a mailbox too.
import { decodeText } from '../decode.ts';
import { startsWith } from '../foreign.ts';
import { checkCount, MAX_MESSAGES } from '../limits.ts';
import type { Pause } from '../reader.ts';
import { whole } from '../unzip.ts';

const [LF, ARROW, F] = [0x0a, 0x3e, 0x46];
/** Not every program escapes a "From " in the text, so it takes the line's time and a header under it too. */
const SEPARATOR = /^From (?:-\s*|[^\n]*\d:\d\d[^\n]*)\n>?[!-9;-~]+[ :]/;
/** Twice as many as attachments have in a file of the largest size. */
const MOST_LINES = 5_000_000;
const LINES_A_PAUSE = 50_000;

/** Without a byte-order mark or blank lines above, and with line ends that a parser of mail knows. */
function plain(bytes: Uint8Array): Uint8Array {
  const isWide = startsWith(bytes, '\xff\xfe') || startsWith(bytes, '\xfe\xff') || bytes[0] === 0 || bytes[1] === 0;
  if (isWide) return plain(new TextEncoder().encode(decodeText(bytes).replaceAll('\0', '')));
  let start = startsWith(bytes, '\xef\xbb\xbf') ? 3 : 0;
  while (bytes[start] <= 0x20) start++;
  const rest = bytes.subarray(start);
  return rest.includes(LF) ? rest : rest.map((byte) => (byte === 0x0d ? LF : byte));
}

export async function messagesIn(file: Uint8Array, pause: Pause): Promise<Uint8Array[]> {
  const bytes = plain(file);
  for (let at = 0, lines = 1; at >= 0; at = bytes.indexOf(LF, at + 1)) checkCount(lines++, MOST_LINES, 'lines');
  if (!startsWith(bytes, 'From ') || /^From +:/.test(String.fromCharCode(...bytes.subarray(0, 20)))) return [bytes];
  /** Each in pieces, between which an escape's ">" is left out. */
  const messages: Uint8Array[][] = [];
  let from = 0;
  for (let at = 0, lines = 1; at < bytes.length; lines++) {
    const next = bytes.indexOf(LF, at) + 1 || bytes.length;
    let word = at;
    while (bytes[word] === ARROW) word++;
    if (bytes[word] === F && startsWith(bytes.subarray(word), 'From ')) {
      if (word > at) {
        messages.at(-1)?.push(bytes.subarray(from, at));
        // Under the separator, it is an older one that was escaped.
        from = at === from ? next : at + 1;
      } else if (at === 0 || SEPARATOR.test(String.fromCharCode(...bytes.subarray(at, at + 500)))) {
        messages.at(-1)?.push(bytes.subarray(from, at));
        checkCount(messages.push([]), MAX_MESSAGES, 'messages');
        from = next;
      }
    }
    at = next;
    if (lines % LINES_A_PAUSE === 0) await pause();
  }
  messages[messages.length - 1].push(bytes.subarray(from));
  return messages.map((pieces) => (pieces.length === 1 ? pieces[0] : whole(pieces)));
}
