// Checks that a claim's words come from its sources at all, and not from places that have nothing to do with each other.

import type { Doubt } from '../text/checks/doubt.ts';
import { mentionsIn } from '../text/checks/mentions.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { type Claim, heldShare } from '../text/support.ts';
import { termsIn } from '../text/words.ts';

/** The part of a claim's terms, by rarity, that its sources must hold. */
const SUPPORTED = 0.85;

export function checkWording(
  { text, words, passages }: Claim,
  context: readonly Sentence[],
  reading: Reading,
): Doubt[] {
  const doubt = (message: string): Doubt[] => [
    { code: 'weak-support', start: 0, end: text.length, message, source: passages[0]?.sentence, isOfWording: true },
  ];
  if (passages.length === 0) return doubt('Nothing in the documents resembles this sentence.');
  const main = passages[0].sentence;
  // Numbers have a check of their own, which knows that "twelve" is 12.
  const numbers = mentionsIn(text, words, reading).filter(({ kind }) => kind === 'number');
  const terms = termsIn(words.filter((_, i) => !numbers.some(({ first, last }) => i >= first && i <= last)));
  if (terms.length === 0) return [];
  const share = (sentences: Sentence[]) =>
    heldShare(
      reading,
      terms,
      [...sentences, ...context].flatMap((sentence) => sentence.terms),
    );
  const cited = passages.map(({ sentence }) => sentence);
  if (share(cited) < SUPPORTED) return doubt('Part of this sentence is not in the cited passages.');
  const adjacent = cited.filter(
    ({ document, index }) => document === main.document && Math.abs(index - main.index) <= 1,
  );
  return share(adjacent) < SUPPORTED ? doubt('This sentence joins passages that stand apart in the documents.') : [];
}
