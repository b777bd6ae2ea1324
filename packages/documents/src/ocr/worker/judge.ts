// Tells text that was read from text that was imagined. Tesseract finds letters in foliage and in signatures too.
import { type Box, centreOf, contains, heightOf, indexBy, middleOf, overlapOf, widthOf } from '../../pdf/geometry.ts';
import { UNSPACED } from '../../pdf/writing.ts';
import type { SheetWord } from '../sheet.ts';

interface Line {
  words: SheetWord[];
}

export const SURE = 80;

const lettersOf = ({ text }: SheetWord): number => text.replace(/[^\p{L}\p{M}\d]/gu, '').length;
const sum = (words: readonly SheetWord[], measure: (word: SheetWord) => number) =>
  words.reduce((total, word) => total + measure(word), 0);
const wordsOf = (lines: readonly Line[]) => lines.flatMap(({ words }) => words);

/** Any blot may pass for a letter or two. */
const isSure = (word: SheetWord): boolean =>
  word.confidence >= SURE && lettersOf(word) >= (UNSPACED.test(word.text) ? 1 : 3);

export const sureLetters = (lines: readonly Line[]): number => sum(wordsOf(lines).filter(isSure), lettersOf);

export const lettersIn = (lines: readonly Line[]): number => sum(wordsOf(lines), lettersOf);

export function confidenceIn(lines: readonly Line[]): number {
  const words = wordsOf(lines);
  return sum(words, ({ text, confidence }) => text.length * confidence) / sum(words, ({ text }) => text.length);
}

/** The lines to believe. Among many good lines a poor one is still text; in a photograph each must prove itself. */
export function believed<Own extends Line>(lines: readonly Own[]): Own[] {
  const proves = (some: readonly Line[]) => sureLetters(some) >= Math.max(8, 0.4 * lettersIn(some));
  const isPrint = proves(lines);
  const isFair = (line: Line) => sureLetters([line]) >= 5 || confidenceIn([line]) >= (lettersIn([line]) < 4 ? 70 : 45);
  return lines.filter((line) => proves([line]) || (isPrint && isFair(line)));
}

/** Takes out the unsure words that were read into one long, tall stroke, such as a signature. */
export function withoutScrawls<Own extends Line>(
  lines: readonly Own[],
  marks: readonly Box[],
  letterHeight: number,
): Own[] {
  const isScrawl = (mark: Box) => widthOf(mark) > 3 * letterHeight && heightOf(mark) > 2 * letterHeight;
  const scrawls = marks.filter(isScrawl);
  const near = indexBy(
    marks.filter((mark) => !isScrawl(mark) && heightOf(mark) > 0.6 * letterHeight),
    middleOf,
  );
  const isImagined = (word: SheetWord) =>
    word.confidence < SURE &&
    scrawls.some((scrawl) => contains(scrawl, centreOf(word), middleOf(word))) &&
    // A frame or a table's grid is such a stroke too, but the words within it have marks of their own.
    near(word.top, word.bottom).filter((mark) => overlapOf(mark, word) > 0).length < lettersOf(word) / 4;
  return lines
    .map((line) => ({ ...line, words: line.words.filter((word) => !isImagined(word)) }))
    .filter(({ words }) => words.length > 0);
}
