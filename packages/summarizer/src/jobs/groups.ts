// Groups the statements of reviews that say the same thing, and names each group.
import { capitalize } from '../auto/shorten.ts';
import { cosine, vectorOf } from '../find/vector.ts';
import type { Vector } from '../method.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { phrasesIn } from '../text/suggest.ts';
import { best } from '../totals.ts';
import type { Brief } from './listing.ts';
import { spotOf } from './places.ts';
import { centreOf } from './sense.ts';

// Tuned on the development products of Opinosis.
/**
 * The cosine from which a statement is near a seed, and from which it is of the group that grows from that: if it has
 * the group's name in it, if the group is small, and otherwise.
 */
const NEAR = { seed: 0.42, named: 0.2, small: 0.5, unnamed: 0.65 };
/** A larger group could be of all that is merely said in the same tone, so it keeps to its name. */
const SMALL = 12;
/** How much of their common direction the vectors lose, and the part of all reviews from which a name says nothing. */
const [COMMON, EVERYWHERE] = [0.45, 0.35];
/** So many statements are tried as seeds, which keeps the time linear. */
const SEEDS = 300;
export const MOST_GROUPS = 40;
/** From this many documents on, each is one review. Fewer hold one in each paragraph or row. */
export const MANY = 5;

export interface Group {
  name: string;
  /** One for a review, the most typical first. */
  members: Sentence[];
  closeness?: Map<Sentence, number>;
}

type Phrase = ReturnType<typeof phrasesIn>[number];

export const reviewOf = (reading: Reading, each: Sentence): unknown =>
  reading.documents.length >= MANY ? each.document : spotOf(reading, each).paragraph;

/** The phrase that most of the statements have, and few others. */
export function phraseFor(
  members: readonly Sentence[],
  reading: Reading,
  taken: readonly Group[] = [],
): Phrase | undefined {
  const reviews = reading.documents.length >= MANY ? reading.documents.length : reading.sentences.length;
  const held = new Set(members.flatMap(({ terms }) => terms));
  function worth({ sentences, terms, asNoun }: Phrase): number {
    const count = members.filter((each) => terms.every((term) => each.terms.includes(term))).length;
    const isNoun = asNoun >= 0.15 * sentences.size;
    const isEverywhere = sentences.size > Math.max(SMALL, EVERYWHERE * reviews);
    const share = Math.min(1, count / sentences.size) * (isEverywhere ? 0.003 : 1);
    return count < Math.min(2, members.length)
      ? -Infinity
      : count * share ** 0.25 * terms.length ** 0.3 * (isNoun ? 1 : 0.25);
  }
  const isFree = ({ spelling, terms }: Phrase) =>
    terms.every((term) => held.has(term)) && !taken.some(({ name }) => name === capitalize(spelling));
  return best(phrasesIn(reading).filter(isFree), worth);
}

export const nameOf = (phrase?: Phrase): string => (phrase ? capitalize(phrase.spelling) : 'Other');

/** Without most of what all have in common, which is the thing under review. */
function apart(vectors: readonly Vector[]): Vector[] {
  const centre = centreOf(vectors);
  return vectors.map((vector) => {
    const along = COMMON * cosine(vector, centre) * centre.unit;
    return vectorOf(Float32Array.from(vector.values, (value, i) => value * vector.unit - along * centre.values[i]));
  });
}

export async function groupsOf(statements: readonly Sentence[], { reading, run, sense }: Brief): Promise<Group[]> {
  const vectors = sense.isByMeaning ? apart(await sense.statements()) : await sense.statements();
  const step = Math.max(1, statements.length / SEEDS);
  const around = new Map<Sentence, Sentence[]>();
  for (let at = 0; at < statements.length; at += step) {
    await run.pause();
    const seed = statements[Math.floor(at)];
    around.set(
      seed,
      statements.filter(({ index }) => cosine(vectors[seed.index], vectors[index]) >= NEAR.seed),
    );
  }
  const open = new Set(statements);
  const openAround = (seed: Sentence) => (open.has(seed) && around.get(seed)?.filter((each) => open.has(each))) || [];
  const reach = (seed: Sentence) => new Set(openAround(seed).map((each) => reviewOf(reading, each))).size;
  const groups: Group[] = [];
  for (let seed = best(around.keys(), reach); seed && reach(seed) > 1; seed = best(around.keys(), reach)) {
    await run.pause();
    const centre = centreOf(openAround(seed).map(({ index }) => vectors[index]));
    const ranked = [...open]
      .map((each): [Sentence, number] => [each, cosine(centre, vectors[each.index])])
      .sort((a, b) => b[1] - a[1]);
    const core = ranked.flatMap(([each, value]) => (value >= NEAR.small ? each : []));
    const phrase = phraseFor(core, reading, groups);
    const isNamed = ({ terms }: Sentence) => !!phrase?.terms.every((term) => terms.includes(term));
    const needed = (each: Sentence) => (isNamed(each) ? NEAR.named : core.length <= SMALL ? NEAR.small : NEAR.unnamed);
    const near = ranked.flatMap(([each, value]) => (value >= needed(each) ? each : []));
    const reviews = new Set<unknown>();
    const members = near.filter(
      (each) => !reviews.has(reviewOf(reading, each)) && reviews.add(reviewOf(reading, each)),
    );
    for (const each of near) open.delete(each);
    around.delete(seed);
    if (
      members.length > 1 &&
      groups.push({ name: nameOf(phrase), members, closeness: new Map(ranked) }) === MOST_GROUPS
    )
      break;
  }
  return groups;
}
