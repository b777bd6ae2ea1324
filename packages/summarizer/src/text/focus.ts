// Scores every sentence against the reader's foci, and tells which of them the documents do not cover.

import { best, sum } from '../totals.ts';
import type { Highlight, Notice } from '../types.ts';
import { neighbour, type Reading, type Sentence } from './reading.ts';
import { relatedTerms } from './related.ts';
import { isCapitalized, termsOf, type Word, wordsOf } from './words.ts';

export interface Focus {
  text: string;
  /** From 0 to 1, for the sentences that bear on it. Empty when the documents do not cover it. */
  scores: Map<Sentence, number>;
  /** The terms by which it was matched. */
  terms: ReadonlySet<string>;
  /** It names a side of any subject, such as "findings", so sentences without its words may bear on it too. */
  loose?: boolean;
  /** Its words that the documents lack, when they are too many to call it covered. */
  missing: string[];
}

export interface Relevance {
  /** Without those that only ask for a summary, such as "the main points". */
  foci: Focus[];
  /** From 0 to 1, by `Sentence.index`. */
  scores: Float32Array;
  /** False when there are foci and no sentence bears on any of them. */
  found: boolean;
  /** `focus-not-found`, if it applies. */
  notices: Notice[];
}

/** Words that ask for a summary of anything. */
const ASKING = new Set(
  termsOf(`summary summarize summarise overview gist main key important point idea takeaway story plot article document
  text paper report passage describe explain tell discuss mention happen please give list information detail general
  throughout regarding everything thing know`),
);
/** Words that frame a subject, and that a passage on the subject need not use. */
const FRAMING = new Set(
  termsOf(`impact effect affect role relationship significance issue aspect factor situation status setting like kind
  type way use get go make take do change result finding conclusion consequence implication reason cause view opinion
  think feel involve concern compare difference character theme explore place`),
);
const FRAMING_WEIGHT = 0.3;
/** A sentence that goes on about the one before it, with "he" or "this", keeps this part of its score. */
const CARRIED = 0.6;
/** So do this many sentences under a heading. */
const UNDER_HEADING = 6;
export const LEANS_BACK =
  /^\W*(?:(?:but|and|so|then|now|yet),? )?(?:he|she|it|they|his|her|its|their|this|these|those|that|such)\b/i;
/** From this many single words on, the foci are read as one topic's keywords, of which some will be absent. */
const KEYWORD_LIST = 5;
const KEYWORDS_NEEDED = 0.2;
/** The forms of a word in more sentences than this are not told apart, which would take long. */
const COMMON = 300;

function rarity(reading: Reading, scores: Map<Sentence, number>): number {
  const matches = sum(scores.values(), (score) => score);
  return Math.log(1 + reading.sentences.length / Math.max(1, matches));
}

/** How well each sentence matches one word: by its stem, a longer or shorter form of it, or a related word. */
function matchesOf(reading: Reading, { term, key }: Word): Map<Sentence, number> {
  // A stem also joins "seals" and "sealed". The word itself, in the singular or plural, is surer.
  const singular = (word: string) => word.replace(/(?:ies|es|[esy])$/, '');
  const isExact = (word: Word) => word.term === term && singular(word.key) === singular(key);
  const holders = reading.postings.get(term) ?? [];
  const exact = new Set(holders.length > COMMON ? holders : holders.filter(({ text }) => wordsOf(text).some(isExact)));
  // The more often the documents use the word itself, the less they mean it by others.
  const trust = Math.max(0.4, 1 - 0.06 * exact.size);
  const weights = new Map([...relatedTerms(term)].map(([other, weight]) => [other, trust * weight]));
  for (const other of reading.postings.keys()) {
    const [short, long] = other.length < term.length ? [other, term] : [term, other];
    const unspaced = term.charCodeAt(0) > 0xe00;
    if ((unspaced || (short.length >= 6 && long.length - short.length <= 3)) && long.startsWith(short)) {
      weights.set(other, 0.7);
    }
  }
  weights.set(term, trust);
  const matches = new Map([...exact].map((sentence) => [sentence, 1]));
  for (const [other, weight] of weights) {
    for (const sentence of reading.postings.get(other) ?? []) {
      matches.set(sentence, 1 - (1 - (matches.get(sentence) ?? 0)) * (1 - weight));
    }
  }
  return matches;
}

/** Whether the documents use a word only within some other name: the "John" of "John Kerry", for "John Smith". */
function namesAnother(reading: Reading, { term }: Word, isLast: boolean): boolean {
  const uses = (reading.postings.get(term) ?? []).slice(0, 50).map(({ text }) => {
    const words = wordsOf(text);
    const at = words.findIndex((word) => word.term === term);
    const beside = words[isLast ? at - 1 : at + 1];
    return isCapitalized(words[at]) && !!beside?.term && isCapitalized(beside);
  });
  return uses.length > 0 && uses.every(Boolean);
}

function scoreFocus(reading: Reading, text: string): Focus | undefined {
  const all = wordsOf(text);
  const content = all.filter((word, i) => word.term && all.findIndex(({ term }) => term === word.term) === i);
  const asked = content.filter(({ term }) => !ASKING.has(term) || (all.length === 1 && reading.postings.has(term)));
  if (asked.length === 0) return content.length > 0 ? undefined : literalFocus(reading, text);
  const parts = asked.map((word) => ({ word, matches: matchesOf(reading, word), frames: FRAMING.has(word.term) }));
  const needed = parts.filter((part) => !part.frames);
  const absent = needed.filter((part) => part.matches.size === 0);
  const present = needed.filter((part) => part.matches.size > 0);
  // "Findings" or "What is the setting?" can be asked of any text, whatever words it uses.
  if (needed.length === 0 && parts.every((part) => part.matches.size === 0)) return undefined;

  const scores = new Map<Sentence, number>();
  const terms = new Set(asked.flatMap(({ term }) => [term, ...relatedTerms(term).keys()]));
  const isName = ({ word }: (typeof parts)[number]) =>
    (reading.capitals.get(word.key) ?? 0) > 0 || (all.length > 3 && word !== all[0] && isCapitalized(word));
  const isLast = (part: (typeof parts)[number]) => part === needed.at(-1);
  const mistaken =
    absent.length > 0 && all.length <= 3 && present.every((p) => namesAnother(reading, p.word, isLast(p)));
  const strangers = absent.filter(({ word }) => isCapitalized(word) && word !== all[0]);
  // A surname stands for the whole name, and a question about someone in the documents is put in the reader's words.
  const named = present.some((part) => isName(part) && (all.length > 3 ? strangers.length === 0 : isLast(part)));
  const covered = !mistaken && (named || absent.length === 0 || present.length > absent.length + strangers.length);
  const missing = covered ? [] : absent.map(({ word }) => word.text);
  if (!covered && (mistaken || present.length < absent.length + strangers.length))
    return { text, scores, terms, missing };

  for (const { matches, frames } of parts) {
    const weight = rarity(reading, matches) * (frames ? FRAMING_WEIGHT : 1);
    for (const [sentence, match] of matches) scores.set(sentence, (scores.get(sentence) ?? 0) + weight * match);
  }
  const top = best(scores.values(), (score) => score) ?? 1;
  // Half of a phrase is worth less than half of it, but a surname is nearly as good as the whole name.
  const power = all.length <= 3 && present.every(isName) ? 0.5 : needed.length > 1 && all.length <= 4 ? 2 : 1;
  for (const [sentence, score] of scores) scores.set(sentence, (score / top) ** power);
  for (const [sentence, score] of [...scores]) {
    for (let offset = 1; sentence.kind === 'heading' && offset <= UNDER_HEADING; offset++) {
      const under = neighbour(reading, sentence, offset);
      if (!under || under.kind === 'heading') break;
      scores.set(under, 1 - (1 - (scores.get(under) ?? 0)) * (1 - CARRIED * score));
    }
    const next = neighbour(reading, sentence, 1);
    if (next && LEANS_BACK.test(next.own)) scores.set(next, Math.max(scores.get(next) ?? 0, CARRIED * score));
  }
  return { text, scores, terms, missing, loose: needed.length === 0 };
}

/** A focus without content words, such as "May" or "$", is looked for as it was typed. */
function literalFocus(reading: Reading, text: string): Focus | undefined {
  if (wordsOf(text).length > 2) return undefined;
  const keys = (words: string) =>
    ` ${wordsOf(words)
      .map((word) => word.key)
      .join(' ')} `;
  const wanted = keys(text);
  const holds = (sentence: Sentence) =>
    wanted.trim() ? keys(sentence.text).includes(wanted) : sentence.text.includes(text);
  const scores = new Map(reading.sentences.filter(holds).map((sentence) => [sentence, 1]));
  return { text, scores, terms: new Set(), missing: scores.size > 0 ? [] : [text] };
}

export const isKeywordList = (foci: readonly Focus[]): boolean =>
  foci.length >= KEYWORD_LIST && foci.every(({ text }) => !text.includes(' '));

function noticesOf(foci: readonly Focus[]): Notice[] {
  const lacking = foci.filter((focus) => focus.missing.length > 0);
  if (lacking.length === 0 || (isKeywordList(foci) && foci.length - lacking.length >= KEYWORDS_NEEDED * foci.length))
    return [];
  const named = lacking.map(({ text, scores, missing }) =>
    scores.size > 0 ? `“${missing.join(' ')}” (of “${text}”)` : `“${text}”`,
  );
  const advice = foci.some(({ scores }) => scores.size > 0)
    ? 'The summary covers the rest of the focus.'
    : 'Try other words, or no focus.';
  return [{ code: 'focus-not-found', message: `Nothing was found on ${named.join(' or ')}. ${advice}` }];
}

export function scoreSentences(reading: Reading, texts: readonly string[]): Relevance {
  const foci = texts.flatMap((text) => scoreFocus(reading, text) ?? []);
  const totals = new Float32Array(reading.sentences.length);
  for (const { scores } of foci) {
    // Of several foci, one that is everywhere says less about a sentence.
    const weight = rarity(reading, scores);
    for (const [{ index }, score] of scores) totals[index] += weight * score;
  }
  const top = best(totals, (total) => total) ?? 0;
  const scores = top > 0 ? totals.map((total) => total / top) : totals;
  return { foci, scores, found: top > 0 || foci.length === 0, notices: noticesOf(foci) };
}

export function highlightsOf(reading: Reading, scores: ArrayLike<number>): Highlight[] {
  return reading.sentences
    .filter(({ index }) => scores[index] >= 0.1)
    .map(({ document, start, end, index }) => ({ document, start, end, score: Math.round(scores[index] * 100) / 100 }));
}
