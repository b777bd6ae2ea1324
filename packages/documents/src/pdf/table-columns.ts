// The columns that the cells of some lines fall into, where no rules show them.
import { centreOf, overlapOf, type Stretch, spanOf, widthOf } from './geometry.ts';
import { FIGURE } from './grid.ts';
import type { Fragment, Line } from './page.ts';

const MOST_COLUMNS = 60;
export const HEADER_LINES = 3;

interface Column extends Stretch {
  cells: Fragment[];
  lines: Set<number>;
}

const joinColumns = (columns: readonly Column[]): Column => ({
  ...spanOf(columns),
  cells: columns.flatMap(({ cells }) => cells),
  lines: new Set(columns.flatMap(({ lines }) => [...lines])),
});

function shareLine(columns: readonly Column[]): boolean {
  const sharesWith = (a: Column, b: Column) => {
    for (const line of a.lines) if (b.lines.has(line)) return true;
    return false;
  };
  return columns.some((column, at) => columns.slice(at + 1).some((other) => sharesWith(column, other)));
}

/** Narrow cells are placed first. A wider one joins the columns under it, unless some line shows them to be two. */
function overlapping(lines: readonly Line[]): Column[] {
  const cells = lines.flatMap(({ fragments }, line) =>
    fragments.length > 1 ? fragments.map((cell) => ({ cell, line })) : [],
  );
  let columns: Column[] = [];
  for (const { cell, line } of cells.sort((a, b) => widthOf(a.cell) - widthOf(b.cell))) {
    const under = columns.filter((column) => overlapOf(column, cell) > 0);
    if (columns.length > MOST_COLUMNS) return [];
    if (under.length > 1 && shareLine(under)) continue;
    const own = under.length === 1 ? under[0] : joinColumns(under);
    if (under.length !== 1) columns = [...columns.filter((column) => !under.includes(column)), own];
    Object.assign(own, spanOf([own, cell]));
    own.cells.push(cell);
    own.lines.add(line);
  }
  return columns.sort((a, b) => a.left - b.left);
}

/** A header on the left of its column may stand clear of figures on the right. Undefined if they could be another's. */
function matchHeaders(columns: Column[]): Column[] | undefined {
  const top = Math.min(...columns.flatMap(({ lines }) => Math.min(...lines)));
  const isHeader = (column?: Column) =>
    column?.cells.every(({ text }) => !FIGURE.test(text) || /^(19|20)\d\d$/.test(text)) &&
    Math.max(...column.lines) < top + HEADER_LINES &&
    column.lines.has(top);
  const headersOf = (at: number) =>
    at === 0 || columns[at].lines.has(top)
      ? []
      : [at - 1, at + 1].filter((own) => own > 0 && isHeader(columns[own]) && !shareLine([columns[own], columns[at]]));
  const at = columns.findIndex((_, own) => headersOf(own).length === 1);
  const hasFigures = ({ cells }: Column) => cells.some(({ text }) => FIGURE.test(text));
  const isStranded = (column: Column, own: number) =>
    own > 0 &&
    Math.min(...column.lines) > top &&
    hasFigures(column) &&
    [own - 1, own + 1].some(
      (side) =>
        side > 0 && columns[side]?.lines.has(top) && !hasFigures(columns[side]) && !shareLine([columns[side], column]),
    );
  if (at < 0)
    return columns.some((column, own) => headersOf(own).length > 1 || isStranded(column, own)) ? undefined : columns;
  const first = Math.min(at, headersOf(at)[0]);
  return matchHeaders(columns.toSpliced(first, 2, joinColumns(columns.slice(first, first + 2))));
}

function isAligned({ cells }: Column): boolean {
  const edges = [({ left }: Fragment) => left, ({ right }: Fragment) => right, centreOf];
  return edges.some((edge) => {
    const median = cells.map(edge).sort((a, b) => a - b)[cells.length >> 1];
    return cells.filter((cell) => Math.abs(edge(cell) - median) < 2 * cell.size).length >= cells.length / 2;
  });
}

/** Undefined where they are in doubt. */
export function columnsOf(lines: readonly Line[]): Column[] | undefined {
  const columns = matchHeaders(overlapping(lines));
  return columns && columns.length > 1 && columns.every(isAligned) ? columns : undefined;
}
