// A meeting's decisions and actions. Of two decisions on one matter the later stands, and the earlier is marked.
import { groupBy } from '@gistlens/base/grouping';
import type { Line } from '../../auto/compose.ts';
import { formOf } from '../../auto/form.ts';
import { labelled } from '../../auto/made.ts';
import { optionOf } from '../../auto/select.ts';
import { saySame } from '../../text/likeness.ts';
import { isNegative } from '../../text/operators.ts';
import { neighbour, PAUSE_EVERY, type Reading, rarity, type Sentence, sourcesOf } from '../../text/reading.ts';
import { withoutGaps } from '../../text/statements/statement.ts';
import { wordsOf } from '../../text/words.ts';
import { sum } from '../../totals.ts';
import type { Notice, Section, SummarySentence } from '../../types.ts';
import { textOf } from '../../writing/passages.ts';
import { isMeeting, placeInTalk, scopeOf } from '../kinds.ts';
import { type Brief, type Item, type Listing, marked, particularsOf, quoteAll } from '../listing.ts';
import { type Heading, spotOf } from '../places.ts';
import { REVERSES } from '../replacing.ts';
import { deadlineIn, valuesIn } from '../times.ts';
import { actOf } from './acts.ts';
import { isAssent, matterIn } from './cues.ts';
import { BOX, isLabel } from './labels.ts';
import { type Entry, historyOf, weighDecisions } from './standing.ts';

const TITLES = {
  decision: 'Decisions',
  earlier: 'Decided earlier',
  action: 'Actions',
  aside: 'Said in passing, and perhaps no task',
  proposal: 'Proposed, and not seen to be settled',
};
const POINTS_BACK = /^(?:(?:\S+ ){2,4}(?:it|that|them)|S?[Hh]e)\b/;
const NOTES = /^(?:minutes|(?:meeting )?notes)/i;
const BRIEF_LEAD = 40;
const MOST = { short: 8, medium: 60, long: 1000 };
/** Of what is not sure: more would bury the rest. */
const UNSURE = { short: 2, medium: 12, long: 1000 };
/** In a long talk most promises are kept on the spot. Tasks are given out in this last part of it. */
const CLOSING = 0.15;

const VERBATIM: Notice = {
  code: 'focus-uncertain',
  message:
    'In a transcript, much is settled without anyone saying so. Decisions may be missing, or stand among the proposals.',
};

/** Without the speaker's hesitations, and without the headings over it, which its agenda item stands for. */
function lineOf(home: Sentence, isTask = false): Line {
  const { lead, speaker, kind, isSetAside, list, tail } = home;
  const nearest =
    withoutGaps(lead)
      .split(/(?<=:) (?=\S)/)
      .at(-1) ?? '';
  const isBrief = nearest.length < BRIEF_LEAD && !isLabel(nearest.trim()) && !NOTES.test(nearest);
  const isNeeded =
    isNegative(wordsOf(nearest)) || (!speaker && (isBrief || (list?.isOpen && /^\p{Ll}/u.test(home.own))));
  // A task's empty box says only that it is still to be done.
  const isOpen = isTask && BOX.test(home.own);
  const kept = isOpen ? '' : kind === 'table' || isSetAside ? lead : isNeeded ? nearest : '';
  const said = textOf([
    { ...home, lead: speaker && !isLabel(speaker) && !kept.includes(speaker) ? `${speaker}: ${kept}` : kept },
  ]);
  return { ...optionOf(home), text: said + withoutGaps(tail) };
}

function sentenceOf({ home, before, after, owner, kind }: Entry, reading: Reading): SummarySentence {
  const isItem = ({ title }: Heading, at: number) => at > 0 && !isLabel(title) && !NOTES.test(title);
  const item = spotOf(reading, home).headings.findLast(isItem);
  const deadline =
    kind === 'action' ? deadlineIn([home, ...after].map(({ own }) => own).join(' ') + home.tail) : undefined;
  const particulars = particularsOf({ party: owner, deadline });
  const homes = [before ?? [], home, after].flat();
  // What one speaker goes on to say needs no name again.
  const lines = homes.map((each, at) =>
    at > 0 && each.lead === homes[at - 1].lead && !homes[at - 1].tail
      ? { ...optionOf(each), text: each.own + withoutGaps(each.tail) }
      : lineOf(each, kind === 'action'),
  );
  const said = lines.flatMap((line) => quoteAll([line], reading));
  const text = said.map((each) => each.text).join(' ');
  const whole = {
    ...said[0],
    text,
    sources: sourcesOf(reading, homes),
    warnings: said.flatMap(({ warnings }) => warnings),
    particulars,
  };
  const labels = [item?.title, owner].flatMap((each) => (each && !text.includes(each) ? `[${each}]` : []));
  return labels.length > 0 ? labelled(whole, labels.join(' ')) : whole;
}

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
    // "I'll have it done by Friday" goes on with the task before it.
    const goesOn = last?.kind === 'action' && last.home.index === home.index - 1 && last.home.speaker === home.speaker;
    if (goesOn && act.kind !== 'decision' && (act.owner ?? last.owner) === last.owner && POINTS_BACK.test(home.own)) {
      last.after.push(home);
      continue;
    }
    const repeats = ({ home: other }: Entry) =>
      act.kind === 'proposal'
        ? home.terms.every((term) => other.terms.includes(term))
        : !act.before && saySame(other.text, home.text);
    if (entries.slice(-20).some(repeats)) continue;
    // A motion that is carried is said once, as a decision.
    const moved = act.before ? entries.findLastIndex((entry) => entry.home === act.before) : -1;
    const staysDecided = entries[moved]?.kind === 'decision' && act.kind === 'action';
    if (moved >= 0 && !staysDecided) entries.splice(moved, 1);
    entries.push({ after: [], ...act, home, history: [], doubts: [] });
  }
  return entries;
}

function placeOf({ kind, home, isPast, isLabelled, owner }: Entry, reading: Reading): keyof typeof TITLES {
  if (kind === 'decision') return isPast && !REVERSES.test(home.own) ? 'earlier' : kind;
  const isEarly = (placeInTalk(home, reading) ?? 1) < 1 - CLOSING;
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
  await weighDecisions(entries, brief);
  const placed = groupBy(
    entries.filter(({ fate }) => !fate),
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
            sentenceOf(entry, reading),
            ...entry.doubts.map((each) => labelled(quoteAll([lineOf(each)], reading)[0], '[Said later]')),
            ...history.map((each) => marked(sentenceOf(each, reading), each.fate)),
          ],
          homes: [...[entry, ...history].map(({ home }) => home), ...entry.doubts],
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
