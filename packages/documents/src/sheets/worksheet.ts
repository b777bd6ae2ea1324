// One sheet of a workbook (ECMA-376 part 1, 18.3): what its cells show, row by row, and what it hides.
import { checkCharacters, checkCount, MAX_CELLS } from '../limits.ts';
import { child, type Element, names, textOf } from '../markup.ts';
import type { Package } from '../office/package.ts';
import { tidy } from '../passages.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { SheetCell, SheetRow } from './headers.ts';
import { shown } from './numbers.ts';
import { isTrue, stringOf, unescaped } from './strings.ts';

export interface Style {
  pattern: string;
  font?: string;
  isBold: boolean;
  isStruck: boolean;
}

export interface Workbook {
  strings: string[];
  styles: Style[];
  countsFrom1904: boolean;
  /** Of the sheets read so far. One string may fill any number of cells. */
  totals: { cells: number; characters: number };
}

export interface Worksheet {
  rows: SheetRow[];
  hiddenRows: number[];
  hiddenColumns: string[];
  hiddenCharacters: number;
  /** In a sheet, a stroke may as well mean done as void. */
  struck: string[];
  /** The cells whose formulas were saved without a result. */
  uncomputed: string[];
  /** The cells that hold a picture or linked data, for which the file has only an error value. */
  pictured: string[];
  /** The lines of its printed headers and footers. */
  margins: string[];
}

export const MARGINS = names('oddHeader oddFooter evenHeader evenFooter firstHeader firstFooter');

const LAST_COLUMN = 16_384;
/** Excel allows that many characters. */
const MOST_MARGIN_LINES = 255;
const [MS_A_DAY, DAYS_TO_1970] = [86_400_000, 25_569];

const lettersOf = (column: number): string =>
  (column > 25 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** "B7" is in row 7 and column 1. */
export function addressOf(reference = ''): { row: number; column: number } | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) return undefined;
  return { row: Number(digits), column: [...letters].reduce((sum, each) => 26 * sum + each.charCodeAt(0) - 64, 0) - 1 };
}

function textIn(cell: Element, { strings, countsFrom1904 }: Workbook, style?: Style): string {
  const { t: type = 'n' } = cell.attributes;
  const value = textOf(child(cell, 'v')).trim();
  if (child(cell, 'is') && (type === 'inlineStr' || !value)) return stringOf(child(cell, 'is'));
  if (!value) return '';
  if (type === 's') {
    if (!(Number(value) in strings)) throw new Error('a cell names a text that it does not hold');
    return strings[Number(value)];
  }
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  if (type === 'n' && Number.isFinite(Number(value))) return tidy(shown(Number(value), style?.pattern, countsFrom1904));
  const time = type === 'd' && /[ymd]/i.test(style?.pattern ?? '') && Date.parse(value.replace(/T[\d:.]+$/, '$&Z'));
  return tidy(time ? shown(time / MS_A_DAY + DAYS_TO_1970, style?.pattern) : unescaped(value));
}

/** Without page numbers, and without the codes for type and for other fields (18.3.1.39). */
const marginLines = (written: string): string[] =>
  written
    .replace(/(?:[Pp]age )?&(?:P(?: ?(?:of|\/) ?&N)?|"[^"]*"|K\w\w[\w+-]\w{3}|\d+|(.))/g, (_, code = '') =>
      code === '&' ? '&' : /[LCR]/.test(code) ? '\n' : '',
    )
    .split('\n', MOST_MARGIN_LINES);

/** A merged cell shows only its first cell's value, though the others may still hold one. */
function merge(rows: readonly SheetRow[], ranges: readonly string[]): void {
  const spans = new Map<string, Pick<SheetCell, 'rows' | 'columns'>>();
  for (const range of ranges) {
    const [from, to] = range.split(':').map(addressOf);
    if (!from || !to || to.row < from.row || to.column < from.column) continue;
    spans.set(`${from.row} ${from.column}`, { rows: to.row - from.row + 1, columns: to.column - from.column + 1 });
  }
  const coveredUntil = new Uint32Array(LAST_COLUMN);
  for (const row of spans.size > 0 ? rows : []) {
    row.cells = row.cells.filter((cell) => {
      if (coveredUntil[cell.column] > row.number) return false;
      const { rows: height = 1, columns = 1 } = Object.assign(cell, spans.get(`${row.number} ${cell.column}`));
      coveredUntil.fill(row.number + height, cell.column, cell.column + columns);
      return true;
    });
  }
}

export async function readWorksheet(file: Package, path: string | undefined, book: Workbook): Promise<Worksheet> {
  const sheet: Worksheet = {
    rows: [],
    hiddenRows: [],
    hiddenColumns: [],
    hiddenCharacters: 0,
    struck: [],
    uncomputed: [],
    pictured: [],
    margins: [],
  };
  const isColumnHidden = new Uint8Array(LAST_COLUMN);
  const hiddenColumns = new Set<number>();
  const ranges: string[] = [];
  let cells: SheetCell[] = [];
  let [number, column, lastFilled] = [0, -1, 0];
  let isAfterBlank = false;

  function endCell(cell: Element): void {
    const address = addressOf(cell.attributes.r);
    column = Math.max(column + 1, address?.column ?? 0);
    const style = book.styles[Number(cell.attributes.s ?? 0)];
    const text = fromSymbolFont(textIn(cell, book, style), style?.font);
    const isUncomputed = child(cell, 'f') && !text && !textOf(child(cell, 'v')) && cell.attributes.t !== 'str';
    if (!text && !isUncomputed) return;
    checkCount(++book.totals.cells, MAX_CELLS, 'cells');
    const isPictured = cell.attributes.vm && text === '#VALUE!';
    if (isUncomputed || isPictured || style?.isStruck) {
      sheet[isUncomputed ? 'uncomputed' : isPictured ? 'pictured' : 'struck'].push(
        `${lettersOf(column)}${address?.row ?? number + 1}`,
      );
      return;
    }
    book.totals.characters += text.length;
    checkCharacters(book.totals.characters);
    cells.push({ column, text, isBold: style?.isBold });
  }

  function endRow({ attributes }: Element): void {
    number = Math.max(number + 1, Number(attributes.r) || 0);
    if (cells.length > 0) {
      const isHidden = isTrue(attributes.hidden);
      if (isHidden) sheet.hiddenRows.push(number);
      const seen = cells.filter(({ column }) => !isHidden && !isColumnHidden[column]);
      for (const cell of seen.length < cells.length ? cells : []) {
        if (isColumnHidden[cell.column]) hiddenColumns.add(cell.column);
        if (isHidden || isColumnHidden[cell.column]) sheet.hiddenCharacters += cell.text.length;
      }
      isAfterBlank ||= number > lastFilled + 1;
      if (seen.length > 0) sheet.rows.push({ number, cells: seen.slice(), isAfterBlank });
      isAfterBlank &&= seen.length === 0;
      lastFilled = number;
    }
    [cells, column] = [[], -1];
  }

  const root = await file.xml(path, (element) => {
    const { name, attributes } = element;
    if (name === 'c') endCell(element);
    else if (name === 'row' && element.parent?.name === 'sheetData') endRow(element);
    else if (MARGINS.has(name)) sheet.margins.push(...marginLines(textOf(element)));
    else if (name === 'mergeCell') checkCount(ranges.push(attributes.ref ?? ''), MAX_CELLS, 'cells');
    else if (name === 'col' && isTrue(attributes.hidden))
      isColumnHidden.fill(1, Number(attributes.min) - 1, Number(attributes.max));
    else return false;
    return 'drop';
  });
  if (!root) throw new Error('a sheet is missing');
  merge(sheet.rows, ranges);
  return {
    ...sheet,
    rows: sheet.rows.filter((row) => row.cells.length > 0),
    hiddenColumns: [...hiddenColumns].sort((a, b) => a - b).map(lettersOf),
  };
}
