// A meeting's decisions and actions. Of two decisions on one matter the later stands, and the earlier is marked.
import { groupBy } from '@gistlens/base/grouping';
import type { Line } from '../auto/compose.ts';
import { formOf } from '../auto/form.ts';
import { labelled } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { likenessOf, saySame } from '../text/likeness.ts';
import { isNegative } from '../text/operators.ts';
import { neighbour, PAUSE_EVERY, type Reading, rarity, type Sentence, sourceOf } from '../text/reading.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { wordsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Notice, Section, SummarySentence } from '../types.ts';
import { textOf } from '../writing/passages.ts';
import { type Act, actOf, isAssent, matterIn } from './acts.ts';
import { isMeeting, scopeOf } from './kinds.ts';
import { isLabel } from './labels.ts';
import { asReplaced, type Brief, type Item, type Listing, particularsOf, quoteAll } from './listing.ts';
import { type Heading, spotOf } from './places.ts';
import { areOnOneThing, REVERSES } from './replacing.ts';
import { likenessIn } from './sense.ts';
import { deadlineIn, movesValue, valuesIn } from './times.ts';

const TITLES = {
  decision: 'Decisions',
  earlier: 'Decided earlier',
  action: 'Actions',
  aside: 'Said in passing, and perhaps no task',
  proposal: 'Proposed, and not seen to be settled',
};
/** The cosine from which two decisions may be on one matter. */
const MATTER = 0.3;
const CONTRADICTED = 0.95;
/** The later decisions that each is compared with. */
const MOST_COMPARED = 3;
const BRIEF_LEAD = 40;
const MOST = { short: 8, medium: 60, long: 1000 };
/** Of what is not sure: more would bury the rest. */
const UNSURE = { short: 2, medium: 12, long: 1000 };
/** In a talk of more statements than this, most promises are kept on the spot. Tasks are given out in its last part. */
const TALK = { statements: 120, closing: 0.15 };

const VERBATIM: Notice = {
  code: 'focus-uncertain',
  message:
    'In a transcript, much is settled without anyone saying so. Decisions may be missing, or stand among the proposals.',
};

interface Entry extends Act {
  home: Sentence;
  /** The rest of its item, such as "Done". */
  after: Sentence[];
  replaced: Entry[];
  isReplaced?: boolean;
}

/** Without the speaker's hesitations, and without the headings over it, which its agenda item stands for. */
function lineOf(home: Sentence): Line {
  const { lead, speaker, kind, isSetAside, list, tail } = home;
  const nearest =
    withoutGaps(lead)
      .split(/(?<=:) (?=\S)/)
      .at(-1) ?? '';
  const isBrief = nearest.length < BRIEF_LEAD && !isLabel(nearest.trim());
  const isNeeded =
    isNegative(wordsOf(nearest)) || (!speaker && (isBrief || (list?.isOpen && /^\p{Ll}/u.test(home.own))));
  const kept = kind === 'table' || isSetAside ? lead : isNeeded ? nearest : '';
  const said = textOf([
    { ...home, lead: speaker && !isLabel(speaker) && !kept.includes(speaker) ? `${speaker}: ${kept}` : kept },
  ]);
  return { ...optionOf(home), text: said + withoutGaps(tail) };
}

function sentencesOf({ home, before, after, owner, kind }: Entry, reading: Reading): SummarySentence[] {
  const isItem = ({ title }: Heading, at: number) =>
    at > 0 && !isLabel(title) && !/^(?:minutes|(?:meeting )?notes)/i.test(title);
  const item = spotOf(reading, home).headings.findLast(isItem);
  const particulars = particularsOf({ party: owner, deadline: kind === 'action' ? deadlineIn(home.own) : undefined });
  const said = quoteAll([before ?? [], home].flat().map(lineOf), reading).map((sentence, at, { length }) => ({
    ...(at === 0 && item && !sentence.text.includes(item.title) ? labelled(sentence, `[${item.title}]`) : sentence),
    ...(at === length - 1 && { particulars }),
  }));
  const own = said.pop() as SummarySentence;
  const last = owner && ![...said, own].some(({ text }) => text.includes(owner)) ? labelled(own, `[${owner}]`) : own;
  const text = [last.text, ...after.map(({ own }) => own)].join(' ');
  return [...said, { ...last, text, sources: [...last.sources, ...after.map((each) => sourceOf(reading, each))] }];
}

async function markReplaced(decisions: readonly Entry[], { reading, sense, run }: Brief): Promise<void> {
  const likeness = likenessIn(await sense.statements());
  const saidIn = ({ before, home }: Entry) => [before?.own, home.own + home.tail].filter(Boolean).join(' ');
  const agendaOf = ({ home }: Entry) => spotOf(reading, home).headings.at(-1);
  for (const [at, earlier] of decisions.entries()) {
    await run.pause();
    const closeness = ({ home, before }: Entry) =>
      Math.max(...[home, before ?? home].map((each) => likeness(earlier.before ?? earlier.home, each)));
    const candidates = decisions
      .filter((later, other) => later !== earlier && !later.isPast && (other > at || earlier.isPast))
      // Two items of one agenda are two matters.
      .filter(
        (later) =>
          earlier.isPast || later.home.document !== earlier.home.document || agendaOf(later) === agendaOf(earlier),
      )
      .filter((later) => closeness(later) >= MATTER)
      .sort((a, b) => closeness(b) - closeness(a));
    for (const later of candidates.slice(0, MOST_COMPARED)) {
      const [old, said] = [earlier, later].map(saidIn);
      const isChange = REVERSES.test(said);
      if (!areOnOneThing(old, said, isChange || !!earlier.isPast)) continue;
      const differs = isChange || movesValue(old, said) || likenessOf(old, said) === 'opposed';
      // For a checker any two like votes contradict each other, so it is believed only of an earlier meeting.
      const [verdict] =
        (!differs && earlier.isPast && (await run.checker?.judge([{ premise: said, claim: old }]))) || [];
      if (!differs && !(verdict && verdict.contradicted >= CONTRADICTED)) continue;
      earlier.isReplaced = true;
      later.replaced.push(earlier);
      break;
    }
  }
}

const historyOf = ({ replaced }: Entry): Entry[] => replaced.toReversed().flatMap((each) => [each, ...historyOf(each)]);

async function entriesOf(statements: readonly Sentence[], { reading, run }: Brief): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const home of statements) {
    if (home.index % PAUSE_EVERY === 0) await run.pause();
    const act = actOf(home, reading);
    const last = entries.at(-1);
    if (!act) continue;
    if (act.isLabelled && last?.isLabelled && !act.before) {
      const isSameItem = spotOf(reading, home).paragraph === spotOf(reading, last.home).paragraph;
      if (isSameItem && act.kind === last.kind && (!act.owner || act.owner === last.owner)) {
        last.after.push(home);
        continue;
      }
      // A name over its tasks is said with them.
      const isOver = home.governors.some(({ start }) => start === last.home.start);
      if (isOver && last.home.own.length < BRIEF_LEAD) entries.pop();
    }
    const repeats = ({ home: other }: Entry) =>
      act.kind === 'proposal'
        ? home.terms.every((term) => other.terms.includes(term))
        : !act.before && saySame(other.text, home.text);
    if (entries.slice(-20).some(repeats)) continue;
    // A motion that is carried is said once, as a decision.
    const moved = act.before ? entries.findLastIndex((entry) => entry.home === act.before) : -1;
    if (moved >= 0) entries.splice(moved, 1);
    entries.push({ ...act, home, after: [], replaced: [] });
  }
  return entries;
}

/** From 0 to 1 through its document, where that is a long talk. */
function placeInTalk({ document, index, speaker }: Sentence, { byDocument }: Reading): number | undefined {
  const own = byDocument[document];
  return speaker && own.length > TALK.statements ? (index - own[0].index) / own.length : undefined;
}

function placeOf({ kind, home, isPast, isLabelled, owner }: Entry, reading: Reading): keyof typeof TITLES {
  if (kind === 'decision') return isPast && !REVERSES.test(home.own) ? 'earlier' : kind;
  const isEarly = (placeInTalk(home, reading) ?? 1) < 1 - TALK.closing;
  const isGiven = isLabelled || deadlineIn(home.own) || (owner && home.own.includes(owner));
  return kind === 'action' && isEarly && !isGiven ? 'aside' : kind;
}

/** What the meeting kept returning to, with a figure or another's assent, and said well. */
function weightOf({ home }: Entry, reading: Reading): number {
  const uses = (term: string) => Math.log(reading.postings.get(term)?.length ?? 1) * rarity(reading, term);
  const matter = matterIn(home.own);
  const next = neighbour(reading, home, 1);
  const isAgreed = !!next && next.speaker !== home.speaker && isAssent(next);
  const centrality = Math.min(1, sum(matter, uses) / (10 * Math.sqrt(matter.length + 1)));
  return (2 * centrality + formOf(home) + +(valuesIn(home.own).size > 0) + +isAgreed / 2) / 5;
}

export async function minutes(brief: Brief): Promise<Listing> {
  const { reading, request } = brief;
  const { statements, notices } = scopeOf(reading, (document) => isMeeting(reading, document), 'as it is no meeting');
  const entries = await entriesOf(statements, brief);
  await markReplaced(
    entries.filter(({ kind }) => kind === 'decision'),
    brief,
  );
  const placed = groupBy(
    entries.filter(({ isReplaced }) => !isReplaced),
    (entry) => placeOf(entry, reading),
  );
  let more = 0;
  const items = (Object.keys(TITLES) as (keyof typeof TITLES)[]).flatMap((place) => {
    const section: Section = { title: TITLES[place] };
    const isSure = place !== 'aside' && place !== 'proposal';
    const all = placed.get(place) ?? [];
    const weights = new Map(all.map((entry) => [entry, weightOf(entry, reading)]));
    const most = isSure || brief.bearing ? Infinity : UNSURE[request.length ?? 'medium'];
    const kept = new Set(
      [...weights]
        .sort((a, b) => b[1] - a[1])
        .slice(0, most)
        .map(([entry]) => entry),
    );
    more += all.length - kept.size;
    return all
      .filter((entry) => kept.has(entry))
      .map((entry): Item => {
        const history = historyOf(entry);
        return {
          section,
          sentences: [
            ...sentencesOf(entry, reading),
            ...history.flatMap((each) => sentencesOf(each, reading).map(asReplaced)),
          ],
          homes: [entry, ...history].map(({ home }) => home),
          worth: 2 * +isSure + +!!entry.isLabelled + history.length + (weights.get(entry) ?? 0),
        };
      });
  });
  const isVerbatim =
    statements.filter((each) => placeInTalk(each, reading) !== undefined).length > 0.9 * statements.length;
  return {
    items,
    more,
    most: MOST,
    nouns: ['point', 'points'],
    none: 'No decision, action or proposal was found.',
    notices: [...notices, ...(isVerbatim ? [VERBATIM] : [])],
  };
}
