// Where documents disagree: on a figure for one thing, or by saying what cannot both be true.
import { CONTRADICTED } from '../auto/disputes.ts';
import { labelled } from '../auto/made.ts';
import { areAkin } from '../text/checks/figures.ts';
import { type Figure, type Measures, measuresOf } from '../text/checks/measures.ts';
import { likenessOf } from '../text/likeness.ts';
import { type Reading, rarity, type Sentence } from '../text/reading.ts';
import { wordsOf } from '../text/words.ts';
import { best } from '../totals.ts';
import type { Notice } from '../types.ts';
import { type Brief, type Item, type Listing, nameOf, quote } from './listing.ts';
import { likenessIn } from './sense.ts';

// Tuned on development clusters of DUC 2004.
/** The cosine from which two statements may give a figure for one thing, and from which they may contradict. */
const MATTER = { figures: 0.4, claims: 0.55 };
/** Each statement is compared with this many of the closest in other documents. */
const CLOSEST = 8;
/** The checker reads this many pairs, the closest first. */
const JUDGED = { short: 60, medium: 150, long: 1500 };
/** Only statements that share a term are compared, and a term in more statements than this shows nothing. */
const COMMON = 300;
const MOST = { short: 4, medium: 12, long: 500 };

interface Claimed {
  home: Sentence;
  figure?: Figure;
  measures?: Measures;
}

interface Point {
  title: string;
  sides: Claimed[];
  worth: number;
}

/** What is counted. "60 people died" and "60 dead" count the same. */
const countedBy = ({ unit, near }: Figure) => (unit && unit !== 'people' ? [unit] : near.slice(0, 2));

function measureOneThing(a: Required<Claimed>, b: Required<Claimed>): boolean {
  const [ours, theirs] = [a.figure, b.figure];
  const share = (some: readonly string[], others: readonly string[]) =>
    some.some((term) => others.some((other) => areAkin(term, other)));
  const isApart = (some: readonly string[], others: readonly string[]) =>
    some.length > 0 && others.length > 0 && !share(some, others);
  if (
    ours.isDate !== theirs.isDate ||
    a.measures.periods.some((kind, at) => !ours.isDate && isApart(kind, b.measures.periods[at]))
  )
    return false;
  if (!a.measures.periods[0].length !== !b.measures.periods[0].length && !ours.isDate) return false;
  // A figure that is for a named place is another's only if that statement names it too.
  const isNamedIn = ({ names }: Figure, { terms }: Measures) => names.length === 0 || share(names, terms);
  if (isApart(ours.names, theirs.names) || !isNamedIn(ours, b.measures) || !isNamedIn(theirs, a.measures)) return false;
  const isOfPeople = [ours, theirs].every(({ unit }) => !unit || unit === 'people') || ours.unit !== theirs.unit;
  if (isOfPeople && !ours.isDate)
    return (
      share(countedBy(ours).slice(0, 1), countedBy(theirs)) && share(countedBy(theirs).slice(0, 1), countedBy(ours))
    );
  return share(ours.near.slice(0, 4), theirs.near.slice(0, 4));
}

function wordFor(term: string, { text }: Sentence): string {
  return wordsOf(text).find((word) => word.term === term)?.text ?? term;
}

/** Sides that all measure one thing. One that only a neighbour ties to the rest would join two places' tolls. */
function ofFigures(pairs: readonly [Sentence, Sentence][], reading: Reading): Point[] {
  const claims = new Map<Sentence, Required<Claimed>[]>();
  function claimsOf(home: Sentence) {
    if (!claims.has(home)) {
      const measures = measuresOf(home.text, wordsOf(home.text), reading);
      claims.set(
        home,
        measures.figures.map((figure) => ({ home, figure, measures })),
      );
    }
    return claims.get(home) ?? [];
  }
  const groups: Required<Claimed>[][] = [];
  const groupOf = new Map<Claimed, Required<Claimed>[]>();
  for (const [first, second] of pairs) {
    for (const a of claimsOf(first)) {
      for (const b of claimsOf(second).filter((each) => measureOneThing(a, each))) {
        const isEchoed = (one: typeof a, other: typeof a) =>
          other.measures.figures.some(({ value }) => value === one.figure.value);
        if (a.figure.value !== b.figure.value && isEchoed(a, b) && isEchoed(b, a)) continue;
        const [ours, theirs] = [a, b].map((each) => groupOf.get(each) ?? [each]);
        if (
          ours === theirs ||
          !ours.every((one) => theirs.every((other) => one.home !== other.home && measureOneThing(one, other)))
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
    const written = ({ home, figure, measures: { words } }: Required<Claimed>) =>
      home.text.slice(words[figure.first].start, words[figure.last].end);
    const values = new Map(sides.map((side) => [side.figure.value, written(side)]));
    if (values.size < 2 || new Set(sides.map(({ home }) => home.document)).size < 2) return [];
    const [{ home, figure }] = sides;
    const [counted = ''] = figure.isDate ? figure.near : countedBy(figure);
    const subject = [...new Set([counted, ...figure.names.slice(0, 2)])].map((term) => wordFor(term, home)).join(', ');
    return {
      title: `Figures differ (${subject}): ${[...values.values()].join(' / ')}`,
      sides,
      worth: 1 + sides.length,
    };
  });
}

async function ofClaims(pairs: readonly [Sentence, Sentence][], { reading, run }: Brief): Promise<Point[]> {
  const points: Point[] = [];
  for (const [done, [a, b]] of pairs.entries()) {
    if (run.checker) run.progress({ stage: 'check', done: done / pairs.length });
    if (points.some(({ sides }) => sides.some(({ home }) => home === a || home === b))) continue;
    const judge = async (premise: Sentence, claim: Sentence) =>
      (await run.checker?.judge([{ premise: premise.text, claim: claim.text }]))?.[0].contradicted;
    const forth = await judge(a, b);
    const both = forth === undefined || forth < CONTRADICTED.other ? [0] : [forth, (await judge(b, a)) ?? 0];
    const isJudged = Math.max(...both) >= CONTRADICTED.surer && Math.min(...both) >= CONTRADICTED.other;
    if (!isJudged && !(likenessOf(a.text, b.text) === 'opposed' && (forth ?? 1) >= CONTRADICTED.other)) continue;
    const shared = best(
      a.terms.filter((term) => b.terms.includes(term)),
      (term) => rarity(reading, term),
    );
    points.push({
      title: `Accounts differ${shared ? ` (${wordFor(shared, a)})` : ''}`,
      sides: [{ home: a }, { home: b }],
      worth: 2,
    });
  }
  if (run.checker) run.progress({ stage: 'check', done: 1 });
  return points;
}

/** Of different documents, or of different speakers in one. The closest first. */
async function pairsOf({ reading, sense, run }: Brief): Promise<[Sentence, Sentence, number][]> {
  const likeness = likenessIn(await sense.statements());
  const says = ({ kind, words }: Sentence) => (kind === 'prose' || kind === 'table') && words >= 3;
  const isOther = (a: Sentence, b: Sentence) =>
    a.document !== b.document || (reading.documents.length === 1 && a.speaker !== b.speaker);
  const pairs: [Sentence, Sentence, number][] = [];
  for (const home of reading.sentences.filter(says)) {
    await run.pause();
    const sharing = home.terms.map((term) => reading.postings.get(term) ?? []).filter(({ length }) => length <= COMMON);
    const others = [...new Set(sharing.flat())].filter(
      (other) => other.index > home.index && says(other) && isOther(home, other) && other.own !== home.own,
    );
    const close = others
      .map((other): [Sentence, Sentence, number] => [home, other, likeness(home, other)])
      .filter(([, , value]) => value >= MATTER.figures);
    pairs.push(...close.sort((a, b) => b[2] - a[2]).slice(0, CLOSEST));
  }
  return pairs.sort((a, b) => b[2] - a[2]);
}

export async function disputes(brief: Brief): Promise<Listing> {
  const { reading, request, run } = brief;
  const pairs = await pairsOf(brief);
  const figures = ofFigures(
    pairs.map(([a, b]) => [a, b]),
    reading,
  );
  const told = new Set(figures.flatMap(({ sides }) => sides.map(({ home }) => home)));
  const close = pairs.filter(([a, b, value]) => value >= MATTER.claims && !told.has(a) && !told.has(b));
  const most = run.checker ? JUDGED[request.length ?? 'medium'] : Infinity;
  const points = [
    ...figures,
    ...(await ofClaims(
      close.slice(0, most).map(([a, b]) => [a, b]),
      brief,
    )),
  ];
  const items = points
    .sort((a, b) => b.worth - a.worth)
    .map(({ title, sides, worth }): Item => {
      const homes = sides.map(({ home }) => home).sort((a, b) => a.index - b.index);
      const sentences = homes.map((home) => {
        // The heading gives the other figures.
        const { warnings, ...sentence } = quote(home, reading);
        const own = { ...sentence, warnings: warnings.filter(({ code }) => code !== 'figures-differ') };
        return reading.documents.length > 1 ? labelled(own, `[${nameOf(reading, home.document)}]`) : own;
      });
      return { section: { title }, sentences, homes, worth };
    });
  const notices: Notice[] = [];
  if (close.length > most) {
    const message = `All figures were compared, but only the closest ${most} of ${close.length} pairs of other statements.${request.length === 'long' ? '' : ' The length "long" compares more.'}`;
    notices.push({ code: 'list-cut', message });
  }
  if (!run.checker)
    notices.push({
      code: 'checker-missing',
      message: 'Without the checker, only differing figures and plain denials are found.',
    });
  return {
    items,
    most: MOST,
    nouns: ['point in dispute', 'points in dispute'],
    none: 'No disagreement was found. One in very different words can be missed.',
    notices,
  };
}
