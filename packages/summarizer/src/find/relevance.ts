// What was found on each focus, as one score for each statement, with what the reader must be told of it.
import { type Reading, type Sentence, sourceOf } from '../text/reading.ts';
import { best, sum } from '../totals.ts';
import type { Highlight, Notice, Source } from '../types.ts';

export interface Focus {
  text: string;
  /** From 0 to 1, for the statements that bear on it. Empty when the documents do not cover it. */
  scores: Map<Sentence, number>;
  /** The terms by which it was matched. */
  terms: ReadonlySet<string>;
  /** It names a side of any subject, such as "findings", so statements without its words may bear on it too. */
  loose?: boolean;
  /** It names no subject: it only asks for a summary, or has only words that could be asked of any text. */
  general?: 'asked' | 'unmatched';
  /** It was ranked by meaning, which says more of a statement than its place in the document does. */
  isByMeaning?: boolean;
  /** Its words that the documents lack, when they are too many to call it covered. */
  missing: string[];
  /** Those that they lack, when it is taken as covered but may not be. */
  doubted?: string[];
  /** For one that is not covered: the closest statements, best first. */
  nearest?: Sentence[];
}

export interface Relevance {
  /** Without the general ones. */
  foci: Focus[];
  /** From 0 to 1, by `Sentence.index`. */
  scores: Float32Array;
  /** False when there are foci and no statement bears on any of them. */
  found: boolean;
  notices: Notice[];
  nearest: Source[];
}

/** From this many single words on, the foci are read as one topic's keywords, of which some will be absent. */
const KEYWORD_LIST = 5;
const KEYWORDS_NEEDED = 0.2;
export const NEAREST = 3;

/** A focus may have two entries, for two things to cover. */
const countOf = (foci: readonly Focus[]) => new Set(foci.map(({ text }) => text)).size;

export const isKeywordList = (foci: readonly Focus[]): boolean =>
  countOf(foci) >= KEYWORD_LIST && foci.every(({ text }) => !text.includes(' '));

export const rarityOf = (reading: Reading, scores: Map<Sentence, number>): number =>
  Math.log(
    1 +
      reading.sentences.length /
        Math.max(
          1,
          sum(scores.values(), (score) => score),
        ),
  );

const quoted = (texts: readonly string[]) => texts.map((text) => `“${text}”`).join(' or ');

function lackingIn(foci: readonly Focus[]): Focus[] {
  const lacking = foci.filter((focus) => focus.missing.length > 0);
  return isKeywordList(foci) && countOf(foci) - lacking.length >= KEYWORDS_NEEDED * countOf(foci) ? [] : lacking;
}

function notFound(foci: readonly Focus[], byMeaning: boolean): Notice[] {
  const named = lackingIn(foci).map(({ text, scores, missing }) =>
    scores.size > 0 ? `“${missing.join(' ')}” (of “${text}”)` : `“${text}”`,
  );
  if (named.length === 0) return [];
  const how = byMeaning ? '' : ' Only words were matched, not their meaning.';
  const advice = foci.some(({ scores }) => scores.size > 0)
    ? 'The summary covers the rest of the focus.'
    : 'Try other words, or no focus.';
  return [{ code: 'focus-not-found', message: `Nothing was found on ${named.join(' or ')}.${how} ${advice}` }];
}

function uncertain(foci: readonly Focus[]): Notice[] {
  const words = isKeywordList(foci) ? [] : foci.flatMap(({ doubted = [] }) => doubted);
  const message = `These are the closest passages, and they may not be an answer: the documents do not mention ${quoted(words)}.`;
  return words.length > 0 ? [{ code: 'focus-uncertain', message }] : [];
}

function passedOver(all: readonly Focus[]): Notice[] {
  const outcome = all.every(({ general }) => general)
    ? 'the summary is a general one'
    : 'the summary follows the rest of the focus';
  return all.flatMap(({ text, general }): Notice[] => {
    const why = general === 'asked' ? 'names no subject' : 'could not be matched by its words';
    return general ? [{ code: 'focus-general', message: `“${text}” ${why}, so ${outcome}.` }] : [];
  });
}

/** `byMeaning` says whether all that was read was also searched by meaning. */
export function relevanceOf(reading: Reading, all: readonly Focus[], byMeaning: boolean): Relevance {
  const foci = all.filter(({ general }) => !general);
  const totals = new Float32Array(reading.sentences.length);
  for (const { scores } of foci) {
    // Of several foci, one that is everywhere says less about a statement.
    const weight = rarityOf(reading, scores);
    for (const [{ index }, score] of scores) totals[index] += weight * score;
  }
  const top = best(totals, (total) => total) ?? 0;
  return {
    foci,
    scores: top > 0 ? totals.map((total) => total / top) : totals,
    found: top > 0 || foci.length === 0,
    notices: [...notFound(foci, byMeaning), ...uncertain(foci), ...passedOver(all)],
    nearest: [...new Set(lackingIn(foci).flatMap(({ nearest = [] }) => nearest))].map((each) =>
      sourceOf(reading, each),
    ),
  };
}

export function highlightsOf(reading: Reading, scores: ArrayLike<number>): Highlight[] {
  return reading.sentences
    .filter(({ index }) => scores[index] >= 0.1)
    .map(({ document, start, end, index }) => ({ document, start, end, score: Math.round(scores[index] * 100) / 100 }));
}
