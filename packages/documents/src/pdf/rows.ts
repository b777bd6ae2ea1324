// Fragments that stand side by side.
import type { Fragment } from './page.ts';

/** From top to bottom, each from left to right. */
export function rowsOf(fragments: readonly Fragment[]): Fragment[][] {
  const rows: Fragment[][] = [];
  for (const fragment of fragments.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && fragment.baseline - row[0].baseline < 0.5 * Math.max(fragment.size, row[0].size)) row.push(fragment);
    else rows.push([fragment]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** The key with the greatest total weight. */
export function commonest<Key>(weighted: Iterable<readonly [Key, number]>): Key | undefined {
  const totals = new Map<Key, number>();
  for (const [key, weight] of weighted) totals.set(key, (totals.get(key) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const commonSize = (pieces: readonly { size: number; text: string }[]): number =>
  commonest(pieces.map(({ size, text }) => [Math.round(size * 4) / 4, text.length] as const)) ?? 0;
