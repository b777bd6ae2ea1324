// What many reviews say alike. The count of a theme is that of its sources.
import { formOf } from '../../auto/form.ts';
import { type Sentence, sourcesOf } from '../../text/reading.ts';
import { termsOf } from '../../text/words.ts';
import { best, sum } from '../../totals.ts';
import type { Notice } from '../../types.ts';
import { type Brief, type Item, type Listing, quoteAlone } from '../listing.ts';
import { type Group, grouper, MOST_GROUPS } from './groups.ts';
import { type Remark, remarksIn, reviewsIn, reviewsOf } from './remarks.ts';
import { TONE, tonesOf } from './tones.ts';

/** A theme's quotation is best at this many words, and is chosen among so many of its most typical statements. */
const [BRIEF, TYPICAL] = [12, 60];
/** A theme is one of praise when this part of its statements are. */
const PRAISED = 0.6;
/** Fewer complain than praise, and the reader wants to hear them. */
const OF_COMPLAINT = 1.5;
const ON_SUBJECT = 0.1;
const MOST = { short: 3, medium: 8, long: 2 * MOST_GROUPS };
const OTHERS: Group = { name: 'Other matters', terms: [], members: new Map() };
const VERBS = ['complain(s)', 'mention(s) it', 'praise(s) it'];

const SORTED: Notice = {
  code: 'focus-uncertain',
  message:
    'Each count is of the reviews cited for it. Small models sort them, and put some under the wrong theme or tone.',
};
const UNSORTED: Notice = {
  code: 'checker-missing',
  message:
    'Without the checker, praise is not told from complaint: each count is of the reviews that speak of the theme.',
};

export async function themes(brief: Brief): Promise<Listing> {
  const { request, reading, run, leaning, subject, bearing } = brief;
  const all = remarksIn(reading);
  const total = reviewsIn(reading);
  const toneOf = await tonesOf(all, brief);
  const { groupsOf, groupOf, groupOn } = await grouper(all, brief);

  const quoted = new Set<Sentence>();

  /** `side` is -1 for a complaint, and 1 for praise. */
  function itemOf({ name, terms, members }: Group, some: readonly Remark[], side: number): Item {
    const shares = new Map<string, number>();
    for (const term of some.flatMap((each) => each.terms)) shares.set(term, (shares.get(term) ?? 0) + 1 / some.length);
    const fit = ({ home: { words } }: Remark) => Math.min(BRIEF / words, 1, (words / 5) ** 2);
    // Typical, brief, plain in its tone, and with the theme's name in it.
    const typical = (each: Remark) =>
      (members.get(each) ?? 1) *
      (each.terms.includes(terms[0]) ? 1 : 0.3) *
      (quoted.has(each.home) ? 0.3 : 1) *
      Math.sqrt(
        formOf(each.home, each.home.own, BRIEF) * fit(each) * sum(each.terms, (term) => shares.get(term) ?? 0),
      ) *
      ((side < 0 && toneOf(each) < TONE.grievance) || each.text !== (each.cell ?? each.home.text) ? 0.6 : 1);
    const first = best(some.slice(0, TYPICAL), typical) ?? some[0];
    quoted.add(first.home);
    const reviews = new Set<unknown>();
    const homes = [first, ...some].flatMap(({ review, home }) =>
      !reviews.has(review) && reviews.add(review) ? home : [],
    );
    const verb = VERBS[side + 1].replace('(s)', homes.length > 1 ? '' : 's');
    const section = { title: `${name}: ${homes.length} of ${total} ${verb}`, count: homes.length };
    // One review's figure is no rival of another's.
    const { text, warnings } = quoteAlone(first.home, reading);
    const sentence = { text: first.cell ?? text, sources: sourcesOf(reading, homes), warnings };
    return { section, sentences: [sentence], homes, worth: homes.length * (side < 0 ? OF_COMPLAINT : 1) };
  }

  const complains = (each: Remark) => toneOf(each) >= TONE.complaint;
  const mayComplain = (each: Remark) => toneOf(each) >= TONE.doubtful;
  const praises = (each: Remark) => toneOf(each) < TONE.middle;
  const side = run.checker ? (leaning ?? 0) : 0;
  const items: Item[] = [];
  // The "place" of "What do guests like about the place?" is no theme, but what they say about it is one.
  const isApart = !leaning && !!bearing && !!subject;
  const groups = isApart
    ? groupOn(
        subject,
        all.filter(({ home }) => bearing[home.index] >= ON_SUBJECT),
      )
    : await groupsOf(side ? all.filter(side > 0 ? praises : mayComplain) : all);
  const asked = termsOf(subject ?? '');
  const isNamed = groups.some(({ terms }) => asked.includes(terms[0]));
  const fewest = isApart ? 1 : 2;
  for (const group of groups) {
    const members = [...group.members.keys()];
    const isAgainst = members.filter(complains).length >= members.length / 2 ? mayComplain : complains;
    const [complaints, others] = [members.filter(isAgainst), members.filter((each) => !isAgainst(each))];
    if (reviewsOf(complaints) >= fewest) items.push(itemOf(group, complaints, -1));
    const isPraised = side > 0 || sum(others, (each) => +(toneOf(each) <= TONE.praise)) >= PRAISED * others.length;
    const rest = isPraised ? others.filter(praises) : others;
    if (side >= 0 && reviewsOf(rest) >= fewest) items.push(itemOf(group, rest, +isPraised));
  }
  // Where few say the same, one alone is worth hearing.
  const counted = new Set(items.flatMap(({ homes }) => homes));
  const inThemes = groups
    .map(({ members }) => [...members.keys()].map(({ home }) => home))
    .filter((homes) => homes.some((home) => counted.has(home)));
  const heard = new Set(inThemes.flat());
  const plain = all
    .filter((each) => (side < 0 ? toneOf(each) >= TONE.grievance : side > 0 && toneOf(each) <= TONE.praise))
    .sort((a, b) => side * (toneOf(a) - toneOf(b)));
  for (const each of plain.filter(({ home }) => !heard.has(home)).slice(0, TYPICAL)) {
    const group = items.length < MOST.medium - 1 && !heard.has(each.home) && groupOf([each]);
    if (!group || items.some(({ section }) => section?.title.startsWith(group.name))) continue;
    heard.add(each.home);
    items.push(itemOf(group, [each], side));
  }
  items.sort((a, b) => b.homes.length - a.homes.length);
  const unheard = plain.filter(({ home }) => !heard.has(home));
  if (unheard.length > 0 && !(isNamed && bearing)) items.push({ ...itemOf(OTHERS, unheard, side), worth: 1 });
  const none = `No two reviews ${side ? (side > 0 ? 'praise' : 'complain of') : 'speak of'} the same thing.`;
  return {
    items,
    most: MOST,
    isWeighed: isApart || (request.job !== 'themes' && !isNamed),
    nouns: ['smaller theme', 'smaller themes'],
    none,
    notices: [run.checker ? SORTED : UNSORTED],
  };
}
