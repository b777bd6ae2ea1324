// What HTML's and Word's tables share: headers that only their look marks, and tables that only lay out a page.
import { tidy } from './passages.ts';
import type { Cell, Node } from './tree.ts';

export interface StyledCell extends Cell {
  /** All its text is bold. */
  isBold?: boolean;
  isShaded?: boolean;
  /** As they stand on the page, with those that are blank. */
  lines?: string[];
}

/** A cell with more paragraphs than this is a column of a page. */
const MOST_CELL_PARAGRAPHS = 12;

const FIGURE = /^[^\p{L}\d]{0,3}\d[^\p{L}]*$/u;

const isFilled = ({ children }: Cell): boolean => children.some(({ type }) => type !== 'gap');

const holdsPage = ({ children }: Cell): boolean =>
  children.filter(({ type }) => type === 'paragraph').length > MOST_CELL_PARAGRAPHS ||
  children.some((node) => node.type === 'table' || (node.type === 'paragraph' && node.depth && children.length > 2));

/** The cells, if they stand out from the others. Shading that many others share is only stripes. */
function standingOut(cells: readonly StyledCell[], others: readonly StyledCell[]): readonly StyledCell[] {
  const share = (some: readonly StyledCell[], look: 'isBold' | 'isShaded') =>
    some.filter((cell) => isFilled(cell) && cell[look]).length / some.filter(isFilled).length;
  const isBold = share(cells, 'isBold') === 1 && share(others, 'isBold') < 1;
  return isBold || (share(cells, 'isShaded') === 1 && share(others, 'isShaded') < 1 / 3) ? cells : [];
}

/** Accounts are often typed as one row, whose cells each hold a column of lines that only line up on the page. */
function unstacked(row: StyledCell[]): StyledCell[][] {
  const columns = row
    .map(({ lines = [] }) => lines.map(tidy))
    .map((lines) => lines.slice(0, lines.findLastIndex(Boolean) + 1));
  const isPlain = row.every(({ children }) => children.every(({ type }) => type === 'paragraph'));
  const areFigures = (lines: string[]) =>
    lines.filter((line) => FIGURE.test(line)).length > Math.max(1, lines.filter(Boolean).length / 2);
  const [labels, ...others] = columns.filter((lines) => lines.length > 0);
  // With fewer lines in one cell, nothing in the file says which of the others they stand beside.
  const linesUp = others.some(areFigures) && others.every(({ length }) => length === labels.length);
  if (!isPlain || !linesUp) return [row];
  return labels.map((_, at) =>
    row.map((cell, column) => ({
      ...cell,
      children: columns[column][at] ? [{ type: 'paragraph', text: columns[column][at] }] : [],
    })),
  );
}

function headersOf(rows: readonly StyledCell[][]): Set<StyledCell> {
  const cells = rows.flat();
  // A title across the whole table may stand above its header row.
  const top = Math.max(
    0,
    rows.findIndex((row) => row.length > 1 && row.some(isFilled)),
  );
  const body = rows.slice(top + 1);
  let coveredUntil = 0;
  const firstColumn = new Set<StyledCell>();
  for (const [index, [first, second]] of rows.entries()) {
    if (index < coveredUntil || !first) continue;
    coveredUntil = index + (first.rows ?? 1);
    if (second && !first.isHeader) firstColumn.add(first);
  }
  const others = cells.filter((cell) => !firstColumn.has(cell));
  const headers = new Set([
    ...cells.filter(({ isHeader }) => isHeader),
    ...standingOut(rows[top], body.flat()),
    ...standingOut([...firstColumn], others),
  ]);
  // Where a header row's cells reach down, the rows that they reach divide its other headers.
  const reach = rows[top].reduce((most, cell) => Math.max(most, cell.rows ?? 1), 1);
  const isDivided =
    rows[top].every((cell) => headers.has(cell) || !isFilled(cell)) && rows[top].some(({ columns = 1 }) => columns > 1);
  if (isDivided && reach <= body.length) for (const cell of body.slice(0, reach - 1).flat()) headers.add(cell);
  return headers;
}

/** The table, or its cells' contents in order where it holds no data. */
export function tableOf(written: readonly StyledCell[][]): Node[] {
  const hasRowSpans = written.some((row) => row.some(({ rows = 1 }) => rows > 1));
  const all = hasRowSpans ? written : written.flatMap(unstacked);
  const cells = all.flat();
  if (cells.length === 0) return [];
  const headers = headersOf(all);
  const hasHeaders = cells.some(({ isHeader }) => isHeader) || (headers.size > 0 && all.length > 1);
  if (!hasHeaders && (all.every((row) => row.length < 2) || cells.some(holdsPage)))
    return cells.flatMap(({ children }) => children);
  const rows = all.map((row, index) =>
    row.map((cell) => ({
      children: cell.children,
      rows: Math.min(cell.rows ?? 1, all.length - index),
      columns: cell.columns,
      isHeader: headers.has(cell),
    })),
  );
  return [{ type: 'table', rows }];
}
