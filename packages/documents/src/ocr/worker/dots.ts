// Bullets, and the rows of dots that lead the eye to a figure. Tesseract reads the one as "+" or "e" and the other as
// words, so they are taken out before it looks.
import { runsOf } from '@gistlens/base/grouping';
import { type Box, heightOf, indexBy, leastBy, middleOf, widthOf } from '../../pdf/geometry.ts';
import type { Grey, SheetWord } from '../sheet.ts';
import { type Mark, mayBeLetter, sideOf } from './marks.ts';
import type { FoundLine } from './tesseract.ts';

const FEWEST_LEADER_DOTS = 6;
/** From its text, in letter heights. */
const FURTHEST_BULLET = 4;

const isSolid = (mark: Mark): boolean =>
  mark.pixels > 0.65 * sideOf(mark) ** 2 && Math.abs(widthOf(mark) - heightOf(mark)) <= 1 + 0.25 * sideOf(mark);

export function leadersAmong(marks: readonly Mark[], letterHeight: number): Mark[] {
  const isDot = (mark: Box) => sideOf(mark) < 0.45 * letterHeight;
  const goesOn = (a: Box, b: Box) => isDot(a) && isDot(b) && b.left - a.right < 1.2 * letterHeight;
  const near = indexBy(marks, ({ bottom }) => bottom);
  const slack = Math.ceil(0.1 * letterHeight);
  return [...new Set(marks.filter(isDot).map(({ bottom }) => bottom))].flatMap((bottom) => {
    const row = near(bottom - slack, bottom + slack).sort((a, b) => a.left - b.left);
    return runsOf(row, goesOn)
      .filter(({ length }) => length >= FEWEST_LEADER_DOTS)
      .flat();
  });
}

/** Each stands clear, before a letter and at the middle of its height, unless it is a square. */
export function bulletsAmong(marks: readonly Mark[], letterHeight: number): Mark[] {
  const near = indexBy(marks.filter(mayBeLetter), middleOf);
  return marks.filter((blob) => {
    if (!isSolid(blob) || sideOf(blob) < 0.33 * letterHeight || sideOf(blob) > 1.4 * letterHeight) return false;
    const around = near(blob.top - letterHeight, blob.bottom + letterHeight).filter(
      (mark) =>
        mark !== blob &&
        mark.right > blob.left - 2.2 * letterHeight &&
        mark.left < blob.right + FURTHEST_BULLET * letterHeight,
    );
    const next = leastBy(around, ({ left }) => left);
    return (
      next &&
      next.left - blob.right > 0.3 * letterHeight &&
      next.top <= blob.top + 1 &&
      (next.bottom > blob.bottom || blob.pixels > 0.9 * sideOf(blob) ** 2)
    );
  });
}

export function erase({ data, width }: Grey, marks: Iterable<Box>): void {
  for (const { left, right, top, bottom } of marks)
    for (let y = top - 1; y <= bottom; y++) data.fill(255, y * width + left - 1, y * width + right + 1);
}

export function withBullets(lines: readonly FoundLine[], bullets: readonly Box[], letterHeight: number): FoundLine[] {
  const near = indexBy(bullets, middleOf);
  return lines.map((line) => {
    const opens = ({ right }: Box) =>
      line.words.some(({ left }) => left >= right && left - right < (FURTHEST_BULLET + 0.5) * letterHeight);
    const own = near(line.baseline - 1.3 * letterHeight, line.baseline).filter(opens);
    const signs = own.map(({ left, right, top, bottom }) => ({ text: '•', left, right, top, bottom, confidence: 100 }));
    return { ...line, words: [...signs, ...line.words] };
  });
}

/** The serif of a W or a T passes for an opening quotation mark. A true one is a mark of its own. */
export function withoutFalseQuotes(lines: readonly FoundLine[], marks: readonly Box[]): FoundLine[] {
  const near = indexBy(marks, ({ bottom }) => bottom);
  const mended = (word: SheetWord) => {
    const isOwn = ({ left, right }: Box) =>
      right > word.left - heightOf(word) / 2 && left < word.left + heightOf(word) / 2;
    const isFalse = /^[‘'“]\p{L}/u.test(word.text) && !near(word.top, middleOf(word) + 1).some(isOwn);
    return isFalse ? { ...word, text: word.text.slice(1) } : word;
  };
  return lines.map((line) => (line.isTurned ? line : { ...line, words: line.words.map(mended) }));
}
