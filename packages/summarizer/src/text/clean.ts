// Text without its accidents of layout, and the way back to the offsets it came from.
import type { Span } from '../types.ts';
import { wideIn } from './words.ts';

export interface Cleaned {
  /** On one line, with single spaces, and without control characters or soft hyphens. */
  text: string;
  /** For each code unit of `text`, its offset in the original. */
  offsets: number[];
}

/** Bounded, since V8 keeps a frame for each character of a run and overflows its stack on millions. */
const VISIBLE = /[^\s\p{Cc}\u00ad\u200b\u2060]{1,10000}/gu;
/** The colours and cursor moves in text that was saved from a terminal. */
const TERMINAL_CODE = /\p{Cc}(?<![\t-\r])\[[\d;]{0,20}[A-Za-z]/gu;
const NO_WIDTH = /^[\u00ad\u200b\u2060]*$/;

/** Programs that wrap lines also break after a hyphen, as in "well-\nknown", and anywhere in Chinese and Japanese. */
function wrapsWithin(before: string, after: string): boolean {
  const around = before.slice(-1) + after;
  return /^[\p{L}\d]-$/u.test(before) || (wideIn(around) > 0 && !/[a-z]/i.test(around));
}

export function clean(original: string, { start, end }: Span = { start: 0, end: original.length }): Cleaned {
  const slice = original.slice(start, end).replace(TERMINAL_CODE, (code) => '\u200b'.repeat(code.length));
  const pieces: string[] = [];
  const offsets: number[] = [];
  let last = 0;
  for (const { 0: piece, index } of slice.matchAll(VISIBLE)) {
    const gap = slice.slice(last, index);
    const wrapped = /[\r\n]/.test(gap) && wrapsWithin(slice.slice(Math.max(0, last - 2), last), piece[0]);
    if (last > 0 && !wrapped && !NO_WIDTH.test(gap)) {
      pieces.push(' ');
      offsets.push(start + last);
    }
    pieces.push(piece);
    for (let i = 0; i < piece.length; i++) offsets.push(start + index + i);
    last = index + piece.length;
  }
  return { text: pieces.join('').toWellFormed(), offsets };
}

/** The plain quotation marks, composed accents and spacing that summarization models were trained on. */
export const plainMarks = (text: string): string =>
  text
    .normalize()
    .replace(/``|''|[“”„]/g, '"')
    .replace(/[‘’`]/g, "'")
    .replace(/ (?=[.,;:!?]+(?: |$))/g, '');
