// Checks that each name and number is in the cited passages, and in the same place as there.
import { sameWord } from '../text/align.ts';
import { type Doubt, spanOf } from '../text/checks/doubt.ts';
import { type Mention, mentionsIn } from '../text/checks/mentions.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import type { Claim } from '../text/support.ts';
import { type Word, wordsOf } from '../text/words.ts';

/** How many sentences back the name behind a "he" or "the company" is looked for. */
const LOOK_BACK = 6;
const REFERS = /^(?:he|she|it|they|his|her|its|their|him|them|i|we|my|our|the|this|there)$/;

/** How many words on both sides of a mention are the same as those around another, up to three a side. */
function sharedContext(words: readonly Word[], mention: Mention, source: readonly Word[], other: Mention): number {
  let shared = 0;
  for (const [from, to, step] of [
    [mention.first, other.first, -1],
    [mention.last, other.last, 1],
  ]) {
    for (let k = 1; k <= 3 && sameWord(words[from + k * step], source[to + k * step]); k++) shared++;
  }
  return shared;
}

const overlaps = (a: Mention, b: Mention) => a.values.some((value) => b.values.includes(value));

/** A sentence in which each word of a name stands beside the next, as "Jane Doe" and not "Jane Roe and John Doe". */
function holdsPair(reading: Reading, a: Word, b: Word): Sentence | undefined {
  return reading.postings.get(a.term)?.find(({ terms, text }) => {
    if (!terms.includes(b.term)) return false;
    const words = wordsOf(text);
    return words.some((word, i) => sameWord(word, a) && words.slice(i + 1, i + 4).some((next) => sameWord(next, b)));
  });
}

/** Whole, and not as part of a longer one. */
function hasFigure(text: string, figure: string): boolean {
  const around = text.split(figure);
  return around.slice(1).some((after, i) => !/\d[.,]?$/.test(around[i]) && !/^(?:\d|, \d{3}\b)/.test(after));
}

/** `context` holds the further sentences that a reader needs to see who is meant. */
export function checkMentions(claim: Claim, reading: Reading): { doubts: Doubt[]; context: Sentence[] } {
  const { text, words, passages } = claim;
  const doubts: Doubt[] = [];
  const context: Sentence[] = [];
  const cited = passages.flatMap((passage) =>
    mentionsIn(passage.sentence.text, passage.words, reading).map((mention) => ({ passage, mention })),
  );
  const main = passages[0];
  for (const mention of mentionsIn(text, words, reading)) {
    const span = spanOf(claim, mention.first, mention.last);
    const written = text.slice(span.start, span.end);
    const doubt = (message: string, source = main?.sentence) =>
      doubts.push({ code: `unsupported-${mention.kind}`, ...span, message, source });
    // Scans and tokenized text have a space within a figure, as in "10, 000".
    const spaced = written.replace(/(?<=\d[.,])(?=\d)/g, ' ');
    if (spaced !== written && passages.some(({ sentence }) => hasFigure(sentence.text, spaced))) continue;
    const own = words.slice(mention.first, mention.last + 1);
    const places = cited
      .filter((other) => other.mention.kind === mention.kind)
      .map((other) => ({ ...other, fit: sharedContext(words, mention, other.passage.words, other.mention) }))
      .sort((a, b) => b.fit - a.fit);
    const same = places.find((other) => overlaps(mention, other.mention));
    const rival = places.find((other) => !overlaps(mention, other.mention));
    if (rival && rival.fit >= 2 && rival.fit > (same?.fit ?? 0) + (same ? 1 : 0)) {
      const { start, end } = spanOf(rival.passage, rival.mention.first, rival.mention.last);
      const { sentence } = rival.passage;
      doubt(`The source has “${sentence.text.slice(start, end)}” here, not “${written}”.`, sentence);
      continue;
    }
    if (mention.kind === 'number') {
      if (!same) doubt(`The cited passages do not give the figure “${written}”.`);
      continue;
    }
    const isCited = ({ term }: Word) => passages.some(({ sentence }) => sentence.terms.includes(term));
    const wholes = own.slice(1).map((word, i) => holdsPair(reading, own[i], word));
    if (own.some(({ term }) => !reading.postings.has(term)) || wholes.includes(undefined)) {
      doubt(`The documents do not name “${written}”.`);
    } else if (own.some(isCited)) {
      for (const [i, whole] of wholes.entries())
        if (whole && !(isCited(own[i]) && isCited(own[i + 1]))) context.push(whole);
    } else {
      const earlier = Array.from({ length: LOOK_BACK }, (_, k) => main && neighbour(reading, main.sentence, -1 - k));
      const named = earlier.find((sentence) => sentence?.terms.includes(own[own.length - 1].term));
      if (named && main.words.some(({ key }) => REFERS.test(key))) context.push(named);
      else doubt(`The cited passages do not name “${written}”.`);
    }
  }
  return { doubts, context };
}
