// Which of a meeting's decisions still stand. To strike out one that does is the worse error, so a doubt is shown as one.
import { likenessOf } from '../../text/likeness.ts';
import { neighbour, type Reading, type Sentence } from '../../text/reading.ts';
import { best } from '../../totals.ts';
import { placeInTalk } from '../kinds.ts';
import type { Brief, Fate } from '../listing.ts';
import { spotOf } from '../places.ts';
import { areOnOneThing, mayTakeBack, namesToDrop, REVERSES } from '../replacing.ts';
import { type Likeness, likenessIn } from '../sense.ts';
import { figuresIn, movesValue } from '../times.ts';
import { type Act, isUnsure, matterIn, retracts } from './cues.ts';

export interface Entry extends Act {
  home: Sentence;
  after: Sentence[];
  /** The decisions whose place it takes, or may take. */
  history: Entry[];
  /** It is then in another's history. */
  fate?: Fate;
  /** What was said against it later, though nothing was seen to be decided. */
  doubts: Sentence[];
}

/** The cosines from which two decisions may be on one matter, and from which a remark may be against a decision. */
const NEAR = { decision: 0.3, remark: 0.55 };
const CONTRADICTED = 0.95;
/** The later decisions that each is compared with. */
const MOST_COMPARED = 3;
/** One exchange has no more statements than this, and what goes against a decision is looked for among so many. */
const [EXCHANGE, FOLLOWING] = [6, 120];
/** A statement of so few terms leans on what was just said. */
const ELLIPTICAL = 3;
/** It leaves unsaid what it takes the place of, since that has just been said. */
const POINTS_BACK =
  /\binstead\b(?! of)|\bafter all\b|\b(?:mov|push|bring|chang|mak)\w* (?:it|that|them)\b|\bswitch\w* to\b/i;

/** "Push the release to the 26th" may be of a date that went by another name. */
const MOVES = /\b(?:to|until) (?:the )?[\d\p{Lu}\p{Sc}]|\bnow\b/u;

export const historyOf = ({ history }: Entry): Entry[] =>
  history.toReversed().flatMap((each) => [each, ...historyOf(each)]);

const saidIn = ({ before, home }: Entry) => [before?.own, home.own + home.tail].filter(Boolean).join(' ');
const agendaOf = ({ home }: Entry, reading: Reading) => spotOf(reading, home).headings.at(-1);

async function contradicts(premise: string, claim: string, { run }: Brief): Promise<boolean> {
  const [verdict] = (await run.checker?.judge([{ premise, claim }])) ?? [];
  return !!verdict && verdict.contradicted >= CONTRADICTED;
}

/** By what the two say. */
async function replaces(later: Entry, earlier: Entry, brief: Brief): Promise<boolean> {
  const [old, said] = [earlier, later].map(saidIn);
  const isChange = REVERSES.test(said);
  if (!areOnOneThing(old, said, isChange || !!earlier.isPast)) return false;
  if (isChange || movesValue(old, said) || likenessOf(old, said) === 'opposed') return true;
  // For a checker any two like votes contradict each other, so it is believed only of an earlier meeting.
  return !!earlier.isPast && contradicts(said, old, brief);
}

/** By where they stand: `next` is the first thing decided or proposed after `earlier`. */
function fateBy(next: Entry, earlier: Entry, isNear: boolean, reading: Reading): Fate | undefined {
  const [{ home }, [old, said]] = [next, [earlier, next].map(saidIn)];
  const between = reading.sentences.slice(earlier.home.index + 1, home.index);
  const isOneExchange =
    home.document === earlier.home.document &&
    between.length < EXCHANGE &&
    agendaOf(next, reading) === agendaOf(earlier, reading);
  // What has been seen to take back another thing does not point here.
  if (next.kind !== 'decision' || next.isPast || !isOneExchange || next.history.length > 0) return;
  const previous = neighbour(reading, home, -1);
  const pointsBack = POINTS_BACK.test(home.own) || (!!previous && retracts(previous));
  // A question between them, or much talk, may have put another matter.
  const isStraight = between.length < EXCHANGE / 2 && !between.some(({ own }) => own.endsWith('?'));
  if (pointsBack && isNear && isStraight) return 'replaced';
  const isLeaning = matterIn(said).length <= ELLIPTICAL && challenges(home, old);
  const differs =
    (MOVES.test(said) && movesValue(old, said)) ||
    (isNear && (REVERSES.test(said) || likenessOf(old, said) === 'opposed'));
  return ((pointsBack || isLeaning) && placeInTalk(home, reading) === undefined) || (earlier.isPast && differs)
    ? 'doubted'
    : undefined;
}

const sharesMost = (terms: string[], others: string[]) =>
  terms.filter((term) => others.includes(term)).length >= Math.max(terms.length, others.length) / 3;

/** In a brief record, what comes straight after a decision with another figure or a word of change is likely to be on it. */
function challenges({ own }: Sentence, said: string): boolean {
  const [theirs, ours] = [own, said].map(figuresIn);
  const [matter, decided] = [own, said].map(matterIn);
  const isOnIt = matter.some((term) => decided.includes(term));
  const isElliptical = matter.length <= ELLIPTICAL;
  const hasOther = ours.length > 0 && theirs.some((figure) => !ours.includes(figure));
  return (isOnIt || isElliptical) && (hasOther || REVERSES.test(own) || /\b(?:is|are) now\b/.test(own));
}

async function doubtsOf(entry: Entry, until: number, listed: ReadonlySet<Sentence>, likeness: Likeness, brief: Brief) {
  const { reading } = brief;
  const home = entry.before ?? entry.home;
  const later = reading.sentences
    .slice(entry.home.index + 1, entry.home.index + FOLLOWING)
    .filter((each) => each.document === home.document && each.kind === 'prose' && !listed.has(each))
    .filter(({ own }) => !own.includes('?') && !isUnsure(own) && !entry.home.tail.includes(own));
  const next = later.filter(
    (each) =>
      each.index < Math.min(until, entry.home.index + EXCHANGE) &&
      spotOf(reading, each).headings.at(-1) === agendaOf(entry, reading) &&
      (retracts(each) || challenges(each, saidIn(entry))),
  );
  if (next.length > 0 && placeInTalk(home, reading) === undefined) return next;
  const matter = matterIn(home.own);
  const alike = later.filter(({ own }) => sharesMost(matterIn(own), matter));
  const closest = best(alike, (each) => likeness(home, each));
  if (!closest || likeness(home, closest) < NEAR.remark) return [];
  return REVERSES.test(closest.own) || (await contradicts(closest.own, saidIn(entry), brief)) ? [closest] : [];
}

export async function weighDecisions(entries: readonly Entry[], brief: Brief): Promise<void> {
  const { reading, sense, run } = brief;
  const likeness = likenessIn(await sense.statements());
  const matters = entries.filter(({ kind }) => kind !== 'action');
  const decisions = matters.filter(({ kind }) => kind === 'decision');
  const listed = new Set(entries.flatMap(({ home, before, after }) => [home, before ?? home, ...after]));
  // Only a decision of this meeting takes another's place, so none can be in its own history.
  const fresh = decisions.filter(({ isPast }) => !isPast);
  const reversals = new Set(fresh.filter(({ home }) => REVERSES.test(home.own)));
  for (const [at, earlier] of matters.entries()) {
    if (earlier.kind !== 'decision') continue;
    await run.pause();
    const old = saidIn(earlier);
    const follows = ({ home }: Entry) => home.index > earlier.home.index;
    const closeness = ({ home, before }: Entry) =>
      Math.max(...[home, before ?? home].map((each) => likeness(earlier.before ?? earlier.home, each)));
    const isNear = (later: Entry) => closeness(later) >= NEAR.decision;
    const others = fresh.filter((later) => earlier.isPast || follows(later)).slice(0, FOLLOWING);
    const candidates = others
      // Two items of one agenda are two matters, unless one takes something back.
      .filter(
        (later) =>
          earlier.isPast ||
          reversals.has(later) ||
          later.home.document !== earlier.home.document ||
          agendaOf(later, reading) === agendaOf(earlier, reading),
      )
      .map((later) => ({ later, value: closeness(later) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, MOST_COMPARED)
      .map(({ later }) => later)
      .filter((later) => isNear(later) || reversals.has(later) || movesValue(earlier.home.own, later.home.own));
    let successor = others.find((later) => follows(later) && namesToDrop(later.home.own, old));
    for (const later of candidates) if (!successor && (await replaces(later, earlier, brief))) successor = later;
    const next = matters[at + 1];
    earlier.fate = successor ? 'replaced' : next && fateBy(next, earlier, isNear(next), reading);
    const heir = earlier.fate ? (successor ?? next) : candidates.find(({ home }) => mayTakeBack(home.own, old));
    if (heir) {
      earlier.fate ??= 'doubted';
      heir.history.push(earlier);
    } else {
      const until = decisions.find(follows)?.home.index ?? Infinity;
      earlier.doubts = await doubtsOf(earlier, until, listed, likeness, brief);
    }
  }
}
