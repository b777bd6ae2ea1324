// Finds what was said later to put a statement right: a correction, or the reply over a quoted message.

import { remembered } from '../remembered.ts';
import { MONTH } from '../text/months.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { correctionIn } from '../text/statements/replies.ts';
import { termsOf } from '../text/words.ts';

const MOST_CORRECTIONS = 3;
const FEW_STATEMENTS = 100;
/** A correction of so few terms, within so many statements, need not name its subject. */
const ELLIPTICAL = 5;
const NEARBY = 12;
/** Money, shares, days, dates and doses. */
const MEASURES = [/\p{Sc}/u, /\d ?%|per ?cent/, /day\b/, new RegExp(String.raw`\b${MONTH}|\dth\b`), /\d ?[mµk]?[gl]\b/];

const correctionsIn = remembered(({ sentences }: Reading) =>
  sentences.filter(({ kind, own }) => kind === 'prose' && correctionIn(own)),
);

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

/** Later corrections on its matter. For a brief one in a short text, one word in common shows that. */
function announced(home: Sentence, reading: Reading): Sentence[] {
  const all = correctionsIn(reading);
  const own = termsOf(home.own);
  const shared = ({ terms }: Sentence) => terms.filter((term) => own.includes(term)).length;
  const needed = (other: Sentence) => {
    const isBrief = termsOf(correctionIn(other.own) ?? '').length <= 2 * ELLIPTICAL;
    return reading.sentences.length < FEW_STATEMENTS && isBrief ? 1 : 3;
  };
  return all
    .filter((other) => other.document !== home.document || other.index > home.index || home.isSetAside)
    .filter((other) => shared(other) >= needed(other) || sharesMeasure(home, other))
    .sort((a, b) => shared(b) - shared(a))
    .slice(0, MOST_CORRECTIONS);
}

export const correctionsOf = (home: Sentence, reading: Reading): Sentence[] => [
  ...announced(home, reading),
  ...repliesOver(home, reading),
];
