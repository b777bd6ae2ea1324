// A table's paragraphs as rows of cells, and which of those rows are its headers.
import type { Part, Span } from '../../types.ts';
import type { Paragraph } from '../layout/paragraphs.ts';
import { reverses } from '../operators.ts';
import { isFinished } from './statement.ts';

type CellPart = Extract<Part, { kind: 'cell' }>;

export interface Cell extends CellPart {
  paragraphs: Paragraph[];
  /** Absent where it holds prose, whose sentences are statements of their own. */
  text?: string;
}

/** A cell of more characters than this, with a sentence's end in it, is prose. */
const LONGEST_CELL = 160;
/** A longer cell, or one with a blank to fill in, is a form's field and heads nothing. */
const LONGEST_HEADER = { marked: 120, guessed: 50 };

const MOST_SUBHEADERS = 2;

const isFigure = (text = '') => /\d/.test(text) && !/\p{L}{4}/u.test(text);
const isPeriod = (text = '') => /^(?:(?:FY|[QH][1-4]) ?)?(?:(?:19|20)\d\d(?:[/–-]\d+)?)?$/.test(text);
const mayHead = (row: readonly Cell[], longest: number) =>
  row.every(({ text }) => text && text.length <= longest && !text.includes('___'));

export function rowsOf(paragraphs: readonly Paragraph[], depth: number, textOf: (span: Span) => string): Cell[][] {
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

function firstHeaders(rows: readonly Cell[][]): number | 'unsure' {
  const isMarked = (row: Cell[]) =>
    mayHead(row, LONGEST_HEADER.marked) &&
    row.every(({ isHeader, column }) => isHeader || (column === 0 && row.length > 1));
  const marked = rows.findIndex((row) => !isMarked(row));
  if (marked > 0) return marked;
  const [first, ...rest] = rows;
  if (rest.length === 0 || !mayHead(first, first.length > 1 ? LONGEST_HEADER.guessed : LONGEST_HEADER.marked)) return 0;
  // One cell over the whole table is its title.
  if (first.length === 1 && first[0].column === 0 && rest[0].length > 1) {
    const below = firstHeaders(rest);
    return typeof below === 'number' && below > 0 ? below + 1 : 1;
  }
  if (first[0].isHeader && rest[0][0].isHeader && first.length <= 2) return 0;
  const values = first.filter(({ column }) => column > 0);
  if (values.length === 1 && isFigure(values[0].text) && !isPeriod(values[0].text)) return 0;
  const isWorded = values.every(({ text = '' }) => (!/\d/.test(text) || isPeriod(text)) && !isFinished(text));
  const isOverFigures = ({ column, text }: Cell) =>
    !isFigure(text) && rest.every((row) => row.every((cell) => cell.column !== column || isFigure(cell.text)));
  const isOpposing = isWorded && first.some(({ text = '' }) => text.length > 3 && text.length < 25 && reverses(text));
  return first[0].column > 0 || isOpposing || (isWorded && first.length > 2) || values.some(isOverFigures)
    ? 1
    : 'unsure';
}

/** How many rows are headers, or `unsure` if the first may as well be a row like the others. */
export function headersOf(rows: readonly Cell[][]): number | 'unsure' {
  const count = firstHeaders(rows);
  if (count === 'unsure' || count === 0) return count;
  // Rows of words between the headers and rows of figures, such as one of units, are headers too.
  const figures = (row: readonly Cell[]) => row.filter(({ text }) => isFigure(text)).length;
  const more = rows
    .slice(count, count + MOST_SUBHEADERS + 1)
    .findIndex((row) => row.length < 3 || figures(row) > 0 || !mayHead(row, LONGEST_HEADER.guessed));
  const body = rows.slice(count + more, count + more + 2);
  return more > 0 && body.length > 1 && body.every((row) => figures(row) > row.length / 2) ? count + more : count;
}
