// Measures the type that a line is set in, which the stages that find paragraphs and headings go by.
import { runsOf } from '@gistlens/base/grouping';
import { type Box, heightOf, indexBy, overlapOf } from '../../pdf/geometry.ts';
import { type Grey, median, type SheetLine } from '../sheet.ts';
import { boundsOf } from './marks.ts';
import type { FoundLine } from './tesseract.ts';

/** In ems, as in most faces for running text. */
const [TALL_LETTER, SMALL_LETTER, OTHER_SCRIPT] = [0.7, 0.48, 0.9];

/** Finds the marks whose feet lie between two heights. */
export type ByFoot = (from: number, to: number) => Box[];

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** From the letters that stand on the line. The boxes of Tesseract's words are too rough, but for want of those. */
export function sizeOf({ words, baseline }: FoundLine, byFoot: ByFoot): number {
  const [bounds, rough] = [boundsOf(words), median(words.map(heightOf))];
  const text = words.map((word) => word.text).join('');
  const heights = byFoot(baseline - 0.13 * rough, baseline + 0.13 * rough)
    .filter((mark) => overlapOf(mark, bounds) > 0 && heightOf(mark) > 0.3 * rough && heightOf(mark) < 1.3 * rough)
    .map(heightOf);
  if (heights.length === 0 || /\p{Lo}/u.test(text)) return Math.max(4, rough / OTHER_SCRIPT);
  const middle = median(heights);
  const [lower, higher] = [
    heights.filter((own) => own < 0.83 * middle),
    heights.filter((own) => own > 1.2 * middle && own < 1.75 * middle),
  ];
  const usual = meanOf(heights.filter((own) => own >= 0.83 * middle && own <= 1.2 * middle));
  const other = higher.length >= lower.length ? higher : lower;
  if (other.length > 0 && /\p{Ll}/u.test(text)) return (usual + meanOf(other)) / (SMALL_LETTER + TALL_LETTER);
  const isSmall = text.replace(/[^\p{Ll}]|[bdfhkl]/gu, '').length > text.length / 2;
  return usual / (isSmall ? SMALL_LETTER : TALL_LETTER);
}

/** Twice the ink's area over its outline. */
function strokeOf({ left, right, top, bottom }: Box, { data, width }: Grey, ink: number): number {
  let [area, edges] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      if (data[at] > ink) continue;
      area++;
      edges += Number(data[at - 1] > ink) + Number(data[at - width] > ink);
    }
  }
  return area / Math.max(1, edges);
}

/** Lines that stand under each other in a like size, cut wherever one is further off than those around it. */
function blocksOf(lines: readonly SheetLine[]): SheetLine[][] {
  const columns: SheetLine[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const goesOn = (column: SheetLine[]) => {
      const above = column[column.length - 1];
      const step = (line.baseline - above.baseline) / line.size;
      const isAlike = Math.abs(line.size / above.size - 1) < 0.15;
      return step > 0.8 && step < 1.6 && isAlike && overlapOf(boundsOf(line.words), boundsOf(above.words)) > 0;
    };
    columns.find(goesOn)?.push(line) ?? columns.push([line]);
  }
  return columns.flatMap((column) => {
    const steps = column.map((line, at) => (at > 0 ? line.baseline - column[at - 1].baseline : Infinity));
    const isClose = (at: number) => steps[at] < 1.08 * Math.min(steps[at - 1], steps[at + 1] ?? Infinity);
    return runsOf([...column.keys()], (_, at) => isClose(at)).map((run) => run.map((at) => column[at]));
  });
}

/** The lines of a block are in one size, and together they measure it better. */
export function measure(found: readonly FoundLine[], marks: readonly Box[], grey: Grey, ink: number): SheetLine[] {
  const near = indexBy(marks, ({ bottom }) => bottom);
  const lines = found.map((line) => measured(line, sizeOf(line, near), grey, ink));
  for (const block of blocksOf(lines)) {
    const size = meanOf(block.map((line) => line.size));
    const measures = block.reduce((sum, { words }) => sum + words.length, 0);
    for (const line of block) Object.assign(line, { size, measures });
  }
  return lines;
}

function measured(line: FoundLine, size: number, grey: Grey, ink: number): SheetLine {
  const long = line.words.filter(({ text }) => text.length > 2);
  const strokes = (long.length > 0 ? long : line.words).map((word) => strokeOf(word, grey, ink)).sort((a, b) => a - b);
  // Among its thinner words, so that a bold word or two do not make a bold line.
  return { ...line, size, measures: 0, weight: strokes[Math.floor(strokes.length / 5)] / size };
}
