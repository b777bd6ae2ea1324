// Whether a later statement can be about the very thing that an earlier one is, and so take its place. To strike out
// what still stands is the worse error, so in doubt both stand.
import { termsOf } from '../text/words.ts';
import { withoutValues } from './times.ts';

/** By which a statement says that it takes an earlier one back. */
export const REVERSES =
  /\b(?:instead|after all|no longer|any ?more|revers\w+|overturn\w*|rescind\w*|scra(?:p|tch)\w*|cancel\w*|chang\w+ (?:that|our|of plan|it|to)|rather than|mov\w+ (?:it|that|from|back|forward)|postpon\w+|switch\w*)\b/i;

/** These say that something was settled, and not what. */
const OF_SETTLING = new Set(
  termsOf(`decided decision agreed approved resolved voted motion moved carried failed passed go let last week month meeting
  time previously originally instead unfortunately sorry please note new`),
);

const matterOf = (text: string) => termsOf(withoutValues(text)).filter((term) => !OF_SETTLING.has(term));

/**
 * They must have a term in common. Where the later says that it is a change, it may have other particulars after the
 * same subject. Where it does not, a word that each has and the other lacks may name another thing.
 */
export function areOnOneThing(earlier: string, later: string, isAnnounced: boolean): boolean {
  const terms = [earlier, later].map(matterOf);
  const isShared = (term: string) => terms.every((own) => own.includes(term));
  // "Version 4.1" and "4.1 rc2" are two things.
  const isNumberedAlike = terms
    .flat()
    .every((term) => !/^\d/.test(term) || isShared(term) || terms.some((own) => !own.some((each) => /^\d/.test(each))));
  if (!terms[0].some(isShared) || !isNumberedAlike) return false;
  return terms.some((own) => (isAnnounced ? isShared(own[0]) : own.every(isShared)));
}
