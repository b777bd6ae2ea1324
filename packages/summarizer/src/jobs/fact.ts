// One short answer with its source, or none: what a cell of a table holds.
import type { Relevance } from '../find/relevance.ts';
import type { Answerer } from '../method.ts';
import { isCondition, isNegative } from '../text/operators.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { isBound } from '../text/statements/statement.ts';
import { wordsOf } from '../text/words.ts';
import { best } from '../totals.ts';
import type { SummarySentence } from '../types.ts';
import { quote } from './listing.ts';

// Tuned on the development table and foci of docs/results.md.
const CANDIDATES = 4;
/** The log odds that an answer needs, and what the finder's whole score adds to them. */
const ODDS = { needed: 0, found: 3 };
/** No few words of a passage answer these. */
const NEEDS_SENTENCE =
  /^\W*(?:is|are|was|were|do|does|did|can|could|may|must|will|would|shall|should|has|have|am|why|how (?:do|does|can|is|are)|what (?:does \w+ say|happens|if))\b/i;

/** A statement that is too brief to be understood is read after the one before it. */
const contextOf = (home: Sentence, reading: Reading) => {
  const before = neighbour(reading, home, -1);
  return before && (before.kind === 'heading' || home.words < 8) && !home.lead ? `${before.text} ` : '';
};

export interface Found {
  home: Sentence;
  sentence: SummarySentence;
}

/** `ranked` has the closest statements first. */
export async function factIn(
  question: string,
  ranked: readonly Sentence[],
  { scores }: Pick<Relevance, 'scores'>,
  reading: Reading,
  answerer: Answerer,
): Promise<Found | undefined> {
  const homes = ranked.filter(({ kind }) => kind !== 'heading' && kind !== 'label').slice(0, CANDIDATES);
  const contexts = homes.map((home) => contextOf(home, reading));
  const asked = wordsOf(question).length <= 3 && !question.includes('?') ? `What is the ${question}?` : question;
  const answers = await answerer.answer(
    asked,
    homes.map(({ text }, at) => contexts[at] + text),
  );
  const oddsOf = (at: number) =>
    answers[at].start < contexts[at].length ? -Infinity : answers[at].odds + ODDS.found * scores[homes[at].index];
  const at = best(homes.keys(), oddsOf);
  if (at === undefined || oddsOf(at) < ODDS.needed) return undefined;
  const home = homes[at];
  const whole = quote(home, reading);
  const [start, end] = [answers[at].start, answers[at].end].map((offset) => offset - contexts[at].length);
  const rest = wordsOf(`${home.text.slice(0, start)} ${home.text.slice(end)}`);
  // Alone, the words would lose their "not", their "unless" or their rebuttal.
  const isQualified = isNegative(rest) || rest.some(isCondition) || home.isSetAside || (isBound(home) && !!home.tail);
  const bare = /^[("“]*(.*?)[)"”]*[.,;:]*$/.exec(home.text.slice(start, end))?.[1] ?? '';
  const words = /^[^()]*\([^()]*$/.test(bare) ? `${bare})` : bare;
  if (NEEDS_SENTENCE.test(question) || isQualified || whole.warnings.length > 0 || !words)
    return { home, sentence: whole };
  return { home, sentence: { ...whole, text: words } };
}
