// A summary says each thing once, and a statement that contradicts another looks much like a repeat of it. Here each
// line gets back the statements that the reader must see beside it: those that differ from it, correct it, or hold
// only together with it.
import { checkFigures } from '../text/checks/figures.ts';
import { type Likeness, likenessOf, saySame } from '../text/likeness.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { isBound, withoutGaps } from '../text/statements/statement.ts';
import { quoteSentence } from '../text/trace.ts';
import { termsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import { pointsBack } from './antecedents.ts';
import type { Job, Line } from './compose.ts';
import { correctionsOf } from './corrections.ts';
import { optionOf } from './select.ts';

/** The closest statements to a line are compared with it, up to this many. */
const SHORTLIST = 40;
/** More twins than this are a series, such as the entries of a log, and are given only where the focus asks for them. */
const SERIES = 3;
const MOST_ADDED = 12;
/** A list that holds only as a whole may bring a summary to this many lines. */
const LONGEST_WHOLE = 60;
/** In words: a statement too long to say twice for one figure, and one so brief that other words mean another claim. */
const LONG = 20;
const BRIEF = 14;
/** A statement bears on the focus as a line does when it has this part of the line's score. */
const AS_RELEVANT = 0.8;
/** Among more documents than this, saying the same in other words is the rule. */
const FEW_DOCUMENTS = 5;
/** Up to this many documents, each may have its own version of a statement. */
const VERSIONS = 12;

/** In a talk, a term tells of a matter when no more statements have it than this, or this part of them. */
const TALK = { statements: 12, part: 0.015 };

/** People say "actually" all the time. Past this many statements, it corrects only what it names. */
const NEXT_TURNS = 5;

/** In statements. */
const LONG_TEXT = 70;

/** What the checker made of each line's statement and those closest to it in other documents. */
export type Judged = Map<Sentence, { opposed: Sentence[]; agreeing: Sentence[] }>;

export function closestTo(home: Sentence, reading: Reading): Sentence[] {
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

/** "Agreed" and "No, not yet" are about something said before, and "I mean, you know" is about nothing. */
function areOnOneMatter(a: Sentence, b: Sentence, reading: Reading): boolean {
  const [ours, theirs] = [termsOf(a.own), termsOf(b.own)];
  const isTelling = (term: string) =>
    (reading.postings.get(term)?.length ?? 0) <= Math.max(TALK.statements, TALK.part * reading.sentences.length);
  const shared = ours.filter((term) => theirs.includes(term));
  return shared.length >= Math.max(2, Math.max(ours.length, theirs.length) / 3) && shared.filter(isTelling).length >= 2;
}

/** Under one lead-in only their own words can tell two statements apart, and speakers' names make none alike. */
function compare(a: Sentence, b: Sentence, reading: Reading): Likeness {
  if (!a.speaker || !b.speaker) {
    return withoutGaps(a.lead) === withoutGaps(b.lead)
      ? likenessOf(a.own + a.tail, b.own + b.tail)
      : likenessOf(a.text, b.text);
  }
  if (!areOnOneMatter(a, b, reading)) return 'apart';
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
export function rivalsOf(home: Sentence, { reading, relevance, goal }: Job, judged: Judged): Sentence[] {
  const { opposed: contradicting = [], agreeing = [] } = judged.get(home) ?? {};
  const isLong = reading.byDocument[home.document].length > LONG_TEXT;
  const isAsked = ({ index }: Sentence) =>
    goal.foci.length > 0 &&
    relevance.scores[index] >= AS_RELEVANT * relevance.scores[home.index] &&
    relevance.scores[index] > 0.5;
  // "They did not" and "Shouting" name no matter, and far apart in a long text they are seldom on the same one.
  const isChance = (other: Sentence) =>
    isLong &&
    other.document === home.document &&
    Math.abs(other.index - home.index) > NEXT_TURNS &&
    [home, other].some((each) => !isBound(each) && (pointsBack(each.own) || each.terms.length < 2));
  const compared = closestTo(home, reading)
    .filter((other) => !isChance(other))
    .map((other) => ({ other, likeness: compare(home, other, reading) }));
  const those = (...kinds: Likeness[]) =>
    compared.flatMap(({ other, likeness }) => (kinds.includes(likeness) ? other : []));
  const siblings = (home.list?.items ?? []) as Sentence[];
  const [opposed, twins] = [those('opposed'), unwarned(home, those('twins'), reading)];
  const isFew = reading.documents.length <= FEW_DOCUMENTS;
  const elsewhere = those('near', 'apart').filter(({ document }) => isFew && document !== home.document);
  // A document that says much on the focus has many statements near each other. One that says little may say it twice.
  const isSparse = sum(reading.byDocument[home.document], (other) => +isAsked(other)) <= SERIES;
  const beside = those('near').filter(
    (other) =>
      other.document === home.document &&
      Math.min(other.words, home.words) <= BRIEF &&
      (isSparse || [home, other].every(({ own }) => /\d/.test(own))),
  );
  return [
    ...correctionsOf(home, reading).filter(
      (other) =>
        !(isLong && home.speaker && other.index > home.index + NEXT_TURNS) || areOnOneMatter(home, other, reading),
    ),
    ...siblings.filter((other) => home.list?.isWhole || isAsked(other)),
    ...opposed.filter((other, rank) => rank < SERIES || isAsked(other)),
    ...contradicting,
    ...twins.filter(
      (other) =>
        twins.length <= SERIES ||
        isAsked(other) ||
        (other.document !== home.document && reading.documents.length <= VERSIONS),
    ),
    ...[...elsewhere, ...beside].filter(isAsked).slice(0, SERIES),
  ].filter((other) => other !== home && !agreeing.includes(other));
}

/** `chosen` is best first. `left` counts the statements that there was no room for. */
export function withRivals(chosen: readonly Line[], job: Job, judged: Judged): { lines: Line[]; left: number } {
  const { budget } = job;
  const lines = [...chosen];
  const left = new Set<Sentence>();
  const fits = (some: readonly Line[]) => sum(some, ({ text }) => budget.tokensOf(text)) <= budget.maxTokens;
  for (const [at, { home }] of chosen.entries()) {
    const rivals = rivalsOf(home, job, judged);
    // What the model cut may be just what sets the two apart.
    const whole = lines.with(at, optionOf(home));
    if (rivals.length > 0 && fits(whole)) lines[at] = whole[at];
    for (const rival of rivals) {
      const isFull =
        lines.length >= chosen.length + MOST_ADDED &&
        !(home.list?.isWhole && rival.list === home.list && lines.length < LONGEST_WHOLE);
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
