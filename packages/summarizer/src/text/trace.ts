// Gives each sentence of a summary its sources and its warnings.
import type { SummarySentence } from '../types.ts';
import type { Doubt } from './checks/doubt.ts';
import { checkFigures } from './checks/figures.ts';
import { checkGovernors } from './checks/governors.ts';
import { checkMentions } from './checks/names.ts';
import { checkQuotes } from './checks/quotes.ts';
import { checkSplices } from './checks/splices.ts';
import { checkAttribution, checkNegation } from './checks/stance.ts';
import { checkWording } from './checks/wording.ts';
import { clean } from './clean.ts';
import { type Reading, type Sentence, sourceOf, sourcesOf } from './reading.ts';
import { splitSentences } from './sentences.ts';
import { type Claim, echoesOf, findSupport, passageOf } from './support.ts';

export interface Checked {
  claim: Claim;
  /** The passages, and the sentences that say who is meant in them. */
  cited: Sentence[];
  /** Ways in which the claim departs from its sources. */
  doubts: Doubt[];
}

function checkSentence(text: string, reading: Reading): Checked {
  const claim = findSupport(text, reading);
  const { doubts, context } = checkMentions(claim, reading);
  doubts.push(...checkQuotes(claim, reading), ...checkNegation(claim), ...checkAttribution(claim));
  if (doubts.length === 0) doubts.push(...checkGovernors(claim));
  if (doubts.length === 0 || claim.passages.length === 0) doubts.push(...checkWording(claim, context, reading));
  if (doubts.length === 0) doubts.push(...checkSplices(claim));
  return { claim, cited: [...new Set([...claim.passages.map(({ sentence }) => sentence), ...context])], doubts };
}

/** A document's own sentence, whole or with harmless cuts, which needs no checking. */
export function quoteSentence(sentence: Sentence, reading: Reading, text = sentence.text): Checked {
  const claim = findSupport(text, reading, sentence);
  return { claim: { ...claim, passages: [passageOf(claim.words, sentence)] }, cited: [sentence], doubts: [] };
}

/** Adds what the other documents say: those that agree are cited, and one that gives another figure is pointed out. */
export function presentSentence({ claim, cited, doubts }: Checked, reading: Reading): SummarySentence {
  const echoes = doubts.length > 0 || !cited[0] ? [] : echoesOf(claim, cited[0].text);
  const warnings = [...doubts, ...checkFigures(claim, reading)].map(({ code, start, end, message, source }) => ({
    code,
    start,
    end,
    message,
    ...(source && { source: sourceOf(reading, source) }),
  }));
  const sources = sourcesOf(reading, [...new Set([...cited, ...echoes])]);
  return { text: claim.text, sources, warnings };
}

/** Splits any model's output into sentences, each a slice of `text`, and traces them. */
export function traceSummary(text: string, reading: Reading): SummarySentence[] {
  const cleaned = clean(text);
  return splitSentences(cleaned.text).map(({ start, end }) => {
    const sentence = text.slice(cleaned.offsets[start], cleaned.offsets[end - 1] + 1);
    return presentSentence(checkSentence(sentence, reading), reading);
  });
}
