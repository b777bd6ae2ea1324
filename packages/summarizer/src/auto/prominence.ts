// How likely a sentence is to carry its document's point, going by where it stands and how it opens.
import type { Sentence } from '../text/reading.ts';

/** Headings and labels under which a document sums itself up. */
const SUMS_UP = /^[\d.\sIVX]*(?:abstract|(?:executive )?summary|conclusions?|key (?:findings|points))\s*(?:$|[:.—])/i;
/** Ways in which a paper, report or rule says what it is for. */
const STATES_PURPOSE =
  /\b(?:we (?:present|propose|introduce|show|find|found|conclude|recommend)|this (?:paper|study|report|work|proposal|(?:proposed )?rule) \p{L}+s)\b/iu;
/** How many sentences after such a heading count as the summary. */
const SUMMARY_SENTENCES = 8;
/** A sentence far from the opening, beside the first. */
const BODY = 0.17;

/** From 0 to 1 for each sentence of one document. `forms` tells prose from titles and scraps, which take no place. */
export function prominences(sentences: readonly Sentence[], forms: readonly number[]): number[] {
  // Most writing puts its point first. The longer it is, the longer its opening.
  const opening = 2 + sentences.length / 100;
  let place = 0;
  let sinceSummary = Infinity;
  return sentences.map(({ own: text, kind }, i) => {
    if (SUMS_UP.test(text)) sinceSummary = 0;
    else if (kind === 'heading') sinceSummary = Infinity;
    const early = BODY + (1 - BODY) / (1 + place / opening);
    const summing = sinceSummary < SUMMARY_SENTENCES ? 1 - sinceSummary / 20 : 0;
    if (forms[i] > 0.3) [place, sinceSummary] = [place + 1, sinceSummary + 1];
    return Math.max(early, summing, STATES_PURPOSE.test(text) ? Math.min(1, 2 * early) : 0);
  });
}
