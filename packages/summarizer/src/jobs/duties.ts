// The duties of a contract or a regulation, by party. A duty is only ever quoted.
import { labelled } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { isNegative } from '../text/operators.ts';
import { PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { GAP, withoutGaps } from '../text/statements/statement.ts';
import { wordsOf } from '../text/words.ts';
import type { Section, SummarySentence } from '../types.ts';
import { isMeeting, scopeOf } from './kinds.ts';
import { type Brief, type Item, type Listing, nameOf, particularsOf, quoteAll } from './listing.ts';
import { type Duty, dutyIn, exempts } from './obligations.ts';
import { spotOf } from './places.ts';
import { conditionIn, deadlineIn, setsPeriod } from './times.ts';

/** In characters: where a title ends, a lead-in too long to repeat, and an item too brief to stand apart. */
const [TITLE, LONG_LEAD, BRIEF] = [100, 60, 100];
/** In characters: how far back a clause's number is looked for within a paragraph. */
const RUN_ON = 2000;
/** It binds nobody in so many words, but a right is lost when its time runs out. */
const LIMITS = 'Other time limits';
const EXCEPTIONS = 'Exceptions';

interface Found extends Duty {
  /** Several are the brief items of one list. */
  homes: Sentence[];
  /** Where it stands, if it is no duty itself. */
  aside?: string;
}

/** What is left of its lead-in once `before` has said the rest. A "not" is always said again. */
function leadAfter(before: Sentence, home: Sentence): string | undefined {
  const [said, lead] = [withoutGaps(before.lead + before.own), withoutGaps(home.lead)];
  const shared = [...lead.matchAll(/[:.?] /g)]
    .map(({ index }) => lead.slice(0, index + 2))
    .findLast((opening) => `${said} `.startsWith(opening));
  if (!shared || shared.length <= LONG_LEAD || before.document !== home.document) return;
  // "With or without changes" denies nothing.
  return isNegative(wordsOf(shared.replace(/\bor without\b/g, ''))) ? undefined : lead.slice(shared.length);
}

/** `lead` stands in for its own, of which the rest has just been given. */
function sentencesOf({ homes, parties }: Found, lead: string | undefined, reading: Reading): SummarySentence[] {
  const [home] = homes;
  // The items of one list are said under their lead-in, and so under its number.
  const over = homes.length > 1 && home.governors.at(-1);
  const { clause: marked, headings, paragraph } = spotOf(reading, over ? { ...home, ...over } : home);
  // Markdown runs clauses on consecutive lines into one paragraph.
  const opening = reading.documents[home.document].text.slice(
    Math.max(paragraph.start, home.start - RUN_ON),
    home.start + 12,
  );
  const number =
    [...opening.matchAll(/(?<=(?<!\b\p{Lu}\p{Ll}{1,3})[.;] )\d+(?:\.\d+)+(?= \p{Lu})/gu)].at(-1)?.[0] ?? marked;
  const title = headings.length > 1 || (headings[0]?.start ?? 0) > TITLE ? headings.at(-1)?.title : undefined;
  const clause = /^[\dIVXL]/.test(number) ? number : [title, number].filter(Boolean).join(' ');
  const lines = homes.map((each) =>
    lead === undefined ? optionOf(each) : { ...optionOf(each), text: `${GAP} ${lead}${each.own}${each.tail}` },
  );
  return quoteAll(lines, reading).map((sentence) => {
    const { text } = sentence;
    const said = homes.length > 1 && lead === undefined ? text : home.lead + home.own;
    const condition = conditionIn(lead === undefined ? text : home.text);
    const found = { party: parties.join(' and '), deadline: deadlineIn(said), condition, clause };
    const isShown = !clause || (text.startsWith(clause) && /^\.?[ :]/.test(text.slice(clause.length)));
    return { ...(isShown ? sentence : labelled(sentence, `[${clause}]`)), particulars: particularsOf(found) };
  });
}

/** The duties under one long lead-in stay together, so that it is said once. */
function itemsOf(all: readonly Found[], section: Section, rank: number, reading: Reading): Item[] {
  const items: Required<Item>[] = [];
  for (const found of all) {
    const last = items.at(-1);
    const lead = last && leadAfter(last.homes[last.homes.length - 1], found.homes[0]);
    const sentences = sentencesOf(found, lead, reading);
    const worth = rank + +found.isFirm + +sentences.some(({ particulars }) => particulars?.deadline);
    if (last && lead !== undefined) {
      last.sentences.push(...sentences);
      last.homes.push(...found.homes);
      last.size++;
    } else items.push({ section, sentences, homes: [...found.homes], worth, size: 1 });
  }
  return items;
}

/** Items that are only a few words make one duty with their lead-in. */
const isBrief = ({ list, own }: Sentence) => !!list?.isOpen && own.length < BRIEF && !deadlineIn(own);

export async function duties({ reading, request, run }: Brief): Promise<Listing> {
  const { statements, notices } = scopeOf(reading, (document) => !isMeeting(reading, document), 'as it is a meeting');
  const byDocument = reading.documents.map((): Found[] => []);
  for (const home of statements) {
    if (home.index % PAUSE_EVERY === 0) await run.pause();
    const duty = dutyIn(home, reading);
    const own = byDocument[home.document];
    const last = own.at(-1);
    const [first] = last?.homes ?? [];
    if (!duty) {
      const aside = exempts(home) ? EXCEPTIONS : setsPeriod(home.own) && LIMITS;
      if (home.kind === 'prose' && !home.isSetAside && aside)
        own.push({ parties: [], isFirm: false, homes: [home], aside });
    } else if (isBrief(home) && first?.list === home.list && isBrief(first) && `${last?.parties}` === `${duty.parties}`)
      last?.homes.push(home);
    else {
      // "It shall not disclose them" goes on about the party before.
      const goesOn =
        duty.parties.length === 0 &&
        first?.index === home.index - 1 &&
        /^(?:It|They|He|She) (?:also )?(?:shall|must|will|may)\b(?! (?:not )?be\b)/.test(home.own);
      own.push({ ...duty, parties: goesOn && last ? last.parties : duty.parties, homes: [home] });
    }
  }
  const asked = request.foci.join(' ').toLowerCase();
  const keyOf = ({ parties, aside }: Found) => aside ?? parties.join(' and ').toLowerCase().replace(/s$/, '');
  const rank = (key: string) =>
    key === LIMITS || key === EXCEPTIONS ? -2 : !key ? -1 : key !== 'we' && asked.includes(key) ? 2 : +(key === 'you');
  const items = byDocument.flatMap((own, document) => {
    const keys = [...new Set(own.map(keyOf))].sort((a, b) => rank(b) - rank(a));
    return keys.flatMap((key) => {
      const some = own.filter((found) => keyOf(found) === key);
      const nobody = key || (keys.some((each) => rank(each) >= 0) ? 'Other requirements' : 'Requirements');
      const name = some[0].parties.join(' and ') || nobody;
      const title = byDocument.length > 1 ? `${nameOf(reading, document)}: ${name}` : name;
      return itemsOf(some, { title }, rank(key), reading);
    });
  });
  const none = 'No statement that binds anyone was found.';
  return { items, most: { short: 8, medium: 60, long: 1000 }, nouns: ['duty', 'duties'], none, notices };
}
