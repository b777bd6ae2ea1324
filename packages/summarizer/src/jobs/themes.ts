// What many reviews say alike. Statements are grouped by meaning, and the count of a theme is that of its sources.
import { formOf } from '../auto/form.ts';
import { capitalize } from '../auto/shorten.ts';
import { cosine } from '../find/vector.ts';
import type { Vector } from '../method.ts';
import { type Reading, type Sentence, sourcesOf } from '../text/reading.ts';
import { phrasesIn } from '../text/suggest.ts';
import { termsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import type { Notice } from '../types.ts';
import { type Brief, type Item, type Listing, quote } from './listing.ts';
import { spotOf } from './places.ts';
import { centreOf } from './sense.ts';

// Tuned on the development products of Opinosis.
/** The cosine from which a statement is near a seed, and from which it is of the theme that grows from that. */
const NEAR = { seed: 0.5, centre: 0.58 };
/** So many statements are tried as seeds, which keeps the time linear. */
const SEEDS = 300;
const MOST_THEMES = 40;
/** A theme's quotation is best at this many words. */
const BRIEF = 12;
/** It is chosen among so many of the most typical. */
const TYPICAL = 40;
/** From this many documents on, each is one review. Fewer hold one in each paragraph or row. */
export const MANY = 5;
/** The checker's log odds of this, against its contradiction, tell a statement's tone. Neutral text lies between. */
const NEGATIVE = 'This review is negative.';
/** To call praise a complaint is the worst error, so a complaint must pass this too. */
const BAD = 'It is bad.';
const TONE = { grievance: -1.5, complaint: -3.3, middle: -4.6, praise: -5.3 };
/** A theme is one of praise when this part of its statements are. */
const PRAISED = 0.6;
const STEP = 32;
const MOST = { short: 3, medium: 7, long: MOST_THEMES };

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

const reviewOf = (reading: Reading, each: Sentence): unknown =>
  reading.documents.length >= MANY ? each.document : spotOf(reading, each).paragraph;

const known = new WeakMap<Sentence, number>();

/** The higher, the more of a complaint. */
async function tonesOf(statements: readonly Sentence[], { run }: Brief): Promise<(each: Sentence) => number> {
  const waiting = run.checker ? statements.filter((each) => !known.has(each)) : [];
  for (let first = 0; first < waiting.length; first += STEP) {
    run.progress({ stage: 'check', done: first / waiting.length });
    const some = waiting.slice(first, first + STEP);
    const odds = async (these: Sentence[], claim: string) => {
      const verdicts = (await run.checker?.judge(these.map(({ text }) => ({ premise: text, claim })))) ?? [];
      return verdicts.map(({ entailed, contradicted }) => Math.log(entailed / contradicted));
    };
    const tones = await odds(some, NEGATIVE);
    const suspects = some.filter((_, at) => tones[at] >= TONE.complaint);
    const second = await odds(suspects, BAD);
    for (const [at, each] of some.entries())
      known.set(each, Math.min(tones[at], second[suspects.indexOf(each)] ?? Infinity));
  }
  if (waiting.length > 0) run.progress({ stage: 'check', done: 1 });
  return (each) => known.get(each) ?? TONE.middle;
}

/** Each theme's statements, one for a review, the most typical first. */
async function grouped(statements: readonly Sentence[], vectors: readonly Vector[], { reading, run }: Brief) {
  const step = Math.max(1, statements.length / SEEDS);
  const seeds = Array.from(
    { length: Math.min(SEEDS, statements.length) },
    (_, at) => statements[Math.floor(at * step)],
  );
  const around: Sentence[][] = [];
  for (const seed of seeds) {
    await run.pause();
    around.push(statements.filter(({ index }) => cosine(vectors[seed.index], vectors[index]) >= NEAR.seed));
  }
  const open = new Set(statements);
  const reach = (some: readonly Sentence[]) =>
    new Set(some.flatMap((each) => (open.has(each) ? [reviewOf(reading, each)] : []))).size;
  const themes: { members: Sentence[]; closeness: Map<Sentence, number> }[] = [];
  while (themes.length < MOST_THEMES) {
    await run.pause();
    const at = best(seeds.keys(), (each) => (open.has(seeds[each]) ? reach(around[each]) : 0));
    if (at === undefined || !open.has(seeds[at]) || reach(around[at]) < 2) break;
    const centre = centreOf(around[at].filter((each) => open.has(each)).map(({ index }) => vectors[index]));
    const closeness = new Map([...open].map((each) => [each, cosine(centre, vectors[each.index])]));
    const near = [...closeness]
      .filter(([, value]) => value >= NEAR.centre)
      .sort((a, b) => b[1] - a[1])
      .map(([each]) => each);
    const reviews = new Set<unknown>();
    const members = near.filter(
      (each) => !reviews.has(reviewOf(reading, each)) && reviews.add(reviewOf(reading, each)),
    );
    for (const each of [seeds[at], ...near]) open.delete(each);
    if (members.length > 1) themes.push({ members, closeness });
  }
  return themes;
}

export async function themes(brief: Brief): Promise<Listing> {
  const { reading, run, leaning } = brief;
  const all = reading.sentences.filter(
    ({ kind, own }) => (kind === 'prose' || kind === 'table') && termsOf(own).length > 0,
  );
  const total = new Set(all.map((each) => reviewOf(reading, each))).size;
  const vectors = await brief.sense.statements();
  const toneOf = await tonesOf(all, brief);
  const phrases = phrasesIn(reading);
  const named = new Set<string>();

  /** The phrase that most of the theme's statements have, and few others. */
  function nameOf(members: readonly Sentence[], side: number): string {
    const worth = ({ sentences, terms, spelling, asNoun }: (typeof phrases)[number]) => {
      const held = members.filter(({ index }) => sentences.has(index)).length;
      const isNoun = asNoun >= 0.15 * sentences.size;
      return named.has(side + spelling)
        ? 0
        : held *
            (held / sentences.size) ** 0.4 *
            Math.sqrt(terms.length) *
            (isNoun ? 1 : 0.5) *
            +(held >= Math.min(2, members.length));
    };
    const top = best(phrases, worth);
    if (!top || worth(top) === 0) return 'Other';
    named.add(side + top.spelling);
    return capitalize(top.spelling);
  }

  const items: Item[] = [];
  function add(members: Sentence[], side: number, closeness?: Map<Sentence, number>): void {
    const common = (term: string) => members.filter(({ terms }) => terms.includes(term)).length / members.length;
    // Typical, brief, and plain in its tone.
    const typical = (each: Sentence) =>
      (closeness?.get(each) ?? 1) *
      Math.sqrt(
        formOf(each, each.own, BRIEF) *
          Math.min(BRIEF / each.words, 1, (each.words / 5) ** 2) *
          sum(each.terms, common),
      ) *
      (side < 0 && toneOf(each) < TONE.grievance ? 0.6 : 1);
    const home = best(members.slice(0, TYPICAL), typical) ?? members[0];
    const sources = sourcesOf(reading, [home, ...members.filter((each) => each !== home)]);
    const verb = [members.length > 1 ? 'complain' : 'complains', 'mention it', 'praise it'][side + 1];
    const section = { title: `${nameOf(members, side)}: ${members.length} of ${total} ${verb}`, count: members.length };
    // One review's figure is no rival of another's.
    const { text, warnings } = quote(home, reading);
    const sentence = { text, sources, warnings: warnings.filter(({ code }) => code !== 'figures-differ') };
    items.push({ section, sentences: [sentence], homes: members, worth: members.length * (side < 0 ? 1.5 : 1) });
  }

  const complains = (each: Sentence) => toneOf(each) >= TONE.complaint;
  if (!run.checker || leaning !== -1) {
    const wanted = all.filter((each) => (run.checker && leaning ? toneOf(each) < TONE.middle : !complains(each)));
    for (const { members, closeness } of await grouped(wanted, vectors, brief)) {
      const praising = members.filter((each) => toneOf(each) < TONE.middle);
      const isPraised = members.filter((each) => toneOf(each) <= TONE.praise).length >= PRAISED * members.length;
      if (isPraised && praising.length > 1) add(praising, 1, closeness);
      else add(members, 0, closeness);
    }
  }
  if (leaning !== 1) {
    const found = await grouped(all.filter(complains), vectors, brief);
    for (const { members, closeness } of found) add(members, -1, closeness);
    // Where few complain, one alone is worth hearing.
    const heard = new Set(found.flatMap(({ members }) => members.map((each) => reviewOf(reading, each))));
    const alone = all
      .filter((each) => toneOf(each) >= TONE.grievance && each.words >= 5)
      .sort((a, b) => toneOf(b) - toneOf(a));
    for (const each of leaning ? alone : [])
      if (items.length < MOST.medium && !heard.has(reviewOf(reading, each)) && heard.add(reviewOf(reading, each)))
        add([each], -1);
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
