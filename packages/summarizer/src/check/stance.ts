// Checks that a claim keeps the stance of its source: its "not", its "alleged", and who said it.

import { type Doubt, spanOf } from '../text/checks/doubt.ts';
import { quotationsIn } from '../text/checks/quotes.ts';
import { isHedge, isNegative, negates } from '../text/operators.ts';
import type { Claim, Passage } from '../text/support.ts';
import { type Word, wordSet } from '../text/words.ts';

const REPORTING = wordSet(`said says say saying told tells according claimed claims claim claiming argued argues argue
  insisted insists believe believes believed estimated estimates warned warns testified reported stated asserted
  contends contended suggested suggests thinks added wrote announced explained explains admitted admits`);

/** The first word with content that a negator or hedge at `at` bears on, within its clause. */
function governed(text: string, words: readonly Word[], at: number): number {
  for (let next = at + 1; next < Math.min(words.length, at + 6); next++) {
    if (/[,;:.]/.test(text.slice(words[next - 1].end, words[next].start))) break;
    if (words[next].term) return next;
  }
  return -1;
}

const negatedAt = (words: readonly Word[], at: number) =>
  words.some((_, i) => i >= at - 6 && i <= at && negates(words, i));

export function checkNegation(claim: Claim): Doubt[] {
  const doubts: Doubt[] = [];
  const code = 'negation-changed';
  for (const passage of claim.passages) {
    const { sentence: source, words, matches } = passage;
    words.forEach((word, at) => {
      if (!negates(words, at) || matches.includes(at)) return;
      const target = governed(source.text, words, at);
      // "It is not." bears on what went before.
      const kept = matches.indexOf(target >= 0 ? target : Math.max(0, at - 1));
      if (kept < 0 || claim.words.some((_, i) => matches[i] < 0 && Math.abs(i - kept) <= 6 && negates(claim.words, i)))
        return;
      const message = `The source has “${word.text}” here, which this sentence leaves out.`;
      doubts.push({ code, ...spanOf(claim, kept), message, source });
    });
  }
  claim.words.forEach((word, at) => {
    if (!negates(claim.words, at) || claim.passages.some(({ matches }) => matches[at] >= 0)) return;
    const target = governed(claim.text, claim.words, at);
    const passage = claim.passages.find(({ matches }) => matches[target] >= 0) ?? claim.passages[0];
    if (!passage) return;
    const place = passage.matches[target] ?? -1;
    if (place >= 0 ? negatedAt(passage.words, place) : isNegative(passage.words)) return;
    doubts.push({
      code,
      ...spanOf(claim, at),
      message: `The source has no “${word.text}” here.`,
      source: passage.sentence,
    });
  });
  return doubts;
}

/** "The estimated cost" and "their claims" report nothing. */
export const reports = (words: readonly Word[], at: number): boolean =>
  REPORTING.has(words[at].key) &&
  !/^(?:the|a|an|his|her|its|their|of|be|been|was|were|insurance)$/.test(words[at - 1]?.key ?? '');

function lostHedge(claim: Claim, passage: Passage): Doubt | undefined {
  const { sentence: source, words, matches } = passage;
  for (const [at, word] of words.entries()) {
    if (!isHedge(word) || claim.words.some(({ key }) => key === word.key)) continue;
    if (claim.words.some((other, i) => matches[i] < 0 && isHedge(other))) continue;
    const target = governed(source.text, words, at);
    const kept =
      target < 0 ? -1 : matches.findIndex((match, i) => match >= target && match <= target + 1 && claim.words[i].term);
    if (kept < 0) continue;
    const message = `The source qualifies this with “${word.text}”.`;
    return { code: 'attribution-lost', ...spanOf(claim, kept), message, source };
  }
}

function lostSpeaker(claim: Claim, passage: Passage, isReworded: boolean): Doubt | undefined {
  const { sentence: source, words, matches } = passage;
  if (claim.words.some((_, at) => reports(claim.words, at))) return;
  const isReport = isReworded && source.speaker && claim.text.startsWith(`${source.speaker} `);
  if (isReport && quotationsIn(source.text).length === 0) return;
  const kept = [...matches.keys()].filter((i) => matches[i] >= 0 && claim.words[i].term);
  if (kept.length < 2) return;
  const doubt = { code: 'attribution-lost', ...spanOf(claim, kept[0], kept[kept.length - 1]), source } as const;
  for (const at of words.keys()) {
    if (!reports(words, at)) continue;
    // "The council put it at" keeps the speaker of "The council estimated it at".
    const subject = words[at - 1]?.term ? matches.indexOf(at - 1) : -1;
    if (subject >= 0 && matches[subject + 1] < 0 && claim.words[subject + 1].term) return;
    // A statement may hold several sentences, and a later one's speaker is not this one's.
    if (/\p{Ll}{3}[.!?] ["“`]/u.test(source.text.slice(words[matches[kept[kept.length - 1]]].start, words[at].start)))
      continue;
    const after = kept.filter((i) => matches[i] > at).length;
    // In "..., police said." and "..., according to police." the report comes first.
    const clause = source.text.slice(0, words[at].start).split(/[,;]["'”’]* /);
    const tag = clause.length > 1 && clause[clause.length - 1].split(' ').length <= 9;
    const closes = /^(?:said|says|say|according|told)$/.test(words[at].key) || at >= words.length - 3;
    if (after >= 2 || (tag && closes)) {
      return { ...doubt, message: 'The source gives this as what someone said, not as a fact.' };
    }
  }
  const quoted = quotationsIn(source.text);
  const inside = kept.filter((i) =>
    quoted.some(({ start, end }) => words[matches[i]].start >= start && words[matches[i]].end <= end),
  );
  if (inside.length > 0.7 * kept.length && quotationsIn(claim.text).length === 0) {
    return { ...doubt, message: 'In the source these are someone’s quoted words.' };
  }
}

export const checkAttribution = (claim: Claim, isReworded: boolean): Doubt[] =>
  claim.passages.flatMap((passage) => lostHedge(claim, passage) ?? lostSpeaker(claim, passage, isReworded) ?? []);
