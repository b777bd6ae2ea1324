// Where a passage stands on the pages of an original. Lengths are parts of a page's width.
import type { Span } from 'gistlens';

/** A box about its centre, turned clockwise by `angle`. */
export interface Mark {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

/** As in `Original.words`. */
const NUMBERS_A_WORD = 8;

/** One box over both, if `next` stands beside `mark` on its line. */
function joined(mark: Mark, next: Mark): Mark | undefined {
  const [cos, sin] = [Math.cos(mark.angle), Math.sin(mark.angle)];
  const [dx, dy] = [next.x - mark.x, next.y - mark.y];
  const [along, across] = [dx * cos + dy * sin, dy * cos - dx * sin];
  const gap = Math.abs(along) - (mark.width + next.width) / 2;
  if (next.page !== mark.page || Math.abs(across) > mark.height / 2 || gap > 1.5 * mark.height) return undefined;
  const [from, to] = [
    Math.min(-mark.width / 2, along - next.width / 2),
    Math.max(mark.width / 2, along + next.width / 2),
  ];
  const shift = (from + to) / 2;
  return { ...mark, x: mark.x + shift * cos, y: mark.y + shift * sin, width: to - from };
}

/** A box for each line of the passage. Of a word that it only partly holds, as in Chinese, it takes its share. */
export function marksOf(words: Float32Array, passage: Span): Mark[] {
  const marks: Mark[] = [];
  for (let at = 0; at < words.length && words[at] < passage.end; at += NUMBERS_A_WORD) {
    if (words[at + 1] <= passage.start) continue;
    const [start, end, page, x, y, width, height, angle] = words.subarray(at, at + NUMBERS_A_WORD);
    const [from, to] = [Math.max(start, passage.start), Math.min(end, passage.end)].map(
      (offset) => (offset - start) / (end - start),
    );
    const shift = (width * (from + to - 1)) / 2;
    const mark = {
      page,
      x: x + shift * Math.cos(angle),
      y: y + shift * Math.sin(angle),
      width: width * (to - from),
      height,
      angle,
    };
    const whole = marks.length > 0 && joined(marks[marks.length - 1], mark);
    if (whole) marks[marks.length - 1] = whole;
    else marks.push(mark);
  }
  return marks;
}

/** By page, the quarter turns clockwise that bring most of its words upright. */
export function turnsOf(words: Float32Array): number[] {
  const votes: number[][] = [];
  for (let at = 0; at < words.length; at += NUMBERS_A_WORD) {
    votes[words[at + 2]] ??= [0, 0, 0, 0];
    votes[words[at + 2]][-Math.round(words[at + 7] / (Math.PI / 2)) & 3]++;
  }
  return votes.map((own) => own.indexOf(Math.max(...own)));
}
