// What many reviews say alike. The count of a theme is that of its sources.
import { formOf } from '../auto/form.ts';
import { type Sentence, sourcesOf } from '../text/reading.ts';
import { termsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import type { Notice } from '../types.ts';
import { type Group, groupsOf, MOST_GROUPS, nameOf, phraseFor, reviewOf } from './groups.ts';
import { type Brief, type Item, type Listing, quoteAlone } from './listing.ts';
import { TONE, tonesOf } from './tones.ts';

/** A theme's quotation is best at this many words, and is chosen among so many of its most typical statements. */
const [BRIEF, TYPICAL] = [12, 60];
/** A theme is one of praise when this part of its statements are. */
const PRAISED = 0.6;
/** Fewer complain than praise, and the reader wants to hear them. */
const OF_COMPLAINT = 1.5;
const MOST = { short: 3, medium: 8, long: 2 * MOST_GROUPS };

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
  const { reading, run, leaning } = brief;
  const all = reading.sentences.filter(
    ({ kind, own }) => (kind === 'prose' || kind === 'table') && termsOf(own).length > 0,
  );
  const total = new Set(all.map((each) => reviewOf(reading, each))).size;
  const toneOf = await tonesOf(all, brief);

  /** `side` is -1 for a complaint, and 1 for praise. */
  function itemOf({ name, members, closeness }: Group, side: number): Item {
    const shares = new Map<string, number>();
    for (const term of members.flatMap(({ terms }) => terms))
      shares.set(term, (shares.get(term) ?? 0) + 1 / members.length);
    const fit = ({ words }: Sentence) => Math.min(BRIEF / words, 1, (words / 5) ** 2);
    // Typical, brief, plain in its tone, and with the theme's name in it.
    const typical = (each: Sentence) =>
      (closeness?.get(each) ?? 1) *
      (termsOf(name).every((term) => each.terms.includes(term)) ? 1 : 0.4) *
      Math.sqrt(formOf(each, each.own, BRIEF) * fit(each) * sum(each.terms, (term) => shares.get(term) ?? 0)) *
      (side < 0 && toneOf(each) < TONE.grievance ? 0.6 : 1);
    const home = best(members.slice(0, TYPICAL), typical) ?? members[0];
    const sources = sourcesOf(reading, [home, ...members.filter((each) => each !== home)]);
    const verb = [members.length > 1 ? 'complain' : 'complains', 'mention it', 'praise it'][side + 1];
    const section = { title: `${name}: ${members.length} of ${total} ${verb}`, count: members.length };
    // One review's figure is no rival of another's.
    const { text, warnings } = quoteAlone(home, reading);
    const sentence = { text, sources, warnings };
    return { section, sentences: [sentence], homes: members, worth: members.length * (side < 0 ? OF_COMPLAINT : 1) };
  }

  const items: Item[] = [];
  const complains = (each: Sentence) => toneOf(each) >= TONE.complaint;
  const praises = (each: Sentence) => toneOf(each) < TONE.middle;
  const others = all.filter((each) => (run.checker && leaning ? leaning > 0 && praises(each) : !complains(each)));
  for (const group of await groupsOf(others, brief)) {
    const members = group.members.filter(praises);
    const isPraised = sum(members, (each) => +(toneOf(each) <= TONE.praise)) >= PRAISED * group.members.length;
    items.push(isPraised ? itemOf({ ...group, members }, 1) : itemOf(group, 0));
  }
  const complaints = leaning === 1 ? [] : await groupsOf(all.filter(complains), brief);
  items.push(...complaints.map((group) => itemOf(group, -1)));
  // Where few complain, one alone is worth hearing.
  const heard = new Set(complaints.flatMap(({ members }) => members.map((each) => reviewOf(reading, each))));
  const grievances = leaning === -1 ? all.filter((each) => toneOf(each) >= TONE.grievance && each.words >= 5) : [];
  for (const each of grievances.sort((a, b) => toneOf(b) - toneOf(a))) {
    if (items.length >= MOST.medium || heard.has(reviewOf(reading, each))) continue;
    heard.add(reviewOf(reading, each));
    items.push(itemOf({ name: nameOf(phraseFor([each], reading)), members: [each] }, -1));
  }
  items.sort((a, b) => b.homes.length - a.homes.length);
  const none = `No two reviews ${leaning && run.checker ? (leaning > 0 ? 'praise' : 'complain of') : 'speak of'} the same thing.`;
  return {
    items,
    most: MOST,
    nouns: ['smaller theme', 'smaller themes'],
    none,
    notices: [run.checker ? SORTED : UNSORTED],
  };
}
