// Tables in plain text: cells parted by bars or tabs, or set in columns with spaces.
import type { Span } from '../../types.ts';
import type { Found } from './found.ts';
import { ENDS_SENTENCE, LIST_MARK, type Line } from './lines.ts';

/** A line of dashes under the headers, or around the table. */
export const RULE = /^[-=_*~+|: ─━═┼├┤]{3,}$/;
const LONGEST_DIVIDER = 30;
const MOST_PADDED = 50;
const WIDEST_LINE = 300;
/** Longer "cells" between spaces are prose in columns, or with a hanging indent. */
const MOST_SPACED_WORDS = 8;

export interface GridLine extends Line {
  /** A reader of files has called it a row. */
  isRow?: boolean;
}

type Grid = Span[][];

function trimmed(text: string, start: number, end: number): Span {
  const cell = text.slice(start, end);
  const from = start + Math.max(0, cell.search(/\S/));
  return { start: from, end: from + cell.trim().length };
}

function parted(lines: readonly GridLine[], text: string, separator: string): Grid | undefined {
  const isFramed = separator === '|' && lines.every((line) => line.text.startsWith('|'));
  const grid = lines.map((line) => {
    let at = line.start;
    const cells = text
      .slice(line.start, line.end)
      .split(separator)
      .map((cell) => {
        at += cell.length + 1;
        return trimmed(text, at - 1 - cell.length, at - 1);
      });
    return isFramed ? cells.slice(1, line.text.endsWith('|') ? -1 : undefined) : cells;
  });
  const filled = (cells: Span[]) => cells.filter(({ start, end }) => end > start).length;
  // Editors strip the tabs of a row's last, empty cells.
  for (const cells of separator === '\t' ? grid : []) {
    const { end } = cells[cells.length - 1];
    while (cells.length < Math.min(grid[0].length, MOST_PADDED)) cells.push({ start: end, end });
  }
  const isEven =
    grid.every((cells) => cells.length === 1 || cells.length === grid[0].length) &&
    grid[0].length > 1 &&
    grid.some((cells) => filled(cells) > 1);
  return isEven || (separator === '|' && lines[0].isRow) ? grid : undefined;
}

/** Columns are the stretches between gutters, where every line has two spaces or more. */
function spaced(lines: readonly Line[], text: string): Grid | undefined {
  const covered: string[] = [];
  for (const { start, end } of lines) {
    if (end - start > WIDEST_LINE) return undefined;
    for (let at = start; at < end; at++) if (text[at] !== ' ') covered[at - start] = 'x';
  }
  const columns = [
    ...Array.from(covered, (mark) => mark ?? ' ')
      .join('')
      .matchAll(/x+(?: x+)*/g),
  ];
  if (columns.length < 2 || columns.length + lines.length < 5) return undefined;
  const grid = lines.map(({ start, end }) =>
    columns.map(({ index, 0: { length } }) =>
      trimmed(text, Math.min(end, start + index), Math.min(end, start + index + length)),
    ),
  );
  const isBrief = ({ start, end }: Span) => text.slice(start, end).split(' ').length <= MOST_SPACED_WORDS;
  if (!grid.every(([first], row) => row === 0 || /[\p{L}\d]/u.test(text.slice(first.start, first.end))))
    return undefined;
  return grid.flat().every(isBrief) ? grid : undefined;
}

function separatorOf(line: GridLine, text: string): string | undefined {
  if (line.isRow || line.text.includes('|')) return '|';
  // Single spaces leave a line as long as its text.
  const raw = text.slice(line.start, line.end);
  if (!line.text || (raw.length - line.indent === line.text.length && !raw.includes('\t'))) return undefined;
  if (LIST_MARK.test(line.text)) return undefined;
  return raw.includes('\t', line.indent) ? '\t' : /\S {2,}\S/.test(raw) ? ' ' : undefined;
}

export function gridsIn(lines: readonly GridLine[], text: string): Found {
  const found: Found = { parts: [], blanks: [] };
  for (let from = 0; from < lines.length; from++) {
    const separator = !lines[from].text || RULE.test(lines[from].text) ? undefined : separatorOf(lines[from], text);
    if (!separator) continue;
    const rows: GridLine[] = [];
    let headers = 0;
    for (; from < lines.length; from++) {
      const line = lines[from];
      if (RULE.test(line.text)) headers ||= rows.length;
      else if (line.text && separatorOf(line, text) === separator) rows.push(line);
      else if (!lines[from + 1]?.text || separatorOf(lines[from + 1], text) !== separator) break;
      else if (line.text) {
        // A line such as "Current assets" divides a table.
        if (line.text.length > LONGEST_DIVIDER || ENDS_SENTENCE.test(line.text) || rows.length < 2) break;
        rows.push(line);
      } else if (rows.length > 1 && lines[from - 2].text && !line.isRow) break;
    }
    from--;
    const grid = rows.length > 1 && (separator === ' ' ? spaced(rows, text) : parted(rows, text, separator));
    if (!grid) continue;
    found.parts.push({ kind: 'table', start: rows[0].start, end: rows[rows.length - 1].end });
    for (const [row, cells] of grid.entries()) {
      const isHeader = row < headers && headers < Math.min(3, rows.length);
      // In a row with fewer cells than the first, nothing says which are missing.
      const own = cells.length === grid[0].length ? cells : [trimmed(text, rows[row].start, rows[row].end)];
      for (const [column, cell] of own.entries()) found.parts.push({ ...cell, kind: 'cell', row, column, isHeader });
    }
  }
  return found;
}
