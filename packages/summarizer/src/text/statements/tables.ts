// A table's rows as statements, in which each cell stands beside its headers.
import type { Span } from '../../types.ts';
import type { Paragraph } from '../layout/paragraphs.ts';
import { reverses } from '../operators.ts';
import { type Cell, headersOf, rowsOf } from './cells.ts';
import { announces, GAP, type Governor, governorOf, ours, type Statement, statementOf } from './statement.ts';

/** What a row gives: its statement, and the paragraphs of its long cells with what governs each. */
export interface Row {
  statement?: Statement;
  prose: { paragraphs: Paragraph[]; context: Governor[] }[];
}

/** A row of more characters than this is cut between its cells, and each part gets the row's first cell. */
const LONGEST_ROW = 1000;

const covers = ({ column, columns = 1 }: Cell, at: number) => at >= column && at < column + columns;

/** `paragraphs` are all of one table, which is at `depth` in their `within`. */
export function readTable(
  paragraphs: readonly Paragraph[],
  depth: number,
  context: readonly Governor[],
  leads: readonly Governor[],
  textOf: (span: Span) => string,
): Row[] {
  const rows = rowsOf(paragraphs, depth, textOf);
  const count = headersOf(rows);
  const headers = count === 'unsure' ? [] : rows.slice(0, count);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const spanOf = (row: readonly Cell[]) => ({ start: row[0].start, end: row[row.length - 1].end });
  const isTitle = (row: readonly Cell[]) => row.length === 1 && row[0].column === 0 && width > 1 && !!row[0].text;
  const titles = headers.filter(isTitle).map(([cell]) => governorOf(cell, cell.text ?? ''));
  const named = headers.filter((row) => !isTitle(row));
  const namesOf = ({ column, columns = 1 }: Cell) =>
    named.flatMap((row) =>
      row.filter((head) => covers(head, column) || (head.column > column && head.column < column + columns)),
    );
  const headed = (cell: Cell, text: string) => {
    const names = namesOf(cell).map((head) => head.text?.replace(/[:：]$/, ''));
    return names.length > 0 ? `${names.join(', ')}: ${text}` : text;
  };
  /** Without headers, bars keep each cell in its column. */
  const written = (cells: readonly Cell[]) =>
    named.length > 0
      ? cells.map((cell) => headed(cell, cell.text ?? '')).join('; ')
      : cells
          .map(
            ({ column, text }, i) =>
              '| '.repeat(
                Math.min(count === 'unsure' ? width : i && 1, Math.max(i && 1, column - (cells[i - 1]?.column ?? 0))),
              ) + text,
          )
          .join(' ');

  const result: Row[] = [];
  let section: Governor[] = [];
  let spanning: Cell[] = [];
  for (const [index, row] of rows.entries()) {
    const isHeader = index < headers.length;
    // A row whose cells could not be told apart has its bars, and is shown under the first row as that is.
    const isRagged = row.length === 1 && !!row[0].text?.includes('|');
    const first = index > 0 && (count === 'unsure' || isRagged) && rows[0].every(({ text }) => text);
    const above = first ? [{ ...spanOf(rows[0]), text: rows[0].map(({ text }) => text).join(' | ') }, ours(GAP)] : [];
    const over = [...context, ...leads, ...titles, ...above, ...section];
    const [{ text: opening = '', columns, isHeader: isStressed }] = row;
    const isSection =
      isTitle(row) &&
      (rows[index + 1]?.length ?? 0) > 1 &&
      (columns || isStressed || announces(opening) || reverses(opening));
    if (isHeader || isRagged || isSection) {
      const text = row.map((cell) => cell.text).join(' | ');
      result.push({
        statement: statementOf(spanOf(row), text, isRagged ? 'table' : 'label', isRagged ? over : context),
        prose: [],
      });
      if (!isHeader && !isRagged) section = [governorOf(row[0], text)];
      continue;
    }
    spanning = spanning.filter((cell) => cell.row + (cell.rows ?? 1) > row[0].row);
    const brief = row.filter(({ text }) => text);
    const withSpanning = (cells: Cell[]) => [...spanning, ...cells].sort((a, b) => a.column - b.column);
    const silent = (cells: readonly Cell[]) =>
      [...spanning, ...(cells.length > 0 ? named.map(spanOf) : [])].map(({ start, end }) => ({ start, end, text: '' }));
    if (brief.length < row.length) {
      const beside = withSpanning(brief).map((cell) => ({
        ...governorOf(cell, ''),
        text: headed(cell, cell.text ?? '').replace(/(?<![.!?:])$/, named.length ? ';' : ':'),
      }));
      const prose = row
        .filter(({ text }) => !text)
        .map((cell) => ({
          paragraphs: cell.paragraphs,
          // A table of prose lays out a document, whose title need not open each sentence.
          context: [
            ...context,
            ...[...leads, ...titles].filter(({ text }) => reverses(text)),
            ...(row.filter(({ text }) => !text).length > 1 ? above : []),
            ...section,
            ...beside,
            ...namesOf(cell).map((head) => governorOf(head, head.text ?? '')),
          ],
        }));
      result.push({ prose });
    } else {
      for (let from = 0, to = 1; from < row.length; from = to++) {
        while (to < row.length && row[to].end - row[from].start <= LONGEST_ROW) to++;
        const cells = row.slice(from, to);
        const lead = from > 0 ? [governorOf(row[0], headed(row[0], row[0].text ?? '')), ours(GAP)] : [];
        const own = written(from > 0 ? cells : withSpanning(cells));
        result.push({
          statement: statementOf(spanOf(cells), own, 'table', [...over, ...lead, ...silent(cells)]),
          prose: [],
        });
      }
    }
    spanning.push(...brief.filter((cell) => (cell.rows ?? 1) > 1));
  }
  return result;
}
