// A summary says each thing once, and a statement that contradicts another looks much like a repeat of it. Here each
// line gets back the statements that the reader must see beside it: those that differ from it, correct it, or hold
// only together with it.
import { checkFigures } from '../text/checks/figures.ts';
import { type Likeness, likenessOf, saySame } from '../text/likeness.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { correctionIn } from '../text/statements/replies.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { quoteSentence } from '../text/trace.ts';
import { termsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Job, Line } from './compose.ts';
import { optionOf } from './select.ts';

/** The closest statements to a line are compared with it, up to this many. */
const SHORTLIST = 40;
/** More twins than this are a series, such as the entries of a log, and are given only where the focus asks for them. */
const SERIES = 3;
const MOST_ADDED = 12;
/** In words. */
const LONG = 20;
const BRIEF = 14;
/** A statement bears on the focus as a line does when it has this part of the line's score. */
const AS_RELEVANT = 0.8;
/** Among more documents than this, saying the same in other words is the rule. */
const FEW_DOCUMENTS = 5;
const FEW_STATEMENTS = 100;
/** A correction of so few terms, within so many statements, need not name its subject. */
const ELLIPTICAL = 5;
const NEARBY = 12;
const MEASURES = [
  /\p{Sc}/u,
  /\d ?%|per ?cent/,
  /day\b/,
  /\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\p{Ll}*\b|\dth\b/u,
  /\d ?[mµk]?[gl]\b/,
];
/** Up to this many documents, each may have its own version of a statement. */
const VERSIONS = 12;

function closestTo(home: Sentence, reading: Reading): Sentence[] {
  const shared = new Uint16Array(reading.sentences.length);
  for (const term of home.terms) for (const { index } of reading.postings.get(term) ?? []) shared[index]++;
  const closeness = ({ index, terms }: Sentence) => shared[index] / Math.max(terms.length, home.terms.length);
  const seen = new Set([home.text]);
  return reading.sentences
    .filter(
      (other) =>
        shared[other.index] >= Math.min(2, home.terms.length / 3) &&
        shared[other.index] > 0 &&
        closeness(other) >= 0.15,
    )
    .filter(({ kind }) => kind === 'prose' || kind === home.kind || kind === 'table')
    .sort((a, b) => closeness(b) - closeness(a))
    .filter(({ text }) => seen.size <= SHORTLIST && !seen.has(text) && seen.add(text));
}

const known = new WeakMap<Reading, Sentence[]>();

/** "Correction: £14,000" says what it corrects only by the kind of its figure. */
function sharesMeasure(home: Sentence, other: Sentence): boolean {
  const correction = correctionIn(other.own) ?? '';
  const isNear = home.document === other.document && other.index - home.index < NEARBY;
  return (
    isNear &&
    termsOf(correction).length <= ELLIPTICAL &&
    MEASURES.some((kind) => kind.test(home.own) && kind.test(correction))
  );
}

/** What the writer of a message says over the earlier one that it quotes. */
function repliesOver(home: Sentence, reading: Reading): Sentence[] {
  if (!home.isSetAside || !/wrote:|From:/.test(home.lead)) return [];
  const own = reading.byDocument[home.document].filter(
    ({ kind, isSetAside, words }) => kind === 'prose' && !isSetAside && words > 3,
  );
  const measured = own.filter((other) => MEASURES.some((kind) => kind.test(other.own)));
  return [...own.slice(0, 1), ...measured.slice(0, 2)];
}

/** Later corrections on its matter. In a short text one word in common shows that. */
function correctionsOf(home: Sentence, reading: Reading): Sentence[] {
  const all = known.get(reading) ?? reading.sentences.filter(({ kind, own }) => kind === 'prose' && correctionIn(own));
  known.set(reading, all);
  const own = termsOf(home.own);
  const shared = ({ terms }: Sentence) => terms.filter((term) => own.includes(term)).length;
  const needed = reading.sentences.length < FEW_STATEMENTS ? 1 : 3;
  return all
    .filter((other) => other.document !== home.document || other.index > home.index || home.isSetAside)
    .filter((other) => shared(other) >= needed || sharesMeasure(home, other))
    .sort((a, b) => shared(b) - shared(a))
    .slice(0, SERIES);
}

/** Under one lead-in only their own words can tell two statements apart, and speakers' names make none alike. */
function compare(a: Sentence, b: Sentence): Likeness {
  if (!a.speaker || !b.speaker) {
    return withoutGaps(a.lead) === withoutGaps(b.lead)
      ? likenessOf(a.own + a.tail, b.own + b.tail)
      : likenessOf(a.text, b.text);
  }
  // "Yeah, agreed" and "No, not yet" are about something said before.
  const terms = termsOf(b.own);
  if (termsOf(a.own).filter((term) => terms.includes(term)).length < 2) return 'apart';
  const likeness = likenessOf(a.own, b.own);
  return likeness === 'same' && a.speaker !== b.speaker ? 'twins' : likeness;
}

/** A long statement is not said again for the sake of a figure that its warnings give. */
function unwarned(home: Sentence, twins: Sentence[], reading: Reading): Sentence[] {
  if (home.words < LONG || twins.length === 0) return twins;
  const figuresOf = ({ terms }: Sentence) => terms.filter((term) => /^\d/.test(term));
  const sources = checkFigures(quoteSentence(home, reading).claim, reading).flatMap(({ source }) => source ?? []);
  const given = new Set([home, ...sources].flatMap(figuresOf));
  return twins.filter((twin) => sources.length === 0 || figuresOf(twin).some((figure) => !given.has(figure)));
}

/** The most needed first. */
function rivalsOf(home: Sentence, { reading, relevance, goal }: Job): Sentence[] {
  const isAsked = ({ index }: Sentence) =>
    goal.foci.length > 0 &&
    relevance.scores[index] >= AS_RELEVANT * relevance.scores[home.index] &&
    relevance.scores[index] > 0.5;
  const compared = closestTo(home, reading).map((other) => ({ other, likeness: compare(home, other) }));
  const those = (...kinds: Likeness[]) =>
    compared.flatMap(({ other, likeness }) => (kinds.includes(likeness) ? other : []));
  const siblings = (home.list?.items ?? []) as Sentence[];
  const [opposed, twins] = [those('opposed'), unwarned(home, those('twins'), reading)];
  const isFew = reading.documents.length <= FEW_DOCUMENTS;
  const elsewhere = those('near', 'apart').filter(({ document }) => isFew && document !== home.document);
  const beside = those('near').filter(
    ({ document, words }) => document === home.document && Math.min(words, home.words) <= BRIEF,
  );
  return [
    ...correctionsOf(home, reading),
    ...repliesOver(home, reading),
    ...siblings.filter((other) => home.list?.isWhole || isAsked(other)),
    ...opposed.filter((other, rank) => rank < SERIES || isAsked(other)),
    ...twins.filter(
      (other) =>
        twins.length <= SERIES ||
        isAsked(other) ||
        (other.document !== home.document && reading.documents.length <= VERSIONS),
    ),
    ...[...elsewhere, ...beside].filter(isAsked).slice(0, SERIES),
  ].filter((other) => other !== home);
}

/** `chosen` is best first. `left` counts the statements that there was no room for. */
export function withRivals(chosen: readonly Line[], job: Job): { lines: Line[]; left: number } {
  const { budget } = job;
  const lines = [...chosen];
  const left = new Set<Sentence>();
  const fits = (some: readonly Line[]) => sum(some, ({ text }) => budget.tokensOf(text)) <= budget.maxTokens;
  for (const [at, { home }] of chosen.entries()) {
    const rivals = rivalsOf(home, job);
    // What the model cut may be just what sets the two apart.
    const whole = lines.with(at, optionOf(home));
    if (rivals.length > 0 && fits(whole)) lines[at] = whole[at];
    for (const rival of rivals) {
      const isFull =
        lines.length >= chosen.length + MOST_ADDED &&
        !(home.list?.isWhole && rival.list === home.list && lines.length < 5 * MOST_ADDED);
      if (
        lines.some(
          (line) =>
            line.text.includes(rival.text) || line.home === rival || (!isFull && saySame(line.home.text, rival.text)),
        )
      )
        continue;
      if (isFull || !fits([...lines, optionOf(rival)])) left.add(rival);
      else lines.push(optionOf(rival));
    }
  }
  return { lines, left: left.size };
}
