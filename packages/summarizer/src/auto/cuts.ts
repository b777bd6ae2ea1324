// Which words a sentence can lose and still say only what it said. Nothing may go unless it is known to be harmless.
//
// A plain report of a past event stays true without its details: who moved patients to a school on Monday did move
// patients. A rule, a condition, a denial or a superlative does not, since each detail narrows it.
import { isBound, isHedge, isModal, limits } from '../text/operators.ts';
import { isCapitalized, type Word, wordSet } from '../text/words.ts';

export interface Worded {
  text: string;
  words: readonly Word[];
}

const PAST =
  wordSet(`was were had did took made went came gave got found left lost won began became fell rose held led met
  ran saw sent wrote paid sold bought spent built broke fled flew drove fought caught struck stole threw grew shot died`);
const PRESENT = wordSet('is are am be does do');
const SUBORDINATES = wordSet('that which who whom whose when where while as');
const DETERMINERS = wordSet('the a an his her its their our this these those him them');
/** Past duties and rights are rules too. */
const BINDING =
  /^(?:requir|oblig|order|agree|promis|pledg|entitl|allow|permit|ban(?:s|ned)?$|prohibit|forb[ia]d|demand|instruct|eligib|appl(?:y|ies)$)/;
const RANKING =
  /^(?:first|second|third|best|worst|than|between|per|average|total|record|\p{L}{2,}(?<![qu]u|prot|inter|arr|sugg|cont|inv|for|harv|w|unr|mod|prie|hon)est)$/u;
/** A thing so described may not be that thing at all. */
const UNREAL =
  /^(?:attempted|planned|proposed|failed|supposed|reported|expected|estimated|intended|simulated|suspended|threatened|presumed)$/;
const TIMES =
  /^(?:\p{L}{3,6}day|today|tonight|morning|afternoon|evening|night|week|weekend|month|year|spring|summer|autumn|winter)$/u;
const AROUND_TIMES = wordSet('on last this early earlier late');
const OPENS_DETAIL = wordSet('in on at near during outside inside across after when while with from for');
const CONNECTIVES = wordSet('but and however meanwhile also moreover furthermore');
const HONORIFICS = wordSet('mr mrs ms dr');

const gapBefore = ({ text, words }: Worded, at: number) => text.slice(words[at - 1]?.end ?? 0, words[at]?.start);
const qualifies = (words: readonly Word[], at: number) => limits(words, at) || isModal(words[at]) || isHedge(words[at]);

/** Whether its main verb is in the past. "Goods stored in the garage" has no verb, so "-ed" needs an object. */
function isPast(words: readonly Word[]): boolean {
  for (const [at, word] of words.entries()) {
    if (PRESENT.has(word.key) || isModal(word) || (at > 0 && SUBORDINATES.has(word.key))) return false;
    const next = words[at + 1];
    const hasObject = next && (DETERMINERS.has(next.key) || /^[\p{Lu}\d]|^about$/u.test(next.text));
    if (at > 0 && (PAST.has(word.key) || (/..[^e]ed$/.test(word.key) && hasObject))) return true;
  }
  return false;
}

const isPlain = (words: readonly Word[]): boolean =>
  words.every((word, at) => {
    if (at === 0 && CONNECTIVES.has(word.key)) return true;
    const isLast = word.key === 'last' && words[at - 1]?.key === 'the';
    const isUniversal = /^(?:all|every|each|any|most|least|few)$/.test(word.key) && words[at - 1]?.key !== 'at';
    return !(
      qualifies(words, at) ||
      PRESENT.has(word.key) ||
      BINDING.test(word.key) ||
      RANKING.test(word.key) ||
      isLast ||
      isUniversal
    );
  });

/** Whether the words from `from` up to `to` can go. */
export function isHarmless(sentence: Worded, from: number, to: number): boolean {
  const { words } = sentence;
  const cut = words.slice(from, to);
  const [first, last, before, after] = [cut[0], cut[cut.length - 1], words[from - 1], words[to]];
  if (from === 0 && to === 1 && CONNECTIVES.has(first.key)) return true;
  if (cut.some((_, i) => qualifies(words, from + i))) return false;
  const [isSetOff, isClosed] = [/[,(]/.test(gapBefore(sentence, from)), !after || /[,)]/.test(gapBefore(sentence, to))];
  const isRule = words.some((word) => (isModal(word) && !/^w/.test(word.key)) || BINDING.test(word.key));
  // "Ann Reed, 45, said" and "Ann Reed, a nurse, said", but not one of a row of things.
  const describes = /^(?:an?|who|aged|\d{1,2})$/.test(first.key) && !/^(?:and|or|an?|the)$/.test(after?.key ?? 'and');
  if (before && isCapitalized(before) && isSetOff && isClosed && describes && !isRule) return !cut.some(isBound);
  if (!isPast(words)) return false;
  const endsPhrase = isClosed || OPENS_DETAIL.has(after.key) || /^(?:to|and|that)$/.test(after.key);
  const isTime = cut.every(({ key }) => TIMES.test(key) || AROUND_TIMES.has(key)) && TIMES.test(last.key);
  const standsFree = !before || !!before.term || /^(?:said|told)$/.test(before.key);
  if (isTime && (AROUND_TIMES.has(first.key) || isCapitalized(first)))
    return standsFree && (endsPhrase || !before) && !isRule;
  if (!isPlain(words)) return false;

  if (after && isCapitalized(after) && after.term && !isSetOff && !isClosed) {
    return cut.length === 1 && HONORIFICS.has(first.key);
  }
  if (before?.key === 'the' && cut.length === 1)
    return /ed$/.test(first.key) && !UNREAL.test(first.key) && !!after?.term && !isClosed;
  if (!before?.term || !endsPhrase || (isSetOff && after && !isClosed)) return false;
  // The last of three is one of a list, which would then pass for complete.
  if (first.key === 'and') return !sentence.text.slice(0, before.end).includes(', ') && !isCapitalized(before);
  if (isSetOff && !after && (/^(?:which|who|where)$/.test(first.key) || /ing$/.test(first.key))) return true;
  const isOfName = first.key === 'of' && from > 1 && words.slice(from - 2, from).every(isCapitalized) && !after;
  // "Died in hospital" may lose its place, but "took part in it" and "resulted in a fine" may not.
  const isArgument = /(?:ed|ing)$/.test(before.key) || PAST.has(before.key) || /^(?:part|place|role)$/.test(before.key);
  const isListed =
    !!after && (after.key === 'and' || /^[^,]{0,40}, and |^[^,]{0,25} and /.test(sentence.text.slice(after.start)));
  return (isOfName || (OPENS_DETAIL.has(first.key) && !isArgument)) && cut.length > 1 && !!last.term && !isListed;
}
