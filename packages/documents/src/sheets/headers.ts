// A sheet does not say where its tables start or which rows head them. This tells from what the cells hold.
import { runsOf } from '@gistlens/base/grouping';

export interface SheetCell {
  /** From 0. */
  column: number;
  text: string;
  isBold?: boolean;
  /** How many it spans, where it is merged. */
  rows?: number;
  columns?: number;
}

export interface SheetRow {
  /** As the sheet shows it, from 1. */
  number: number;
  /** Those that are filled. There is at least one. */
  cells: SheetCell[];
  /** An empty row stands above it. */
  isAfterBlank?: boolean;
}

/** A table, with the titles and notes above it. Any of the three may be empty. */
export interface Section {
  above: SheetRow[];
  headers: SheetRow[];
  body: SheetRow[];
}

/** A table's width and the kinds of its columns are judged by this many rows. */
const SAMPLE = 30;
const LONGEST_PREAMBLE = 8;
const MOST_HEADERS = 4;
const PERIOD = /^(19|20)\d\d$|^\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\b|^\d{4}-\d\d$|^\d\d?:\d\d/;
const NUMBER = /^(\p{Lu}{3} )?[^\p{L}\d]{0,4}\d[^\p{L}]*(e[+-]?\d+| ?\p{Lu}{3})?$/iu;
const NO_VALUE = /^([^\p{L}\d]*|n\/?a|n\.a\.|nan|null|none|nil|tb[acd]|unknown|pending|#.*)$/iu;

const kindOf = (text: string) => (PERIOD.test(text) ? 'period' : NUMBER.test(text) ? 'number' : 'words');
const isBold = (row?: SheetRow): boolean => !!row?.cells.every((cell) => cell.isBold);
const widthOf = (rows: readonly SheetRow[]) => Math.max(...rows.slice(0, SAMPLE).map(({ cells }) => cells.length));

function cellAt(row: SheetRow | undefined, column: number): SheetCell | undefined {
  const cells = row?.cells ?? [];
  let [low, high] = [0, cells.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cells[middle].column < column) low = middle + 1;
    else high = middle;
  }
  return cells[low]?.column === column ? cells[low] : undefined;
}

/** Years and dates head columns too, unless the row below has them in the same places. */
function heads(row: SheetRow, below?: SheetRow): boolean {
  if (!below || row.cells.length < 2) return false;
  if (isBold(row) && !isBold(below)) return true;
  const figures = row.cells.filter(({ text }) => kindOf(text) !== 'words');
  if (figures.some(({ text }) => kindOf(text) === 'number')) return false;
  return figures.length === 0 || figures.some(({ column }) => kindOf(cellAt(below, column)?.text ?? '') !== 'period');
}

/** A few lines such as "Account, 1234" and "Branch, Hull", which are not a column of figures under its header. */
function isPreamble(rows: readonly SheetRow[]): boolean {
  if (rows.length > LONGEST_PREAMBLE || widthOf(rows) > 2) return false;
  const [first, ...rest] = rows.filter(({ cells }) => cells.length > 1);
  return !first || !heads(first, rest[0]) || rest.some(({ cells }) => kindOf(cells[1].text) !== 'number');
}

/** Whether a run of rows after a blank one has headers of its own, and does not go on from the rows before. */
function startsAnew([first, second]: readonly SheetRow[], before: readonly SheetRow[]): boolean {
  if (!heads(first, second) || (first.cells.length > 2 && isPreamble(before))) return false;
  const last = before.slice(-SAMPLE).filter(({ cells }) => cells.length > 1);
  if (first.cells.length > widthOf(before) || (isBold(first) && !isBold(second))) return true;
  const holdsFigures = (at: number) => {
    const cells = last.slice(1).flatMap((row) => cellAt(row, at) ?? []);
    return cells.filter(({ text }) => kindOf(text) !== 'words').length > cells.length / 2;
  };
  const over = first.cells.filter(({ column }) => holdsFigures(column));
  const isName = ({ text, column }: SheetCell) =>
    !NO_VALUE.test(text) && kindOf(text) !== kindOf(cellAt(last.at(-1), column)?.text ?? '');
  return over.length > 0 && over.every(isName);
}

/** Whether `row` names groups of the columns that `below` heads, as "2024" does over "Plan" and "Actual". */
function groups(row: SheetRow, below?: SheetRow): boolean {
  if (!below || below.isAfterBlank) return false;
  const [{ column: stub }, { column: left }] = [row.cells[0], below.cells[0]];
  const isOverSeveral = ({ column, columns = 1 }: SheetCell) =>
    column > Math.min(stub, left) && columns > 1 && !!cellAt(below, column + 1);
  // CSV cannot merge cells, and leaves the rest of a group's empty.
  const isRepeating = new Set(below.cells.map(({ text }) => text)).size < below.cells.length;
  const isUnderGap = below.cells.some(({ column }) => column > stub && !cellAt(row, column));
  const isSpaced = row.cells.every(({ column, text }) => !cellAt(row, column + 1) && kindOf(text) !== 'number');
  const namesGroups = row.cells.length > 1 && (isRepeating || isSpaced);
  // A line such as "In millions" at the table's left edge and "2024" at its right is a title, and holds for all columns.
  const isAtEdges = row.cells.length === 2 && stub < left && row.cells[1].column === below.cells.at(-1)?.column;
  if (isAtEdges && below.cells.length > 2) return false;
  return row.cells.some(isOverSeveral) || (isUnderGap && (left > stub || namesGroups));
}

/** As "kg" and "£" under their headers, with nothing in the first column. */
const holdsUnits = ({ cells }: SheetRow, below?: SheetRow): boolean =>
  cells.every(({ column, text }) => {
    const isUnit =
      /^[([]?([\p{Sc}%°]|\p{L}{1,4}\b)[^\d]{0,6}$/u.test(text) && !(NO_VALUE.test(text) && /\p{L}/u.test(text));
    return (
      isUnit && column > (below?.cells[0].column ?? column) && kindOf(cellAt(below, column)?.text ?? '') === 'number'
    );
  });

/** Each cell that is not merged reaches over the empty ones after it. */
function spread(row: SheetRow, below?: SheetRow): SheetRow {
  if (!below || row.cells.some(({ columns = 1 }) => columns > 1)) return row;
  const end = below.cells[below.cells.length - 1].column + 1;
  const widthAt = (index: number) => Math.max(1, (row.cells[index + 1]?.column ?? end) - row.cells[index].column);
  return { ...row, cells: row.cells.map((cell, index) => ({ ...cell, columns: widthAt(index) })) };
}

function sectionOf(rows: SheetRow[]): Section {
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  if (first < 0 || first === rows.length - 1) return { above: rows, headers: [], body: [] };
  // Such lines as "Account, 1234" stand above a wider table.
  const narrowest = Math.max(2, widthOf(rows.slice(first)) / 2);
  const wide = rows.findIndex(({ cells }) => cells.length > narrowest);
  const top = wide >= 0 && heads(rows[wide], rows[wide + 1]) ? wide : first;
  let [from, to] = [top, heads(rows[top], rows[top + 1]) ? top + 1 : top];
  const mayGrow = () => to > from && to - from < MOST_HEADERS;
  while (mayGrow() && from > 0 && groups(rows[from - 1], rows[from])) from--;
  while (mayGrow() && groups(rows[to - 1], rows[to]) && heads(rows[to], rows[to + 1])) to++;
  const headers = rows.slice(from, to).map((row, index, all) => spread(row, all[index + 1]));
  if (to > from && holdsUnits(rows[to], rows[to + 1])) headers.push(rows[to++]);
  return { above: rows.slice(0, from), headers, body: rows.slice(to) };
}

export function sectionsOf(rows: readonly SheetRow[]): Section[] {
  const tables: SheetRow[][] = [];
  /** Lone cells, which belong to whatever comes after them. */
  let waiting: SheetRow[] = [];
  for (const run of runsOf(rows, (_, row) => !row.isAfterBlank)) {
    const last = tables.at(-1);
    const first = run.findIndex(({ cells }) => cells.length > 1);
    // A total stands under its column.
    const isTotal = last && run.some(({ cells: [{ column, text }] }) => column > 0 && kindOf(text) === 'number');
    for (const row of run) waiting.push(row);
    if (first < 0 && !isTotal) continue;
    if (!last || (first >= 0 && startsAnew(run.slice(first), last))) tables.push(waiting);
    else for (const row of waiting) last.push(row);
    waiting = [];
  }
  return [...tables, waiting].map(sectionOf);
}
