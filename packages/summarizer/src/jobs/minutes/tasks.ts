// Who is given a task in a meeting, or takes one on.
import { neighbour, type Reading, type Sentence } from '../../text/reading.ts';
import { wordsOf } from '../../text/words.ts';
import { deadlineIn } from '../times.ts';
import { ACCEPTS, type Act, FEW_TERMS, isAssent, matterIn, PROPOSES } from './cues.ts';

export const VOLUNTEERS =
  /\bI(?:['’]ll| will| shall| can (?:take|do|handle|send|look|write|draft)|(?:['’]m| am) (?:going to|gonna))\b(?! (?:not|never)\b)/;
const NAME = String.raw`(?:(?<=@)\w+|(?!(?:It|This|That|There|We|They|He|She|The|You|What|Who|Which|Need|Want|Going|Trying|How|Due|Happy|Good|Hard|Time|Plan|Actually|Nobody|Someone|Somebody)\b)\p{Lu}[\p{L}.]+(?: \p{Lu}[\p{L}.]+)?)`;
const ASSIGNS = new RegExp(
  String.raw`(?:^|[:,;.–-] |\b(?:and|so|[Tt]he|that|Actually) )@?(${NAME}(?: and ${NAME})?)(?:, you(?:['’]ll| will)| (?:will|to(?! (?:the|an?|our|their)\b| \p{Lu}\p{Ll}+:| \d)|is (?:going )?to|agreed to|volunteered|offered to|was asked to|is responsible for|is in charge of|takes|owns))(?! not\b| be (?!\w+ing))\b|\b(?:will|to) be \w+ by @?(${NAME})`,
  'u',
);
export const OFFERS = /\b(?:agreed|volunteered|offered) to\b/;
/** Only of people is this said. */
const ANSWERS_FOR =
  /\b(?:is responsible for|is in charge of|volunteered|offered to|is going to (?:ask|call|book|send|write|contact|arrange|check))\b/;
const TITLED = /^(?:Cllr|Councill?or|Dr|Mr|Mr?s|Miss|Prof|Rev)\.? /;
const ADDRESSES = new RegExp(`^(?:\\w+[,.] |Actually |So |And )?(${NAME}), `, 'u');
const ASKS =
  /\b(?:(?:can|could|would|will) you|please|(?:want|like|need|ask) (?:you|everyone|\w+ and \w+) to|you(?:['’]ll| will|['’]re (?:going to|gonna))(?! be able| have to| need)|for you it['’]s|you['’]re (?:looking at|responsible|in charge))\b/i;
/** So many uses of a name show whose it is. */
const MENTIONS = 50;

/** A name that is given a task must be someone's: a speaker's, or one that the text always writes with a capital. */
export function assigneeIn(own: string, reading: Reading): string | undefined {
  const [, active, passive] = ASSIGNS.exec(own) ?? [];
  const name = active ?? passive;
  if (
    !name ||
    own.includes(`@${name}`) ||
    (name.includes(' ') && (OFFERS.test(own) || TITLED.test(name))) ||
    ANSWERS_FOR.test(own)
  )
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

/** A request that was not refused, or a promise. */
export function taskIn(home: Sentence, owner: string | undefined, reading: Reading): Act | undefined {
  const { own, text, tail } = home;
  const speaker = home.speaker ?? (/^@(\w+) /.exec(own) ?? /^(\p{Lu}[\p{L} .]{1,30}): /u.exec(text))?.[1];
  const [last, next] = [-1, 1].map((by) => neighbour(reading, home, by));
  // A refusal stands with the request, which someone else may then take up.
  const previous = last?.kind === 'label' ? neighbour(reading, home, -2) : last;
  const saysWhat = ({ index }: RegExpExecArray) => matterIn(own.slice(index)).length >= FEW_TERMS;
  const [asks, promises] = [ASKS.exec(own), VOLUNTEERS.exec(own)];
  // "Ring them, would you?" says what before it asks.
  if (asks && (saysWhat(asks) || (/, \w+ you\?$/.test(own) && matterIn(own).length >= FEW_TERMS))) {
    const reply = next && next.speaker !== home.speaker && isAssent(next) ? next.speaker : undefined;
    const addressed = ADDRESSES.exec(own)?.[1];
    const after = next && reply && !tail && deadlineIn(next.own) ? [next] : [];
    if (reply || ACCEPTS.test(tail.replace(/^[^:]*: /, '')) || !own.endsWith('?'))
      return { kind: 'action', owner: owner ?? addressed ?? (own.endsWith('?') ? reply : undefined), after };
  }
  // "Who books the hall?" stands with its reply.
  const isTakenUp = !!tail && next?.kind === 'label' && /\bwho\b/i.test(own) && VOLUNTEERS.test(next.own);
  if (isTakenUp && matterIn(own).length >= FEW_TERMS) return { kind: 'action', owner: next.speaker };
  if (!promises || !speaker) return;
  const says = saysWhat(promises);
  // "I'll do it" takes up what has just been asked for.
  const takesUp = /^ (?:do|take|handle) (?:it|that|those|them)\b/.test(own.slice(promises.index + promises[0].length));
  const isWanted = (text: string) =>
    ASKS.test(text) || PROPOSES.test(text) || /\b(?:who|some(?:one|body))\b/i.test(text);
  const isNamed = previous && last?.speaker !== home.speaker && matterIn(previous.own).length >= FEW_TERMS;
  if (isNamed && (takesUp || (!says && isWanted(previous.own))))
    return { kind: 'action', owner: speaker, before: previous };
  return says ? { kind: 'action', owner: speaker } : undefined;
}
