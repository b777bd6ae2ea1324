// Whether a later statement can be about the very thing that an earlier one is, and so take its place. To strike out
// what still stands is the worse error, so in doubt both stand.
import { termsOf, wordsOf } from '../text/words.ts';
import { withoutValues } from './times.ts';

/** By which a statement says that it takes an earlier one back. */
export const REVERSES =
  /\b(?:instead|after all|no longer|any ?more|revers\w+|overturn\w*|rescind\w*|scra(?:p|tch)\w*|cancel\w*|chang\w+ (?:that|our|of plan|it|to)|rather than|(?:mov|push|br(?:ing|ought))\w* (?:it|that|from|back|forward)|(?:ha(?:s|ve)|been|was|were) moved to|called off|postpon\w+|reschedul\w+|not (?:to )?(?:go ahead|proceed)|switch\w* (?:it|to|from))\b/i;

/** These say that something was settled, and not what. */
const OF_SETTLING = new Set(
  termsOf(`decided decision agreed approved resolved voted motion moved carried failed passed go let last week month meeting
  time previously originally cancel scrap postpone reverse rescind overturn change switch longer instead unfortunately sorry please note new`),
);

/** The "The council" of "The council approved", which is the same whatever is decided. */
const BODY = /^.{0,60}?\b(?=(?:decided|agreed|approved|resolved|voted|adopted|rejected)\b)/i;

const matterOf = (text: string) =>
  termsOf(withoutValues(text.replace(BODY, ''))).filter((term) => !OF_SETTLING.has(term));

/** The "borehole" of "not to go ahead with the borehole, and to use the mains". */
function takenBackIn(text: string): string[] {
  const verb = REVERSES.exec(text);
  const rest = /^ (?:with |of )?(?:the|our|that) ([^,;.]+)/i.exec(verb ? text.slice(verb.index + verb[0].length) : '');
  const words = wordsOf(rest?.[1] ?? '');
  const terms = words.map(({ term }) => term);
  const end = terms.indexOf('');
  // What "for" or "of" goes on to name may be another.
  const goesOn = end >= 0 && !/^(?:and|but|to|until|because)$/.test(words[end].key);
  return goesOn ? [] : terms.slice(0, end < 0 ? undefined : end);
}

/** It takes something back without naming that outright, and has what the earlier one is chiefly about. */
export const mayTakeBack = (later: string, earlier: string): boolean =>
  REVERSES.test(later) && takenBackIn(later).length === 0 && termsOf(later).includes(matterOf(earlier)[0]);

/** As "Forget Vodafone" does, of what chose that. A day is no name, and "Ann" is not in "Annual". */
export function namesToDrop(later: string, earlier: string): boolean {
  const dropped =
    /(?<!(?:not|n['’]t|never) )\b(?:[Ff]orget|[Dd]rop|[Ss]crap|instead of|rather than) (?:about )?(\p{Lu}\p{L}+)/u;
  const name = dropped.exec(later)?.[1];
  return !!name && withoutValues(name) === name && wordsOf(earlier).some(({ text }) => text === name);
}

/**
 * Unless the later says that it is a change, they must have the same terms: one more may name another thing. If it does,
 * it may name less, or put other particulars after the same opening.
 */
export function areOnOneThing(earlier: string, later: string, isAnnounced: boolean): boolean {
  const [old, now] = [earlier, later].map(matterOf);
  const shared = old.filter((term) => now.includes(term));
  if (shared.length === 0 || !isAnnounced)
    return shared.length > 0 && shared.length === Math.max(old.length, now.length);
  // "Version 4.1" and "4.1 rc2" are two things.
  const [numbers, others] = [old, now].map((terms) => terms.filter((term) => /^\d/.test(term)).join());
  if (numbers && others && numbers !== others) return false;
  const taken = takenBackIn(later);
  if (taken.length > 0 && taken.every((term) => old.includes(term))) return true;
  return shared.length === now.length || (old[0] === now[0] && (shared.length > 1 || /\binstead\b/i.test(later)));
}
