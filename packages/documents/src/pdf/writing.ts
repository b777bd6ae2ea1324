// Scripts that are written from right to left, or without spaces.
import type { Stretch } from './geometry.ts';

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff]/;
/** Chinese and Japanese, with their punctuation. Korean has spaces. */
export const UNSPACED = /[\p{sc=Han}\u3001-\u30ff\uff01-\uff20\uff5b-\uff9f]/u;

const PAIRS = '()[]{}';
/** One letter for each class of Unicode's bidirectional algorithm that matters here. */
const CLASSES: [string, RegExp][] = [
  ['R', RIGHT_TO_LEFT],
  ['L', /\p{L}/u],
  ['N', /\p{N}/u],
  ['s', /^[.,:/+\u066b\u066c-]$/],
  ['t', /^[\p{Sc}#]$/u],
  // Arabic shows these on the left of their number, where they are read after it.
  ['p', /^[%°\u066a]$/],
];
/** A number with its separators and signs, or Latin words with all that stands between and the numbers after them. */
const LEFT_TO_RIGHT_RUN = /L(?:[^R]*[LN])?[tp]*|t*N(?:s?N| (?=NNN(?!N)))*[tp]*/g;

/** A clause's number, or a negative one, as a page that reads from right to left shows it. */
const TURNED_NUMBER = /^[.(]\d+$|^[\d.,]+[−-]$/;

export function isMostlyRightToLeft(texts: Iterable<{ text: string }>): boolean {
  let balance = 0;
  for (const { text } of texts) balance += text < 'A' ? 0 : text < '\u0590' ? -1 : RIGHT_TO_LEFT.test(text) ? 1 : 0;
  return balance > 0;
}

/** Makes a function that mirrors what stands on a page that reads from right to left. */
export const mirrored =
  (isRightToLeft: boolean, width: number) =>
  <Item extends Stretch>(items: Item[]): Item[] =>
    isRightToLeft ? items.map((item) => ({ ...item, left: width - item.right, right: width - item.left })) : items;

/** Files differ on whether a mirrored bracket goes by its shape or by its meaning, so its neighbours decide. */
const rightBrackets = (text: string): string =>
  text.replace(
    /(?<=^|\s)[)\]}](?=[^\s.,;:])|(?<=\S)[([{](?=$|[\s.,;:!?،])/g,
    (bracket) => PAIRS[PAIRS.indexOf(bracket) ^ 1],
  );

/** `shown` holds the text of each glyph, from left to right. A ligature's letters are in reading order already. */
export function inReadingOrder(shown: readonly string[], isPageRightToLeft: boolean): string {
  const glyphs = shown.filter(Boolean);
  const classes = glyphs.map((text) => CLASSES.find(([, pattern]) => pattern.test(text))?.[0] ?? ' ').join('');
  const count = (kind: string) => classes.split(kind).length - 1;
  if (count('R') === 0 && !TURNED_NUMBER.test(glyphs.join(''))) return glyphs.join('');
  const reverse = (from: number, to: number) => {
    const units: string[] = [];
    let at = from;
    for (const { index, 0: run } of classes.slice(from, to).matchAll(LEFT_TO_RIGHT_RUN)) {
      units.push(...glyphs.slice(at, from + index), glyphs.slice(from + index, from + index + run.length).join(''));
      at = from + index + run.length;
    }
    return rightBrackets([...units, ...glyphs.slice(at, to)].reverse().join(''));
  };
  if (isPageRightToLeft || count('R') > count('L')) return reverse(0, glyphs.length);
  let [text, at] = ['', 0];
  for (const { index, 0: run } of classes.matchAll(/R(?:[^L]*R)?/g)) {
    text += glyphs.slice(at, index).join('') + reverse(index, index + run.length);
    at = index + run.length;
  }
  return text + glyphs.slice(at).join('');
}
