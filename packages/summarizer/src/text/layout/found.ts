// What is told from a text's layout, and the text without the marks that told it.
import type { Part, Span } from '../../types.ts';

/** A part that a document came with, or that its layout shows. A quotation may then have the line that attributes it. */
export type Piece = Part & { label?: Span };

export interface Found {
  parts: Piece[];
  /** Marks that are no part of any statement, in order. */
  blanks: Span[];
}

/** The text keeps its length, so that offsets hold for the original. */
export function blanked(text: string, blanks: readonly Span[]): string {
  let result = '';
  for (const { start, end } of blanks) {
    if (start >= result.length) result += text.slice(result.length, start) + ' '.repeat(end - start);
  }
  return result + text.slice(result.length);
}

/** The sides of a box drawn in asterisks, which would pass for bullets. */
const BOXED = /^([ \t]*)\*( [^\n]* {2})\*(?=[ \t]*\r?$)/gm;
const BOX_SIDE = /^([ \t]*)\*( [^\n]* )\*(?=[ \t]*\r?$)/gm;
/** Between tildes, as chat programs write it, or with a stroke over each character. */
const STRUCK = /(?<!~)~~(?=[^\s~])[^~\n]{1,1000}(?<=\S)~~(?!~)|(?:.[\u0335\u0336]){1,1000}/g;

export function undecorated(text: string): string {
  const unboxed = text.search(BOXED) < 0 ? text : text.replace(BOX_SIDE, '$1 $2 ');
  return /~~|[\u0335\u0336]/.test(text) ? unboxed.replace(STRUCK, (struck) => ' '.repeat(struck.length)) : unboxed;
}
