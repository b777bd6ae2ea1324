// Points out the figures and names of a sentence that text recognition was unsure of.
import type { Reading, Sentence } from '../reading.ts';
import type { Claim } from '../support.ts';
import { isCapitalized, wordsOf } from '../words.ts';
import { type Doubt, spanOf } from './doubt.ts';
import { mentionsIn } from './mentions.ts';

const MESSAGE = 'This was hard to read in the scan. Check it against the original.';

function unsureIn(source: Sentence, { documents }: Reading): string[] {
  const { text, doubtful = [] } = documents[source.document];
  return doubtful
    .filter(({ start, end }) => [source, ...source.governors].some((span) => span.start < end && span.end > start))
    .flatMap(({ start, end }) => wordsOf(text.slice(start, end)).map(({ key }) => key));
}

export function checkRecognition(claim: Claim, cited: readonly Sentence[], reading: Reading): Doubt[] {
  const unsure = new Map(cited.flatMap((source) => unsureIn(source, reading).map((key) => [key, source])));
  if (unsure.size === 0) return [];
  const numbers = mentionsIn(claim.text, claim.words, reading).filter(({ kind }) => kind === 'number');
  return claim.words.flatMap((word, at): Doubt[] => {
    const source = unsure.get(word.key);
    const isFigure = /\d/.test(word.text) || numbers.some(({ first, last }) => first <= at && at <= last);
    const matters = isFigure || (!!word.term && isCapitalized(word));
    return source && matters ? [{ code: 'reading-unsure', ...spanOf(claim, at), message: MESSAGE, source }] : [];
  });
}
