// RTF's syntax (specification 1.9.1): groups, control words, and bytes whose encoding the reader must know.

export type Token =
  | { type: 'open' | 'close' }
  | { type: 'word'; name: string; value?: number }
  | { type: 'bytes' | 'binary'; bytes: Uint8Array };

const [BACKSLASH, OPEN, CLOSE, QUOTE, MINUS, SPACE, CR, LF] = [...`\\{}'- \r\n`].map((each) => each.charCodeAt(0));
const LONGEST_WORD = 32;
const LONGEST_RUN = 4096;

const isLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
const digitOf = (hex = 0): number => (hex & 0xf) + (isLetter(hex) ? 9 : 0);
const isMark = (byte: number): boolean =>
  byte === BACKSLASH || byte === OPEN || byte === CLOSE || byte === CR || byte === LF;

/** A control symbol, such as `\~`, is a word with that name. */
export function* tokensOf(bytes: Uint8Array): Generator<Token> {
  let at = 0;
  function take(test: (byte: number) => boolean): string {
    let text = '';
    while (text.length < LONGEST_WORD && test(bytes[at])) text += String.fromCharCode(bytes[at++]);
    return text;
  }
  while (at < bytes.length) {
    const start = at;
    const byte = bytes[at++];
    if (byte === OPEN || byte === CLOSE) yield { type: byte === OPEN ? 'open' : 'close' };
    else if (!isMark(byte)) {
      while (at < bytes.length && !isMark(bytes[at])) at++;
      yield { type: 'bytes', bytes: bytes.subarray(start, at) };
    } else if (byte !== BACKSLASH) continue;
    else if (isLetter(bytes[at])) {
      const name = take(isLetter);
      const isNegative = bytes[at] === MINUS && isDigit(bytes[at + 1]);
      if (isNegative) at++;
      const digits = take(isDigit);
      if (bytes[at] === SPACE) at++;
      const value = digits ? Number(digits) * (isNegative ? -1 : 1) : undefined;
      if (name !== 'bin') yield { type: 'word', name, value };
      else {
        const length = Math.max(0, value ?? 0);
        yield { type: 'binary', bytes: bytes.subarray(at, at + length) };
        at += length;
      }
    } else {
      const symbol = bytes[at++];
      if (symbol === QUOTE) {
        // Text in other scripts is all escapes, which are taken together.
        const codes: number[] = [];
        for (at = start; bytes[at] === BACKSLASH && bytes[at + 1] === QUOTE && codes.length < LONGEST_RUN; at += 4)
          codes.push(16 * digitOf(bytes[at + 2]) + digitOf(bytes[at + 3]));
        yield { type: 'bytes', bytes: new Uint8Array(codes) };
      } else if (symbol === CR || symbol === LF) yield { type: 'word', name: 'par' };
      else if (isMark(symbol)) yield { type: 'bytes', bytes: Uint8Array.of(symbol) };
      else yield { type: 'word', name: String.fromCharCode(symbol) };
    }
  }
}
