// A text's lines. The hard part is telling a line that was wrapped from one that was ended, as a title or an item is.
import type { Span } from '../../types.ts';
import { breaksOff, reverses } from '../operators.ts';
import { isFunctionWord, wideIn } from '../words.ts';

export interface Line extends Span {
  /** Trimmed, with single spaces. */
  text: string;
  /** The spaces before it. */
  indent: number;
}

/** Text is wrapped at a width between these, in columns. */
const NARROWEST = 30;
const WIDEST = 135;
/** A line that stops before this part of the width, with room for the next word, was ended on purpose. */
const FULL = 0.72;
/** A text of a few short lines shows no width, and an item shorter than this was not wrapped. */
const NARROW_ITEM = 55;
const LABEL = /^\p{Lu}[\p{L}.]*(?: [\p{Lu}\d][\p{L}.]*){0,2}: /u;

/** A bullet, a number or a letter, with the space after it. A tick opens an item too, but is part of what it says. */
export const LIST_MARK =
  /^\s*(?:(?:[-–—*+•▪◦‣·●○■▸►➢→\uf0a7\uf0b7]|#{1,6}|(?:Sec\.|Art\.|§) ?\d{1,3}(?:[.-]\d{1,3})*\.(?=\s+[\p{Lu}"“])|\(?(?:\d{1,2}|[a-z]|[ivx]{2,5})[.)]|\(?[A-Z]\)|\d{1,2}(?:\.\d{1,2}){1,4}(?:\.|(?=\s+[\p{Lu}"“])))\s+|[•▪◦‣●・\uf0b7]|-(?=\p{L}{2})|(?=[☐☒☑□✓✔✗✘❌✅]|\[[ xX]\] ))/u;
/** As in "-----Original Message-----". */
export const DIVIDER = /^[-=_]{3,} ?\p{L}.{0,60}[-=_]{3,}$/u;
export const ENDS_SENTENCE = /[\p{Sentence_Terminal}…]["'“”’«»)\]」』）]{0,3}$/u;

export function linesOf(text: string, { start, end }: Span = { start: 0, end: text.length }): Line[] {
  const lines: Line[] = [];
  let at = start;
  // The pieces at odd places are the line ends themselves.
  for (const [i, piece] of text
    .slice(start, end)
    .split(/(\r\n|[\n\r\f\u2028\u2029])/)
    .entries()) {
    at += piece.length;
    if (i % 2) continue;
    const words = piece.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    lines.push({ start: at - piece.length, end: at, text: words, indent: Math.max(0, piece.search(/\S/)) });
  }
  return lines;
}

const columnsOf = (text: string) => text.length + wideIn(text);

export function wrapWidth(lines: readonly Line[]): number {
  const lengths = lines.filter(({ text }) => text).map(({ text, indent }) => indent + columnsOf(text));
  return Math.max(NARROWEST, lengths.sort((a, b) => a - b)[Math.floor(lengths.length * 0.9)] ?? 0);
}

/** `first` is the line that opened the paragraph of `line`. */
export function runsOn(first: Line, { text: line, indent }: Line, below: Line, width: number): boolean {
  const next = below.text;
  const tail = line.slice(-40);
  const lastWord = /[\p{L}']+$/u.exec(tail)?.[0] ?? '';
  const dangles = /^\p{Ll}/u.test(lastWord) && isFunctionWord(lastWord);
  const nextWord = next.split(/ |[、-鿿！-｠]/, 1)[0].length;
  const short = indent + columnsOf(line) + 1 + nextWord < FULL * Math.min(width, WIDEST);
  const stopped = ENDS_SENTENCE.test(tail);
  const inItem = LIST_MARK.test(first.text);
  if (LIST_MARK.test(next)) {
    const isParted = /[:;：](?: and| or)?$/.test(tail) || LIST_MARK.test(line) || width > WIDEST;
    return !(short || stopped || isParted || (inItem && below.indent <= first.indent && !dangles));
  }
  if (first.text.startsWith('# ') || DIVIDER.test(line) || (LABEL.test(next) && (stopped || LABEL.test(line))))
    return false;
  if (first.text === line && breaksOff(line) && line.length < NARROWEST && /^\p{Lu}/u.test(next)) return false;
  if (inItem && below.indent > first.indent && !short) return true;
  if (/[:：]$/.test(tail)) return !short && /^\p{Ll}/u.test(next);
  // After a full stop the sentence splitter decides, as it would had there been a space.
  const leavesItem = inItem && below.indent <= first.indent && (short || width > WIDEST || line.length < NARROW_ITEM);
  if (stopped) return !leavesItem;
  // What stands under a list's last item, as in "unless the landlord agrees", is said of all its items.
  if (leavesItem && tail.endsWith(',') && reverses(next.split(' ', 1)[0])) return false;
  if (/[,-]$/.test(tail)) return true;
  if (/^\p{Ll}/u.test(next)) return dangles || !short || /\p{Lu}/u.test(line);
  return dangles || /^(?:We|You|They|It|I) \p{Ll}/u.test(line) || !(short || width > WIDEST);
}
