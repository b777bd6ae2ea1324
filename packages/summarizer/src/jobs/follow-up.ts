// Reads a question in the light of those before it: "and do I get my money back?" is about cancelling.
import { type Relevance, relevanceOf } from '../find/relevance.ts';
import { wantedBy } from '../find/wanted.ts';
import type { Earlier } from '../method.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { termsOf } from '../text/words.ts';
import type { Span } from '../types.ts';

/** It opens as a continuation does, or points at something that it does not name. */
const LEANS =
  /^\W*(?:and|but|so|also|then|or|ok(?:ay)?|what (?:if|about)|how about)\b|\b(?:it|its|that|this|they|them|their|those|these|he|she|his|her|him|there|then|else|afterwards|still|too|instead)\b/i;
/** A question of so few terms cannot stand alone. */
const FEW_TERMS = 3;
/** The part of a score that comes from being asked together with the earlier questions. */
const TOGETHER = 0.5;
/** What is left of the score of a statement that has been given already, unless it answers this question by itself. */
const SAID = 0.2;

/** A brief question says little but what kind of answer it wants. A statement that has one gains this. */
const OF_KIND = 0.3;

const leans = (focus: string) => LEANS.test(focus) || termsOf(focus).length <= FEW_TERMS;

/** The questions that it goes on from, back to one that stands alone. */
export function threadOf(focus: string, earlier: readonly Earlier[]): string[] {
  const asked = earlier.flatMap((each) => each.focus?.join(' ') || []);
  if (!leans(focus) || asked.length === 0) return [];
  const root = Math.max(
    0,
    asked.findLastIndex((each) => !leans(each)),
  );
  return [...new Set([asked[root], asked[asked.length - 1]])];
}

export async function followUp(
  focus: string,
  earlier: readonly Earlier[],
  reading: Reading,
  isByMeaning: boolean,
  search: (foci: readonly string[]) => Promise<Relevance>,
): Promise<Relevance> {
  const thread = threadOf(focus, earlier);
  const own = await search([focus]);
  if (thread.length === 0) return own;
  const [alone] = own.foci;
  // What it names itself must be there. The earlier subject is no answer to it.
  if (alone && alone.scores.size === 0 && termsOf(focus).length > 1) return own;
  const [together] = (await search([`${thread.join(' ')} ${focus}`])).foci;
  if (!together?.scores.size) return own;
  const cited = earlier.flatMap(({ sentences }) => sentences.flatMap(({ sources }) => sources));
  const isCited = (document: number, { start }: Span) =>
    cited.some((each) => each.document === document && each.start === start);
  const kind = wantedBy(focus);
  const scores = new Map<Sentence, number>();
  for (const each of new Set([...(alone?.scores.keys() ?? []), ...together.scores.keys()])) {
    const itself = alone?.scores.get(each) ?? 0;
    const score = (1 - TOGETHER) * itself + TOGETHER * (together.scores.get(each) ?? 0);
    const wasSaid = [each, ...(each.list ? each.governors.slice(-1) : [])].some((span) => isCited(each.document, span));
    scores.set(
      each,
      (kind?.test(each.own) ? Math.sqrt(score) + OF_KIND : score) * (wasSaid ? Math.max(SAID, itself) : 1),
    );
  }
  const top = Math.max(...scores.values());
  for (const [each, score] of scores) scores.set(each, score / top);
  const base = alone?.scores.size ? alone : { ...together, doubted: [] };
  return relevanceOf(reading, [{ ...base, text: focus, scores, missing: [] }], isByMeaning);
}
