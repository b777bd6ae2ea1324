// Rich Text Format: the body with tracked changes accepted, then its notes, headers, footers and comments.
import { assemble } from '../assemble.ts';
import type { Reader } from '../reader.ts';
import { createInterpreter } from '../rtf/interpreter.ts';
import { tokensOf } from '../rtf/tokens.ts';
import { withShownText } from '../shown.ts';

const TOKENS_A_PAUSE = 10_000;

/** Scripts and text editors write UTF-8 into RTF, which has only escapes for it. No code page gives such bytes by chance. */
function escaped(bytes: Uint8Array): Uint8Array {
  if (!bytes.some((byte) => byte > 0x7f)) return bytes;
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\ufffd')) return bytes;
  const escapesOf = (run: string) => run.split('').map((unit) => `\\u${unit.charCodeAt(0)} `);
  return new TextEncoder().encode(text.replace(/\P{ASCII}+/gu, (run) => `{\\uc0${escapesOf(run).join('')}}`));
}

export const read: Reader = async (bytes, pause, options) => {
  const start = bytes.indexOf(0x7b);
  if (!/^\s*\{\s*\\u?rtf/.test(new TextDecoder().decode(bytes.subarray(0, 100)))) throw new Error('it holds no RTF');
  const { take, finish } = createInterpreter();
  let count = 0;
  for (const token of tokensOf(escaped(bytes.subarray(start)))) {
    take(token);
    if (++count % TOKENS_A_PAUSE === 0) await pause();
  }
  const { body, notes, margins } = finish();
  const [nodes, noted] = await withShownText([body, notes], options);
  // Where the body is only pictures, a line in the margin must not pass the file off as read.
  const isPictured = nodes.length > 0 && nodes.every(({ type }) => type === 'gap');
  return assemble(isPictured ? nodes : [...nodes, ...noted, ...margins]);
};
