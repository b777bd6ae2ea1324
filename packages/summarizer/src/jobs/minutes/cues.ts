// What all of a meeting's acts are told by: assent, doubt, and whether a statement names anything.
import { isCondition, isHedge, isNegative } from '../../text/operators.ts';
import type { Sentence } from '../../text/reading.ts';
import { termsOf, wordsOf } from '../../text/words.ts';

export interface Act {
  kind: 'decision' | 'action' | 'proposal';
  owner?: string;
  /** The minutes themselves call it that. */
  isLabelled?: boolean;
  /** It tells of an earlier meeting. */
  isPast?: boolean;
  /** What must be read before it: the request that it accepts, or the motion that it carries. */
  before?: Sentence;
  /** What agrees to it, or says by when. */
  after?: Sentence[];
}

export const ACCEPTS =
  /^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|will do|of course|certainly|absolutely|on it|no problem|agreed|fine|sounds good|done)\b(?!,? (?:not|but|no)\b)/i;
/** "Yeah" may only show that one is listening. */
export const ENDORSES =
  /^\W*(?:(?:yes|yeah|ok(?:ay)?)\W+)?(?:agreed|I agree|sounds good|good idea|fine by me|works for me|let['’]s do (?:it|that))\W*$/i;
/** It takes back what went before, and says no more. */
const RETRACTS =
  /^(?:\w+\W+){0,2}(?:scra(?:tch|p)|forget|strike|ignore|reverse|rescind|overturn) (?:that|this)(?: decision| plan)?\W*$|^change of plans?\W*$/i;
export const PROPOSES =
  /\b(?:should(?! have|n)|(?<!n['’]t |not )ha(?:s|ve) to|must|needs? to|ought to|propos\w+|suggest\w*|recommend\w*|moved (?:to|that)|how about|why don['’]t we|aim|target|maximum|minimum|deadline|intends?|requests|planning to|euros?|dollars|pounds)\b/i;
/** "I'll give it a two" and "Have a look" are made of these alone. */
const LIGHT = new Set(
  termsOf(`give get go look make take put try think know mean guess like well thing bit little please minute moment second
  time one two three four five six seven eight nine ten good great fine yes right mm`),
);

/** A statement of fewer terms than this says nothing alone. */
export const FEW_TERMS = 2;

/** The terms that say what it is about. */
export const matterIn = (text: string): string[] => termsOf(text).filter((term) => !LIGHT.has(term) && term.length > 1);

export const isAssent = ({ own }: Sentence): boolean => ACCEPTS.test(own);

export const retracts = ({ own }: Sentence): boolean => RETRACTS.test(own) && !isNegative(wordsOf(own));

export const isUnsure = (own: string): boolean =>
  wordsOf(own).some((word) => (isHedge(word) || word.key === 'maybe') && !isCondition(word));
