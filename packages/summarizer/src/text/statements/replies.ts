// Tells when a sentence takes back, limits or answers the one before it, so that neither may stand without the other.
import { mayDeny, negates, refutes } from '../operators.ts';
import { wordsOf } from '../words.ts';
import { announces, isFinished } from './statement.ts';

const CORRECTS =
  /^\W*(?:(?:correction|corrected|erratum|update|edit|clarification|amendment|retraction)s?\b[^:.]{0,30}[:—–-]|(?:scrap|scratch|ignore|disregard|forget) (?:that|this|the (?:above|last|previous|earlier)|my)\b|(?:sorry|oops|wait|actually|apologies|on second thoughts?|my mistake),|(?:\w+\W+){0,3}(?:I meant?|(?:that|this|it) should (?:be|read|say)|make that)\b)/i;
const CONTRADICTS =
  /^\W*(?:(?:the )?(?:fact|truth|reality|verdict|rating|ruling|status) ?[:—–]|or so\b|(?:it|they) (?:do|does|did|is|are|was|were|wo|ca|has|have)(?:n['’]t| not)[.,]|(?:in (?:fact|reality|truth)|on the contrary|the (?:opposite|reverse|truth) is)\b|(?:no|nope|wrong|false|nonsense|not (?:so|true|quite|really|at all|any ?more))[.,!:;])/i;
/** An exception to the sentence before, or what holds only in its case. */
const DEPENDS =
  /^\W*(?:(?:but|and|however),? )?(?:unless|except(?:ion)?s?|provided(?:,| that)|(?:but )?(?:only|not) (?:if|when|where|after|before|until)|if (?:so|not)|otherwise|failing (?:that|this|which)|in (?:that|this|such an?|such|those|either|which) (?:case|event|circumstance)s?)\b/i;
const NARROWS =
  /^\W*(?:but|(?:[\w ]{1,30}, )?however)\b.*\b(?:only|unless|except|not|no)\b|\b(?:is|are) (?:the|an) exception|\bare (?:exempt|excluded|excepted)\.$/i;
const ANSWERS = /^\W*(?:A[.:] )?(?:yes|yeah|no|not|never|only|sure|certainly|of course|it depends|maybe)\b/i;
const CLAIMS =
  '(?:claim|allegation|accusation|assertion|argument|statement|rumou?r|report|story|account|theory|idea|belief|view|suggestion|figure|charge|proposal|plan|motion|request|rule|right|requirement|provision|restriction|limit|offer|above|foregoing)s?';
/** What points at a statement, and not at a thing in it. */
const THAT = new RegExp(
  String.raw`^\W*(?:(?:but|however|yet),? )?(?:(?:this|that|these|those)(?:['’]s|,| (?:is|was|are|were|does|did|do|has|have|will|would|shall|can|could|may|never|only|applies|turned|proved|simply)(?:n['’]t|not)?\b)|(?:none|neither) of\b|(?:this|that|these|those|the|such|his|her|their|both) ${CLAIMS}\b)`,
  'i',
);
const ABOUT_IT = /^\W*(?:(?:but|however|yet),? )?(?:it|they|he|she) (?:\S+ ){0,3}$/i;
const ABOUT_CLAIM = new RegExp(
  String.raw`^ ?(?:\S+ ){0,2}(?:this|that|these|those|the|such|any|all|his|her|their) ${CLAIMS}\b(?! (?:that|of|to|by)\b)|^ ?(?:(?:for|of|with) )?(?:this|that|it|them)(?:[,.;!]|$| as )`,
  'i',
);
/** A denial of the statement itself, where "It is not known" and "He did not attend" say something new. */
const UNSAYS =
  /(?:\bnot|n['’]t|\bnever|\bno longer) (?:\p{L}+ )?(?:true|so|the case|correct|right|accurate|happen|appl|cover|includ|extend|valid)|\bno (?:\p{L}+ )?(?:evidence|proof|basis|truth|sign|trace|such)\b|\bout of date\b|\b(?:only appl|appl(?:y|ies) only|(?:is|are) (?:subject to|conditional))/iu;
const REPORTS = /\b(?:claim|alleg|says?\b|argu|insist|believ|assert|suggest|think|thought|rumou?r|accus)|["”']$/i;
/** A denial further in than this is of something else. */
const REACH = 160;

/** Its sentence that announces that something said earlier is wrong, if it has one. */
export const correctionIn = (text: string): string | undefined =>
  text
    .split(/(?<=[.!?]) /)
    .find(
      (sentence) =>
        CORRECTS.test(sentence) || /\b(?:earlier|previous) (?:version|message|email)\b|\bout of date\b/i.test(sentence),
    );

export function repliesTo(before: string, text: string): boolean {
  const opening = text.slice(0, REACH);
  if (CORRECTS.test(opening) || CONTRADICTS.test(opening) || DEPENDS.test(opening)) return true;
  if (/\?\W{0,2}$/.test(before.slice(-3))) return ANSWERS.test(opening) || (text.length < 40 && !text.includes('?'));
  // "However, you may do so only if…" narrows the right or the duty before it.
  if (NARROWS.test(opening) && /\b(?:may|can|shall|must|entitled)\b/.test(before)) return true;
  if (announces(text) || !(mayDeny(opening) || UNSAYS.test(opening))) return false;
  const words = wordsOf(opening);
  const unsaid = UNSAYS.exec(opening);
  const denial = words.find(refutes) ?? (unsaid && { start: unsaid.index, end: unsaid.index + unsaid[0].length });
  const negator = words.findLastIndex((_, at) => negates(words, at));
  // "It does not." and "They were wrong." have nothing of their own to deny.
  const last = Math.max(negator, words.findLastIndex(refutes));
  const isBrief = words.length <= 8 && isFinished(text) && !/^["“]/.test(text);
  if (last >= 0 && isBrief && words.slice(last + 1).every(({ term }) => !term)) return true;
  // "It is false that…" says itself what is false.
  if (denial && /^ that \S+ \S+ /.test(opening.slice(denial.end)) && /^\W*it /i.test(opening)) return false;
  if (THAT.test(opening)) return !!denial || negator >= 0;
  if (denial && (ABOUT_IT.test(opening.slice(0, denial.start)) || ABOUT_CLAIM.test(opening.slice(denial.end))))
    return true;
  const isEarly = negator >= 0 && negator < 10;
  return /^\W*(?:but|however|yet)\b/i.test(opening) && (!!denial || isEarly) && REPORTS.test(before);
}
