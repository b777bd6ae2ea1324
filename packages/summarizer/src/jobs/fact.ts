// One short answer with its source, or none: what a cell of a table holds.
import { bestBy } from '../find/ranks.ts';
import { NEAREST, type Relevance } from '../find/relevance.ts';
import { cosine } from '../find/vector.ts';
import type { Answerer } from '../method.ts';
import { isCondition, isNegative } from '../text/operators.ts';
import { type Sentence, sourceOf } from '../text/reading.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { wordsOf } from '../text/words.ts';
import { best } from '../totals.ts';
import type { Notice, Span, SummarySentence } from '../types.ts';
import { type Brief, quote } from './listing.ts';

// Tuned on the development table and foci of docs/results.md.
const CANDIDATES = 4;
/** The answerer's log odds: from which its words stand alone, and below which it has found nothing. */
const ODDS = { sure: 3, none: -3 };
/** What the finder's whole score adds to them. */
const FOUND = 6;
/** No few words of a passage answer these. */
const NEEDS_SENTENCE =
  /^\W*(?:is|are|was|were|do|does|did|can|could|may|must|will|would|shall|should|has|have|am|why|how (?:do|does|can|is|are)|what (?:does \w+ say|happens|if))\b/i;

const UNSURE: Notice = {
  code: 'focus-uncertain',
  message: 'This is the closest passage, and it may not be an answer.',
};

export interface Fact extends Pick<Relevance, 'notices' | 'nearest'> {
  found?: { home: Sentence; sentence: SummarySentence };
}

/** Nothing, where the words would lose a "not", an "unless" or a rebuttal. */
function wordsAlone({ text, tail, isSetAside }: Sentence, { start, end }: Span): string | undefined {
  const rest = wordsOf(`${text.slice(0, start)} ${text.slice(end)}`);
  if (isNegative(rest) || rest.some(isCondition) || isSetAside || withoutGaps(tail)) return undefined;
  const bare = /^[("“]*(.*?)[)"”'’]*[.,;:]*$/.exec(text.slice(start, end))?.[1] ?? '';
  return /^[^()]*\([^()]*$/.test(bare) ? `${bare})` : bare;
}

export async function fact(
  { request, reading, sense }: Brief,
  relevance: Relevance,
  answerer?: Answerer,
): Promise<Fact> {
  const [question] = request.foci;
  const [[asked], vectors] = [await sense.vectorsOf([question]), await sense.statements()];
  const ranks = vectors.map((vector, index) => cosine(asked, vector) + relevance.scores[index]);
  const homes = bestBy(
    reading.sentences.filter(({ kind }) => kind !== 'heading' && kind !== 'label'),
    ranks,
    CANDIDATES,
  );
  const isKeyword = wordsOf(question).length <= 3 && !question.includes('?');
  const texts = homes.map(({ text }) => text);
  const answers = NEEDS_SENTENCE.test(question)
    ? undefined
    : await answerer?.answer(isKeyword ? `What is the ${question}?` : question, texts);
  const at = best(homes.keys(), (each) => (answers?.[each].odds ?? 0) + FOUND * ranks[homes[each].index]) ?? 0;
  const answer = answers?.[at];
  const isSure = !!answer && answer.odds >= ODDS.sure;
  const isDoubted = relevance.notices.some(({ code }) => code === 'focus-uncertain') || relevance.foci.length === 0;
  const isDenied = !!answers?.every(({ odds }) => odds < ODDS.none);
  // Each of the two models errs often, so it takes both to say that there is no answer.
  if (homes.length === 0 || (!relevance.found && !isSure) || (isDoubted && isDenied)) {
    const lacking = relevance.notices.find(({ code }) => code === 'focus-not-found');
    const notices = [
      lacking ?? ({ code: 'focus-not-found', message: `No answer to “${question}” was found.` } as const),
    ];
    return { notices, nearest: homes.slice(0, NEAREST).map((each) => sourceOf(reading, each)) };
  }
  const home = homes[isSure ? at : 0];
  const whole = quote(home, reading);
  const isFirm = relevance.found && !isDoubted && !isDenied;
  // In doubt the reader needs the sentence, to see what the words are said of.
  const text = (isSure && isFirm && whole.warnings.length === 0 && wordsAlone(home, answer)) || whole.text;
  return { found: { home, sentence: { ...whole, text } }, notices: isFirm ? [] : [UNSURE], nearest: [] };
}
