// What a statement in a meeting does: it settles something, gives someone a task, or only proposes.
import { isCondition, isHedge } from '../../text/operators.ts';
import { neighbour, type Reading, type Sentence } from '../../text/reading.ts';
import { termsOf, wordsOf } from '../../text/words.ts';
import { placeInTalk } from '../kinds.ts';
import { spotOf } from '../places.ts';
import { REVERSES } from '../replacing.ts';
import { deadlineIn, valuesIn } from '../times.ts';
import { labelOf } from './labels.ts';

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

const SETTLES =
  /\b(?:(?<!\b(?:be|to|I|can|not|never|n['’]t|yet) (?:\w+ly )?)(?:decided|agreed|resolved|approved|adopted|accepted|rejected|voted|settled|confirmed|postponed|deferred|tabled)|(?:we|everyone|all) (?:all )?agrees?|(?:decision|consensus|conclusion) (?:is|was|to|for|on|that)|(?:have|has|reached|was) (?:consensus|(?:general )?agreement)|no objections?|motion\b.{0,300}\b(?:carrie[sd]|passe[sd]|fail(?:s|ed))|(?:called for|took|held) a vote|unanimous\w*|(?:we(?:['’]ll|['’]re| will| are)?|let['’]s) (?:\w+ )?(?:go(?:ing)? (?:with|for)(?! the next)|stick(?:ing)? (?:with|to)|settle|drop(?:ping)?|keep(?:ing)?|scrap(?:ping)?|switch(?:ing)?|mov(?:e|ing)))\b/i;
const PLANS =
  /\b(?:we(?:['’]ll| will| shall| won['’]t|(?:['’]re| are) (?:not )?(?:going to|gonna))(?! need| have to)|let['’]s)\b/i;
/** What is said of the talk itself settles nothing. */
const OF_THE_TALK =
  /(?:['’]ll|will|going to|gonna|let['’]s|you|to) (?:(?:just|now|first|also|then|quickly|briefly|u[hm],?|to) )*(?:see|say|start|begin|talk|speak|tell|hear|explain|show|repeat|mention|admit|bet|guess|note|agree|be (?:brief|honest|quick)|(?:move|go|carry) (?:on|ahead(?! with)|over|through|back)|get (?:started|going)|try to guess)\b/i;
const VOLUNTEERS =
  /\bI(?:['’]ll| will| shall| can (?:take|do|handle|send|look|write|draft)|(?:['’]m| am) (?:going to|gonna))\b(?! (?:not|never)\b)/;
const NAME = String.raw`(?:(?<=@)\w+|(?!(?:It|This|That|There|We|They|He|She|The|You|What|Who|Which|Need|Want|Going|Trying|How|Due|Happy|Good|Hard|Time|Plan)\b)\p{Lu}[\p{L}.]+(?: \p{Lu}[\p{L}.]+)?)`;
const ASSIGNS = new RegExp(
  String.raw`(?:^|[:,;.–-] |\b(?:and|so|[Tt]he|that) )@?(${NAME}(?: and ${NAME})?)(?:, you(?:['’]ll| will)| (?:will|to|is (?:going )?to|agreed to|volunteered|offered to|was asked to|is responsible for|is in charge of|takes|owns))(?! not\b| be (?!\w+ing))\b|\b(?:will|to) be \w+ by @?(${NAME})`,
  'u',
);
const OFFERS = /\b(?:agreed|volunteered|offered) to\b/;
/** Only of people is this said. */
const ANSWERS_FOR = /\b(?:is responsible for|is in charge of|volunteered)\b/;
const ADDRESSES = new RegExp(`^(?:\\w+[,.] )?(${NAME}), `, 'u');
const ASKS =
  /\b(?:(?:can|could|would|will) you|please|(?:want|like|need|ask) (?:you|everyone|\w+ and \w+) to|you(?:['’]ll| will|['’]re (?:going to|gonna))(?! be able| have to| need)|for you it['’]s|you['’]re (?:looking at|responsible|in charge))\b/i;
const ACCEPTS =
  /^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|will do|of course|certainly|absolutely|on it|no problem|agreed|fine|sounds good|done)\b(?!,? (?:not|but|no)\b)/i;
/** "Yeah" may only show that one is listening. */
const ENDORSES =
  /^\W*(?:(?:yes|yeah|ok(?:ay)?)\W+)?(?:agreed|I agree|sounds good|good idea|fine by me|works for me|let['’]s do (?:it|that))\W*$/i;
/** It takes back what went before, and says no more. */
const RETRACTS =
  /^(?:\w+\W+){0,2}(?:scra(?:tch|p)|forget|strike|ignore|reverse|rescind|overturn) (?:that|this)(?: decision| plan)?\W*$|^change of plans?\W*$/i;
const LEFT_OPEN = /\bno (?:decision|agreement|consensus|conclusion) (?:is|was|has)\b/i;
const PUTS = /^(?:\w+,? )?(?:(?:should|shall) we|do we (?:all )?agree|are we (?:all )?agreed)\b/i;
const PROPOSES =
  /\b(?:should(?! have|n)|(?<!n['’]t |not )ha(?:s|ve) to|must|needs? to|ought to|propos\w+|suggest\w*|recommend\w*|moved (?:to|that)|how about|why don['’]t we|aim|target|maximum|minimum|deadline|intends?|requests|planning to|euros?|dollars|pounds)\b/i;
/** "So, no joystick." */
const RULES_OUT = /^(?:ok(?:ay)?,? )?(?:so,? )?no (?!no\b|not\b|I\b)\w/i;
const PAST =
  /\b(?:(?:last|previous|earlier) (?:week|month|meeting|time|call)|originally|previously|already agreed|had (?:decided|agreed|resolved|approved)|we said)\b/i;
/** Of the times by which a thing may be done, those after the meeting. */
const LATER = /^by|tomorrow|next|week|day\b(?<!today)/i;
const NEXT_MEETING = /\b(?:(?:next|another) (?:meeting|call)|meet again)\b/i;
/** "I'll give it a two" and "Have a look" are made of these alone. */
const LIGHT = new Set(
  termsOf(`give get go look make take put try think know mean guess like well thing bit little please minute moment second
  time one two three four five six seven eight nine ten good great fine yes right mm`),
);

/** A statement of fewer terms than this says nothing alone. */
const FEW_TERMS = 2;
/** A vote comes within so many statements of its motion. */
const MOTION = 15;
/** So many uses of a name show whose it is. */
const MENTIONS = 50;

/** The terms that say what it is about. */
export const matterIn = (text: string): string[] => termsOf(text).filter((term) => !LIGHT.has(term) && term.length > 1);

export const isAssent = ({ own }: Sentence): boolean => ACCEPTS.test(own);

export const retracts = ({ own }: Sentence): boolean => RETRACTS.test(own);

export const isUnsure = (own: string): boolean =>
  wordsOf(own).some((word) => (isHedge(word) || word.key === 'maybe') && !isCondition(word));

/** A name that is given a task must be someone's: a speaker's, or one that the text always writes with a capital. */
function assigneeIn(own: string, reading: Reading): string | undefined {
  const [, active, passive] = ASSIGNS.exec(own) ?? [];
  const name = active ?? passive;
  if (!name || own.includes(`@${name}`) || (OFFERS.test(own) && name.includes(' ')) || ANSWERS_FOR.test(own))
    return name;
  const [first] = wordsOf(name);
  const holders = reading.postings.get(first.term)?.slice(0, MENTIONS) ?? [];
  const isSpeaker = holders.some(
    ({ speaker, own }) =>
      (speaker ?? own.split(':')[0]).startsWith(first.text) && (speaker || /^[^:]{1,30}: /.test(own)),
  );
  const isListed = holders.some(({ own }) => own.length < 200 && !/[.?!]$/.test(own) && own.includes(first.text));
  const hasSpeakers = holders.some(({ speaker }) => speaker);
  return isSpeaker || (!hasSpeakers && (isListed || (reading.capitals.get(first.key) ?? 0) > 0)) ? name : undefined;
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

/** A request that was not refused, or a promise. */
function taskIn(home: Sentence, owner: string | undefined, reading: Reading): Act | undefined {
  const { own, text, tail } = home;
  const speaker = home.speaker ?? (/^@(\w+) /.exec(own) ?? /^(\p{Lu}[\p{L} .]{1,30}): /u.exec(text))?.[1];
  const [last, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  // A refusal stands with the request, which someone else may then take up.
  const previous = last?.kind === 'label' ? neighbour(reading, home, -2) : last;
  const saysWhat = ({ index }: RegExpExecArray) => matterIn(own.slice(index)).length >= FEW_TERMS;
  const [asks, promises] = [ASKS.exec(own), VOLUNTEERS.exec(own)];
  if (asks && saysWhat(asks)) {
    const reply = next && next.speaker !== home.speaker && isAssent(next) ? next.speaker : undefined;
    const addressed = ADDRESSES.exec(own)?.[1];
    const after = next && reply && !tail && deadlineIn(next.own) ? [next] : [];
    if (reply || ACCEPTS.test(tail.replace(/^[^:]*: /, '')) || !own.endsWith('?'))
      return { kind: 'action', owner: owner ?? addressed ?? (own.endsWith('?') ? reply : undefined), after };
  }
  if (!promises || !speaker) return;
  const says = saysWhat(promises);
  // "I'll do it" takes up what has just been asked for.
  const isWanted =
    previous &&
    last?.speaker !== home.speaker &&
    matterIn(previous.own).length >= FEW_TERMS &&
    (ASKS.test(previous.own) || PROPOSES.test(previous.own) || /\b(?:who|some(?:one|body))\b/i.test(previous.own));
  if (isWanted && (!says || /^ (?:do|take|handle) (?:it|that)\b/.test(own.slice(promises.index + promises[0].length))))
    return { kind: 'action', owner: speaker, before: previous };
  return says ? { kind: 'action', owner: speaker } : undefined;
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
  const isThin = matterIn(own).length < FEW_TERMS + +!speaker;
  const isRecord = !speaker && !/\b(?:I|we|you|let['’]s)\b/i.test(own);
  const isLater = NEXT_MEETING.test(own) || /\bmeet\b/.test(own) || LATER.test(deadlineIn(own) ?? '');
  const isOfTalk = OF_THE_TALK.test(own) && !isRecord && !isLater;
  if (LEFT_OPEN.test(own + tail)) return { kind: 'proposal' };
  const task = isOfTalk ? undefined : taskIn(home, owner, reading);
  if (task && !VOLUNTEERS.test(own)) return task;
  if (own.endsWith('?') && !task && !isOfTalk && isSettled(home, reading)) return { kind: 'decision' };
  if (own.endsWith('?') || /^(?:\w+ )?(?:should|shall|can|how(?! about)|what|or if)\b/i.test(own)) return task;
  const [previous, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  if (SETTLES.test(own) && !isOfTalk && !(owner && OFFERS.test(own))) {
    const needsMotion =
      termsOf(own).length <= 2 * FEW_TERMS && (isThin || /\b(?:motion|this|it)\b|^that\b|\bthat\W*$/i.test(own));
    const isMotion = previous?.kind === 'prose' && matterIn(previous.own).length > FEW_TERMS;
    // "We'll go for a three" carries no motion.
    const before = needsMotion && isMotion && !PLANS.test(own) && valuesIn(own).size === 0 ? previous : undefined;
    if (before || !isThin)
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
  const isEndorsed = !isThin && next && next.speaker !== speaker && ENDORSES.test(next.own);
  return isEndorsed ? { kind: 'decision', after: [next] } : { kind: 'proposal' };
}
