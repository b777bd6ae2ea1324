// A meeting's decisions and actions. Of two decisions on one matter the later stands, and the earlier is marked.
import type { Line } from '../auto/compose.ts';
import { formOf } from '../auto/form.ts';
import { labelled } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { likenessOf, saySame } from '../text/likeness.ts';
import { isNegative } from '../text/operators.ts';
import { PAUSE_EVERY, type Reading, rarity, type Sentence } from '../text/reading.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Section, SummarySentence } from '../types.ts';
import { textOf } from '../writing/passages.ts';
import { type Act, actOf } from './acts.ts';
import { isMeeting, scopeOf } from './kinds.ts';
import { asReplaced, type Brief, type Item, type Listing, particularsOf, quoteAll } from './listing.ts';
import { type Heading, spotOf } from './places.ts';
import { areOnOneThing, REVERSES } from './replacing.ts';
import { likenessIn } from './sense.ts';
import { deadlineIn, movesValue, valuesIn } from './times.ts';

const TITLES = { decision: 'Decisions', action: 'Actions', proposal: 'Proposed, and not seen to be settled' };
/** The cosine from which two decisions may be on one matter. */
const MATTER = 0.3;
const CONTRADICTED = 0.95;
/** The later decisions that each is compared with. */
const MOST_COMPARED = 3;
const BRIEF_LEAD = 40;
const MOST = { short: 8, medium: 24, long: 1000 };

type Entry = Act & { home: Sentence; replaced: Entry[]; isReplaced?: boolean };

/** Without the speaker's hesitations, and without the headings over it, which its agenda item stands for. */
function lineOf(home: Sentence): Line {
  const { lead, speaker, kind, isSetAside, list, tail } = home;
  const nearest =
    withoutGaps(lead)
      .split(/(?<=:) (?=\S)/)
      .at(-1) ?? '';
  const isNeeded = isNegative(wordsOf(nearest)) || (!speaker && (list?.isOpen || nearest.length < BRIEF_LEAD));
  const kept = kind === 'table' || isSetAside ? lead : isNeeded ? nearest : '';
  const said = textOf([{ ...home, lead: speaker && !kept.includes(speaker) ? `${speaker}: ${kept}` : kept }]);
  return { ...optionOf(home), text: said + withoutGaps(tail) };
}

function sentencesOf({ home, before, owner, kind }: Entry, reading: Reading): SummarySentence[] {
  const isItem = ({ title }: Heading, at: number) =>
    at > 0 && !/^(?:con(?:clusion|sensus)|decision|action|resolution|minutes|(?:meeting )?notes)/i.test(title);
  const item = spotOf(reading, home).headings.findLast(isItem);
  const particulars = particularsOf({ party: owner, deadline: kind === 'action' ? deadlineIn(home.own) : undefined });
  return quoteAll([before ?? [], home].flat().map(lineOf), reading).map((sentence, at, { length }) => ({
    ...(at === 0 && item && !sentence.text.includes(item.title) ? labelled(sentence, `[${item.title}]`) : sentence),
    ...(at === length - 1 && { particulars }),
  }));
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

export async function minutes(brief: Brief): Promise<Listing> {
  const { reading, run } = brief;
  const entries: Entry[] = [];
  const { statements, notices } = scopeOf(reading, (document) => isMeeting(reading, document), 'as it is no meeting');
  for (const home of statements) {
    if (home.index % PAUSE_EVERY === 0) await run.pause();
    const act = actOf(home, reading);
    const repeats = ({ home: other }: Entry) =>
      act?.kind === 'proposal'
        ? home.terms.every((term) => other.terms.includes(term))
        : !act?.before && saySame(other.text, home.text);
    if (!act || entries.slice(-20).some(repeats)) continue;
    // A motion that is carried is said once, as a decision.
    const moved = act.before ? entries.findLastIndex((entry) => entry.home === act.before) : -1;
    if (moved >= 0) entries.splice(moved, 1);
    entries.push({ ...act, home, replaced: [] });
  }
  await markReplaced(
    entries.filter(({ kind }) => kind === 'decision'),
    brief,
  );
  const substance = ({ own }: Sentence) => Math.min(1, sum(termsOf(own), (term) => rarity(reading, term)) / 20);
  const earlier: Section = { title: 'Decided earlier' };
  const items = Object.entries(TITLES).flatMap(([kind, title]) => {
    const section = { title };
    const own = entries.filter((entry) => entry.kind === kind && !entry.isReplaced);
    const isOld = (entry: Entry) => kind === 'decision' && !!entry.isPast && !REVERSES.test(entry.home.own);
    return own
      .sort((a, b) => +isOld(a) - +isOld(b))
      .map((entry): Item => {
        const history = historyOf(entry);
        return {
          section: isOld(entry) ? earlier : section,
          sentences: [
            ...sentencesOf(entry, reading),
            ...history.flatMap((each) => sentencesOf(each, reading).map(asReplaced)),
          ],
          homes: [entry, ...history].map(({ home }) => home),
          worth:
            (kind === 'proposal' ? 0 : 2) +
            history.length +
            valuesIn(entry.home.own).size +
            substance(entry.home) +
            formOf(entry.home),
        };
      });
  });
  return { items, most: MOST, nouns: ['point', 'points'], none: 'No decision, action or proposal was found.', notices };
}
