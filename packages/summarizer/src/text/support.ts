// Finds the sentences of the documents that a summary's sentence rests on.

import { best, sum } from '../totals.ts';
import { align } from './align.ts';
import { saySame } from './likeness.ts';
import { type Reading, rarity, type Sentence } from './reading.ts';
import { termsIn, termsOf, type Word, wordsOf } from './words.ts';

/** A source sentence, lined up with the summary's. */
export interface Passage {
  sentence: Sentence;
  words: Word[];
  /** For each word of the summary's sentence, its index in `words`, or -1. */
  matches: number[];
}

/** A sentence of a summary, with what it was made from. */
export interface Claim {
  text: string;
  words: Word[];
  /** The main one first; each further one accounts for words that those before it do not. */
  passages: Passage[];
  /** Other sentences with much of the same wording, closest first. */
  similar: Sentence[];
}

const SHORTLIST = 12;
const MAX_PASSAGES = 3;
const ECHO_TRIES = 3;

export function passageOf(words: readonly Word[], sentence: Sentence): Passage {
  const source = wordsOf(sentence.text);
  return { sentence, words: source, matches: align(words, source) };
}

/** `expected` wins a tie: it is the sentence that the model was pointed to. `among` are all that the model read. */
export function findSupport(text: string, reading: Reading, expected?: Sentence, among?: ReadonlySet<Sentence>): Claim {
  const words = wordsOf(text);
  const overlap = new Map<Sentence, number>();
  for (const term of termsIn(words)) {
    const weight = rarity(reading, term);
    for (const sentence of reading.postings.get(term) ?? [])
      overlap.set(sentence, (overlap.get(sentence) ?? 0) + weight);
  }
  const closeness = (sentence: Sentence) =>
    (overlap.get(sentence) ?? 0) + (sentence === expected ? 0.01 : 0) - sentence.words * 1e-4;
  const similar = [...overlap.keys()].sort((a, b) => closeness(b) - closeness(a));
  const shortlist = similar
    .filter((sentence) => !among || among.has(sentence))
    .slice(0, SHORTLIST)
    .map((sentence) => passageOf(words, sentence));

  const passages: Passage[] = [];
  const open = new Set(words.keys());
  while (passages.length < MAX_PASSAGES) {
    const held = ({ sentence }: Passage) => [...open].filter((i) => sentence.terms.includes(words[i].term));
    const inRun = ({ matches }: Passage, i: number) => matches[i] > 0 && matches[i - 1] === matches[i] - 1;
    const main = passages[0]?.sentence;
    const near = ({ sentence }: Passage) =>
      main?.document === sentence.document ? 1 / (1 + Math.abs(sentence.index - main.index)) : 0;
    const next = best(shortlist, (p) => held(p).length + 0.5 * sum(open, (i) => +inRun(p, i)) + near(p));
    // One shared word is chance, unless it is all that there is.
    if (!next || new Set(held(next).map((i) => words[i].term)).size < (main ? 2 : 1)) break;
    passages.push(next);
    for (const i of [...open]) if (next.matches[i] >= 0 || next.sentence.terms.includes(words[i].term)) open.delete(i);
  }
  return { text, words, passages, similar };
}

/** The part of `terms`, by rarity, that `others` holds. */
export function heldShare(reading: Reading, terms: readonly string[], others: readonly string[]): number {
  const weight = (term: string) => rarity(reading, term);
  const held = terms.filter((term) => others.includes(term));
  return sum(held, weight) / (sum(terms, weight) || 1);
}

/** In each document that is not cited yet, a close sentence that says the same as `said`. */
export function echoesOf({ passages, similar }: Claim, said: string): Sentence[] {
  const cited = new Set(passages.map(({ sentence }) => sentence.document));
  const tries = new Map<number, number>();
  const least = 0.7 * termsOf(said).length;
  return similar.filter(({ document, text, terms }) => {
    tries.set(document, (tries.get(document) ?? 0) + 1);
    if (cited.has(document) || (tries.get(document) ?? 0) > ECHO_TRIES || terms.length < least) return false;
    return saySame(said, text) && cited.add(document);
  });
}
