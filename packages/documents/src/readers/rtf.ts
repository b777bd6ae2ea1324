// Rich Text Format: the body with tracked changes accepted, then its notes, headers, footers and comments.
import { assemble } from '../assemble.ts';
import type { Reader } from '../reader.ts';
import { createInterpreter } from '../rtf/interpreter.ts';
import { tokensOf } from '../rtf/tokens.ts';

const TOKENS_A_PAUSE = 10_000;

export const read: Reader = async (bytes, pause) => {
  const start = bytes.indexOf(0x7b);
  if (!/^\s*\{\s*\\u?rtf/.test(new TextDecoder().decode(bytes.subarray(0, 100)))) throw new Error('it holds no RTF');
  const { take, finish } = createInterpreter();
  let count = 0;
  for (const token of tokensOf(bytes.subarray(start))) {
    take(token);
    if (++count % TOKENS_A_PAUSE === 0) await pause();
  }
  return assemble(finish());
};
