// Holds any text to the documents, sentence by sentence: by its words, and by the checker where there is one.
import type { Run } from '../method.ts';
import { checkQuotes } from '../text/checks/quotes.ts';
import type { Reading } from '../text/reading.ts';
import { type Claim, findSupport } from '../text/support.ts';
import { type Checked, presentSentence } from '../text/trace.ts';
import type { SummarySentence } from '../types.ts';
import { claimsIn } from './claims.ts';
import { withEntailment } from './entailment.ts';
import { checkGovernors } from './governors.ts';
import { checkMentions } from './names.ts';
import { checkSplices } from './splices.ts';
import { checkAttribution, checkNegation } from './stance.ts';
import { checkWording } from './wording.ts';

/**
 * By words alone. `isReworded` is for our own writer, whose joints and speakers are checked apart: other words than the
 * source's, and one speaker's remarks in one sentence, are then no ground for doubt.
 */
export function doubtsOn(claim: Claim, reading: Reading, { isReworded = false } = {}): Checked {
  const { doubts, context } = checkMentions(claim, reading);
  doubts.push(...checkQuotes(claim, reading), ...checkNegation(claim), ...checkAttribution(claim, isReworded));
  if (doubts.length === 0) doubts.push(...checkGovernors(claim));
  if ((doubts.length === 0 && !isReworded) || claim.passages.length === 0)
    doubts.push(...checkWording(claim, context, reading));
  if (doubts.length === 0) doubts.push(...checkSplices(claim, isReworded));
  return { claim, cited: [...new Set([...claim.passages.map(({ sentence }) => sentence), ...context])], doubts };
}

const checkWords = (text: string, reading: Reading) => doubtsOn(findSupport(text, reading), reading);

/** By words alone. Each sentence is a slice of `text`. */
export const traceSummary = (text: string, reading: Reading): SummarySentence[] =>
  claimsIn(text).map((claim) => presentSentence(checkWords(claim, reading), reading));

export async function checkSummary(text: string, reading: Reading, run: Run): Promise<SummarySentence[]> {
  const claims = claimsIn(text);
  const sentences: SummarySentence[] = [];
  for (const claim of claims) {
    await run.pause();
    sentences.push(presentSentence(await withEntailment(checkWords(claim, reading), reading, run), reading));
    if (run.checker) run.progress({ stage: 'check', done: sentences.length / claims.length });
  }
  return sentences;
}
