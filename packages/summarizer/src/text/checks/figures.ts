// Finds another document that gives a different figure for one and the same thing. How far apart the figures are says
// nothing: a toll may be 12 in one report and 400 in the next.
import { sameWord } from '../align.ts';
import { differencesOf } from '../likeness.ts';
import { negates } from '../operators.ts';
import { areOpposites } from '../opposites.ts';
import type { Reading, Sentence } from '../reading.ts';
import type { Claim } from '../support.ts';
import { topicsOf } from '../topics.ts';
import { termsOf, type Word, wordsOf } from '../words.ts';
import { type Doubt, spanOf } from './doubt.ts';
import { type Figure, type Measures, measuresOf } from './measures.ts';

const SHORTLIST = 60;
/** The part of the shorter sentence's terms that the other must have for both to be about one event. */
const ALIKE = { related: 0.3, other: 0.5, dates: 0.7 };
/** With less of the longer sentence's terms in common than this, a likeness is chance. */
const SLIGHT = 0.15;
const NAME_OPENING = 4;
const MOST_RIVALS = 3;
/** Sentences that differ in no more places than this are one frame, filled in twice. */
const FRAME_PLACES = 3;

const GIVES = /^(?:said|says?|puts?|estimated?s?|according|counted)$/;

/** Small words that pick a time, a party or one of a series. */
const PICKS = /^(?:last|this|next|before|after|[Ww]e|[Tt]hey|[Yy]ou|[Ss]?[Hh]e|[Oo]ur|[Tt]heir|[A-Z])$/;
/** The "A" that opens a sentence is an article. */
const picks = ({ text, start }: Word) => PICKS.test(text) && !(text === 'A' && start === 0);
/** In sentences of so few terms, a word that each has and the other lacks says what it is about. */
const FEW_TERMS = 3;

/** What reports most often count, each in the words that they use for it. */
const COUNTED = [
  'die death dead kill fatality',
  'injure injury hurt wound',
  'cost price fee',
  'worker employee staff',
].map(termsOf);
export const areAkin = (a: string, b: string) =>
  a === b || COUNTED.some((terms) => terms.includes(a) && terms.includes(b));

const holds = (terms: readonly string[], term?: string) => terms.some((other) => term && areAkin(term, other));
const areDisjoint = (a: readonly string[], b: readonly string[]) =>
  a.length > 0 && b.length > 0 && !a.some((term) => holds(b, term));

function sameMeasure(a: Figure, b: Figure): boolean {
  if (areAkin(a.unit, b.unit)) return holds(b.near.slice(0, 2), a.near[0]) || holds(a.near.slice(0, 2), b.near[0]);
  // "12 dead" and "killed 15 people".
  const [bare, full] = a.unit === 'people' ? [b, a] : [a, b];
  return full.unit === 'people' && holds(full.near.slice(0, 1), bare.unit || bare.near[0]);
}

/** Whether they are of other periods, or one frame with another quarter, country or outcome put in. */
function ofOtherThings(ours: Measures, theirs: Measures, figure: Figure): boolean {
  const [ourYears, theirYears] = [ours, theirs].map(({ periods }) =>
    figure.unit === 'a year' ? periods.slice(1) : periods,
  );
  if (ourYears.some((kind, i) => areDisjoint(kind, theirYears[i]))) return true;
  const isInFigure = ({ figures, words }: Measures, word: Word) =>
    figures.some(({ first, last, unit }) => words.slice(first, last + (unit === 'people' ? 2 : 1)).includes(word));
  // Who gives a figure is no part of what it measures.
  const isSource = (side: Word[], { words }: Measures) =>
    [...side, words[words.indexOf(side[side.length - 1]) + 1]].some((word) => GIVES.test(word?.key));
  const termsIn = (side: Word[], of: Measures) =>
    side.filter((word) => of.terms.includes(word.term) && !isInFigure(of, word)).map(({ term }) => term);
  const hasOwn = (of: Measures, other: Measures) =>
    of.terms.length <= FEW_TERMS &&
    !of.words.some(({ key }) => GIVES.test(key)) &&
    termsIn([...of.words], of).some((term) => !holds(other.terms, term));
  if (hasOwn(ours, theirs) && hasOwn(theirs, ours)) return true;
  const differences = differencesOf(ours.words, theirs.words);
  return differences.some(([left, right]) => {
    const [own, other] = [termsIn(left, ours), termsIn(right, theirs)];
    if (left.some((a) => right.some((b) => areOpposites(a.term, b.term)))) return true;
    if ([left, right].every((side) => side.length <= 2 && side.some(picks))) return true;
    if (isSource(left, ours) && isSource(right, theirs)) return false;
    const isSwap =
      areDisjoint(own, theirs.terms) && areDisjoint(other, ours.terms) && Math.max(own.length, other.length) <= 2;
    const isOfNames =
      own.some((term) => ours.names.includes(term)) && other.some((term) => theirs.names.includes(term));
    const isDenied = [left, right].some((side) => side.length === 1 && negates(side, 0));
    return isDenied || (isSwap && (isOfNames || differences.length <= FRAME_PLACES));
  });
}

export function checkFigures(claim: Claim, reading: Reading): Doubt[] {
  const ours = measuresOf(claim.text, claim.words, reading);
  if (ours.figures.length === 0 || claim.passages.length === 0) return [];
  const home = claim.passages[0].sentence.document;
  const topics = topicsOf(reading);
  const others = claim.similar
    .filter(({ document }) => document !== home)
    .slice(0, SHORTLIST)
    .map((source): Measures & { source: Sentence } => ({
      ...measuresOf(source.text, wordsOf(source.text), reading),
      source,
    }));
  // A report on China need not say "Chinese".
  const mentions = (document: number, name: string) =>
    reading.byDocument[document].some(({ terms }) =>
      terms.some((term) => term.startsWith(name.slice(0, NAME_OPENING))),
    );

  function rivalIn(other: (typeof others)[number], figure: Figure, isFurther: boolean): Figure | undefined {
    const { source, terms } = other;
    if (other.figures.some(({ value }) => value === figure.value)) return undefined;
    const shared = terms.filter((term) => holds(ours.terms, term));
    const alike = shared.length / Math.min(terms.length, ours.terms.length) || 0;
    const isSlight =
      shared.filter((term) => term !== figure.unit).length < SLIGHT * Math.max(terms.length, ours.terms.length);
    if (isSlight) return undefined;
    // A date, or a bare number, shows too little of what it is for a loose likeness to do.
    const isBare = !figure.unit && !/(?:ed|ing)$/.test(ours.words[figure.first - 1]?.key ?? '');
    const isRelated = topics[source.document] === topics[home] && !isBare && !isFurther;
    const isAlike = alike >= (figure.isDate ? ALIKE.dates : isRelated ? ALIKE.related : ALIKE.other);
    // Figures that follow the same few words, as in "the project will cost", need no other likeness.
    const sameLead = (f: Figure) =>
      [1, 2, 3, 4].every((k) => sameWord(ours.words[figure.first - k], other.words[f.first - k]));
    // In "259 people aboard and 11 people on the ground", each is a part.
    const isPart = (f: Figure) =>
      other.figures.some((g) => g !== f && g.unit === f.unit && f.unit && sameMeasure(f, g));
    const rival = other.figures.find(
      (f) =>
        !ours.figures.some(({ value }) => value === f.value) &&
        (isAlike || (!figure.isDate && sameLead(f))) &&
        sameMeasure(figure, f) &&
        !isPart(f),
    );
    if (!rival || ofOtherThings(ours, other, figure)) return undefined;
    // A name beside the figure that the other document never mentions, or a year in only one, shows another event.
    const isKnown = ({ names }: Figure, document: number) => names.every((name) => mentions(document, name));
    const isDatedAlike = !ours.periods[0].length === !other.periods[0].length;
    const isOneEvent =
      alike >= ALIKE.dates || (isDatedAlike && isKnown(figure, source.document) && isKnown(rival, home));
    return isOneEvent && !areDisjoint(ours.names, other.names) ? rival : undefined;
  }

  return ours.figures.flatMap((figure): Doubt[] => {
    const doubts = new Map<string, Doubt>();
    for (const other of others) {
      const rival = doubts.size < MOST_RIVALS && rivalIn(other, figure, doubts.size > 0);
      if (!rival || doubts.has(rival.value)) continue;
      const { start, end } = spanOf(other, rival.first, rival.last);
      const given = (/^\p{Sc}$/u.test(rival.unit) ? rival.unit : '') + other.source.text.slice(start, end);
      const message = `Another source gives a different figure: ${given}.`;
      const span = spanOf(claim, figure.first, figure.last);
      doubts.set(rival.value, { code: 'figures-differ', ...span, message, source: other.source });
    }
    return [...doubts.values()];
  });
}
