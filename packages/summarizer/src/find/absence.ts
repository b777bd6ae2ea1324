// Whether the documents lack what a focus asks. The best cosine cannot tell: "Does the new ferry have wifi?" is close to
// every sentence on the ferry. What tells is how little the words that the documents lack add to that closeness.
import type { Vector } from '../method.ts';
import { best, sum } from '../totals.ts';
import type { Part, Question } from './question.ts';
import { cosine } from './vector.ts';

export interface Evidence {
  question: Question;
  /** The parts whose word the documents lack, each with the cosine of the nearest word in the closest statements. */
  lacking: { part: Part; near: number }[];
  closest: readonly Vector[];
  /** Of the focus with all statements. */
  meanCosine: number;
}

// All from the development foci of docs/results.md. The weights are a logistic regression's.
const WEIGHTS = { bias: -1.5, topic: 12.5, had: -0.6, adds: -6, gain: 7.6, far: 5.7 };
/** In log odds. The first is where a twentieth of covered foci are called absent, the second a fifth. */
const ODDS = { absent: 0.85, doubted: -0.3 };
/** Lacking words that are less of the focus than this can only raise a doubt. */
const LEAST_SHARE = 0.3;
/** A lone word that is no closer than this to any statement was absent two times in three. */
const LONE_WORD = 0.2;
/** A focus with no word in the documents, and no closer than this, was absent about as often as not. */
const UNSURE = 0.3;

const most = (values: readonly number[]) => best(values, (value) => value) ?? 0;

/** `word` is the one on which a doubt rests. */
export function judgeAbsence({ question: { whole, parts }, lacking, closest, meanCosine }: Evidence): {
  isAbsent: boolean;
  word?: string;
} {
  const key = best(lacking, ({ part }) => part.weight)?.part;
  if (!key) return { isAbsent: false };
  const top = (vector: Vector) => most(closest.map((other) => cosine(vector, other)));
  const farness = ({ part, near }: Evidence['lacking'][number]) => cosine(whole, part.alone) * (1 - near);
  const along = cosine(whole, key.rest);
  const added = closest.map((other) => cosine(whole, other) - along * cosine(key.rest, other));
  const had = parts.length - lacking.length;
  const odds =
    WEIGHTS.bias +
    // It names the documents' own subject, in their words.
    WEIGHTS.topic * (had > 0 ? meanCosine : 0) +
    // The more of its words they have, the likelier that another is only the reader's way of putting it.
    WEIGHTS.had * had +
    // The best cosine with what the weightiest lacking word adds to the rest of the focus.
    (WEIGHTS.adds * most(added)) / Math.sqrt(Math.max(1e-4, 1 - along ** 2)) +
    // It matches better with a lacking word left out.
    WEIGHTS.gain * Math.max(-0.1, most(lacking.map(({ part }) => top(part.rest))) - top(whole)) +
    // A lacking word is much of the focus, and has no near word.
    WEIGHTS.far * most(lacking.map(farness));
  const weighs = sum(lacking, ({ part }) => part.weight) >= LEAST_SHARE * sum(parts, ({ weight }) => weight);
  const isAbsent = (weighs && odds > ODDS.absent) || (key.rest.unit === 0 && top(whole) < LONE_WORD);
  const isDoubted = odds > ODDS.doubted || (had === 0 && top(whole) < UNSURE);
  return { isAbsent, word: isDoubted ? best(lacking, farness)?.part.word.text : undefined };
}
