// A table's rows as statements, in which each cell stands beside its headers.
import type { Part, Span } from '../../types.ts';
import type { Paragraph } from '../layout/paragraphs.ts';
import { GAP, type Governor, governorOf, isFinished, ours, type Statement, statementOf } from './statement.ts';

type CellPart = Extract<Part, { kind: 'cell' }>;

interface Cell extends CellPart {
  paragraphs: Paragraph[];
  /** Absent where it holds prose, whose sentences are statements of their own. */
  text?: string;
}

/** What a row gives: its statement, and the paragraphs of its long cells with what governs each. */
export interface Row {
  statement?: Statement;
  prose: { paragraphs: Paragraph[]; context: Governor[] }[];
}

/** A cell of more characters than this, with a sentence's end in it, is prose. */
const LONGEST_CELL = 160;
/** A row of more characters than this is cut between its cells, and each part gets the row's first cell. */
const LONGEST_ROW = 1000;

const isFigure = (text = '') => /\d/.test(text) && !/\p{L}{4}/u.test(text);
const isPeriod = (text = '') => /^(?:(?:FY|[QH][1-4]) ?)?(?:(?:19|20)\d\d(?:[/–-]\d+)?)?$/.test(text);
const covers = ({ column, columns = 1 }: Cell, at: number) => at >= column && at < column + columns;

function rowsOf(paragraphs: readonly Paragraph[], depth: number, textOf: (span: Span) => string): Cell[][] {
  const cells = new Map<Part, Cell>();
  for (const paragraph of paragraphs) {
    const inner = paragraph.within[depth + 1];
    const part: CellPart =
      inner?.kind === 'cell' ? inner : { ...paragraph, kind: 'cell', row: -1 - cells.size, column: 0 };
    const cell = cells.get(part) ?? { ...part, paragraphs: [] };
    cell.paragraphs.push(paragraph);
    cells.set(part, cell);
  }
  const rows: Cell[][] = [];
  for (const cell of cells.values()) {
    const text = cell.end - cell.start <= 4 * LONGEST_CELL ? textOf(cell) : undefined;
    const isNested = cell.paragraphs.some(
      ({ within, mark }) => mark || within.slice(depth + 2).some(({ kind }) => kind === 'table'),
    );
    if (text && !isNested && (text.length <= LONGEST_CELL || !/[.!?。](?: |$)/.test(text))) cell.text = text;
    if (rows.at(-1)?.[0].row === cell.row) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  return rows;
}

/** How many rows are headers, or `unsure` if the first may as well be a row like the others. */
function headersOf(rows: readonly Cell[][]): number | 'unsure' {
  const isMarked = (row: Cell[]) =>
    row.every(({ isHeader, text, column }) => text && (isHeader || (column === 0 && row.length > 1)));
  const marked = rows.findIndex((row) => !isMarked(row));
  if (marked > 0) return marked;
  const [first, ...rest] = rows;
  if (rest.length === 0 || first.some(({ text }) => !text)) return 0;
  // One cell over the whole table is its title.
  if (first.length === 1 && first[0].column === 0 && rest[0].length > 1) {
    const below = headersOf(rest.slice(0, 20).map((row, i) => (i === 0 ? row : row.slice())));
    return typeof below === 'number' && below > 0 ? below + 1 : 1;
  }
  if (first[0].isHeader && rest[0][0].isHeader && first.length <= 2) return 0;
  const values = first.filter(({ column }) => column > 0);
  if (values.length === 1 && isFigure(values[0].text) && !isPeriod(values[0].text)) return 0;
  const isWorded = values.every(({ text = '' }) => (!/\d/.test(text) || isPeriod(text)) && !isFinished(text));
  const isOverFigures = ({ column, text }: Cell) =>
    !isFigure(text) && rest.every((row) => row.every((cell) => cell.column !== column || isFigure(cell.text)));
  return first[0].column > 0 || (isWorded && first.length > 2) || values.some(isOverFigures) ? 1 : 'unsure';
}

/** `paragraphs` are all of one table, which is at `depth` in their `within`. */
export function readTable(
  paragraphs: readonly Paragraph[],
  depth: number,
  context: readonly Governor[],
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
              '| '.repeat(Math.min(width, Math.max(i && 1, column - (cells[i - 1]?.column ?? 0)))) + text,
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
    const over = [...context, ...titles, ...above, ...section];
    if (
      isHeader ||
      isRagged ||
      (isTitle(row) && (rows[index + 1]?.length ?? 0) > 1 && (row[0].columns || row[0].isHeader))
    ) {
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
          context: [...over, ...beside, ...namesOf(cell).map((head) => governorOf(head, head.text ?? ''))],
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
