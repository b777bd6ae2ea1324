// Tables that only the alignment of their text shows. Lines whose columns are in doubt are left as lines.

import { groupBy } from '@gistlens/base/grouping';
import { CAPTION_START, SENTENCE_END } from '../passages.ts';
import { overlapOf, spanOf } from './geometry.ts';
import { FIGURE, joinWrapped } from './grid.ts';
import { CELL_GAP } from './lines.ts';
import type { Fragment, Grid, GridCell, Line, Ruling } from './page.ts';
import { columnsOf, HEADER_LINES } from './table-columns.ts';

/** In ems, from baseline to baseline. */
const [LONGEST_STEP, LONGEST_STEP_IN_CELL] = [3.6, 1.5];
/** Lines of one cell each, between two rows. */
const MOST_LONE_LINES = 10;

function gridOf(lines: Line[], rules: readonly Ruling[]): Grid | undefined {
  const columns = columnsOf(lines);
  if (!columns) return undefined;
  const placed: GridCell[][] = [];
  const under = (one: Fragment) => columns.filter((column) => overlapOf(column, one) > 0).length;
  for (const line of lines) {
    const { page } = line;
    const fragments = line.fragments.flatMap((one) =>
      under(one) > 1 && one.parts?.every((part) => under(part) === 1) ? one.parts : one,
    );
    const cells: GridCell[] = [];
    for (const [column, own] of groupBy(fragments, (one) => columns.findIndex((other) => overlapOf(other, one) > 0))) {
      const span = spanOf(own);
      const last = cells.at(-1);
      const isParted = own.some((one, at) => at > 0 && one.left - own[at - 1].right > CELL_GAP * one.size);
      if (column < 0 || isParted || (last && last.column + last.columns > column)) return undefined;
      cells.push({
        fragments: own,
        page,
        column,
        columns: columns.filter((other) => overlapOf(other, span) > 0).length,
        rows: 1,
      });
    }
    placed.push(cells);
  }
  const rows = joinWrapped(placed, rules);
  const strays = columns.filter(
    (column) => column.lines.size === 1 && Math.min(...column.lines) >= HEADER_LINES,
  ).length;
  const spanning = rows
    .slice(HEADER_LINES)
    .filter((row) => row.length > 1 && row.some((cell) => cell.columns > 1)).length;
  if (strays > columns.length / 3 || spanning > rows.length / 4) return undefined;
  return { rows, columns: columns.map(({ left, right }) => ({ left, right })), lines };
}

const stepTo = (lines: readonly Line[], at: number) => (lines[at].baseline - lines[at - 1].baseline) / lines[at].size;

/** A title may stand over a table, and two tables with different columns may stand close together. */
function tablesIn(lines: Line[], rules: readonly Ruling[], cuts = 2): Line[] {
  const grid = gridOf(lines, rules);
  if (grid) return [{ ...lines[0], kind: 'table', text: lines.map(({ text }) => text).join('\n'), grid }];
  const steps = lines.slice(1).map((_, at) => stepTo(lines, at + 1));
  const widest = Math.max(...steps);
  const at = steps.indexOf(widest) + 1;
  const hasTitle = lines.length > 2 && (lines[0].size > 1.05 * lines[1].size || CAPTION_START.test(lines[0].text));
  // Never between headers and their figures, which would make the first figures pass for headers.
  const isHeaded = at > 0 && lines[at].fragments.slice(1).every(({ text }) => !FIGURE.test(text));
  const isParted = isHeaded && widest > 1.3 * steps.toSorted((a, b) => a - b)[steps.length >> 1];
  if (cuts === 0 || !(hasTitle || isParted))
    return lines.map((line, own) =>
      own > 0 && lines[own + 1] && !line.isEntry && line.fragments[0].left > lines[0].left + line.size
        ? { ...line, kind: 'table' }
        : line,
    );
  const cut = hasTitle ? 1 : at;
  return [lines.slice(0, cut), lines.slice(cut)].flatMap((part) => tablesIn(part, rules, cuts - 1));
}

/** Small print in the margin, beside a line of prose. */
function hasSideNote({ fragments }: Line): boolean {
  const [note, prose] = fragments.toSorted((a, b) => a.size - b.size);
  return fragments.length === 2 && note.size < 0.85 * prose.size && prose.text.split(' ').length > 4;
}

/** `lines` are those of one column of a page. */
export function gatherAlignedTables(lines: readonly Line[], rules: readonly Ruling[]): Line[] {
  const isRow = (line: Line) => line.kind === 'table' && !line.grid && !hasSideNote(line);
  const fitsIn = (line: Line, row: Line) =>
    !line.grid && line.kind !== 'table' && row.fragments.filter((cell) => overlapOf(cell, line) > 0).length <= 1;
  const isPastFirst = (line: Line, row: Line) => line.left > row.fragments[0].right;
  // It stands between rows of figures, across their columns.
  const isSectionTitle = (at: number, row: Line) =>
    lines[at].kind !== 'table' &&
    !SENTENCE_END.test(lines[at].text) &&
    !CAPTION_START.test(lines[at].text) &&
    [row, lines[at + 1]].every((other) => other?.fragments.slice(1).some(({ text }) => FIGURE.test(text)));
  // The headers of another table, or a sentence that stands alone.
  const endsTable = (at: number, row: Line) => {
    const { fragments, text } = lines[at];
    if (stepTo(lines, at) < LONGEST_STEP_IN_CELL) return false;
    if (fragments.length === 1) return !isPastFirst(lines[at], row) && /^\p{Lu}\S*( \S+){3}.*[.!?:]$/u.test(text);
    return (
      fragments.every((cell) => cell.isBold && /\p{L}/u.test(cell.text)) &&
      !row.fragments.every(({ isBold }) => isBold) &&
      row.fragments.some((cell) => FIGURE.test(cell.text))
    );
  };
  const gathered: Line[] = [];
  let done = 0;
  for (let at = 0; at < lines.length; at++) {
    if (!isRow(lines[at])) continue;
    let [start, row, end] = [at, at, at + 1];
    while (
      start > done &&
      stepTo(lines, start) < LONGEST_STEP_IN_CELL &&
      fitsIn(lines[start - 1], lines[at]) &&
      isPastFirst(lines[start - 1], lines[at])
    )
      start--;
    // Headers that stand so close as to look like one line of words.
    const heads =
      start > done &&
      stepTo(lines, start) < LONGEST_STEP_IN_CELL &&
      !lines[start - 1].kind &&
      lines[start - 1].fragments[0].parts;
    if (
      heads &&
      heads.length > 2 &&
      heads.every((head) => lines[at].fragments.filter((cell) => overlapOf(cell, head) > 0).length === 1)
    )
      start--;
    for (
      let next = at + 1;
      next < lines.length && next - row <= MOST_LONE_LINES && stepTo(lines, next) < LONGEST_STEP;
      next++
    ) {
      const line = lines[next];
      if (endsTable(next, lines[row])) break;
      if (isRow(line)) [row, end] = [next, next + 1];
      else if (!fitsIn(line, lines[row]) && !(next === row + 1 && isSectionTitle(next, lines[row]))) break;
      else if (
        next === end &&
        stepTo(lines, next) < LONGEST_STEP_IN_CELL &&
        ((isPastFirst(line, lines[row]) && lines[row].fonts.has(line.font)) || /^[\p{Ll}(]/u.test(line.text))
      )
        end++;
      else if (next === end && isPastFirst(line, lines[row]) && FIGURE.test(line.text)) end++;
    }
    gathered.push(...lines.slice(done, start), ...tablesIn(lines.slice(start, end), rules));
    done = end;
    at = end - 1;
  }
  return [...gathered, ...lines.slice(done)];
}
