// Which words a sentence can lose and still say only what it said. Nothing may go unless it is known to be harmless.
//
// A plain report of a past event stays true without its day or its place: who opened a clinic in Leeds on Monday did
// open one. A rule, a condition, a denial or a superlative does not, since each detail narrows it. Nor does any report
// without just any phrase: "in principle", "in mice" and "in self-defence" all look like "in Leeds".
import { isBound, isHedge, isModal, limits } from '../text/operators.ts';
import { isCapitalized, type Word, wordSet } from '../text/words.ts';

export interface Worded {
  text: string;
  words: readonly Word[];
}

/** The words from `from` up to `to`, with those on either side. */
interface Cut {
  sentence: Worded;
  from: number;
  to: number;
  words: readonly Word[];
  before?: Word;
  after?: Word;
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
  /^(?:first|second|third|best|worst|than|between|per|average|total|record|all|every|each|any|few|\p{L}{3,}est)$/u;
const DAYS = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tonight|morning|afternoon|evening|night)$/;
const PERIODS = wordSet('week weekend month year spring summer autumn winter');
const AROUND_TIMES = wordSet('on last this early earlier late');
const PLACES = wordSet('in at near outside');
const CONNECTIVES = wordSet('but and however meanwhile also moreover furthermore');
const HONORIFICS = wordSet('mr mrs ms dr');

const gapBefore = ({ text, words }: Worded, at: number) => text.slice(words[at - 1]?.end ?? 0, words[at]?.start);
const isFigure = (word?: Word) => !!word && /^\d/.test(word.key);
const isPastVerb = ({ key }: Word) => PAST.has(key) || /..[^e]ed$/.test(key);
const isTime = ({ key }: Word) => DAYS.test(key) || PERIODS.has(key);

/** Whether its main verb is in the past. "Goods stored in the garage" has no verb, so "-ed" needs an object. */
function isPast(words: readonly Word[]): boolean {
  for (const [at, word] of words.entries()) {
    if (at > 0 && SUBORDINATES.has(word.key)) return false;
    const next = words[at + 1];
    const hasObject = next && (DETERMINERS.has(next.key) || /^[\p{Lu}\d]|^about$/u.test(next.text));
    if (at > 0 && (PAST.has(word.key) || (isPastVerb(word) && hasObject))) return true;
  }
  return false;
}

const isPlainReport = (words: readonly Word[]): boolean =>
  isPast(words) &&
  words.every((word, at) => {
    const { key } = word;
    const before = words[at - 1]?.key;
    const ranks =
      RANKING.test(key) || (key === 'last' && before === 'the') || (/^(?:most|least)$/.test(key) && before !== 'at');
    const binds = limits(words, at) || isModal(word) || PRESENT.has(key) || BINDING.test(key);
    return (at === 0 && CONNECTIVES.has(key)) || !(ranks || binds);
  });

/** "Ann Reed, 45, said" and "Ann Reed, a nurse, said", but not one of a row of guests. */
function describesName({ sentence, from, to, words, before, after }: Cut): boolean {
  const isEnclosed = /[,(]/.test(gapBefore(sentence, from)) && /[,)]/.test(gapBefore(sentence, to));
  const leadsToVerb = !!after && (isPastVerb(after) || /^(?:said|says|told|is|has)$/.test(after.key));
  const describes = /^(?:an?|aged|\d{1,2})$/.test(words[0].key) && !words.some(isBound);
  return !!before && isCapitalized(before) && isEnclosed && leadsToVerb && describes;
}

/** The one time of the sentence. A figure needs its period. */
function isItsTime({ sentence, words, before }: Cut): boolean {
  const last = words[words.length - 1];
  const isPhrase = words.every((word) => isTime(word) || AROUND_TIMES.has(word.key)) && isTime(last);
  const opens = AROUND_TIMES.has(words[0].key) || isCapitalized(words[0]);
  const standsFree = !before || !!before.term || /^(?:said|told)$/.test(before.key);
  const isOnly = sentence.words.every(
    (word, at, all) =>
      !isTime(word) || words.includes(word) || !(isCapitalized(word) || AROUND_TIMES.has(all[at - 1]?.key)),
  );
  return isPhrase && opens && standsFree && isOnly && !(PERIODS.has(last.key) && sentence.words.some(isFigure));
}

/** A place with a name, in a sentence without figures, or the whereabouts of "to a school". */
function isItsPlace({ sentence, from, words, before, after }: Cut): boolean {
  if (!before?.term || isPastVerb(before) || /^(?:part|place|role)$|ing$/.test(before.key)) return false;
  const [preposition, article] = sentence.words.slice(Math.max(0, from - 3), from);
  if (preposition.key === 'to' && /^an?$/.test(article?.key) && /^(?:on|near|outside)$/.test(words[0].key))
    return !after;
  const isOfName = words[0].key === 'of' && from > 1 && sentence.words.slice(from - 2, from).every(isCapitalized);
  const isNamed = words.length > 1 && words.slice(1).every((word) => word.key === 'the' || isCapitalized(word));
  return (
    isNamed && after?.key !== 'and' && (isOfName ? !after : PLACES.has(words[0].key) && !sentence.words.some(isFigure))
  );
}

/** The "and 12 nurses" of "63 patients and 12 nurses". */
const isSecondCount = ({ sentence, from, words }: Cut): boolean =>
  words.length === 3 &&
  words[0].key === 'and' &&
  isFigure(words[1]) &&
  /[^s]s$/.test(words[2].key) &&
  !isTime({ ...words[2], key: words[2].key.slice(0, -1) }) &&
  isFigure(sentence.words[from - 2]) &&
  !sentence.text.slice(0, words[0].start).includes(', ');

export function isHarmless(sentence: Worded, from: number, to: number): boolean {
  const all = sentence.words;
  const cut: Cut = { sentence, from, to, words: all.slice(from, to), before: all[from - 1], after: all[to] };
  const { words, after } = cut;
  if (words.length === 1 && from === 0 && CONNECTIVES.has(words[0].key)) return true;
  if (words.some((word, i) => limits(all, from + i) || isModal(word) || isHedge(word))) return false;
  if (describesName(cut)) return !all.some((word) => isModal(word) || BINDING.test(word.key));
  if (!isPlainReport(all)) return false;
  if (words.length === 1 && HONORIFICS.has(words[0].key))
    return !!all[to + 1] && all.slice(to, to + 2).every(isCapitalized);
  const endsPhrase = !after || from === 0 || !after.term || /[,)]/.test(gapBefore(sentence, to));
  return endsPhrase && after?.key !== 'of' && (isItsTime(cut) || isItsPlace(cut) || isSecondCount(cut));
}
