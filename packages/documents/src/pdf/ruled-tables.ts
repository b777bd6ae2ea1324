// Tables whose cells are ruled. Each is taken out of the page's text, and stands in it as one fragment.
import { groupBy } from '@gistlens/base/grouping';
import { type Box, centreOf, contains, covers, heightOf, middleOf, widthOf } from './geometry.ts';
import { FIGURE, joinWrapped } from './grid.ts';
import { edgesOf, type Frame, framesOf, joinRulings, latticesOf, SLACK } from './lattice.ts';
import { cellsOf } from './lines.ts';
import type { Drawing, Fragment, Grid, GridCell, Turned } from './page.ts';
import { isWhite } from './paths.ts';
import { commonSize, rowsOf } from './rows.ts';

/** A page with more is a drawing. */
const MOST_RULES = 1000;
/** A cell with more lines is a frame around a part of the page. */
const MOST_LINES = 30;

/** Many tables rule their columns but not each of their rows, or leave the rules out between some headers. */
function splitRow(cells: GridCell[], xs: readonly number[], isWholeBody: boolean): GridCell[][] {
  const lines = cells.map(({ fragments }) => rowsOf(fragments));
  const columnOf = (one: Fragment) => xs.findIndex((x) => x > centreOf(one)) - 1;
  const isSpread = (line: Fragment[]) =>
    line.length > 1 &&
    line.every((one) => one.left > xs[columnOf(one)] - SLACK && one.right < xs[columnOf(one) + 1] + SLACK) &&
    columnOf(line[0]) !== columnOf(line[line.length - 1]);
  const isFigures = (own: Fragment[][]) =>
    own.length > 1 && own.length <= lines[0].length + 1 && own.every(([{ text }]) => FIGURE.test(text));
  // A line that was not wrapped, for the next word would have fitted, and under it one that other cells begin with.
  const opensRow = ([first]: Fragment[], at: number) => {
    const above = lines[0][at - 1]?.at(-1);
    const word = (widthOf(first) * first.text.split(' ', 1)[0].length) / first.text.length;
    const isBroken =
      above &&
      (above.hasLeader ||
        xs[cells[0].column + cells[0].columns] - above.right > word + 1.5 * first.size ||
        lines[0].every(([{ text }]) => !text.includes(' ')));
    const beside = lines
      .slice(1)
      .filter((own) => own.some(([{ baseline }]) => Math.abs(baseline - first.baseline) < 1));
    return (
      isBroken && (beside.length === lines.length - 1 || beside.some((own) => own[0][0].baseline > first.baseline - 1))
    );
  };
  const isStacked =
    lines[0].length > 1 &&
    cells.length > 1 &&
    (lines.slice(1).some(isFigures) || (isWholeBody && lines[0].some(opensRow)));
  if (!isStacked && !lines.flat().some(isSpread)) return [cells];
  const cellOf = new Map(cells.flatMap((cell) => cell.fragments.map((one) => [one, cell] as const)));
  return joinWrapped(
    rowsOf([...cellOf.keys()]).map((line) =>
      [...groupBy(line, (one) => cellOf.get(one) as GridCell)].flatMap(([cell, own]) =>
        isSpread(own)
          ? [...groupBy(own, columnOf)].map(([column, fragments]) => ({ ...cell, fragments, column, columns: 1 }))
          : { ...cell, fragments: own },
      ),
    ),
  );
}

function gridOf(
  frames: readonly Frame[],
  xs: readonly number[],
  fragments: readonly Fragment[],
  shades: readonly Box[],
  page: number,
): Grid['rows'] | undefined {
  const placed = groupBy(fragments, (one) =>
    frames.find((frame) => contains(frame, centreOf(one), one.baseline - 0.3 * one.size)),
  );
  const filled = frames.filter((frame) => placed.has(frame));
  if (placed.has(undefined) || filled.length < Math.max(2, frames.length / 5)) return undefined;
  const starts = [...new Set(filled.map(({ row }) => row))];
  const hasSpans = filled.some(({ rows }) => rows > 1);
  const rows = [...groupBy(filled, ({ row }) => row)].flatMap(([start, own]) => {
    const cells = own.map((frame) => ({
      fragments: placed.get(frame) ?? [],
      page,
      column: frame.column,
      columns: frame.columns,
      rows: starts.filter((row) => row >= start && row < start + frame.rows).length,
      isShaded: shades.some((shade) => contains(shade, centreOf(frame), middleOf(frame))),
    }));
    const isSpanned = hasSpans && filled.some(({ row, rows }) => rows > 1 && row <= start && start < row + rows);
    return isSpanned ? [cells] : splitRow(cells, xs, starts.length <= 3);
  });
  const lines = rows.flat().map((cell) => rowsOf(cell.fragments));
  // Wide gaps within cells are columns that the rules do not show.
  const parted = lines.flat().filter((line) => cellsOf(line).length > 1).length;
  const isFrame = lines.some(({ length }) => length > (rows.length > 1 ? MOST_LINES : 6));
  return isFrame || parted > 0.15 * lines.flat().length || rows.every(({ length }) => length < 2) ? undefined : rows;
}

export function gatherRuledTables(
  all: Fragment[],
  allTurned: Turned[],
  marks: Pick<Drawing, 'level' | 'upright' | 'shapes'>,
  page: number,
) {
  let [fragments, turned] = [all, allTurned];
  const upright = joinRulings(
    marks.upright.map((rule) => ({ at: centreOf(rule), left: rule.top, right: rule.bottom })),
  );
  const level = joinRulings(marks.level.map((rule) => ({ left: rule.left, right: rule.right, at: middleOf(rule) })));
  if (level.length + upright.length > MOST_RULES) return { fragments, turned, level: [] };
  for (const [across, down] of latticesOf(level, upright)) {
    const [xs, ys] = [edgesOf(down, across), edgesOf(across, down)];
    if (xs.length < 3 || ys.length < 2 || xs.length * ys.length > 10_000) continue;
    const box = { left: xs[0], right: xs[xs.length - 1], top: ys[0], bottom: ys[ys.length - 1] };
    const isInside = (one: Fragment) => contains(box, centreOf(one), one.baseline - 0.3 * one.size);
    const own = fragments.filter(isInside);
    if (own.length === 0 || own.some(({ grid }) => grid)) continue;
    const size = commonSize(own);
    // Narrow columns have their headers turned.
    const frames = framesOf(across, down, xs, ys);
    const headers = turned.filter(({ x, y }) => contains(box, x, y));
    const levelled = [...groupBy(headers, ({ x, y }) => frames.find((frame) => contains(frame, x, y)))].map(
      ([frame = box, lines]) => {
        const text = lines.map((line) => line.text).join(' ');
        return {
          ...own[0],
          text,
          left: centreOf(frame),
          right: centreOf(frame),
          baseline: middleOf(frame),
          spots: undefined,
        };
      },
    );
    const shades = marks.shapes.filter(
      (shape) => shape.fill && !isWhite(shape.fill) && heightOf(shape) > SLACK && heightOf(shape) < 0.6 * heightOf(box),
    );
    const rows = gridOf(
      frames,
      xs,
      [...own, ...levelled].filter(({ text }) => text),
      shades,
      page,
    );
    // Some tables rule only their headers.
    const below = fragments.filter(
      (one) => one.baseline > box.bottom && one.baseline < box.bottom + 2 * size && covers(box, centreOf(one)),
    );
    if (!rows || (rows.length <= 3 && rowsOf(below).some((row) => cellsOf(row).length > 2))) continue;
    const grid = { rows, columns: xs.slice(1).map((right, at) => ({ left: xs[at], right })) };
    const text = own.map((one) => one.text).join(' ');
    fragments = [
      ...fragments.filter((one) => !isInside(one)),
      { ...own[0], ...box, text, baseline: box.top + size, size, grid },
    ];
    turned = turned.filter((one) => !headers.includes(one));
  }
  return { fragments, turned, level: level.filter((rule) => widthOf(rule) > 20) };
}
