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
/** From this many documents on, each is one review. Fewer hold one in each paragraph or row. */
export const MANY = 5;
const PLEASED = 'The customer is pleased.';
/** Of the checker's verdict on that: entailment less contradiction. */
const LEANS = { for: 0.3, against: -0.5 };
const STEP = 32;
const MOST = { short: 3, medium: 7, long: MOST_THEMES };

const UNSORTED: Notice = {
  code: 'checker-missing',
  message:
    'Without the checker, praise is not told from complaint: each count is of the reviews that speak of the theme.',
};

export const reviewOf = (reading: Reading, each: Sentence): unknown =>
  reading.documents.length >= MANY ? each.document : spotOf(reading, each).paragraph;

const known = new WeakMap<Sentence, number>();

/** 1 for praise, -1 for a complaint, and 0 for neither. */
async function leaningsOf(statements: readonly Sentence[], { run }: Brief): Promise<(each: Sentence) => number> {
  const waiting = run.checker ? statements.filter((each) => !known.has(each)) : [];
  for (let first = 0; first < waiting.length; first += STEP) {
    run.progress({ stage: 'check', done: first / waiting.length });
    const some = waiting.slice(first, first + STEP);
    const verdicts = (await run.checker?.judge(some.map(({ text }) => ({ premise: text, claim: PLEASED })))) ?? [];
    for (const [at, { entailed, contradicted }] of verdicts.entries()) {
      const lean = entailed - contradicted;
      known.set(some[at], lean >= LEANS.for ? 1 : lean <= LEANS.against ? -1 : 0);
    }
  }
  if (waiting.length > 0) run.progress({ stage: 'check', done: 1 });
  return (each) => known.get(each) ?? 0;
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
  const leaningOf = await leaningsOf(all, brief);
  const phrases = phrasesIn(reading);
  const named = new Set<string>();

  /** The phrase that most of the theme's statements have, and few others. */
  function nameOf(members: readonly Sentence[], side: number): string {
    const worth = ({ sentences, terms, spelling, asNoun }: (typeof phrases)[number]) => {
      const held = members.filter(({ index }) => sentences.has(index)).length;
      const isNoun = asNoun >= 0.15 * sentences.size;
      return named.has(side + spelling)
        ? 0
        : held * (held / sentences.size) ** 0.4 * Math.sqrt(terms.length) * (isNoun ? 1 : 0.5) * +(held > 1);
    };
    const top = best(phrases, worth);
    if (!top || worth(top) === 0) return 'Other';
    named.add(side + top.spelling);
    return capitalize(top.spelling);
  }

  const items: Item[] = [];
  for (const side of !run.checker ? [0] : leaning ? [leaning] : [1, -1, 0]) {
    for (const { members, closeness } of await grouped(
      all.filter((each) => leaningOf(each) === side),
      vectors,
      brief,
    )) {
      const common = (term: string) => members.filter(({ terms }) => terms.includes(term)).length / members.length;
      const typical = (each: Sentence) =>
        (closeness.get(each) ?? 0) *
        formOf(each, each.own, BRIEF) ** 0.5 *
        Math.min(1, BRIEF / each.words) ** 0.5 *
        Math.min(1, each.words / 5) *
        sum(each.terms, common) ** 0.5;
      const home = best(members.slice(0, 40), typical) ?? members[0];
      const sources = sourcesOf(reading, [home, ...members.filter((each) => each !== home)]);
      const verb = ['complain', 'mention it', 'praise it'][side + 1];
      const section = {
        title: `${nameOf(members, side)}: ${members.length} of ${total} ${verb}`,
        count: members.length,
      };
      // One review's figure is no rival of another's.
      const { text, warnings } = quote(home, reading);
      const sentence = { text, sources, warnings: warnings.filter(({ code }) => code !== 'figures-differ') };
      items.push({
        section,
        sentences: [sentence],
        homes: members,
        worth: members.length * (side < 0 ? 2 : side || !run.checker ? 1 : 0.5),
      });
    }
  }
  items.sort((a, b) => b.homes.length - a.homes.length);
  const none = `No two reviews ${leaning && run.checker ? (leaning > 0 ? 'praise' : 'complain of') : 'speak of'} the same thing.`;
  return {
    items,
    most: MOST,
    nouns: ['smaller theme', 'smaller themes'],
    none,
    notices: run.checker ? [] : [UNSORTED],
  };
}
