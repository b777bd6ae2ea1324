// Stored counts as percentages with intervals.
import type { DataSet } from '../data/rows.ts';
import { type Estimate, estimate } from '../metrics/statistics.ts';
import type { Bench } from '../runs/runner.ts';
import { readScores, type Scored } from '../runs/store.ts';

export const scored = (bench: Bench, set: Pick<DataSet, 'name'>, name: string): Scored[] => [
  ...readScores(bench.store, set, name).values(),
];

export type Rate = Estimate & { count: number };

/** The part that one count is of another, in percent. */
export function rateOf(rows: readonly Scored[], part: string, whole: string): Rate | undefined {
  const observations = rows.flatMap(({ group, figures }) =>
    Array.from({ length: figures[whole] ?? 0 }, (_, i) => ({ group, value: i < figures[part] ? 100 : 0 })),
  );
  return observations.length > 0 ? { ...estimate(observations), count: observations.length } : undefined;
}

export const formatRate = (rate: Rate | undefined): string =>
  rate ? `${rate.mean.toFixed(1)} (${rate.low.toFixed(0)}, ${rate.high.toFixed(0)}) of ${rate.count}` : '';
