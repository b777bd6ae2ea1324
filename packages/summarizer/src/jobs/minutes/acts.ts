// What a statement in a meeting does: it settles something, gives someone a task, or only proposes.

import { MONTH } from '../../text/months.ts';
import { neighbour, type Reading, type Sentence } from '../../text/reading.ts';
import { termsOf } from '../../text/words.ts';
import { placeInTalk } from '../kinds.ts';
import { spotOf } from '../places.ts';
import { REVERSES } from '../replacing.ts';
import { deadlineIn, valuesIn } from '../times.ts';
import { type Act, ENDORSES, FEW_TERMS, isAssent, isUnsure, matterIn, PROPOSES, retracts } from './cues.ts';
import { labelOf } from './labels.ts';
import { assigneeIn, OFFERS, taskIn, VOLUNTEERS } from './tasks.ts';

const SETTLES =
  /\b(?:(?<!\b(?:be|to|I|can|not|never|n['’]t|yet) (?:\w+ly )?)(?:decided|agreed|resolved|approved|adopted|accepted|rejected|voted|settled|confirmed|postponed|deferred|tabled|rescinded|overturned)|(?<=\w )it is(?=\W*$)(?<=^(?:\w+, )?(?:\S+ ){1,2}it is)|(?:^|, )going with|(?:we|everyone|all) (?:all )?agrees?|(?:decision|consensus|conclusion) (?:is|was|to|for|on|that)|(?:have|has|reached|was) (?:consensus|(?:general )?agreement)|no objections?|motion\b.{0,300}\b(?:carrie[sd]|passe[sd]|fail(?:s|ed))|(?:called for|took|held) a vote|unanimous\w*|(?:we(?:['’]ll|['’]re| will| are)?|let['’]s) (?:\w+ )?(?:go(?:ing)? (?:with|for)(?! the next)|stick(?:ing)? (?:with|to)|settle|drop(?:ping)?|keep(?:ing)?|scrap(?:ping)?|switch(?:ing)?|mov(?:e|ing)))\b/i;
const PLANS =
  /\b(?:we(?:['’]ll| will| shall| won['’]t|(?:['’]re| are) (?:not )?(?:going to|gonna))(?! need| have to)|let['’]s)\b/i;
/** What is said of the talk itself settles nothing. */
const OF_THE_TALK =
  /(?:['’]ll|will|going to|gonna|let['’]s|you|to) (?:(?:just|now|first|also|then|quickly|briefly|u[hm],?|to) )*(?:see|say|start|begin|talk|speak|tell|hear|explain|show|repeat|mention|admit|bet|believe|let you|guess|note|agree|be (?:brief|honest|quick)|(?:move|go|carry) (?:on|ahead(?! with)|over|through|back)|get (?:started|going)|try to guess)\b/i;
const LEFT_OPEN =
  /\bno (?:decision|agreement|consensus|conclusion) (?:is|was|has)\b|\bno(?:body| one) has (?:yet )?(?:agreed|decided|offered|volunteered)/i;
const VOTE =
  /(?:^|\. )(?:the )?(?:motion|vote|resolution)\b.{0,20}\b(?:carrie[sd]|passe[sd]|fail(?:s|ed)|lost|defeated)\b/i;
const ALL_AGREED =
  /^(?:is |are )?(?:every(?:one|body)|all|we all) (?:ok(?:ay)?|happy|agreed?|in favou?r|good)\b.{0,20}\?$/i;
const PUTS = /^(?:\w+,? )?(?:(?:should|shall) we|do we (?:all )?agree|are we (?:all )?agreed)\b/i;
/** "So, no joystick." */
const RULES_OUT = /^(?:ok(?:ay)?,? )?(?:so,? )?no (?!no\b|not\b|I\b)\w/i;
const PAST = new RegExp(
  String.raw`\b(?:(?:last|previous|earlier) (?:(?:week|month|year)(?!['’]s)|meeting|time|call)|originally|previously|already agreed|had (?:decided|agreed|resolved|approved)|we said|(?:decided|agreed) in ${MONTH})\b`,
  'i',
);
/** Of the times by which a thing may be done, those after the meeting. */
const LATER = /^by|tomorrow|next|week|day\b(?<!today)/i;
const NEXT_MEETING = /\b(?:(?:next|another) (?:meeting|call)|meet again)\b/i;
/** A vote comes within so many statements of its motion. */
const MOTION = 15;
/** What a bare "The vote passed" is about: the last motion under its heading. */
function motionBefore(home: Sentence, reading: Reading): Sentence | undefined {
  const isBare = termsOf(home.own.replace(/\d+|^.*\b[Ss]econded\b[^.]*\./g, '')).length <= FEW_TERMS + 1;
  if (!isBare || !/\b(?:vote|motion|passed|carried|failed)\b/i.test(home.own)) return;
  const [headings, before] = [
    spotOf(reading, home).headings,
    reading.sentences.slice(Math.max(0, home.index - MOTION), home.index),
  ];
  const own = before.filter(
    (each) => each.kind === 'prose' && spotOf(reading, each).headings.at(-1) === headings.at(-1) && each.words > 6,
  );
  return own.findLast(({ own }) => /\b(?:motion|mov(?:ed|es)|propos\w+)\b/i.test(own)) ?? own[0];
}

/** A question is settled by the reply that stands with it. */
function isSettled(home: Sentence, reading: Reading): boolean {
  const reply = neighbour(reading, home, 1);
  if (!home.tail || reply?.kind !== 'label' || isUnsure(reply.own) || matterIn(home.own).length < FEW_TERMS)
    return false;
  const isBrief = placeInTalk(home, reading) === undefined;
  const isAnswered = ENDORSES.test(reply.own) || (isBrief && (isAssent(reply) || /^no\b/i.test(reply.own)));
  return (PUTS.test(home.own) && isAnswered) || (isBrief && PLANS.test(reply.own) && !OF_THE_TALK.test(reply.own));
}

/** By another's word, or by asking all and being told yes. */
function endorses(next: Sentence, home: Sentence, reading: Reading): boolean {
  const reply = neighbour(reading, next, 1);
  if (ALL_AGREED.test(next.own)) return !!reply && isAssent(reply);
  return next.speaker !== home.speaker && ENDORSES.test(next.own);
}

export function actOf(home: Sentence, reading: Reading): Act | undefined {
  const { own, tail, kind, speaker } = home;
  if (kind !== 'prose' && kind !== 'table') return;
  const { headings } = spotOf(reading, home);
  const isPast = PAST.test(own) || headings.some(({ title }) => PAST.test(title));
  const label = labelOf(home, reading);
  const owner = assigneeIn(own, reading);
  if (label?.isBare) return;
  if (label && label.kind !== 'agenda' && !/\?(?: \(.*\))?$/.test(own))
    return label.kind === 'action' || (owner && own.startsWith(owner))
      ? { kind: 'action', owner: owner ?? label.owner, isLabelled: true }
      : { kind: 'decision', isPast, before: motionBefore(home, reading), isLabelled: true };
  const motion = VOTE.test(own) && motionBefore(home, reading);
  if (motion) return { kind: 'decision', isPast, before: motion };
  const isThin = matterIn(own).length < FEW_TERMS + +!speaker;
  const isRecord = !speaker && !/\b(?:I|we|you|let['’]s)\b/i.test(own);
  const isLater = () => NEXT_MEETING.test(own) || /\bmeet\b/.test(own) || LATER.test(deadlineIn(own) ?? '');
  const isOfTalk =
    OF_THE_TALK.test(own.replace(/\b(?:agreed|decided|resolved|voted) to\b/i, '')) && !isRecord && !isLater();
  if (LEFT_OPEN.test(own + tail)) return { kind: 'proposal' };
  const task = isOfTalk ? undefined : taskIn(home, owner, reading);
  if (task && !VOLUNTEERS.test(own)) return task;
  if (own.endsWith('?') && !task && !isOfTalk && isSettled(home, reading)) return { kind: 'decision' };
  if (own.endsWith('?') || /^(?:(?!we |I |you |they )\w+ )?(?:should|shall|can|how(?! about)|what|or if)\b/i.test(own))
    return task;
  const [previous, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  if (SETTLES.test(own) && !isOfTalk && !(owner && OFFERS.test(own))) {
    const saysWhat = matterIn(own.replace(SETTLES, '')).length >= FEW_TERMS && !/\b(?:motion|this|it)\b/i.test(own);
    const needsMotion =
      !saysWhat &&
      termsOf(own).length <= 2 * FEW_TERMS &&
      (isThin || /\b(?:motion|this|it)\b|^that\b|\bthat\W*$/i.test(own));
    const isMotion = previous?.kind === 'prose' && matterIn(previous.own).length > FEW_TERMS;
    // "We'll go for a three" carries no motion.
    const before = needsMotion && isMotion && !PLANS.test(own) && valuesIn(own).size === 0 ? previous : undefined;
    if (before || saysWhat || !isThin)
      return { kind: isUnsure(own) || /^(?:\w+,? )?if\b/i.test(own) ? 'proposal' : 'decision', isPast, before };
  }
  if (task || isOfTalk) return task;
  const hasValue = (text: string) => valuesIn(text).size > 0 || !!deadlineIn(text);
  if (NEXT_MEETING.test(own) && hasValue(own.replace(NEXT_MEETING, '')) && !owner) return { kind: 'decision' };
  const proposes = PROPOSES.test(own) || (!!speaker && RULES_OUT.test(own));
  if (isThin && !proposes) return;
  if (owner) return { kind: 'action', owner };
  const isMusing = isUnsure(own) || /\b(?:if|assuming|think|guess|hope|try|talk|speak|discuss\w*)\b/i.test(own);
  // In a long talk, "we will" is said of every idea. With a date or an amount it is a plan.
  const isPlain = (placeInTalk(home, reading) === undefined && !own.startsWith('@')) || hasValue(own);
  // "The fee will be £50", "It was moved to 21 July" and "We said $20" name nobody who decides.
  const setsValue =
    valuesIn(own).size > 0 && (isPast ? /\bwe\b/i.test(own) : isRecord && (/\bwill\b/.test(own) || REVERSES.test(own)));
  if (previous && previous.speaker === speaker && retracts(previous) && !isMusing)
    return { kind: 'decision', before: previous };
  if (((PLANS.test(own) && isPlain) || setsValue) && !isMusing) return { kind: 'decision', isPast };
  if (headings.some(({ title }) => /^next meeting$/i.test(title))) return { kind: 'decision' };
  const isAgenda = isPast || label || /\b(?:talk|speak)\b/.test(own);
  if (!(proposes || PLANS.test(own)) || matterIn(own).length === 0 || isAgenda) return;
  const isEndorsed = !isThin && next && endorses(next, home, reading);
  return isEndorsed ? { kind: 'decision', after: [next] } : { kind: 'proposal' };
}
