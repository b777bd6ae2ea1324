// Finds one focus by words and meaning together.
import type { Finder, Vector } from '../method.ts';
import { negates } from '../text/operators.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { wordsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import { judgeAbsence } from './absence.ts';
import { carryOn, type Matched } from './by-words.ts';
import type { Vectors } from './embed.ts';
import { nearWords, type Question, questionOf, SAME_WORD } from './question.ts';
import { bestBy, manner, ranksOf, scoresOf } from './ranks.ts';
import { type Focus, NEAREST } from './relevance.ts';
import { cosine } from './vector.ts';
import { wantedBy } from './wanted.ts';

// Tuned on the development foci and meetings of docs/results.md.
/** What having all of the focus's words adds to a cosine. The finder makes little of halting speech. */
const WORDS = { written: 0.2, spoken: 1.5 };
/** This many of the closest statements are compared word by word, which adds up to `weight`. */
const NEAR = { statements: 16, weight: 0.25, chance: 0.3 };
/**
 * A focus of so few words, all in the documents, is a name or a term. A statement without them needs
 * the `cosine`, and scores up to `beside`.
 */
const KEYWORD = { words: 3, cosine: 0.3, beside: 0.5 };
/** The cosine from which a focus that seems to name no subject, such as "Who has the key?", has an answer. */
const ANSWERED = 0.55;
/** The finder makes little of "when" and "how much". A close statement with such an answer in it gains this. */
const OF_KIND = 0.07;
/** The cosine from which a statement may bear on a focus at all. */
const BEARS = 0.15;

/** A statement that has no vector yet counts as an average one. */
function cosinesOf(whole: Vector, vectors: Vectors) {
  const ready = vectors.flatMap((vector) => (vector ? cosine(whole, vector) : []));
  const mean = sum(ready, (value) => value) / (ready.length || 1);
  let next = 0;
  return { mean, cosines: Float32Array.from(vectors, (vector) => (vector ? ready[next++] : mean)) };
}

/** How much of the focus each of `count` statements has in its own words or in near ones, from 0 to 1. */
function nearShares({ parts }: Question, near: number[][], count: number): number[] {
  const matches = near.map((row) => row.map((value) => Math.max(0, value - NEAR.chance) / (1 - NEAR.chance)));
  const rarity = (row: number[]) =>
    Math.log(
      1 +
        (4 * count) /
          Math.max(
            1,
            sum(row, (match) => match ** 2),
          ),
    );
  const weights = parts.map(({ weight }, i) => Math.sqrt(weight) * rarity(matches[i]));
  const total = sum(weights, (weight) => weight) || 1;
  return Array.from({ length: count }, (_, at) => sum(parts.keys(), (i) => weights[i] * matches[i][at]) / total);
}

function denies({ text }: Sentence, terms: ReadonlySet<string>): boolean {
  const words = wordsOf(text);
  return words.some((_, at) => negates(words, at) && words.slice(at + 1, at + 3).some(({ term }) => terms.has(term)));
}

/** A title is close to all that is asked of its document. */
const isSaid = ({ kind }: Sentence) => kind !== 'heading' && kind !== 'label';

/** "No complaints" does not speak for the other reviews, so the best of those is a second thing to cover. */
function besideDenial({ sentences }: Reading, focus: Focus, cosines: Float32Array): Focus[] {
  const [top] = best(focus.scores, ([, score]) => score) ?? [];
  if (!top || !denies(top, focus.terms)) return [focus];
  const others = sentences.filter(({ document, index }) => document !== top.document && cosines[index] >= BEARS);
  const other = best(others, (each) => (denies(each, focus.terms) ? -1 : cosines[each.index]));
  return other ? [focus, { ...focus, scores: new Map([[other, 1]]), doubted: [] }] : [focus];
}

/** `isWhole` says that every statement has its vector, so that what is not found is absent. */
export async function byMeaning(
  reading: Reading,
  matched: Matched,
  vectors: Vectors,
  finder: Finder,
  isWhole: boolean,
): Promise<Focus[]> {
  const { text, terms, shares } = matched;
  const { length: size } = wordsOf(text);
  if (size === 0) return [matched];
  const question = await questionOf(text, finder);
  const { mean, cosines } = cosinesOf(question.whole, vectors);
  const hasNoSubject = matched.general === 'asked' || (terms.size === 0 && shares.size === 0);
  if (hasNoSubject && !cosines.some((value) => value >= ANSWERED)) return [matched];

  const values = cosines.slice();
  for (const [sentence, share] of shares) values[sentence.index] += WORDS[manner(sentence)] * share;
  const closest = bestBy(reading.sentences, ranksOf(reading, values), NEAR.statements);
  const near = await nearWords(question, closest, finder);
  for (const [at, share] of nearShares(question, near, closest.length).entries())
    values[closest[at].index] += NEAR.weight * share;
  const ranks = ranksOf(reading, values);
  const kind = wantedBy(text);
  for (const { own, index } of closest) if (kind?.test(own)) ranks[index] += OF_KIND;
  const scores = scoresOf(reading, ranks);
  carryOn(reading, scores);
  const found: Focus = { text, terms, scores, missing: [] };

  if (size <= KEYWORD.words && matched.scores.size > 0 && matched.missing.length === 0 && !matched.loose) {
    for (const [sentence, score] of scores) {
      if (cosines[sentence.index] >= KEYWORD.cosine) scores.set(sentence, KEYWORD.beside * score);
      else scores.delete(sentence);
    }
    for (const [sentence, score] of matched.scores) scores.set(sentence, Math.max(score, scores.get(sentence) ?? 0));
    return besideDenial(reading, found, cosines);
  }
  if (!isWhole) return [{ ...found, isByMeaning: true }];
  const lacking = question.parts
    .map((part, i) => ({ part, near: Math.max(...near[i]) }))
    .filter(
      ({ part, near: value }) => value < SAME_WORD && matched.lacking.some(({ term }) => term === part.word.term),
    );
  const { isAbsent, word } = judgeAbsence({
    question,
    lacking,
    closest: closest.map(({ index }) => vectors[index] as Vector),
    meanCosine: mean,
  });
  if (isAbsent || matched.isMistaken) {
    return [
      {
        ...found,
        scores: new Map(),
        missing: [text],
        nearest: bestBy(reading.sentences.filter(isSaid), ranks, NEAREST),
      },
    ];
  }
  return besideDenial(reading, { ...found, isByMeaning: true, doubted: word ? [word] : [] }, cosines);
}
