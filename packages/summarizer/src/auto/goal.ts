// What a summary should say: how much each sentence matters, and from that, how much each term and pair of terms does.

import { type Focus, isKeywordList, type Relevance } from '../find/relevance.ts';
import type { Request, Run } from '../method.ts';
import { neighbour, PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { topicsOf } from '../text/topics.ts';
import { best } from '../totals.ts';
import type { Length } from '../types.ts';
import { formOf } from './form.ts';
import { prominences } from './prominence.ts';

export interface Goal {
  /** By `Sentence.index`: its place in its document, times its bearing on the focus. */
  interest: Float32Array;
  /** By `Sentence.index`: whether it is near enough to the focus to fill a summary with. */
  onTopic: boolean[];
  /** What saying each concept is worth. */
  weights: Map<string, number>;
  /** Each of these must be covered. */
  foci: Focus[];
  /** So many of the statements closest to a lone focus are given, even past the length. */
  closest: number;
  /** By document: documents on the same subject have the same number. Each subject gets a sentence if there is room. */
  topics: number[];
}

// These were tuned on the development halves of NEWTS, MAC-Doc and DUC 2004, where ROUGE varies little around them.
/** What a sentence off the focus is worth beside one on it, at the default strength. */
const OFF_FOCUS = { named: 0.08, loose: 0.4 };
/** The bearing that a sentence needs at the default strength. Rather than stray, a summary stays short. */
const ON_TOPIC: Record<Length, number> = { short: 0.4, medium: 0.25, long: 0.1 };
/** The finder's best statement is the answer half of the time, and one of its best three seven times in ten. */
const CLOSEST: Record<Length, number> = { short: 1, medium: 3, long: 4 };
/** The power of a sentence's place. An answer is as good wherever it stands. */
const PLACE = { named: 0.7, asked: 0.1 };
/** The first sentence on a focus is the one that says who or what it is. */
const INTRODUCES = 1.3;
/** A document's tenth use of a term counts for less than another document's first. */
const SATURATION = 0.7;
const PAIR = 0.5;
/** A sentence that is printed again, as footers and copied stories are, adds less the second time. */
const REPRINT = 0.6;

/** Terms, and pairs of terms that follow each other. */
export const conceptsOf = (terms: readonly string[]): string[] => [
  ...terms,
  ...terms.slice(1).map((term, i) => `${terms[i]} ${term}`),
];

/** From 0 to 1 for each document: whether it is about the foci, or only uses one of their words in passing. */
function documentFits(reading: Reading, foci: readonly Focus[]): number[] {
  const fits = reading.byDocument.map(() => 0);
  for (const { scores } of foci) {
    const hits = new Map<number, { top: number; total: number }>();
    for (const [{ document }, score] of scores) {
      const { top, total } = hits.get(document) ?? { top: 0, total: 0 };
      hits.set(document, { top: Math.max(top, score), total: total + score });
    }
    const weight = Math.log(1 + fits.length / hits.size);
    for (const [document, { top, total }] of hits) fits[document] += weight * top * Math.min(total, 8) ** 0.3;
  }
  const top = best(fits, (fit) => fit) || 1;
  return fits.map((fit) => (fit / top) ** 3);
}

/** Its own score, or part of that of a neighbour, which is larger if the two have a term in common. */
function bearingOf(sentence: Sentence, reading: Reading, { scores, foci }: Relevance): number {
  const borrowed = (offset: number, part: number) => {
    const other = neighbour(reading, sentence, offset);
    if (!other || !scores[other.index]) return 0;
    return part * scores[other.index] * (other.terms.some((term) => sentence.terms.includes(term)) ? 1 : 0.6);
  };
  // Of several foci, each may fill its part of the summary, though it is commoner than another.
  const own = isKeywordList(foci) ? 0 : 0.5 * Math.max(...foci.map((focus) => focus.scores.get(sentence) ?? 0));
  return Math.max(scores[sentence.index], own, borrowed(-1, 0.3), borrowed(1, 0.2));
}

export async function goalOf(reading: Reading, relevance: Relevance, request: Request, run: Run): Promise<Goal> {
  const { strength, length = 'medium' } = request;
  const focused = relevance.foci.length > 0 && strength > 0;
  const loose = isKeywordList(relevance.foci) || relevance.foci.every((focus) => focus.loose);
  const foci = focused && !loose ? relevance.foci : [];
  const fits = focused ? documentFits(reading, relevance.foci) : reading.byDocument.map(() => 1);
  const isAsked = focused && relevance.foci.every((focus) => focus.isByMeaning);
  const floor = OFF_FOCUS[loose ? 'loose' : 'named'] ** (2 * strength);
  const needed = floor > 0.2 ? 0 : ON_TOPIC[length] * (0.5 + strength);
  const interest = new Float32Array(reading.sentences.length);
  const onTopic: boolean[] = [];
  const weights = new Map<string, number>();
  const seen = new Set<string>();
  for (const [document, sentences] of reading.byDocument.entries()) {
    const forms: number[] = [];
    for (const sentence of sentences) {
      if (sentence.index % PAUSE_EVERY === 0) await run.pause();
      forms.push(formOf(sentence));
    }
    const places = prominences(sentences, forms);
    const masses = new Map<string, number>();
    let unmet = foci;
    for (const [i, sentence] of sentences.entries()) {
      const { index, own, terms } = sentence;
      if (index % PAUSE_EVERY === 0) await run.pause();
      const bearing = focused ? bearingOf(sentence, reading, relevance) : 1;
      const left = unmet.filter(({ scores }) => forms[i] <= 0.3 || (scores.get(sentence) ?? 0) <= 0.6);
      const place = focused
        ? isAsked
          ? places[i] ** PLACE.asked
          : places[i] ** PLACE.named * (left.length < unmet.length ? INTRODUCES : 1)
        : places[i];
      unmet = left;
      interest[index] = fits[document] * (floor + (1 - floor) * bearing) * place;
      onTopic.push(fits[document] > 0.1 && bearing >= needed);
      const mass = interest[index] * Math.sqrt(forms[i]) * (seen.has(own) ? REPRINT : 1);
      seen.add(own);
      for (const concept of conceptsOf(terms)) masses.set(concept, (masses.get(concept) ?? 0) + mass);
    }
    const scale = fits[document] ** (1 - SATURATION);
    for (const [concept, mass] of masses) {
      const worth = scale * mass ** SATURATION * (concept.includes(' ') ? PAIR : 1);
      weights.set(concept, (weights.get(concept) ?? 0) + worth);
    }
  }
  const isFree = isAsked && (request.minTokens ?? request.maxTokens ?? request.adapterFile) === undefined;
  const closest = isFree ? CLOSEST[length] : 0;
  return { interest, onTopic, weights, foci, closest, topics: focused ? fits.map(() => 0) : topicsOf(reading) };
}
