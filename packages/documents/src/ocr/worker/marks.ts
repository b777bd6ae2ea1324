// The marks of ink in a picture: which could be letters, the rows that those stand in, and ruled lines.
import { groupBy } from '@gistlens/base/grouping';
import { type Box, heightOf, middleOf, overlapOf, widthOf } from '../../pdf/geometry.ts';
import { type Grey, median } from '../sheet.ts';

/** In pixels. Nothing smaller can be read. */
const [SMALLEST_LETTER, LARGEST_LETTER] = [5, 400];

export const sideOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));

export const boundsOf = (boxes: readonly Box[]): Box =>
  boxes.reduce((all, { left, right, top, bottom }) => ({
    left: Math.min(all.left, left),
    right: Math.max(all.right, right),
    top: Math.min(all.top, top),
    bottom: Math.max(all.bottom, bottom),
  }));

export interface Mark extends Box {
  /** The mark that it turned out to be a part of. */
  whole?: Mark;
  pixels: number;
}

function wholeOf(mark: Mark): Mark {
  let whole = mark;
  while (whole.whole) whole = whole.whole;
  if (whole !== mark) mark.whole = whole;
  return whole;
}

/** Joins the level runs of ink that touch, of those at least `shortest` long. */
export function marksIn({ data, width, height }: Grey, ink: number, shortest = 1): Mark[] {
  const marks: Mark[] = [];
  let above: { left: number; right: number; mark: Mark }[] = [];
  for (let y = 0; y < height; y++) {
    const runs: typeof above = [];
    for (let x = 0, first = 0; x < width; x++) {
      const left = x;
      while (x < width && data[y * width + x] <= ink) x++;
      if (x - left < shortest) continue;
      while (first < above.length && above[first].right < left) first++;
      let mark: Mark | undefined;
      for (let at = first; at < above.length && above[at].left <= x; at++) {
        const other = wholeOf(above[at].mark);
        mark ??= other;
        if (other === mark) continue;
        Object.assign(mark, boundsOf([mark, other]), { pixels: mark.pixels + other.pixels });
        other.whole = mark;
      }
      if (!mark) {
        mark = { left, right: x, top: y, bottom: y, pixels: 0, whole: undefined };
        marks.push(mark);
      }
      mark.left = Math.min(mark.left, left);
      mark.right = Math.max(mark.right, x);
      mark.bottom = y + 1;
      mark.pixels += x - left;
      runs.push({ left, right: x, mark });
    }
    above = runs;
  }
  return marks.filter(({ whole }) => !whole);
}

export const mayBeLetter = (mark: Box): boolean => sideOf(mark) >= SMALLEST_LETTER && sideOf(mark) < LARGEST_LETTER;

/** Chains marks of a like height that stand side by side, as the letters of a line do. A lone mark is a row of one. */
export function rowsIn(marks: readonly Box[]): Box[][] {
  const rows: Box[][] = [];
  const BAND = 16;
  /** By the height of their last mark's middle. */
  const open = new Map<number, Box[][]>();
  const tall = marks.filter((mark) => heightOf(mark) >= SMALLEST_LETTER && widthOf(mark) < 6 * heightOf(mark));
  for (const mark of tall.sort((a, b) => a.left - b.left)) {
    const height = heightOf(mark);
    const fits = (row: Box[]) => {
      const last = row[row.length - 1];
      const [lesser, greater] = [Math.min(height, heightOf(last)), Math.max(height, heightOf(last))];
      const isLevel = Math.min(Math.abs(mark.bottom - last.bottom), Math.abs(mark.top - last.top)) < 0.2 * greater;
      return greater < 2.1 * lesser && -overlapOf(mark, last) < 1.5 * greater && isLevel;
    };
    let row: Box[] | undefined;
    for (let band = Math.floor(mark.top / BAND); band <= mark.bottom / BAND && !row; band++) {
      const near = open.get(band) ?? [];
      const at = near.findLastIndex(fits);
      if (at >= 0) [row] = near.splice(at, 1);
    }
    if (row) row.push(mark);
    else rows.push([mark]);
    const band = Math.floor(middleOf(mark) / BAND);
    open.set(band, [...(open.get(band) ?? []).slice(-8), row ?? rows[rows.length - 1]]);
  }
  return rows;
}

export const letterHeightOf = (row: readonly Box[]): number => median(row.map(heightOf));

/** Print stands on a line. Grass, hatching and handwriting do not. */
export function evennessOf(row: readonly Box[]): number {
  const slack = 0.1 * letterHeightOf(row) + 0.5;
  const count = (side: 'top' | 'bottom') =>
    Math.max(...[...groupBy(row, (mark) => Math.round(mark[side] / (2 * slack))).values()].map(({ length }) => length));
  return Math.max(count('top'), count('bottom'));
}

function transposed({ data, width, height }: Grey): Grey {
  const turned = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) turned[x * height + y] = data[y * width + x];
  return { data: turned, width: height, height: width };
}

/** Thin lines that are longer than any letter. */
export function rulesIn(grey: Grey, ink: number, letterHeight: number): { level: Box[]; upright: Box[] } {
  const along = (picture: Grey) =>
    marksIn(picture, ink, 3 * letterHeight)
      .filter((mark) => mark.pixels / widthOf(mark) < 0.4 * letterHeight && heightOf(mark) < letterHeight)
      .map(({ left, right, top, bottom }) => ({ left, right, top, bottom }));
  const upright = along(transposed(grey)).map((box) => ({
    left: box.top,
    right: box.bottom,
    top: box.left,
    bottom: box.right,
  }));
  return { level: along(grey), upright };
}
