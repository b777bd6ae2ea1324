// Groups the remarks of reviews by the aspects that they name, and then takes in those that say the like in other words.
import { capitalize } from '../../auto/shorten.ts';
import { cosine, vectorOf } from '../../find/vector.ts';
import type { Vector } from '../../method.ts';
import { termsOf, wordsOf } from '../../text/words.ts';
import { best, sum } from '../../totals.ts';
import type { Brief } from '../listing.ts';
import { centreOf } from '../sense.ts';
import { type Aspect, aspectsOf } from './aspects.ts';
import { concernsOf } from './concerns.ts';
import { type Remark, reviewsOf } from './remarks.ts';

// Tuned on the development reviews of docs/results.md.
/**
 * The cosine from which two words name one aspect, from which a remark with neither is on it, and with one is not. The
 * last is the mean cosine with a group's remarks from which one that was left over joins them.
 */
const NEAR = { word: 0.56, unnamed: 0.6, named: 0.15, link: 0.3 };
/** How much of their common direction the vectors lose. That is the thing under review. */
const COMMON = 0.45;
/** What a word is worth that is no noun, such as "slow". */
const NO_NOUN = 0.45;
/** Remarks that share a word and are no more alike than this, on average, use it for different things. */
const ALIKE = 0.2;
/** More is asked where the word may be the subject's own name. A concern's remarks count as this alike. */
const [ALIKE_IF_CENTRAL, OF_CONCERN] = [0.3, 0.6];
/** So few reviews can share a noun by chance. */
const CHANCE = 3;
/** What is left over is compared with so many of a group's remarks, and no more than so many are. */
const [LINKED, MOST_LOOSE] = [12, 600];
/** The part of a group's remarks that must be in no group before it. */
const FRESH = 0.5;
const STEP = 64;
export const MOST_GROUPS = 40;

export interface Group {
  name: string;
  /** That of its name first. */
  terms: string[];
  /** The most typical first, with how typical. */
  members: Map<Remark, number>;
}

function apart(vectors: readonly Vector[]): Vector[] {
  const centre = centreOf(vectors);
  return vectors.map((vector) => {
    const along = COMMON * cosine(vector, centre) * centre.unit;
    return vectorOf(Float32Array.from(vector.values, (value, i) => value * vector.unit - along * centre.values[i]));
  });
}

/** Its word, with the one beside it where most remarks have the two: "battery life". */
function phraseOf({ term, word }: Aspect, remarks: readonly Remark[]): string {
  const pairs = new Map<string, number>();
  for (const { text } of remarks) {
    const words = wordsOf(text);
    const at = words.findIndex((each) => each.term === term);
    for (const [first, second] of [at - 1, at].map((from) => [words[from], words[from + 1]])) {
      const pair = first?.term && second?.term && text.slice(first.start, second.end).toLowerCase();
      if (pair && /^\p{L}+[ -]\p{L}+$/u.test(pair)) pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
  }
  const [pair, count] = best(pairs, ([, each]) => each) ?? ['', 0];
  return count > 1 && count > 0.6 * remarks.length ? pair : word;
}

export async function grouper(all: readonly Remark[], brief: Brief) {
  const { run, sense } = brief;
  await sense.statements();
  const plain: Vector[] = [];
  for (let first = 0; first < all.length; first += STEP) {
    await run.pause();
    plain.push(...(await sense.vectorsOf(all.slice(first, first + STEP).map(({ text }) => text))));
  }
  const concerns = sense.isByMeaning ? await concernsOf(all, plain, sense) : [];
  const aspects = all.length > 0 ? [...concerns, ...(await aspectsOf(all, plain, brief))] : [];
  const vectors = new Map((all.length > 0 ? apart(plain) : []).map((vector, at) => [all[at], vector]));
  const centre = (remarks: readonly Remark[]) => centreOf(remarks.map((each) => vectors.get(each) as Vector));
  const closeness = (remark: Remark, to: Vector) => cosine(vectors.get(remark) as Vector, to);

  /** The mean cosine between two of them. */
  function likenessOf(remarks: readonly Remark[]): number {
    const [middle, { length }] = [centre(remarks), remarks];
    return (sum(remarks, (each) => closeness(each, middle)) ** 2 - length) / (length * (length - 1));
  }

  /** Its mean cosine with `others`. */
  const linkOf = (remark: Remark, others: readonly Remark[]) =>
    sum(others, (other) => closeness(remark, vectors.get(other) as Vector)) / others.length;

  function membersOf(remarks: readonly Remark[]): Group['members'] {
    const middle = centre(remarks);
    return new Map(
      remarks.map((each): [Remark, number] => [each, closeness(each, middle)]).sort((a, b) => b[1] - a[1]),
    );
  }

  async function byAspect(remarks: readonly Remark[]): Promise<Group[]> {
    const given = new Set(remarks);
    const open = new Map(aspects.map((aspect) => [aspect, aspect.remarks.filter((each) => given.has(each))]));
    const weights = new Map<Aspect, number>();
    for (const [aspect, own] of open) {
      await run.pause();
      const likeness = reviewsOf(own) < 2 ? 0 : aspect.isConcern ? OF_CONCERN : likenessOf(own);
      if (aspect.isCentral && likeness < ALIKE_IF_CENTRAL) open.delete(aspect);
      else if (likeness >= ALIKE || (aspect.isNoun && reviewsOf(own) > (sense.isByMeaning ? CHANCE : 1)))
        weights.set(aspect, Math.sqrt(Math.max(ALIKE / 3, likeness)) * (aspect.isNoun ? 1 : NO_NOUN));
    }
    const taken = new Set<Remark>();
    const freshOf = (aspect: Aspect) => reviewsOf(open.get(aspect)?.filter((each) => !taken.has(each)) ?? []);
    const groups: Group[] = [];
    while (groups.length < MOST_GROUPS) {
      await run.pause();
      const [head] = best(weights, ([aspect, weight]) => weight * freshOf(aspect)) ?? [];
      if (!head) break;
      weights.delete(head);
      const own = open.get(head) ?? [];
      // The price of the food is a theme beside the food.
      const isAcross = head.isConcern && reviewsOf(own) >= CHANCE;
      if (!isAcross && freshOf(head) < Math.max(2, FRESH * reviewsOf(own))) continue;
      const kin = [...open.keys()].filter(
        (each) => each.term === head.term || (!each.isConcern && cosine(each.vector, head.vector) >= NEAR.word),
      );
      const named = new Set(kin.flatMap((each) => open.get(each) ?? []));
      const middle = centre([...named]);
      const members = remarks.filter((each) =>
        named.has(each)
          ? closeness(each, middle) >= NEAR.named
          : !taken.has(each) && closeness(each, middle) >= NEAR.unnamed,
      );
      const second = kin.find(
        (each) => each.term !== head.term && each.isNoun && freshOf(each) > reviewsOf(own) / 3 + 1,
      );
      const name = head.isConcern ? head.word : [phraseOf(head, own), second?.word].filter(Boolean).join(' and ');
      for (const each of kin) {
        open.delete(each);
        weights.delete(each);
      }
      for (const each of members) taken.add(each);
      groups.push({
        name: capitalize(name),
        terms: [...new Set([head, ...kin].map(({ term }) => term))],
        members: membersOf(members),
      });
    }
    return groups;
  }

  /** Under their concern, or the noun of theirs that is closest to them all. Remarks that name no aspect are only verdicts. */
  function groupOf(remarks: readonly Remark[]): Group | undefined {
    const middle = centreOf(remarks.map((each) => plain[all.indexOf(each)]));
    const own = aspects.filter(
      (each) => each.isNoun && !each.isCentral && remarks.some((one) => each.remarks.includes(one)),
    );
    const head = best(own, ({ vector, isConcern }) => cosine(vector, middle) + +!!isConcern);
    return (
      head && {
        name: capitalize(head.isConcern ? head.word : phraseOf(head, remarks)),
        terms: [head.term],
        members: membersOf(remarks),
      }
    );
  }

  /** "It overheats" and "It runs so hot" have no word in common. */
  async function groupsOf(remarks: readonly Remark[]): Promise<Group[]> {
    const groups = await byAspect(remarks);
    if (!sense.isByMeaning) return groups;
    const taken = new Set(groups.flatMap(({ members }) => [...members.keys()]));
    const heaps = groups.map(({ members }) => [...members.keys()]);
    const first = heaps.map((heap) => heap.slice(0, LINKED));
    const named = new Set(aspects.flatMap((aspect) => aspect.remarks));
    const rest = remarks.filter((each) => !taken.has(each) && named.has(each));
    const loose: Remark[][] = [];
    for (const each of rest.slice(0, MOST_LOOSE)) {
      await run.pause();
      const links = [...first, ...loose].map((heap) => linkOf(each, heap.slice(0, LINKED)));
      const at = links.indexOf(Math.max(...links));
      if (links[at] >= NEAR.link) [...heaps, ...loose][at].push(each);
      else loose.push([each]);
    }
    return [
      ...groups.map((group, at) => ({ ...group, members: membersOf(heaps[at]) })),
      ...loose.flatMap((heap) => (reviewsOf(heap) > 1 && groupOf(heap)) || []),
    ];
  }

  /** On the reader's own subject: `some`, and all on the aspects that it names. */
  function groupOn(subject: string, some: readonly Remark[]): Group[] {
    const terms = termsOf(subject);
    const remarks = [
      ...new Set([...some, ...aspects.flatMap((each) => (terms.includes(each.term) ? each.remarks : []))]),
    ];
    const name = capitalize(subject.replace(/^(?:the|our|my|its) /i, ''));
    return remarks.length > 0 ? [{ name, terms, members: membersOf(remarks) }] : [];
  }
  return { groupsOf, groupOf, groupOn };
}
