// Differing figures for one thing.
import { groupBy } from '@gistlens/base/grouping';
import { areAkin } from '../../text/checks/figures.ts';
import { type Figure, type Measures, measuresOf } from '../../text/checks/measures.ts';
import type { Reading, Sentence } from '../../text/reading.ts';
import { isFinished } from '../../text/statements/statement.ts';
import { termsOf, wordsOf } from '../../text/words.ts';
import type { Likeness } from '../sense.ts';
import { type Pair, type Point, wordFor } from './point.ts';

// Tuned on development clusters of DUC 2004.
/** The cosine from which two statements give a figure for one thing, by what it counts. */
const MATTER = { units: 0.5, people: 0.65, sure: 0.85 };
/** A term in more than this part of the statements does not tell what a figure measures. */
const TELLING = 0.08;

interface Counted {
  home: Sentence;
  figure: Figure;
  measures: Measures;
  place?: string;
  isOneOfPlaces?: boolean;
  /** The terms around it that few statements have. */
  telling: string[];
  /** The names in its statement that few have. */
  parties: string[];
}

/** What is counted. "60 people died" and "60 dead" count the same. */
function countedBy({ figure: { unit, near, first, last }, measures: { words } }: Counted): string[] {
  const beside = words.slice(Math.max(0, first - 4), last + (unit ? 5 : 3)).map(({ term }) => term);
  return unit && unit !== 'people' ? [unit] : near.slice(0, 2).filter((term) => beside.includes(term));
}

const share = (some: readonly string[], others: readonly string[]) =>
  some.some((term) => others.some((other) => areAkin(term, other)));
const areApart = (some: readonly string[], others: readonly string[]) =>
  some.length > 0 && others.length > 0 && !share(some, others);

/** Tolls are told in any words, where other counts are of one thing only in like sentences. */
const CASUALTIES = termsOf('dead injured missing');

const isMoney = ({ figure, measures: { words } }: Counted) =>
  /\p{Sc}/u.test(figure.unit) ||
  words
    .slice(Math.max(0, figure.first - 1), figure.last + 2)
    .some(({ key }) => /^(?:dlrs|usd|eur|gbp|dollars|euros|pounds)$/.test(key));

function measureOneThing(a: Counted, b: Counted, likeness: number): boolean {
  const [ours, theirs] = [a.figure, b.figure];
  if (ours.isDate !== theirs.isDate) return false;
  const [years, otherYears] = [a, b].map(({ measures }) => measures.periods[0].length > 0);
  if (
    !ours.isDate &&
    (years !== otherYears || a.measures.periods.some((kind, at) => areApart(kind, b.measures.periods[at])))
  )
    return false;
  if (a.place !== b.place && ((a.place && b.place) || a.isOneOfPlaces || b.isOneOfPlaces)) return false;
  // Two sums of money are two parties' sums, unless the same one is named.
  if ([a, b].some(isMoney) && areApart(a.parties, b.parties)) return false;
  const [counted, other] = [a, b].map(countedBy);
  const isOfPeople =
    !ours.isDate && ([ours, theirs].every(({ unit }) => !unit || unit === 'people') || ours.unit !== theirs.unit);
  if (isOfPeople && share(counted.slice(0, 1), other) && share(other.slice(0, 1), counted))
    return share(counted.slice(0, 1), CASUALTIES) || likeness >= MATTER.people;
  // Minutes and dollars measure anything, so what stands around them must agree.
  return (
    ours.unit === theirs.unit &&
    !!ours.unit &&
    likeness >= (ours.unit === 'people' ? MATTER.people : MATTER.units) &&
    share(a.telling, b.telling) &&
    !areApart(ours.names, theirs.names)
  );
}

/** Each statement's figures that count a whole, with the place that each is for. */
function countsIn(reading: Reading): Map<Sentence, Counted[]> {
  const all = reading.sentences.filter(({ text, kind }) => kind === 'table' || (kind === 'prose' && isFinished(text)));
  const measured = all.map((home) => ({ home, measures: measuresOf(home.text, wordsOf(home.text), reading) }));
  const places = new Set(
    measured.flatMap(({ measures: { words, names } }) =>
      words.flatMap(({ term }, at) =>
        (/^(?:in|across)$/.test(words[at - 1]?.key) || words[at + 1]?.key === 'where') && names.includes(term)
          ? term
          : [],
      ),
    ),
  );
  const isTelling = (term: string) =>
    (reading.postings.get(term)?.length ?? 0) <= Math.max(4, TELLING * reading.sentences.length);
  const counts = measured.flatMap(({ home, measures }) => {
    const { words, figures } = measures;
    const isPart = ({ first, last }: Figure) =>
      /^(?:another|other|additional)$/.test(words[first - 1]?.key) ||
      /^(?:of|more|others?)$/.test(words[last + 1]?.key) ||
      /^[-–]\d/.test(home.text.slice(words[last].end));
    return figures
      .filter((figure) => !isPart(figure))
      .map((figure): Counted => {
        const named = words.flatMap(({ term }, at) => (places.has(term) ? at : []));
        const own =
          named.find((at) => at > figure.last && figure.names.includes(words[at].term)) ??
          named.findLast((at) => at < figure.first);
        return {
          home,
          measures,
          figure,
          place: words[own ?? -1]?.term,
          parties: measures.names.filter(isTelling),
          telling: figure.near.slice(0, 4).filter(isTelling),
        };
      });
  });
  // Where a thing is counted for several places, a count without a place is of none of them.
  const placed = counts.filter(({ place }) => place);
  const kinds = new Map(placed.map((each) => [`${countedBy(each)[0]} ${each.place}`, each]));
  for (const one of placed)
    one.isOneOfPlaces = [...kinds.values()].some(
      (other) => other.place !== one.place && share(countedBy(one).slice(0, 1), countedBy(other).slice(0, 1)),
    );
  return groupBy(counts, ({ home }) => home);
}

/** Sides that all measure one thing. One that only a neighbour ties to the rest would join two places' tolls. */
export function ofFigures(pairs: readonly Pair[], reading: Reading, likeness: Likeness): Point[] {
  const counts = countsIn(reading);
  const claimsOf = (home: Sentence) => counts.get(home) ?? [];
  const agree = (a: Counted, b: Counted) => measureOneThing(a, b, likeness(a.home, b.home));
  const groups: Counted[][] = [];
  const groupOf = new Map<Counted, Counted[]>();
  for (const [first, second] of pairs) {
    for (const a of claimsOf(first)) {
      for (const b of claimsOf(second).filter((each) => agree(a, each))) {
        const isEchoed = (one: typeof a, other: typeof a) =>
          other.measures.figures.some(({ value }) => value === one.figure.value);
        if (a.figure.value !== b.figure.value && (isEchoed(a, b) || isEchoed(b, a))) continue;
        const [ours, theirs] = [a, b].map((each) => groupOf.get(each) ?? [each]);
        if (
          ours === theirs ||
          !ours.every((one) => theirs.every((other) => one.home !== other.home && agree(one, other)))
        )
          continue;
        if (!groupOf.has(a)) groups.push(ours);
        ours.push(...theirs.splice(0));
        for (const each of ours) groupOf.set(each, ours);
      }
    }
  }
  return groups.flatMap((group) => {
    const sides = group.filter(
      (one, at) =>
        group.findIndex(
          ({ home, figure }) => home.document === one.home.document && figure.value === one.figure.value,
        ) === at,
    );
    const written = ({ home, figure, measures: { words } }: Counted) =>
      home.text.slice(words[figure.first].start, words[figure.last].end);
    const values = new Map(sides.map((side) => [side.figure.value, written(side)]));
    if (values.size < 2 || new Set(sides.map(({ home }) => home.document)).size < 2) return [];
    const [first] = sides;
    const isSure =
      share(countedBy(first), CASUALTIES) || sides.every(({ home }) => likeness(home, first.home) >= MATTER.sure);
    const shared = (first.figure.isDate ? first.telling : countedBy(first)).find((term) =>
      sides.every(({ home }) => share([term], home.terms)),
    );
    const subject = [shared ?? first.telling[0], first.place]
      .flatMap((term) => (term ? wordFor(term, first.home) : []))
      .join(', ');
    return {
      title: `${isSure ? 'Figures differ' : 'Figures may differ'}${subject && ` (${subject})`}: ${[...values.values()].join(' / ')}`,
      sides,
      worth: isSure ? 1 + sides.length : 1.5,
    };
  });
}
