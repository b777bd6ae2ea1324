// Rules that meet one another, and the frames that they enclose.
import { runsOf } from '@gistlens/base/grouping';
import { type Box, covers, spanOf, widthOf } from './geometry.ts';
import type { GridCell, Ruling } from './page.ts';

/** In points. Rules that come this near meet, or are one. */
export const SLACK = 3;

export function joinRulings(pieces: readonly Ruling[]): Ruling[] {
  return runsOf(
    pieces.toSorted((a, b) => a.at - b.at),
    (a, b) => b.at - a.at < 1,
  ).flatMap((line) => {
    const joined: Ruling[] = [];
    for (const piece of line.sort((a, b) => a.left - b.left)) {
      const last = joined.at(-1);
      if (last && piece.left - last.right < SLACK) last.right = Math.max(last.right, piece.right);
      else joined.push({ ...piece });
    }
    return joined.filter((ruling) => widthOf(ruling) > 6);
  });
}

const reaches = ({ left, right }: Ruling, at: number) => at > left - SLACK && at < right + SLACK;

/** The sets of rules that meet one another. */
export function latticesOf(level: readonly Ruling[], upright: readonly Ruling[]): Ruling[][][] {
  const [freeLevel, freeUpright] = [new Set(level), new Set(upright)];
  const lattices: Ruling[][][] = [];
  for (const seed of freeLevel) {
    const [across, down] = [[seed], [] as Ruling[]];
    const gather = (ruling: Ruling, free: Set<Ruling>) =>
      [...free].filter((other) => reaches(ruling, other.at) && reaches(other, ruling.at) && free.delete(other));
    freeLevel.delete(seed);
    for (const ruling of across) {
      for (const crossing of gather(ruling, freeUpright)) {
        down.push(crossing);
        across.push(...gather(crossing, freeLevel));
      }
    }
    if (down.length > 0) lattices.push([across, down]);
  }
  return lattices;
}

/** Where `rulings` stand. A table without an outer border ends where the `crossing` ones do. */
export function edgesOf(rulings: readonly Ruling[], crossing: readonly Ruling[]): number[] {
  const { left, right } = spanOf(crossing);
  const all = [left, right, ...rulings.map(({ at }) => at)].sort((a, b) => a - b);
  return runsOf(all, (a, b) => b - a < SLACK + 1).map((run) => (run[0] + run[run.length - 1]) / 2);
}

export type Frame = Box & Omit<GridCell, 'page' | 'fragments'> & { row: number };

export function framesOf(across: readonly Ruling[], down: readonly Ruling[], xs: number[], ys: number[]): Frame[] {
  const on = (rulings: readonly Ruling[], edges: number[]) =>
    edges.map((edge) => rulings.filter(({ at }) => Math.abs(at - edge) <= SLACK + 1));
  const [walls, floors] = [on(down, xs), on(across, ys)];
  const isRuled = (rulings: Ruling[], edges: number[], at: number) =>
    rulings.some((ruling) => covers(ruling, (edges[at] + edges[at + 1]) / 2));
  const takenUntil = xs.map(() => 0);
  const frames: Frame[] = [];
  for (let row = 0; row < ys.length - 1; row++) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (takenUntil[column] > row) continue;
      let [end, foot] = [column + 1, row + 1];
      while (end < xs.length - 1 && takenUntil[end] <= row && !isRuled(walls[end], ys, row)) end++;
      while (foot < ys.length - 1 && !xs.slice(column, end).some((_, at) => isRuled(floors[foot], xs, column + at)))
        foot++;
      takenUntil.fill(foot, column, end);
      frames.push({
        left: xs[column],
        right: xs[end],
        top: ys[row],
        bottom: ys[foot],
        row,
        column,
        rows: foot - row,
        columns: end - column,
      });
    }
  }
  return frames;
}
