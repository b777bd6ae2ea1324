// A table's cells, however they were found: which lines are one row, which rows head it, and where it goes on.
import { type StyledCell, tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';
import { overlapOf, widthOf } from './geometry.ts';
import type { Fragment, Grid, GridCell, Line, Ruling } from './page.ts';

/** An amount, a date or the like. */
export const FIGURE = /^[^\p{L}]*\d[^\p{L}]*(\p{L}{1,3}\.?)?$/u;
const READS_ON = /^[\p{Ll}(&]/u;
const LEFT_OPEN = /([,/&=-]|\b(and|or|of|to|the|for|with|in|by|per))$/;

const textOf = (cells: readonly GridCell[]) =>
  cells.flatMap(({ fragments }) => fragments.map(({ text }) => text)).join(' ');
const fragmentsOf = (cells: readonly GridCell[]): Fragment[] => cells.flatMap(({ fragments }) => fragments);
const isBold = (row: readonly GridCell[]) => fragmentsOf(row).every((fragment) => fragment.isBold);
const lastOf = ({ fragments }: GridCell) => fragments[fragments.length - 1];

/** Each of `lines` holds the cells on one baseline. Joins those that are the wrapped lines of one row. */
export function joinWrapped(lines: readonly GridCell[][], rules: readonly Ruling[] = []): GridCell[][] {
  const tops = lines.map(([cell]) => cell.fragments[0]);
  const steps = tops.map((top, at) => (at > 0 ? (top.baseline - tops[at - 1].baseline) / top.size : 0));
  const isRuled = tops.map(
    (top, at) =>
      at > 0 &&
      rules.some((rule) => rule.at > tops[at - 1].baseline && rule.at < top.baseline && overlapOf(rule, top) > 0),
  );
  const hasRuledRows = isRuled.filter(Boolean).length > Math.max(2, lines.length / 5);
  const fullest = Math.max(...lines.map((line) => line.length));
  const rowSteps = steps.filter((_, at) => at > 1 && lines[at].length === fullest).sort((a, b) => a - b);
  const rowStep = rowSteps[rowSteps.length >> 1] ?? 0;
  const rows: GridCell[][] = [];
  for (const [at, line] of lines.entries()) {
    const row = rows.at(-1) ?? [];
    const pairs = line.flatMap((cell) => {
      const above = row.find(
        (other) => other.column < cell.column + cell.columns && cell.column < other.column + other.columns,
      );
      return above ? [{ above, cell, before: lastOf(above).text, text: cell.fragments[0].text }] : [];
    });
    const clashes = pairs.some(
      ({ above, cell, before, text }) =>
        above.columns !== cell.columns ||
        (FIGURE.test(before) && FIGURE.test(text)) ||
        lastOf(above).isBold !== lastOf(cell).isBold,
    );
    const readsOn =
      pairs.length > 0 &&
      pairs.every(({ before, text }) => (READS_ON.test(text) && !FIGURE.test(text)) || LEFT_OPEN.test(before));
    // Two entries of a ledger, each with its amount in another column.
    const isEntry = (cells: GridCell[]) =>
      cells[0]?.column === 0 && cells.slice(1).some((cell) => FIGURE.test(lastOf(cell).text));
    const isApart = isRuled[at] || clashes || (isEntry(row) && isEntry(line) && !readsOn);
    const isPartial = pairs.length < fullest;
    // Where every cell wraps, small letters under capitals show it.
    const isWrapped =
      readsOn && (isPartial || pairs.every(({ above }) => /^\p{Lu}\S* /u.test(above.fragments[0].text)));
    const isTight =
      steps[at] < 0.85 || (steps[at] < 1.45 && (steps[at] < 0.88 * rowStep || (hasRuledRows && isPartial)));
    const goesOnHeader = rows.length === 1 && steps[at] < 1.35 && isBold(row) && isBold(line) && !lines.every(isBold);
    if (at === 0 || isApart || !(isTight || goesOnHeader || (isWrapped && steps[at] < 1.6))) {
      rows.push(line.map((cell) => ({ ...cell, fragments: [...cell.fragments] })));
      continue;
    }
    for (const cell of line) {
      const pair = pairs.find((one) => one.cell === cell);
      if (pair) pair.above.fragments.push(...cell.fragments);
      else row.push({ ...cell, fragments: [...cell.fragments] });
    }
    row.sort((a, b) => a.column - b.column);
  }
  return rows;
}

/** How many rows at the top are set apart by bold type or by shading. */
function headerRows({ rows }: Grid): number {
  const isShaded = (row: GridCell[]) => row.every((cell) => cell.isShaded);
  const [bold, shaded] = [isBold, isShaded].map((isStyled) => rows.findIndex((row) => !isStyled(row)));
  // Stripes shade every other row.
  const count = bold > 0 ? bold : rows.filter(isShaded).length > rows.length / 3 + shaded ? 0 : shaded;
  // One cell under the headers is the title of a section.
  return count > 0 && count <= 4 ? rows.slice(0, count).findLastIndex((row) => row.length > 1) + 1 : 0;
}

/** The rows of `next`, in the columns of `grid`, if it is the same table on another page. */
function continuationOf(grid: Grid, next: Grid): GridCell[][] | undefined {
  const repeated = next.rows.findIndex((row, at) => textOf(row) !== textOf(grid.rows[at] ?? []));
  if (repeated < 0 || (repeated === 0 && headerRows(next) > 0)) return undefined;
  const isAlike =
    next.columns.length === grid.columns.length &&
    (repeated > 0 || next.columns.every((column, at) => Math.abs(widthOf(column) - widthOf(grid.columns[at])) < 2));
  const places = next.columns.map((column, at) =>
    isAlike ? [at] : [...grid.columns.keys()].filter((own) => overlapOf(column, grid.columns[own]) > 2),
  );
  if (places.some((place, at) => place.length !== 1 || place[0] === places[at - 1]?.[0])) return undefined;
  return next.rows.slice(repeated).map((row) => row.map((cell) => ({ ...cell, column: places[cell.column][0] })));
}

/** Makes one table of those that end a page and open the next. */
export function joinTables(lines: readonly Line[]): Line[] {
  let last: Line | undefined;
  let whole: Grid | undefined;
  const joined = lines.filter((line) => {
    if (line.kind === 'caption' && !line.grid) return true;
    const rows = whole && line.grid && last?.page === line.page - 1 && continuationOf(whole, line.grid);
    last = line;
    if (rows) whole?.rows.push(...rows);
    else whole = line.grid;
    return !rows;
  });
  // One row shows no columns.
  return joined.flatMap((line) => (line.grid?.rows.length === 1 && line.grid.lines) || line);
}

export function toTable(grid: Grid, contentOf: (cell: GridCell) => Node[]): Node[] {
  const headers = headerRows(grid);
  // A double rule or a spacer makes a column in which nothing begins.
  const used = [...new Set(grid.rows.flat().map(({ column }) => column))].sort((a, b) => a - b);
  const takenUntil: number[] = [];
  const rows = grid.rows.map((row, index) => {
    const cells: StyledCell[] = [];
    for (let at = 0; at < used.length; at++) {
      const cell = row.find(({ column }) => column === used[at]);
      if (!cell) {
        if (!(takenUntil[at] > index)) cells.push({ children: [] });
        continue;
      }
      const columns = used.filter((column) => column >= cell.column && column < cell.column + cell.columns).length;
      const look = { isHeader: index < headers, isBold: isBold([cell]), isShaded: cell.isShaded };
      cells.push({ children: contentOf(cell), columns, rows: cell.rows, ...look });
      for (let own = at; own < at + columns; own++) takenUntil[own] = index + cell.rows;
      at += columns - 1;
    }
    return cells;
  });
  return tableOf(rows);
}
