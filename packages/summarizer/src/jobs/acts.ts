// What a statement in a meeting does: it settles something, gives someone a task, or only proposes.
import { isCondition, isHedge } from '../text/operators.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import { labelOf } from './labels.ts';
import { spotOf } from './places.ts';
import { deadlineIn, valuesIn } from './times.ts';

export interface Act {
  kind: 'decision' | 'action' | 'proposal';
  owner?: string;
  /** The minutes themselves call it that. */
  isLabelled?: boolean;
  /** It tells of an earlier meeting. */
  isPast?: boolean;
  /** What must be read before it: the request that it accepts, or the motion that it carries. */
  before?: Sentence;
}

const SETTLES =
  /\b(?:(?<!\b(?:be|to|I|can|not|never|n['’]t|yet) (?:\w+ly )?)(?:decided|agreed|resolved|approved|adopted|accepted|rejected|voted|settled|confirmed|postponed|deferred|tabled)|(?:we|everyone|all) (?:all )?agrees?|(?:decision|consensus|conclusion) (?:is|was|to|for|on|that)|(?:have|has|reached|was) (?:consensus|(?:general )?agreement)|no objections?|motion\b.{0,300}\b(?:carrie[sd]|passe[sd]|fail(?:s|ed))|(?:called for|took|held) a vote|unanimous\w*|(?:we(?:['’]ll|['’]re| will| are)?|let['’]s) (?:\w+ )?(?:go(?:ing)? (?:with|for)(?! the next)|stick(?:ing)? (?:with|to)|settle|drop(?:ping)?|keep(?:ing)?|scrap(?:ping)?|switch(?:ing)?|mov(?:e|ing)))\b/i;
const PLANS =
  /\b(?:we(?:['’]ll| will| shall| won['’]t|(?:['’]re| are) (?:not )?(?:going to|gonna))(?! need| have to)|let['’]s)\b/i;
/** What is said of the talk itself settles nothing. */
const OF_THE_TALK =
  /(?:['’]ll|will|going to|gonna|let['’]s|you|to) (?:(?:just|now|first|also|then|quickly|briefly|u[hm],?|to) )*(?:see|say|start|begin|talk|speak|tell|hear|explain|show|repeat|mention|admit|bet|guess|note|agree|be (?:brief|honest|quick)|(?:move|go|carry) (?:on|ahead|over|through|back)|get (?:started|going)|try to guess)\b/i;
const VOLUNTEERS =
  /\bI(?:['’]ll| will| shall| can (?:take|do|handle|send|look|write|draft)|(?:['’]m| am) (?:going to|gonna))\b(?! (?:not|never)\b)/;
const NAME = String.raw`(?:(?<=@)\w+|(?!(?:It|This|That|There|We|They|He|She|The|You|What|Who|Which|Need|Want|Going|Trying|How|Due|Happy|Good|Hard|Time|Plan)\b)\p{Lu}[\p{L}.]+(?: \p{Lu}[\p{L}.]+)?)`;
const ASSIGNS = new RegExp(
  String.raw`(?:^|[:,;.–-] |\b(?:and|so|[Tt]he|that) )@?(${NAME}(?: and ${NAME})?)(?:, you(?:['’]ll| will)| (?:will|to|is (?:going )?to|agreed to|volunteered|offered to|was asked to))(?! not\b| be (?!\w+ing))\b|\b(?:will|to) be \w+ by @?(${NAME})`,
  'u',
);
const ADDRESSES = new RegExp(`^(?:\\w+, )?(${NAME}), `, 'u');
const ASKS =
  /\b(?:(?:can|could|would|will) you|please|(?:want|like|need|ask) (?:you|everyone|\w+ and \w+) to|you(?:['’]ll| will|['’]re (?:going to|gonna))(?! be able| have to| need)|for you it['’]s|you['’]re (?:looking at|responsible|in charge))\b/i;
const ACCEPTS =
  /^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|will do|of course|certainly|absolutely|on it|no problem|agreed|fine|sounds good|done)\b(?!,? (?:not|but|no)\b)/i;
const PROPOSES =
  /\b(?:should(?! have|n)|(?<!n['’]t |not )ha(?:s|ve) to|must|needs? to|ought to|propos\w+|suggest\w*|recommend\w*|moved (?:to|that)|how about|why don['’]t we|aim|target|maximum|minimum|deadline|intends?|requests|planning to|euros?|dollars|pounds)\b/i;
/** "So, no joystick." */
const RULES_OUT = /^(?:ok(?:ay)?,? )?(?:so,? )?no (?!no\b|not\b|I\b)\w/i;
const PAST =
  /\b(?:(?:last|previous|earlier) (?:week|month|meeting|time|call)|originally|previously|already agreed|we had (?:decided|agreed))\b/i;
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

const isUnsure = (own: string) =>
  wordsOf(own).some((word) => (isHedge(word) || word.key === 'maybe') && !isCondition(word));

/** A name that is given a task must be someone's: a speaker's, or one that the text always writes with a capital. */
function assigneeIn(own: string, reading: Reading): string | undefined {
  const [, active, passive] = ASSIGNS.exec(own) ?? [];
  const name = active ?? passive;
  if (!name || own.includes(`@${name}`)) return name;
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
  const [previous, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  const saysWhat = ({ index }: RegExpExecArray) => matterIn(own.slice(index)).length >= FEW_TERMS;
  const [asks, promises] = [ASKS.exec(own), VOLUNTEERS.exec(own)];
  if (asks && saysWhat(asks)) {
    const reply = next && next.speaker !== home.speaker && isAssent(next) ? next.speaker : undefined;
    const addressed = ADDRESSES.exec(own)?.[1];
    if (reply || ACCEPTS.test(tail.replace(/^[^:]*: /, '')) || !own.endsWith('?'))
      return { kind: 'action', owner: owner ?? addressed ?? (own.endsWith('?') ? reply : undefined) };
  }
  if (!promises || !speaker) return;
  if (saysWhat(promises)) return { kind: 'action', owner: speaker };
  // "I'll do it" takes up what another has just asked for.
  const isWanted = previous && previous.speaker !== home.speaker && matterIn(previous.own).length >= FEW_TERMS;
  if (
    isWanted &&
    (ASKS.test(previous.own) || PROPOSES.test(previous.own) || /\b(?:who|some(?:one|body))\b/i.test(previous.own))
  )
    return { kind: 'action', owner: speaker, before: previous };
}

export function actOf(home: Sentence, reading: Reading): Act | undefined {
  const { own, kind, speaker } = home;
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
  const isOfTalk = OF_THE_TALK.test(own) && !NEXT_MEETING.test(own) && !/\bmeet\b/.test(own);
  const task = isOfTalk ? undefined : taskIn(home, owner, reading);
  if (task && !VOLUNTEERS.test(own)) return task;
  if (own.endsWith('?') || /^(?:\w+ )?(?:should|shall|can|how(?! about)|what|or if)\b/i.test(own)) return task;
  if (SETTLES.test(own) && !isOfTalk && !(owner && /\b(?:agreed|volunteered|offered) to\b/.test(own))) {
    const previous = neighbour(reading, home, -1);
    const needsMotion = termsOf(own).length <= 2 * FEW_TERMS && (isThin || /\b(?:motion|that|this|it)\b/i.test(own));
    const isMotion = previous?.kind === 'prose' && matterIn(previous.own).length > FEW_TERMS;
    // "We'll go for a three" carries no motion.
    const before = needsMotion && isMotion && !PLANS.test(own) ? previous : undefined;
    if (before || !isThin)
      return { kind: isUnsure(own) || /^(?:\w+,? )?if\b/i.test(own) ? 'proposal' : 'decision', isPast, before };
  }
  if (task || isOfTalk) return task;
  const hasValue = (text: string) => valuesIn(text).size > 0 || !!deadlineIn(text);
  if (NEXT_MEETING.test(own) && hasValue(own.replace(NEXT_MEETING, '')) && !owner) return { kind: 'decision' };
  const proposes = PROPOSES.test(own) || (!!speaker && RULES_OUT.test(own));
  if (isThin && !proposes) return;
  if (owner) return { kind: 'action', owner };
  // In talk, "we will" is said of every idea. With a date or an amount it is a plan.
  const isPlain = (!speaker && !own.startsWith('@')) || hasValue(own);
  const isMusing = isUnsure(own) || /\b(?:if|assuming|think|guess|hope|try|talk|speak|discuss\w*)\b/i.test(own);
  if (PLANS.test(own) && isPlain && !isMusing) return { kind: 'decision', isPast };
  if (headings.some(({ title }) => /^next meeting$/i.test(title))) return { kind: 'decision' };
  const isAgenda = isPast || label || /\b(?:talk|speak)\b/.test(own);
  return (proposes || PLANS.test(own)) && matterIn(own).length > 0 && !isAgenda ? { kind: 'proposal' } : undefined;
}
