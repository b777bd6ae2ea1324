// "These changes would cost £700,000" is misread after any sentence but its own predecessor. Such a line is given that
// predecessor, or left out.
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { isBound } from '../text/statements/statement.ts';
import { sum } from '../totals.ts';
import type { Job, Line } from './compose.ts';
import { bearingOf, optionOf } from './select.ts';

const POINTS_BACK =
  /^(?:(?:but|and|so|then|now|yet|however|if|unless|once|(?:after|before|beyond)(?= that,)),? |(?:\p{L}+ ){2}that )?(?:he|she|it|they|his|her|its|their|this|these|those|that|such|both)\b/iu;
/** "This report" and "it is clear that" point to nothing before them. */
const SELF_CONTAINED =
  /^(?:this (?:proposed )?(?:paper|study|report|article|document|rule|agreement|year|month|week|morning|season)|those who|it (?:is|was) \p{L}+ (?:that|to|whether))\b/iu;
/** "After the story broke, he said" has named nobody yet. */
const AFTER_OPENING = /^\p{L}[^\p{Lu},"“]*, (?:he|she|they) /u;
/** "Local fishermen share this concern." */
const ENDS_BACK = /^(?:\S+ ){1,6}(?:this|these) (?!year|month|week|morning|season|agreement|licen[cs]e)\p{L}+\.$/iu;
/** "We waive this if you move." */
const BARE_THIS = /^(?:\S+ ){2,4}this (?:if|when|unless|only|within)\b/;
const MAX_ADDED = 2;
/** A line may be dropped while the rest fill this part of the budget. */
const ENOUGH = 0.6;

export const pointsBack = (text: string): boolean =>
  [AFTER_OPENING, ENDS_BACK, BARE_THIS].some((form) => form.test(text)) ||
  (POINTS_BACK.test(text) && !SELF_CONTAINED.test(text));

/** The sentences that must come before `home`, back to one that stands alone or is in the summary. */
export function missingBefore(reading: Reading, home: Sentence, lines: readonly Line[], own = home.own): Sentence[] {
  if (!pointsBack(own)) return [];
  const missing: Sentence[] = [];
  while (missing.length <= MAX_ADDED) {
    const before = neighbour(reading, home, -1 - missing.length);
    if (before?.kind !== 'prose') break;
    // In a run of sentences that all begin with "she", any may follow the one that names her.
    if (lines.some((line) => line.home === before)) return /^(?:s?he|his|her)\b/i.test(home.own) ? [] : missing;
    missing.push(before);
    if (!pointsBack(before.own)) break;
  }
  return missing;
}

/** `chosen` is best first, and stays so. */
export function withAntecedents(chosen: readonly Line[], { reading, goal, budget }: Job): Line[] {
  const tokens = (lines: readonly Line[]) => sum(lines, ({ text }) => budget.tokensOf(text));
  let lines = [...chosen];
  for (const line of chosen.toReversed()) {
    const own = line.text.slice(line.home.lead.length);
    const missing = isBound(line.home) ? [] : missingBefore(reading, line.home, lines, own).map(optionOf);
    if (missing.length === 0) continue;
    const rest = lines.filter((other) => other !== line);
    const covers = goal.foci.some(
      (focus) => bearingOf(line, focus) > 0 && rest.every((other) => !bearingOf(other, focus)),
    );
    const needed = rest.length === 0 || covers || tokens(rest) < budget.minTokens;
    const wanted = needed || sum(rest, ({ words }) => words) < ENOUGH * budget.words;
    const added = [...lines, ...missing.slice(0, MAX_ADDED)];
    if (wanted && tokens(added) <= budget.maxTokens && (needed || missing.length <= MAX_ADDED)) lines = added;
    else if (!needed) lines = rest;
  }
  return lines;
}
