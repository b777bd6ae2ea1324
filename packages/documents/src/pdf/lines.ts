// Fragments that stand side by side become a line: of prose, of a table, or of a form.

import { runsOf } from '@gistlens/base/grouping';
import { CELL_SEPARATOR } from '../passages.ts';
import { FIGURE } from './grid.ts';
import { BOX, BULLET, NUMBER } from './labels.ts';
import type { Fragment, Line } from './page.ts';
import { commonest, rowsOf } from './rows.ts';

/** In ems. */
export const CELL_GAP = 1.8;

const isLabel = ({ text }: Fragment): boolean =>
  (text.length === 1 && (BOX.test(text) || BULLET.test(`${text} `))) ||
  /^(§ ?)?(\d{1,3}[A-Za-z]?|[A-Z]|[IVX]{2,4})[.:]?$/.test(text) ||
  NUMBER.exec(`${text} A`)?.[0] === text;

function merge(run: readonly Fragment[], between = ' '): Fragment {
  const last = run[run.length - 1];
  if (run.length === 1) return last;
  const fonts = new Map(run.flatMap((one) => [...one.fonts]));
  return {
    ...last,
    text: run.map(({ text }) => text).join(between),
    left: run[0].left,
    fonts,
    spots: run.flatMap(({ spots }) => spots ?? []),
    parts: run.length > 2 ? [...run] : undefined,
  };
}

/** A row's cells, or else the whole row as one. */
export function cellsOf(all: readonly Fragment[]): Fragment[] {
  const dots = all.filter(({ text }) => text === '.');
  const led = dots.length > 2 && dots.length < all.length ? all.filter(({ text }) => text !== '.') : all;
  const apart = led.flatMap((one) =>
    led.length > 1 && !one.isAnswer && one.parts?.every(({ text }) => FIGURE.test(text)) ? one.parts : one,
  );
  // Accounts set the currency on the left of a column, and the amount on the right.
  const row = runsOf(apart, (a, b) => /^\p{Sc}$/u.test(a.text) && /^[(\d.−-]/.test(b.text)).map((run) =>
    merge(run, ''),
  );
  // The gap after a bullet or a clause's number is no cell's edge.
  const isHanging = row.length === 2 && isLabel(row[0]) && !row[1].isCell && /\p{L}/u.test(row[1].text);
  const isFigures = row.length > 2 && row.filter(({ text }) => /\d/.test(text)).length > row.length / 2;
  const opensCell = (one: Fragment, at: number) =>
    at > 0 &&
    (at > 1 || !isLabel(row[0]) || row.length === 2) &&
    (one.isCell || row[at - 1].hasLeader || one.left - row[at - 1].right > CELL_GAP * one.size);
  return !isHanging && (isFigures || row.some(opensCell)) ? row : [merge(row)];
}

/** Joins each short label, as in "Agency:", to a value close after it, so that no gutter can part them. */
export function joinEntries(fragments: readonly Fragment[]): Fragment[] {
  return rowsOf(fragments).flatMap((row) => {
    const isEntry = (label: Fragment, value: Fragment) =>
      /^\p{Lu}\S*( \S+){0,4}:$/u.test(label.text) &&
      /^[^:]*\p{L}[^:]*$/u.test(value.text) &&
      !label.grid &&
      !value.grid &&
      value.left - label.right < CELL_GAP * label.size;
    return runsOf(row, isEntry).map((run) => (run.length > 1 ? { ...merge(run), isAnswer: true } : run[0]));
  });
}

function toLine(cells: Fragment[], row: readonly Fragment[], place: Pick<Line, 'page' | 'column'>): Line {
  const main = row.reduce((longest, next) => (next.text.length > longest.text.length ? next : longest));
  const fonts = row.flatMap((fragment) => [...fragment.fonts]);
  const isTabular = cells.length > 1 || main.grid;
  return {
    page: place.page,
    column: place.column,
    text: cells.map(({ text }) => text).join(CELL_SEPARATOR),
    fragments: cells,
    spots: cells.flatMap(({ spots }) => spots ?? []),
    left: row[0].left,
    right: row[row.length - 1].right,
    baseline: main.baseline,
    size: main.size,
    font: commonest(fonts) ?? '',
    fonts: new Set(fonts.map(([font]) => font)),
    kind: isTabular ? 'table' : undefined,
    isEntry: row.some(({ isAnswer }) => isAnswer),
    grid: main.grid,
  };
}

function linesIn(row: readonly Fragment[], place: Pick<Line, 'page' | 'column'>): Line[] {
  const cells = cellsOf(row);
  const entries = runsOf(cells, (a, b) => a.text.endsWith(':') && !b.text.endsWith(':'));
  const isForm =
    cells.length > 1 &&
    entries.every(
      (run) => run.length === 2 || (run[0].isAnswer && /[:?] /.test(run[0].text)) || /\p{L}:$/u.test(run[0].text),
    );
  if (!isForm) return [toLine(cells, row, place)];
  return entries.map((run) => ({ ...toLine([merge(run)], run, place), isEntry: true }));
}

/** The lines of one column, from top to bottom. */
export function linesOf(fragments: readonly Fragment[], place: Pick<Line, 'page' | 'column'>): Line[] {
  let struckAbove: number | undefined;
  return rowsOf(fragments).flatMap((row) => {
    const tables = row.filter(({ grid }) => grid).map((table) => toLine([table], [table], place));
    const live = row.filter(({ text, grid }) => text && !grid);
    const lines = live.length > 0 ? linesIn(live, place) : [];
    if (lines.length > 0) lines[0].struckAbove = struckAbove;
    struckAbove = lines.length + tables.length === 0 ? row[0].baseline : undefined;
    return [...lines, ...tables];
  });
}

/** The lines within a table's cell. */
export const linesOfCell = (fragments: readonly Fragment[], page: number): Line[] =>
  rowsOf(fragments).map((row) => toLine([merge(row)], row, { page, column: 0 }));
