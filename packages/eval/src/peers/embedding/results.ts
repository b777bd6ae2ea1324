// What a comparison of embedding records, and its table.
import { markdownTable } from '../../runs/tables.ts';
import type { Comparison, Engine } from '../results.ts';

/** An engine as it was set up. Ours makes its own batches. */
export interface Entrant {
  engine: Engine;
  format: string;
  batch?: number;
}

export interface Entry extends Entrant {
  /** One for each round. */
  timesMs: number[];
  /** Between a peer's vector and ours, over the sentences. */
  cosine?: { least: number; mean: number };
}

export interface EmbeddingComparison extends Omit<Comparison, 'trials' | 'runs'> {
  words: number;
  sentences: number;
  trials: (Entrant & { totalMs?: number; fault?: string })[];
  /** Ours is the first. */
  entries: Entry[];
}

/** Rounding weights and activations to 8 bits leaves more than this, and another sentence's vector less. */
const SAME = 0.95;

const dot = (a: readonly number[], b: readonly number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Throws unless the vectors are the same, sentence by sentence. */
export function agreement(ours: readonly number[][], theirs: readonly number[][]): Entry['cosine'] {
  const cosines = ours.map((a, i) => dot(a, theirs[i] ?? []) / Math.sqrt(dot(a, a) * dot(theirs[i] ?? [], theirs[i])));
  const least = Math.min(...cosines);
  if (!(least >= SAME)) throw new Error(`Its vectors are not ours: one has a cosine of ${least.toFixed(3)}.`);
  return { least, mean: cosines.reduce((sum, value) => sum + value) / cosines.length };
}

/** Other work on the machine only ever adds time, so engines are compared by their best rounds. */
export function embeddingTable({ entries }: Pick<EmbeddingComparison, 'entries'>): string {
  const seconds = (ms: number) => (ms / 1e3).toFixed(2);
  const ourBest = Math.min(...entries[0].timesMs);
  const rows = entries.map(({ engine, format, batch, timesMs, cosine }) => [
    `${engine}, ${format}${batch ? `, batches of ${batch}` : ''}`,
    seconds(Math.min(...timesMs)),
    seconds(Math.max(...timesMs)),
    (Math.min(...timesMs) / ourBest).toFixed(2),
    cosine ? `${cosine.mean.toFixed(4)} (${cosine.least.toFixed(4)})` : '',
  ]);
  return markdownTable(['', 'Best, s', 'Worst, s', 'Best over ours', 'Cosine with ours, mean (least)'], rows);
}
