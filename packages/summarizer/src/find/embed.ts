// Has the finder read the statements that it has not read before, a few at a time.
import { hashOf } from '../hash.ts';
import type { Finder, Run, Vector } from '../method.ts';
import type { Reading } from '../text/reading.ts';
import { sum } from '../totals.ts';
import { restoreVectors } from './stored.ts';

/** By `Sentence.index`. */
export type Vectors = (Vector | undefined)[];

/** What an abort can lose, and how often progress is told: about one batch of a GPU. */
const STEP_WORDS = 600;

const known = new WeakMap<Reading, { kept: Finder['kept']; vectors: Vector[] }>();

/** `onStep` is awaited before each step, with what is ready and the words that are not. */
export async function embedAll(
  reading: Reading,
  finder: Finder,
  run: Run,
  onStep?: (ready: Vectors, done: number, wordsLeft: number) => Promise<void>,
): Promise<Vector[]> {
  const last = known.get(reading);
  if (last?.kept === finder.kept) return last.vectors;
  for (const { vectors } of reading.documents) if (vectors) restoreVectors(finder, vectors);
  const ready: Vectors = reading.sentences.map(({ text }) => finder.kept.get(hashOf(text)));
  const waiting = reading.sentences.filter(({ index }) => !ready[index]);
  const total = sum(reading.sentences, ({ words }) => words) || 1;
  let left = sum(waiting, ({ words }) => words);
  for (let first = 0, end = 0; first < waiting.length; first = end) {
    run.progress({ stage: 'find', done: 1 - left / total });
    await onStep?.(ready, 1 - left / total, left);
    const goal = left - STEP_WORDS;
    while (end < waiting.length && left > goal) left -= waiting[end++].words;
    const some = waiting.slice(first, end);
    for (const [at, vector] of (await finder.passages(some.map(({ text }) => text))).entries())
      ready[some[at].index] = vector;
    await run.pause();
  }
  if (waiting.length > 0) run.progress({ stage: 'find', done: 1 });
  known.set(reading, { kept: finder.kept, vectors: ready as Vector[] });
  return ready as Vector[];
}
