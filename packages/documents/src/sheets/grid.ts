// A sheet's rows as titles, notes and tables, each row under its headers and named by its number.
import { checkCount, MAX_CELLS } from '../limits.ts';
import { readsAsProse } from '../line.ts';
import { paragraph } from '../nodes.ts';
import { CELL_SEPARATOR } from '../passages.ts';
import type { Cell, Node, Table } from '../tree.ts';
import { type Section, type SheetRow, sectionsOf } from './headers.ts';

/** Shared by the sheets of one file. */
export interface Tally {
  cells: number;
}

/** A title such as "Costs (£ thousands)" is part of every figure under it. */
const SCALE = /\b(thousands?|millions?|billions?)\b|['’\p{Sc}]000|\p{Sc} ?(k|m|bn)\b/iu;
const LONGEST_TITLE = 120;
const EMPTY: Cell = { children: [] };

const lineOf = ({ cells }: SheetRow): string =>
  cells.map(({ text }) => text).join(cells.length === 2 ? (cells[0].text.endsWith(':') ? ' ' : ': ') : CELL_SEPARATOR);

/** Columns that are empty throughout are left out. */
function tableOf(rows: readonly SheetRow[], headers: number, placeOf: (row: SheetRow) => string, tally: Tally): Table {
  const used = [...new Set(rows.flatMap(({ cells }) => cells.map(({ column }) => column)))].sort((a, b) => a - b);
  tally.cells += used.length * rows.length;
  checkCount(tally.cells, MAX_CELLS, 'cells');
  const takenUntil: number[] = [];
  const cellsOf = (row: SheetRow, index: number): Cell[] => {
    const cells: Cell[] = [];
    const place = placeOf(row);
    let at = 0;
    for (const { column, text, rows: height = 1, columns: width = 1 } of row.cells) {
      for (; used[at] < column; at++) if (!(takenUntil[at] > index)) cells.push(EMPTY);
      const children: Node[] = [{ type: 'paragraph', text, place }];
      const cell = { children, isHeader: index < headers, rows: 1, columns: 0 };
      while (rows[index + cell.rows]?.number < row.number + height) cell.rows++;
      for (; used[at] < column + width; cell.columns++) takenUntil[at++] = index + cell.rows;
      cells.push(cell);
    }
    // A list that has grown keeps room to spare, which for short rows is most of a sheet's memory.
    return cells.slice();
  };
  return { type: 'table', rows: rows.map(cellsOf) };
}

export function gridOf(rows: readonly SheetRow[], sheet: string, tally: Tally): Node[] {
  const placeOf = ({ number }: SheetRow) => `${sheet && `${sheet}, `}row ${number}`;

  function nodesOf({ above, headers, body }: Section): Node[] {
    const scale =
      headers.length > 0 && above.findLast((row) => SCALE.test(lineOf(row)) && lineOf(row).length <= LONGEST_TITLE);
    const lines = above
      .filter((row) => row !== scale)
      .map((row, index) => {
        const isTitle = index === 0 && body.length > 0 && row.cells.length === 1 && !readsAsProse(lineOf(row));
        return paragraph(lineOf(row), { place: placeOf(row), ...(isTitle && { kind: 'heading', depth: 2 }) });
      });
    if (body.length === 0) return lines;
    const table = tableOf([...headers, ...body], headers.length, placeOf, tally);
    if (scale)
      table.rows.unshift([{ children: [paragraph(lineOf(scale), { place: placeOf(scale) })], isHeader: true }]);
    return [...lines, table];
  }

  return sectionsOf(rows).flatMap(nodesOf);
}
