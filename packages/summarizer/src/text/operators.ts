// The words that decide whether, when and for whom the rest of a statement holds.
import { type Word, wordSet, wordsOf } from './words.ts';

const NEGATORS = wordSet(`not no never neither nor none nobody nothing nowhere cannot without hardly unable failed fails
  refused refuses declined denied denies deny denying`);
const HEDGES =
  wordSet(`alleged allegedly allege alleges alleging allegation allegations reportedly purported purportedly
  supposedly apparently suspected accused accuses accusing rumored rumoured unconfirmed possibly possible probably perhaps
  likely unlikely may might could if unless whether`);
const MODALS = wordSet('may might can could shall should must will would ought');
const CONDITIONS = wordSet(`if unless except excepting excluding provided providing subject until whether only solely
  otherwise whenever wherever assuming conditional contingent condition pending notwithstanding barring`);
const TURNS = wordSet('but although though despite whereas however yet instead rather or');
/** These bound a figure, a time or a set. */
const BOUNDS = wordSet(`before after within over under above below more less fewer least most all every each any some
  few almost nearly against`);
/** Beginnings of words by which one statement takes back another. */
const REFUTING =
  /^(?:false|untru|wrong|incorrect|inaccura|myth|lie[ds]?$|lying|hoax|baseless|groundless|unfounded|unproven|debunk|dispro|refut|rebut|den(?:y|ie|ial)|disput|disagre|reject|dismiss|retract|withdr[ae]w|overturn|overrul|revok|rescind|repeal|cancel|scrap|mistake|misconce|erroneous|nonsense|rubbish|mislead|outdated|obsolete|supersed)/;
/** Beginnings of words by which a heading or a label says that what follows is ruled out, or is not settled. */
const RULING_OUT =
  /^(?:exclu|except|exempt|prohibit|forbid|ban(?:s|ned)?$|avoid|disallow|ineligib|unaccept|unsupport|unauthori|contraindic|restrict|don'ts$|rumou?r|alleg|draft|propos|optional|previous|former|deprecat|non$|scope$|away$)/;

const DENYING = new RegExp(
  `\\b(?:(?:${[...NEGATORS].join('|')})\\b|${REFUTING.source.slice(1).replaceAll('$', '\\b')})|n['’]t`,
  'i',
);

/** A quick test that spares most sentences being cut into words. */
export const mayDeny = (text: string): boolean => DENYING.test(text);

export function negates(words: readonly Word[], at: number): boolean {
  const { key, text } = words[at];
  const next = words[at + 1]?.key ?? '';
  if (key === 'not' && /^(?:only|just)$/.test(next)) return false;
  if (text === 'No' && /^\d/.test(next)) return false;
  if (/^(?:failed|fails|declined)$/.test(key)) return next === 'to';
  return NEGATORS.has(key) || key.endsWith("n't");
}

export const isNegative = (words: readonly Word[]): boolean => words.some((_, at) => negates(words, at));
export const isModal = ({ key, text }: Word): boolean => MODALS.has(key) && text !== 'May';
export const isHedge = ({ key, text }: Word): boolean => HEDGES.has(key) && text !== 'May';
export const isCondition = ({ key }: Word): boolean => CONDITIONS.has(key);
export const isBound = ({ key }: Word): boolean => BOUNDS.has(key);
export const refutes = ({ key }: Word): boolean => REFUTING.test(key);

/** Whether the word at `at` denies, conditions or turns what stands around it. */
export const limits = (words: readonly Word[], at: number): boolean =>
  negates(words, at) || isCondition(words[at]) || TURNS.has(words[at].key) || refutes(words[at]);

/** "Do not" and "Call a doctor if" lead on without a colon. */
export const breaksOff = (line: string): boolean =>
  line.length < 50 && /^\p{Lu}/u.test(line) && /(?:\b(?:not|cannot|never|if|unless|avoid)|n['’]t)$/i.test(line);

/** Whether a heading or a lead-in changes the sense of what it stands over, as "Not covered" and "Myths" do. */
export function reverses(text: string): boolean {
  const words = wordsOf(text);
  return isNegative(words) || words.some((word) => isCondition(word) || refutes(word) || RULING_OUT.test(word.key));
}

/** The opening of a sentence that goes on about the one before it. */
export const LEANS_BACK =
  /^\W*(?:(?:but|and|so|then|now|yet),? )?(?:he|she|it|they|his|her|its|their|this|these|those|that|such)\b/i;
