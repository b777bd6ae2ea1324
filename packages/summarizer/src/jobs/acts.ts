// What a statement in a meeting does: it settles something, gives someone a task, or only proposes.
import { isCondition, isHedge } from '../text/operators.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import type { Span } from '../types.ts';
import { spotOf } from './places.ts';
import { deadlineIn, valuesIn } from './times.ts';

export interface Act {
  kind: 'decision' | 'action' | 'proposal';
  owner?: string;
  /** It tells of an earlier meeting. */
  isPast?: boolean;
  /** What must be read before it: the request that it accepts, or the motion that it carries. */
  before?: Sentence;
}

const LABELS =
  /^\W*(?:(?<action>action(?: items?| points?)?|task(?:s|ing)(?: \(.*\))?|to-?do|next steps?|follow[- ]ups?)|decisions?|resol(?:ved|utions?)|agreed|conclusions?|consensus|outcomes?)(?:\/\w+)?(?:\W*$| ?[:–—-] )/i;
const SETTLES =
  /\b(?:(?<!\b(?:be|to|I|can|not|never|n['’]t|yet) (?:\w+ly )?)(?:decided|agreed|resolved|approved|adopted|accepted|rejected|voted|settled|confirmed|postponed|deferred|tabled)|(?:we|everyone|all) (?:all )?agrees?|(?:decision|consensus|conclusion) (?:is|was|to|for|on|that)|(?:have|has|reached) consensus|no objections?|motion\b.{0,300}\b(?:carrie[sd]|passe[sd]|fail(?:s|ed))|(?:called for|took|held) a vote|unanimous\w*|(?:we(?:['’]ll|['’]re| will| are)?|let['’]s) (?:\w+ )?(?:go(?:ing)? (?:with|for)(?! the next)|stick(?:ing)? (?:with|to)|settle|drop(?:ping)?|keep(?:ing)?|scrap(?:ping)?|switch(?:ing)?|mov(?:e|ing)))\b/i;
const PLANS = /\b(?:we(?:['’]ll| will| shall| won['’]t|(?:['’]re| are) (?:not )?(?:going to|gonna))|let['’]s)\b/i;
/** What is said of the talk itself settles nothing. */
const OF_THE_TALK =
  /(?:['’]ll|will|going to|gonna|let['’]s|you|to) (?:(?:just|now|first|also|then|quickly|briefly|u[hm],?|to) )*(?:see|say|start|begin|talk|speak|tell|hear|explain|show|repeat|mention|admit|bet|guess|note|agree|be (?:brief|honest|quick)|(?:move|go|carry) (?:on|ahead|over|through|back)|get (?:started|going)|try to guess)\b/i;
const VOLUNTEERS =
  /\bI(?:['’]ll| will| shall| can (?:take|do|handle|send|look|write|draft)|(?:['’]m| am) (?:going to|gonna))\b(?! (?:not|never)\b)/;
const NAME = String.raw`(?!(?:It|This|That|There|We|They|He|She|The|You|What|Who|Which|Need|Want|Going|Trying|How|Due|Happy|Good|Hard|Time|Plan)\b)\p{Lu}[\p{L}.]+(?: \p{Lu}[\p{L}.]+)?`;
const ASSIGNS = new RegExp(
  String.raw`(?:^|[:,;.] |\b(?:and|so|[Tt]he|that) )@?(${NAME}(?: and ${NAME})?)(?:, you(?:['’]ll| will)| (?:will|to|is (?:going )?to|agreed to|volunteered|offered to|was asked to))(?! not\b| be (?!\w+ing))\b`,
  'u',
);
const ADDRESSES = new RegExp(`^(?:\\w+, )?(${NAME}), `, 'u');
const ASKS =
  /\b(?:(?:can|could|would|will) you|please|(?:want|like|need|ask) (?:you|everyone|\w+ and \w+) to|you(?:['’]ll| will|['’]re (?:going to|gonna))(?! be able)|for you it['’]s|you['’]re (?:looking at|responsible|in charge))\b/i;
const ACCEPTS =
  /^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|will do|of course|certainly|absolutely|on it|no problem|agreed|fine|sounds good|done)\b(?!,? (?:not|but|no)\b)/i;
const PROPOSES =
  /\b(?:should|ha(?:s|ve) to|must|needs? to|ought to|propos\w+|suggest\w*|recommend\w*|moved (?:to|that)|how about|why don['’]t we|aim|target|maximum|minimum|deadline|intends?|requests|planning to|euros?|dollars|pounds)\b/i;
const PAST =
  /\b(?:(?:last|previous|earlier) (?:week|month|meeting|time|call)|originally|previously|we had (?:decided|agreed))\b/i;

/** A statement of fewer terms than this says nothing alone. */
const FEW_TERMS = 2;
/** A vote comes within so many statements of its motion. */
const MOTION = 15;
/** So many uses of a name show whose it is. */
const MENTIONS = 50;

const isUnsure = (own: string) =>
  wordsOf(own).some((word) => (isHedge(word) || word.key === 'maybe') && !isCondition(word));

/** A name that is given a task must be someone's: a speaker's, or one that the text always writes with a capital. */
function assigneeIn(own: string, reading: Reading): string | undefined {
  const name = ASSIGNS.exec(own)?.[1];
  const [first] = wordsOf(name ?? '');
  const holders = reading.postings.get(first?.term)?.slice(0, MENTIONS) ?? [];
  const isSpeaker = holders.some(
    ({ speaker, own }) =>
      (speaker ?? own.split(':')[0]).startsWith(first.text) && (speaker || /^[^:]{1,30}: /.test(own)),
  );
  const isListed = holders.some(({ own }) => own.length < 200 && !/[.?!]$/.test(own) && own.includes(first.text));
  const hasSpeakers = holders.some(({ speaker }) => speaker);
  return isSpeaker || (!hasSpeakers && (isListed || (reading.capitals.get(first?.key) ?? 0) > 0)) ? name : undefined;
}

/** Its own, its list's or its heading's. One that was taken for a speaker reaches only to the end of its line. */
function labelOf(home: Sentence, reading: Reading): RegExpExecArray | null {
  const { own, lead, speaker, governors, document } = home;
  const { paragraph, headings } = spotOf(reading, home);
  const { text } = reading.documents[document];
  const isBeside = (span: Span) => !/\S\s*\n/.test(text.slice(span.end + 1, paragraph.start));
  const over = governors.findLast((span) => LABELS.test(text.slice(span.start, span.end)));
  const isLed =
    over &&
    (speaker && LABELS.test(speaker)
      ? isBeside(over)
      : withoutGaps(lead).trimEnd().replace(/:$/, '').endsWith(text.slice(over.start, over.end).replace(/:$/, '')));
  return LABELS.exec(own) ?? LABELS.exec(isLed ? text.slice(over.start, over.end) : (headings.at(-1)?.title ?? ''));
}

/** What a bare "The vote passed" is about: the last motion under its heading. */
function motionBefore(home: Sentence, reading: Reading): Sentence | undefined {
  if (termsOf(home.own).length > FEW_TERMS + 1 || !/\b(?:vote|motion|passed|carried|failed)\b/i.test(home.own)) return;
  const [headings, before] = [
    spotOf(reading, home).headings,
    reading.sentences.slice(Math.max(0, home.index - MOTION), home.index),
  ];
  const own = before.filter(
    (each) => each.kind === 'prose' && spotOf(reading, each).headings.at(-1) === headings.at(-1) && each.words > 6,
  );
  return own.findLast(({ own }) => /\b(?:motion|mov(?:ed|es)|propos\w+)\b/i.test(own)) ?? own[0];
}

export function actOf(home: Sentence, reading: Reading): Act | undefined {
  const { own, kind } = home;
  if (kind !== 'prose' && kind !== 'table') return;
  const speaker = home.speaker ?? /^(\p{Lu}[\p{L} .]{1,30}): /u.exec(home.text)?.[1];
  const [previous, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  const { headings } = spotOf(reading, home);
  const isPast = PAST.test(own) || headings.some(({ title }) => PAST.test(title));
  const label = labelOf(home, reading);
  if (label && label[0].length >= own.length && label.input === own) return;
  const owner = assigneeIn(own, reading);
  if (label && !/\?(?: \(.*\))?$/.test(own))
    return label.groups?.action || (owner && own.startsWith(owner))
      ? { kind: 'action', owner }
      : { kind: 'decision', isPast, before: motionBefore(home, reading) };
  const terms = termsOf(own).length;
  const isThin = terms <= FEW_TERMS;

  if (ASKS.test(own) && !OF_THE_TALK.test(own) && !isThin) {
    const reply = next && next.speaker !== home.speaker && ACCEPTS.test(next.own) ? next.speaker : undefined;
    const addressed = ADDRESSES.exec(own)?.[1];
    const isAccepted = reply || ACCEPTS.test(home.tail.replace(/^[^:]*: /, ''));
    if (isAccepted || !own.endsWith('?'))
      return { kind: 'action', owner: owner ?? addressed ?? (own.endsWith('?') ? reply : undefined) };
  }
  if (own.endsWith('?') || /^(?:\w+ )?(?:should|shall|can|how(?! about)|what|or if)\b/i.test(own)) return;
  if (SETTLES.test(own) && !OF_THE_TALK.test(own) && !/\b(?:agreed|volunteered|offered) to\b/.test(owner ? own : '')) {
    const needsMotion = terms <= 2 * FEW_TERMS && (isThin || /\b(?:motion|that|this|it)\b/i.test(own));
    const before =
      needsMotion && previous?.kind === 'prose' && termsOf(previous.own).length > FEW_TERMS ? previous : undefined;
    if (before || !isThin)
      return { kind: isUnsure(own) || /^(?:\w+,? )?if\b/i.test(own) ? 'proposal' : 'decision', isPast, before };
  }
  if (OF_THE_TALK.test(own) && !/\bmeet\b/.test(own)) return;
  if (VOLUNTEERS.test(own) && speaker) {
    const before = isThin && previous && previous.speaker !== home.speaker ? previous : undefined;
    if (!isThin || before) return { kind: 'action', owner: speaker, before };
  }
  if (isThin && !PROPOSES.test(own)) return;
  if (owner) return { kind: 'action', owner };
  // In talk, "we will" is said of every idea. With a date or an amount it is a plan.
  const hasValue = () => valuesIn(own).size > 0 || !!deadlineIn(own);
  const isPlain = !speaker || hasValue();
  if (/\b(?:next|another) (?:meeting|call)\b/i.test(own) && hasValue()) return { kind: 'decision' };
  if (
    PLANS.test(own) &&
    isPlain &&
    !isUnsure(own) &&
    !/\b(?:if|think|guess|hope|try|talk|speak|discuss\w*)\b/i.test(own)
  )
    return { kind: 'decision', isPast };
  if (headings.some(({ title }) => /^next meeting$/i.test(title))) return { kind: 'decision' };
  const isAgenda = isPast || headings.some(({ title }) => /^agenda$/i.test(title)) || /\b(?:talk|speak)\b/.test(own);
  return (PROPOSES.test(own) || PLANS.test(own)) && terms > 0 && !isAgenda ? { kind: 'proposal' } : undefined;
}
