// Decides how a line joins the next. The document's own words tell "com-piler" from "type-specialized".
import { UNSPACED } from './writing.ts';

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** Endings that are also words, and words that are also prefixes. */
const AFFIX = /^(able|age|ally|ant|for|ion|ions|less|ness|out|over|per|pro|the|under|with|some|there|where|can)$/;

/** Compounds that are another word without their hyphen. To keep it where it was only a break loses far less. */
const HOMOGRAPH =
  /^(re-(sign|cover|form|creat|leas|sent|sort|serv|count|fund|pair|press|plac|solv|stor|treat|mark|lay|collect|claim|dress|fus|strain|bound|prov|search)(e|e?[sd]|ing|ion)?|co-ops?|un-ioni[sz]ed)$/;
const TAKES_HYPHEN = /^(self|non|well|half|(twen|thir|for|fif|six|seven|eigh|nine)ty)$/;

/** Returns what stands in place of a line when `next` follows it: the line and a space, or less. */
export function createJoiner(lines: readonly string[]): (line: string, next: string) => string {
  const counts = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const words = line.toLowerCase().match(WORD) ?? [];
    const whole = words.slice(lines[index - 1]?.endsWith('-') ? 1 : 0, line.endsWith('-') ? -1 : undefined);
    for (const word of whole) {
      const parts = word.split('-');
      const pairs = parts.slice(1).map((part, at) => `${parts[at]}-${part}`);
      for (const seen of [...parts, ...pairs]) counts.set(seen, (counts.get(seen) ?? 0) + 1);
    }
  }
  const count = (word: string) => counts.get(word) ?? 0;
  const isWord = (part: string) => part.length > 2 && count(part) > 0 && !AFFIX.test(part);

  return (line, next) => {
    if (UNSPACED.test(line.slice(-1)) || UNSPACED.test(next.slice(0, 1))) return line;
    const last = line.slice(line.lastIndexOf(' ') + 1).slice(-80);
    if (/(:\/\/|www\.)/.test(last) && /[/_=-]$/.test(last)) return line;
    if (/\S[—–/@]$/.test(last)) return line;
    if (!/\S[-‐]$/.test(last) || /^(and|or) /.test(next)) return `${line} `;
    const head = /\p{L}+(?=.$)/u.exec(last)?.[0].toLowerCase();
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (!head || !tail) return line;
    const [joined, hyphenated] = ['', '-'].map((between) => count(head + between + tail.toLowerCase()));
    const isWithinCompound =
      (last.endsWith(`-${head}-`) || next.startsWith(`${tail}-`)) && count(head) * count(tail) > 0;
    const mayMislead = HOMOGRAPH.test(`${head}-${tail}`) || TAKES_HYPHEN.test(head);
    const isCompound = mayMislead || /^\p{Lu}/u.test(tail) || (isWord(head) && isWord(tail)) || isWithinCompound;
    return hyphenated > joined || (joined === 0 && isCompound) ? line : line.slice(0, -1);
  };
}
