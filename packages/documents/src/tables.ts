// What HTML's and Word's tables share: headers that only their look marks, and tables that only lay out a page.
import type { Cell, Node } from './tree.ts';

export interface StyledCell extends Cell {
  /** All its text is bold. */
  isBold?: boolean;
  isShaded?: boolean;
}

/** A cell with more paragraphs than this is a column of a page. */
const MOST_CELL_PARAGRAPHS = 12;

const isFilled = ({ children }: Cell): boolean => children.some(({ type }) => type !== 'gap');

const holdsPage = ({ children }: Cell): boolean =>
  children.filter(({ type }) => type === 'paragraph').length > MOST_CELL_PARAGRAPHS ||
  children.some((node) => node.type === 'table' || (node.type === 'paragraph' && node.depth && children.length > 2));

/** The cells, if they stand out in a way that the others do not all share. */
function standingOut(cells: readonly StyledCell[], others: readonly StyledCell[]): readonly StyledCell[] {
  const all = (some: readonly StyledCell[], look: 'isBold' | 'isShaded') =>
    some.filter(isFilled).every((cell) => cell[look]);
  return cells.some(isFilled) &&
    (['isBold', 'isShaded'] as const).some((look) => all(cells, look) && !all(others, look))
    ? cells
    : [];
}

/** The table, or its cells' contents in order where it holds no data. */
export function tableOf(all: readonly StyledCell[][]): Node[] {
  const cells = all.flat();
  if (cells.length === 0) return [];
  // A title across the whole table may stand above its header row.
  const top = Math.max(
    0,
    all.findIndex((row) => row.length > 1 && row.some(isFilled)),
  );
  const body = all.slice(top + 1);
  let coveredUntil = 0;
  const firstColumn = all.flatMap((row, index) => {
    if (index < coveredUntil || row.length === 0) return [];
    coveredUntil = index + (row[0].rows ?? 1);
    return row.length > 1 && !row[0].isHeader ? row[0] : [];
  });
  const inFirstColumn = new Set(firstColumn);
  const headers = new Set([
    ...cells.filter(({ isHeader }) => isHeader),
    ...standingOut(all[top], body.flat()),
    ...standingOut(
      firstColumn,
      cells.filter((cell) => !inFirstColumn.has(cell)),
    ),
  ]);
  const isLayout =
    !cells.some(({ isHeader }) => isHeader) && (headers.size === 0 || all.length === 1)
      ? all.every((row) => row.length < 2) || cells.some(holdsPage)
      : false;
  if (isLayout) return cells.flatMap(({ children }) => children);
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
