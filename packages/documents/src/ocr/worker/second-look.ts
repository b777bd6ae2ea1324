// Mends what Tesseract's study of the layout gets wrong. It leaves holes in lines, reads some twice, and passes over
// lone figures and text that it takes for part of a picture. The marks of ink show where, and those rows are read again.
import { runsOf } from '@gistlens/base/grouping';
import { type Box, centreOf, contains, heightOf, indexBy, middleOf, overlapOf } from '../../pdf/geometry.ts';
import { confidenceIn, sureLetters } from './judge.ts';
import { boundsOf, evennessOf, letterHeightOf, rowsIn } from './marks.ts';
import type { FoundLine } from './tesseract.ts';

/** Reads marks as one line. With `isAlone`, what stands close beside them is hidden. */
export type ReadRow = (row: readonly Box[], isAlone?: boolean) => FoundLine | undefined;

const MOST_ROWS = 150;

/** The rows of letters that no word covers, the longest first. */
function rowsBeside(lines: readonly FoundLine[], letters: readonly Box[], letterHeight: number): Box[][] {
  // The box of a word is often short of its letters, but that of a phrase is not.
  const phrases = lines
    .flatMap(({ words }) => runsOf(words, (a, b) => -overlapOf(a, b) < 4 * letterHeight).map(boundsOf))
    .map(({ left, right, top, bottom }) => ({ left: left - letterHeight, right: right + letterHeight, top, bottom }));
  const tallest = phrases.reduce((most, phrase) => Math.max(most, heightOf(phrase)), 0);
  const near = indexBy(phrases, ({ top }) => top);
  const isCovered = (mark: Box) =>
    near(middleOf(mark) - tallest, mark.bottom).some((phrase) => contains(phrase, centreOf(mark), middleOf(mark)));
  const isLikePrint = (row: Box[]) => {
    const size = letterHeightOf(row) / letterHeight;
    const [least, most] = row.length > 3 ? [0.45, 6] : [0.8, 2];
    return size > least && size < most && evennessOf(row) >= 0.5 * row.length;
  };
  return rowsIn(letters.filter((mark) => !isCovered(mark)))
    .filter(isLikePrint)
    .sort((a, b) => b.length - a.length);
}

function withWholeLines(
  found: readonly FoundLine[],
  marks: readonly Box[],
  letterHeight: number,
  read: ReadRow,
): FoundLine[] {
  const near = indexBy(marks, middleOf);
  const lines = new Set(found);
  const holes = rowsBeside(found, marks, letterHeight).slice(0, MOST_ROWS).map(boundsOf);
  for (const line of lines) {
    const bounds = boundsOf(line.words);
    const isTwin = (other: FoundLine) =>
      Math.abs(other.baseline - line.baseline) < 0.3 * letterHeight &&
      other.words.some((word) => line.words.some((own) => overlapOf(own, word) > letterHeight));
    const twins = [...lines].filter((other) => other === line || isTwin(other));
    const hasHole = holes.some((hole) => contains(bounds, centreOf(hole), middleOf(hole)));
    if (line.isTurned || !found.includes(line) || (twins.length === 1 && !hasHole)) continue;
    const whole = boundsOf(twins.flatMap(({ words }) => words));
    const row = near(whole.top, whole.bottom).filter((mark) => contains(whole, centreOf(mark), middleOf(mark)));
    const again = row.length > 0 ? read(row) : undefined;
    if (!again || (twins.length === 1 && sureLetters([again]) <= sureLetters([line]))) continue;
    for (const twin of twins) lines.delete(twin);
    lines.add(again);
  }
  return [...lines];
}

/** `illegible` counts the marks that stand as letters do, and are still unread. */
export function lookAgain(found: readonly FoundLine[], marks: readonly Box[], letterHeight: number, read: ReadRow) {
  const lines = withWholeLines(found, marks, letterHeight, read);
  const near = indexBy(
    marks.filter((mark) => heightOf(mark) > 0.4 * letterHeight),
    middleOf,
  );
  // A figure in a table stands clear, where a mark in a drawing has others around it.
  const standsClear = (row: readonly Box[]) => {
    const { left, right, top, bottom } = boundsOf(row);
    const reach = 0.5 * letterHeight;
    const around = near(top - reach, bottom + reach).filter(
      (mark) => mark.right > left - reach && mark.left < right + reach,
    );
    return around.length <= row.length + 1;
  };
  let illegible = 0;
  const missed = rowsBeside(lines, marks, letterHeight).filter((row) => row.length > 3 || standsClear(row));
  for (const [at, row] of missed.entries()) {
    const line = at < MOST_ROWS ? read(row) : undefined;
    const isText = line?.words.some(({ text }) => (row.length > 2 ? /[\p{L}\d]/u : /\d/).test(text));
    if (line && isText && confidenceIn([line]) >= (row.length > 3 ? 65 : 85)) lines.push(line);
    else if (row.length > 3 || at >= MOST_ROWS) illegible += row.length;
  }
  return { lines, illegible };
}
