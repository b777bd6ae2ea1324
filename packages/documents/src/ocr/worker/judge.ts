// Tells text that was read from text that was imagined. Tesseract finds letters in foliage and in signatures too.
import { UNSPACED } from '../../pdf/writing.ts';
import type { SheetWord } from '../sheet.ts';

interface Line {
  words: SheetWord[];
}

const SURE = 80;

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
