// How alike two texts are: by meaning where there is a finder, and else by their words, in vectors of the same kind.
import { embedAll } from '../find/embed.ts';
import { cosine, vectorOf } from '../find/vector.ts';
import { hashOf } from '../hash.ts';
import type { Run, Vector } from '../method.ts';
import { type Reading, rarity, type Sentence } from '../text/reading.ts';
import { wordsOf } from '../text/words.ts';

export interface Sense {
  isByMeaning: boolean;
  /** Of short texts, such as requests. */
  vectorsOf(texts: readonly string[]): Promise<Vector[]>;
  /** By `Sentence.index`. */
  statements(): Promise<Vector[]>;
}

const BUCKETS = 512;
/** Two texts on one matter have fewer words in common than meaning. Lengthening the vectors evens the cosines out. */
const STRETCH = 1.25;

function bagOf(weights: readonly [string, number][]): Vector {
  const bag = new Float32Array(BUCKETS);
  for (const [word, weight] of weights) {
    const hash = hashOf(word);
    bag[hash % BUCKETS] += Math.floor(hash / BUCKETS) % 2 ? weight : -weight;
  }
  return vectorOf(bag);
}

export function senseOf(reading: Reading, run: Run): Sense {
  const { finder } = run;
  if (finder) {
    return {
      isByMeaning: true,
      vectorsOf: (texts) => finder.passages(texts),
      statements: () => embedAll(reading, finder, run),
    };
  }
  const ofRequest = (text: string) => bagOf(wordsOf(text).map(({ key, term }) => (term ? [term, 2] : [key, 1])));
  function ofStatement({ terms }: Sentence): Vector {
    const { values, unit } = bagOf(terms.map((term) => [term, rarity(reading, term)]));
    return { values, unit: STRETCH * unit };
  }
  let statements: Vector[] | undefined;
  return {
    isByMeaning: false,
    vectorsOf: async (texts) => texts.map(ofRequest),
    statements: async () => (statements ??= reading.sentences.map(ofStatement)),
  };
}

export type Likeness = (a: Sentence, b: Sentence) => number;

export const likenessIn =
  (vectors: readonly Vector[]): Likeness =>
  (a, b) =>
    cosine(vectors[a.index], vectors[b.index]);

export function centreOf(vectors: readonly Vector[]): Vector {
  const total = new Float32Array(vectors[0].values.length);
  for (const { values, unit } of vectors) for (let i = 0; i < total.length; i++) total[i] += unit * values[i];
  return vectorOf(total);
}
