// Checks that a claim keeps what governs its source: a lead-in or a reply, a condition, and the signs of its figures.

import { type Doubt, spanOf } from '../text/checks/doubt.ts';
import { tokensOf } from '../text/likeness.ts';
import { isCondition, refutes, reverses } from '../text/operators.ts';
import type { Claim, Passage } from '../text/support.ts';
import type { Word } from '../text/words.ts';

/** The symbols that touch a figure, or stand just before it. */
function signsOf(text: string, { start, end }: Word): string {
  const before = /[^\p{L}\d]{0,4}$/u.exec(text.slice(Math.max(0, start - 5), start))?.[0].length ?? 0;
  const after = /^[^\p{L}\d\s]{0,4}/u.exec(text.slice(end, end + 4))?.[0].length ?? 0;
  return tokensOf(text)
    .filter((token) => token.start >= start - before && token.end <= end + after && !/^[\p{L}\d/?]/u.test(token.key))
    .map(({ key }) => key)
    .join('');
}

function lostSigns(claim: Claim, { sentence: source, words, matches }: Passage): Doubt[] {
  return claim.words.flatMap((word, i): Doubt[] => {
    const other = words[matches[i]];
    if (!other || !/^\d/.test(word.key) || signsOf(claim.text, word) === signsOf(source.text, other)) return [];
    const message = 'The source has another sign or symbol with this figure.';
    return [{ code: 'unsupported-number', ...spanOf(claim, i), message, source }];
  });
}

export function checkGovernors(claim: Claim): Doubt[] {
  const [passage] = claim.passages;
  if (!passage) return [];
  const { sentence: source, words, matches } = passage;
  const doubt = (message: string): Doubt[] => [
    { code: 'attribution-lost', start: 0, end: claim.text.length, message, source },
  ];
  const signs = lostSigns(claim, passage);
  const kept = matches.flatMap((match) => (words[match]?.term ? words[match].start : []));
  const isLost = (governor: string, isKept: boolean) => !isKept && (reverses(governor) || governor.includes('['));
  if (
    isLost(
      source.lead,
      kept.some((start) => start < source.lead.length),
    ) &&
    !reverses(claim.text)
  )
    return [...signs, ...doubt(`The source says this under “${source.lead.trim()}”.`)];
  if (
    isLost(
      source.tail,
      kept.some((start) => start >= source.text.length - source.tail.length),
    )
  )
    return [...signs, ...doubt(`The source goes on: “${source.tail.trim()}”.`)];
  const lost = words.find((word, at) => {
    const endsIt = /[.!?]\W* $/.test(
      source.text
        .slice(0, word.start)
        .slice(-60)
        .replace(/[^.!?]*$/, ' '),
    );
    const governs = isCondition(word)
      ? /^(?:if|unless|except|until|subject)$/.test(word.key)
      : refutes(word) && (endsIt || words[at + 1]?.key === 'that');
    return governs && !claim.words.some(({ key }) => key === word.key);
  });
  return [...signs, ...(lost ? doubt(`The source qualifies this with “${lost.text}”.`) : [])];
}
