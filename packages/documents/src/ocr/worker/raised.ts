// Raised digits: powers, and the marks of notes. Tesseract sets them on the line, where 10⁶ becomes 106, so they are
// read apart, and their line is read again without them.
import { runsOf } from '@gistlens/base/grouping';
import { type Box, heightOf, indexBy, middleOf, overlapOf, widthOf } from '../../pdf/geometry.ts';
import type { SheetWord } from '../sheet.ts';
import { SURE } from './judge.ts';
import { boundsOf } from './marks.ts';
import type { ReadRow } from './second-look.ts';
import type { FoundLine } from './tesseract.ts';
import { sizeOf } from './type.ts';

/** In ems. Quotation marks and the sign for degrees are smaller. */
const [SHORTEST, TALLEST] = [0.36, 0.6];
const LOWEST_FOOT = 0.17;

/** The stop in "50 m²." comes after the power. */
function partedAt(word: SheetWord, raised: readonly Box[]): SheetWord[] {
  const within = raised.find(({ left, right }) => word.left < left && right < word.right);
  const [, head, tail] = /^(.+?)([.,;:)]+)$/.exec(word.text) ?? [];
  if (!within || !tail) return [word];
  return [
    { ...word, text: head, right: within.left },
    { ...word, text: tail, left: within.right, isJoined: true },
  ];
}

export function withRaised(
  lines: readonly FoundLine[],
  marks: readonly Box[],
  read: ReadRow,
  erase: (marks: readonly Box[]) => void,
): FoundLine[] {
  const near = indexBy(marks, middleOf);
  const byFoot = indexBy(marks, ({ bottom }) => bottom);
  return lines.map((line) => {
    if (line.isTurned) return line;
    const [size, bounds, { baseline }] = [sizeOf(line, byFoot), boundsOf(line.words), line];
    const own = near(baseline - 0.8 * size, baseline + 0.15 * size)
      .filter((mark) => overlapOf(mark, bounds) > -size / 2 && heightOf(mark) < 1.5 * size)
      .sort((a, b) => a.left - b.left);
    const isRaised = (mark: Box) =>
      mark.bottom < baseline - LOWEST_FOOT * size &&
      heightOf(mark) > SHORTEST * size &&
      heightOf(mark) < TALLEST * size &&
      // As the upper ring of a % does.
      !own.some((other) => other.bottom > baseline - 0.1 * size && overlapOf(other, mark) > widthOf(mark) / 3);
    const unsure: Box[] = [];
    const raised = runsOf(own.filter(isRaised), (a, b) => b.left - a.right < 0.25 * size).flatMap(
      (run): SheetWord | [] => {
        const words = read(run, true)?.words ?? [];
        const text = words
          .map((word) => word.text)
          .join('')
          .replace(/[lI|]/g, '1')
          .replace(/[Oo]/g, '0');
        const isFigure = /^\d{1,3}$/.test(text);
        if (/^(st|nd|rd|th)$/.test(text)) return { ...words[0], ...boundsOf(run), text, isJoined: true };
        if (!(isFigure && words[0].confidence >= SURE)) unsure.push(boundsOf(run));
        return isFigure ? { ...words[0], ...boundsOf(run), text, isRaised: true } : [];
      },
    );
    // A figure is no surer than its power.
    const doubted = (word: SheetWord) =>
      /\d/.test(word.text) && unsure.some((box) => box.left > word.left && overlapOf(box, word) > -size / 4)
        ? { ...word, confidence: 0 }
        : word;
    const rest = own.filter((mark) => !raised.some((word) => isRaised(mark) && overlapOf(word, mark) > 0));
    erase(raised);
    const again = raised.length > 0 && rest.length > 0 ? read(rest) : undefined;
    const words = again
      ? [...again.words.flatMap((word) => partedAt(word, raised)), ...raised].sort((a, b) => a.left - b.left)
      : line.words;
    return { ...line, words: words.map(doubted) };
  });
}
