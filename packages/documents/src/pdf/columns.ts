// Reading order from positions alone, since the order in which a PDF draws its text can be any. A page is cut into
// bands that share a gutter, a band into the columns beside it, and so on within each.

import { runsOf } from '@gistlens/base/grouping';
import { gatherAlignedTables } from './aligned-tables.ts';
import { type Stretch, spanOf } from './geometry.ts';
import { FIGURE } from './grid.ts';
import { opensItem } from './labels.ts';
import { joinEntries, linesOf } from './lines.ts';
import type { Fragment, Line, Page, Ruling } from './page.ts';
import { commonSize, rowsOf } from './rows.ts';
import { UNSPACED } from './writing.ts';

// In ems.
const NARROWEST_GUTTER = 0.7;
const NARROWEST_COLUMN = 9;
/** A taller gap across all columns holds a picture; the columns start again below it. */
const TALLEST_GAP = 6;

const FEWEST_COLUMN_ROWS = 8;
/** Cuts within cuts. Real pages need four or five. */
const DEEPEST_CUT = 12;

/** The stretches of the x axis that text covers, from left to right. */
function cover(pieces: readonly Stretch[], em: number): Stretch[] {
  const covered: Stretch[] = [];
  for (const { left, right } of pieces.toSorted((a, b) => a.left - b.left)) {
    const last = covered.at(-1);
    if (last && left - last.right < NARROWEST_GUTTER * em) last.right = Math.max(last.right, right);
    else covered.push({ left, right });
  }
  return covered;
}

/** The x of each gap that has room for a column on both sides, within the bounds of `frame`. */
const guttersIn = (covered: readonly Stretch[], em: number, frame = covered): number[] =>
  covered.slice(1).flatMap(({ left }, index) => {
    const room = Math.min(covered[index].right - frame[0].left, frame[frame.length - 1].right - left);
    return room >= NARROWEST_COLUMN * em ? [left] : [];
  });

interface Band {
  rows: Fragment[][];
  covered: Stretch[];
}

/** How many of the stretches are as wide as the first, if that is a column's width. */
function evenColumns({ rows, covered }: Band, em: number): number {
  const widths = covered.map(({ left, right }) => right - left);
  if (rows.length < FEWEST_COLUMN_ROWS || widths[0] < NARROWEST_COLUMN * em) return 0;
  return widths.every((width) => Math.abs(width / widths[0] - 1) < 0.15) ? widths.length : 0;
}

const stepBetween = (above: Fragment[] | undefined, below: Fragment[]): number =>
  below[0].baseline - (above?.[0]?.baseline ?? -Infinity);

/** Runs of rows. Those through which a gutter goes are as long as can be; the other rows stand alone. */
function bandsOf(rows: readonly Fragment[][], em: number): { fragments: Fragment[]; gutters: number[] }[] {
  const bands: Band[] = [];
  const frame = cover(rows.flat(), em);
  for (const row of rows) {
    let band = { rows: [row], covered: cover(row, em) };
    for (let above = bands.at(-1); above; above = bands.at(-1)) {
      const covered = cover([...above.covered, ...band.covered], em);
      const step = stepBetween(above.rows.at(-1), band.rows[0]);
      const before = bands.at(-2)?.rows.at(-1) ?? [];
      const endsWideParagraph =
        above.rows.length === 1 &&
        guttersIn(cover([...before, ...covered], em), em, frame).length === 0 &&
        step > 1.4 * stepBetween(before, above.rows[0]);
      const closesGutter = covered.length < evenColumns(above, em);
      if (step > TALLEST_GAP * em || endsWideParagraph || closesGutter || guttersIn(covered, em, frame).length === 0)
        break;
      for (const own of band.rows) above.rows.push(own);
      band = { rows: above.rows, covered };
      bands.pop();
    }
    bands.push(band);
  }
  return bands.map((band) => ({ fragments: band.rows.flat(), gutters: guttersIn(band.covered, em) }));
}

function isProse({ left, right, size, text, isAnswer, hasLeader }: Fragment): boolean {
  const hasWords = text.split(' ', 3).length === 3 || UNSPACED.test(text);
  return right - left >= NARROWEST_COLUMN * size && hasWords && !isAnswer && !hasLeader;
}

const sidesOf = (fragments: readonly Fragment[], x: number): Fragment[][] => [
  fragments.filter(({ left }) => left < x),
  fragments.filter(({ left }) => left >= x),
];

/** Most lines of a paragraph start in the middle of a sentence; few cells do. */
function isRunningText(side: readonly Fragment[]): boolean {
  const wrapped = side.filter((one) => isProse(one) && /^\p{Ll}/u.test(one.text)).length;
  return wrapped >= 5 && wrapped > 0.4 * side.length;
}

/** Whether the sides are read row by row: rules cross both, or each short block on the left has text level with it. */
function readsAcross(fragments: readonly Fragment[], x: number, rules: readonly Ruling[]): boolean {
  const rows = rowsOf(fragments);
  const [top, bottom] = [rows[0][0].baseline, rows[rows.length - 1][0].baseline];
  const { left } = spanOf(fragments);
  const crossing = rules.filter(
    (rule) => rule.at > top && rule.at < bottom && rule.left < (left + x) / 2 && rule.right > x,
  );
  if (crossing.length >= Math.max(2, rows.length / 6)) return true;
  // The start of a table at the foot of a page.
  const isBold = rows.map((row) => row.every((one) => one.isBold));
  if (rows.length <= 6 && isBold.lastIndexOf(true) === 0 && rows[0].length > 1 && rows[1]?.length === rows[0].length)
    return true;
  // No line of prose opens with a short cell of its own, row after row.
  const isLabelled = ([first, next]: Fragment[]) =>
    next && first.left < x && !isProse(first) && /^\p{Lu}\p{L}/u.test(first.text) && !opensItem(`${first.text} `);
  if (rows.length >= 3 && rows.every(isLabelled) && !rows[0].some(isProse)) return true;
  const steps = rows.slice(1).map((row, at) => stepBetween(rows[at], row));
  const leading = Math.max(steps.toSorted((a, b) => a - b)[steps.length >> 2], rows[0][0].size);
  const onLeft = rows.filter(([first]) => first.left < x);
  const blocks = onLeft.filter((row, at) => stepBetween(onLeft[at - 1], row) > 1.25 * leading);
  const isFresh = (row: Fragment[]) => {
    const other = row.find(({ left }) => left >= x);
    return (
      other && !(opensItem(row[0].text) && opensItem(other.text)) && !(isProse(row[0]) && /^\p{Ll}/u.test(other.text))
    );
  };
  const endsInFigure = onLeft.filter(
    (row) => row.length > 1 && row[row.length - 1].left >= x && FIGURE.test(row[row.length - 1].text),
  ).length;
  if (endsInFigure >= Math.max(2, 0.6 * onLeft.length) && !sidesOf(fragments, x).some(isRunningText)) return true;
  return (
    blocks.length >= 3 && onLeft.length <= 4 * blocks.length && blocks.filter(isFresh).length >= 0.9 * blocks.length
  );
}

/** A gap parts columns, not a table's cells, if prose stands on both sides, or on one with a figure on the other. */
function partsColumns(fragments: readonly Fragment[], x: number): boolean {
  const rows = rowsOf(fragments);
  const sides = sidesOf(fragments, x);
  if (sides.every((side) => side.some(isProse))) return rows.length > 1;
  const spanning = rows.filter((row) => row[0].left < x && row[row.length - 1].left >= x);
  return sides.some(isRunningText) || (fragments.filter(isProse).length > 2 && spanning.length < rows.length / 2);
}

/** Tables one under another share a gutter, if the lines between them are short. Each is then judged alone. */
function holdsTables(fragments: readonly Fragment[], x: number, rules: readonly Ruling[]): boolean {
  if (readsAcross(fragments, x, rules)) return true;
  if (sidesOf(fragments, x).some(isRunningText)) return false;
  const rows = rowsOf(fragments);
  const isBetween = (row: Fragment[], at: number) =>
    row.length === 1 &&
    row[0].left < x &&
    [at, at + 1].every((own) => !rows[own] || stepBetween(rows[own - 1], rows[own]) > 1.6 * row[0].size);
  const between = new Set(rows.filter(isBetween));
  const parts = runsOf(rows, (a, b) => !between.has(a) && !between.has(b))
    .map((part) => part.flat())
    .filter((part) => part.some(({ left }) => left >= x));
  const isTable = (part: Fragment[]) =>
    rowsOf(part).some((row) => row.length > 1) && (!partsColumns(part, x) || readsAcross(part, x, rules));
  return between.size > 0 && parts.every(isTable);
}

function columnsOf(fragments: readonly Fragment[], rules: readonly Ruling[], depth = 0): Fragment[][] {
  const columns: Fragment[][] = [[]];
  for (const band of bandsOf(rowsOf(fragments), commonSize(fragments))) {
    const x = depth < DEEPEST_CUT && band.gutters.slice(0, DEEPEST_CUT).find((at) => partsColumns(band.fragments, at));
    const isCell = Boolean(x) && holdsTables(band.fragments, x || 0, rules);
    if (!x || isCell)
      for (const one of band.fragments) columns[columns.length - 1].push(isCell ? { ...one, isCell } : one);
    else columns.push(...sidesOf(band.fragments, x).flatMap((side) => columnsOf(side, rules, depth + 1)), []);
  }
  return columns.filter((column) => column.length > 0);
}

export function readingOrder(
  { fragments, turned, level }: Pick<Page, 'fragments' | 'turned' | 'level'>,
  page: number,
): Line[] {
  const lines = columnsOf(joinEntries(fragments), level).flatMap((own, column) =>
    gatherAlignedTables(linesOf(own, { page, column }), level),
  );
  const last = lines.at(-1);
  return last && turned.length > 0
    ? [...lines, { ...last, text: turned.join(' '), kind: 'caption', column: -1, grid: undefined, spots: undefined }]
    : lines;
}
