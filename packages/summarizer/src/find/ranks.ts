// From each statement's likeness to a focus to its score. Tuned on the development foci and meetings of docs/results.md.
import type { Reading, Sentence } from '../text/reading.ts';

/** In words: how far a statement's likeness reaches to those around it. */
const REACH = 80;
/** What those around it count for beside itself. A turn in a talk says little alone. */
const AROUND = { written: 1, spoken: 2 };
/** The bonus of a statement of this many words. Scraps are close to anything. */
const SIZE = { bonus: 0.1, words: 10 };
/** Among its neighbours, a statement weighs no more than so many words. */
const MOST_MASS = 25;
/** A rank this far below the best scores nothing. */
const SPREAD = { written: 0.25, spoken: 0.2 };

export const manner = ({ speaker }: Sentence) => (speaker ? 'spoken' : 'written');

/** Each statement's value with the mean of those around it, which fade with their distance. */
export function ranksOf({ byDocument }: Reading, values: Float32Array): Float32Array {
  const ranks = new Float32Array(values.length);
  for (const sentences of byDocument) {
    const sums = sentences.map(() => ({ total: 0, mass: 0 }));
    for (const order of [[...sentences.keys()], [...sentences.keys()].reverse()]) {
      let [total, mass] = [0, 0];
      for (const at of order) {
        const { index, words } = sentences[at];
        const [fade, own] = [Math.exp(-words / (2 * REACH)), Math.min(words, MOST_MASS) + 1];
        // Each of the two passes counts half of the statement itself.
        sums[at].total += fade * total + (own * values[index]) / 2;
        sums[at].mass += fade * mass + own / 2;
        total = fade * (fade * total + own * values[index]);
        mass = fade * (fade * mass + own);
      }
    }
    for (const [at, sentence] of sentences.entries()) {
      const around = AROUND[manner(sentence)];
      const bonus = SIZE.bonus * Math.min(1, sentence.words / SIZE.words);
      ranks[sentence.index] =
        (values[sentence.index] + (around * sums[at].total) / sums[at].mass + bonus) / (1 + around);
    }
  }
  return ranks;
}

export const bestBy = (sentences: readonly Sentence[], values: ArrayLike<number>, count: number): Sentence[] =>
  sentences.toSorted((a, b) => values[b.index] - values[a.index]).slice(0, count);

/** Above 0 and up to 1, for those that are near the best and above the middle. */
export function scoresOf({ sentences }: Reading, ranks: Float32Array): Map<Sentence, number> {
  const sorted = ranks.toSorted();
  const top = sorted[sorted.length - 1];
  const middle = Math.min(top - 1e-6, sorted[(sorted.length - 1) >> 1]);
  const scores = new Map<Sentence, number>();
  for (const sentence of sentences) {
    const floor = Math.max(middle, top - SPREAD[manner(sentence)]);
    const above = (ranks[sentence.index] - floor) / (top - floor);
    if (above > 0) scores.set(sentence, Math.min(1, above) ** 2);
  }
  return scores;
}
