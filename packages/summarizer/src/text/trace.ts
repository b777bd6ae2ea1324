// Gives each sentence of a summary its sources and its warnings.
import type { SummarySentence, Warning } from '../types.ts';
import type { Doubt } from './checks/doubt.ts';
import { checkFigures } from './checks/figures.ts';
import { checkRecognition } from './checks/recognition.ts';
import { type Reading, type Sentence, sourceOf, sourcesOf } from './reading.ts';
import { type Claim, echoesOf, findSupport, passageOf } from './support.ts';

export interface Checked {
  claim: Claim;
  /** The passages, and the sentences that say who is meant in them. */
  cited: Sentence[];
  /** Ways in which the claim departs from its sources. */
  doubts: Doubt[];
}

/** A document's own sentence, whole or with harmless cuts, which needs no checking. */
export function quoteSentence(sentence: Sentence, reading: Reading, text = sentence.text): Checked {
  const claim = findSupport(text, reading, sentence);
  return { claim: { ...claim, passages: [passageOf(claim.words, sentence)] }, cited: [sentence], doubts: [] };
}

export const warningsOf = (doubts: readonly Doubt[], reading: Reading): Warning[] =>
  doubts.map(({ code, start, end, message, source }) => ({
    code,
    start,
    end,
    message,
    ...(source && { source: sourceOf(reading, source) }),
  }));

/** Adds what the other documents say: those that agree are cited, and one that gives another figure is pointed out. */
export function presentSentence({ claim, cited, doubts }: Checked, reading: Reading): SummarySentence {
  const echoes = doubts.length > 0 || !cited[0] ? [] : echoesOf(claim, cited[0].text);
  const all = [...doubts, ...checkFigures(claim, reading), ...checkRecognition(claim, cited, reading)];
  const sources = sourcesOf(reading, [...new Set([...cited, ...echoes])]);
  return { text: claim.text, sources, warnings: warningsOf(all, reading) };
}
