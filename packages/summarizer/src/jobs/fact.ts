// One short answer with its source, or none: what a cell of a table holds.
import { bestBy } from '../find/ranks.ts';
import { NEAREST, type Relevance } from '../find/relevance.ts';
import { cosine } from '../find/vector.ts';
import { wantedBy } from '../find/wanted.ts';
import type { Answerer } from '../method.ts';
import { areAkin } from '../text/checks/figures.ts';
import { isCondition, isNegative } from '../text/operators.ts';
import { neighbour, type Reading, rarity, type Sentence, sourceOf, wordsIn } from '../text/reading.ts';
import { withoutGaps } from '../text/statements/statement.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import type { Notice, Span, SummarySentence } from '../types.ts';
import { type Brief, quote } from './listing.ts';
import { othersOn } from './others.ts';
import { likenessIn } from './sense.ts';

// Tuned on the development table and foci of docs/results.md.
/** The answerer reads the closest statements with their neighbours, as one passage of about this many words. */
const PASSAGE = 280;
/** Its log odds: from which its words stand alone, and below which it has found nothing. */
const ODDS = { sure: 3, none: -2 };
/**
 * The cosine that a statement needs: to stand for an answer on the finder's word alone, to be offered as one where no
 * few words would do, and to hold the answerer's words where it names nothing of the question.
 */
const CLOSE = { sure: 0.44, offered: 0.25, marked: 0.14 };
/** A figure keeps the rest of its clause, such as "suspended for two years", up to this many words. */
const REST = 8;
/** No few words of a passage answer these. */
const NEEDS_SENTENCE =
  /^\W*(?:is|are|was|were|do|does|did|can|could|may|must|will|would|shall|should|has|have|am|why|how (?:do|does|can|is|are)|what (?:does \w+ say|happens|if|must|should))\b/i;

const BOUND =
  /\b(?:at (?:least|most)|(?:more|less|fewer) than|up to|nearly|almost|about|around|over|under|within|before|after|near|(?:north|south|east|west)\w* of) $/i;

const UNSURE: Notice = {
  code: 'focus-uncertain',
  message: 'This is the closest passage, and it may not be an answer.',
};

const CONTESTED: Notice = {
  code: 'focus-uncertain',
  message: 'A later message or another document may say otherwise, so that is given too, and first.',
};

export interface Fact extends Pick<Relevance, 'notices' | 'nearest'> {
  found?: { home: Sentence; sentence: SummarySentence }[];
}

/** Nothing, where the words would lose a "not", an "unless" or a rebuttal. */
function wordsAlone({ text, tail, isSetAside }: Sentence, { start, end }: Span): string | undefined {
  const rest = wordsOf(`${text.slice(0, start)} ${text.slice(end)}`);
  if (isNegative(rest) || rest.some(isCondition) || isSetAside || withoutGaps(tail)) return undefined;
  const clause = /[,;:.]$/.test(text.slice(start, end))
    ? ''
    : (/^(?:(?! (?:and|after|who|when|at|for \p{L}+ing)\b)(?:[^,;:.(]|[,.](?=\d)))*/u.exec(text.slice(end))?.[0] ?? '');
  const words = text.slice(start, end);
  const isBrief = wordsOf(clause).length <= REST;
  if (!isBrief && /\p{Sc}|\d.*(?:day|week|month|year)s?$/u.test(words)) return undefined;
  const bound = BOUND.exec(text.slice(0, start))?.[0] ?? '';
  const whole = bound + words + (isBrief && (bound || /\d/.test(words)) ? clause : '');
  const bare = /^[("“]*(.*?)[)"”'’]*[.,;: ]*$/.exec(whole)?.[1] ?? '';
  return /^[^()]*\([^()]*$/.test(bare) ? `${bare})` : bare;
}

/** The likeliest answer in and around `ranked`, with the statement that it is in. */
async function answerIn(question: string, ranked: readonly Sentence[], reading: Reading, answerer: Answerer) {
  const given = new Set<Sentence>();
  for (const home of ranked) {
    if (wordsIn(given) >= PASSAGE) break;
    for (const each of [home, neighbour(reading, home, -1), neighbour(reading, home, 1)])
      if (each && each.kind !== 'label') given.add(each);
  }
  const homes = [...given].sort((a, b) => a.index - b.index);
  const isKeyword = wordsOf(question).length <= 3 && !question.includes('?');
  const [answer] = await answerer.answer(isKeyword ? `What is the ${question}?` : question, [
    homes.map(({ text }) => text).join(' '),
  ]);
  let offset = 0;
  for (const home of homes) {
    const span = { start: answer.start - offset, end: Math.min(home.text.length, answer.end - offset) };
    if (span.start < home.text.length) return { home, span, odds: answer.odds };
    offset += home.text.length + 1;
  }
}

export async function fact(brief: Brief, relevance: Relevance, answerer?: Answerer): Promise<Fact> {
  const { request, reading, sense } = brief;
  const [question] = request.foci;
  const [[asked], vectors] = [await sense.vectorsOf([question]), await sense.statements()];
  const wanted = wantedBy(question);
  const holds = (text: string) => wanted?.test(text) ?? true;
  const ranks = vectors.map((vector, index) => cosine(asked, vector) + relevance.scores[index]);
  const ranked = bestBy(
    reading.sentences.filter(({ kind }) => kind !== 'heading' && kind !== 'label'),
    ranks,
    PASSAGE,
  );
  const closest = ranked.slice(0, NEAREST);
  const isRead = answerer && ranked.length > 0 && !NEEDS_SENTENCE.test(question);
  const read = isRead ? await answerIn(question, ranked, reading, answerer) : undefined;
  const answer =
    read && read.odds >= ODDS.none && holds(read.home.text.slice(read.span.start, read.span.end)) ? read : undefined;
  const isSure = !!answer && answer.odds >= ODDS.sure;
  const isFound =
    relevance.found && relevance.foci.length > 0 && !relevance.notices.some(({ code }) => code === 'focus-uncertain');
  const home = answer?.home ?? closest.find(({ own }) => holds(own));
  const closeness = home && sense.isByMeaning ? cosine(asked, vectors[home.index]) : 1;
  // The answerer takes any distance for a depth, so the statement must also name what was asked.
  const asks = termsOf(question).sort((a, b) => rarity(reading, b) - rarity(reading, a));
  const isNamed = asks
    .slice(0, Math.ceil(asks.length / 2))
    .some((term) => home?.terms.some((own) => areAkin(term, own)));
  // Each of the two models errs often, so what one of them cannot find is absent unless the other is sure.
  const isAbsent = answer
    ? (!relevance.found && !isSure) || (!isFound && !isNamed && closeness < CLOSE.marked)
    : !relevance.found || (read ? !isFound || closeness < CLOSE.sure : !isNamed && closeness < CLOSE.offered);
  if (!home || isAbsent) {
    const lacking = relevance.notices.find(({ code }) => code === 'focus-not-found');
    const notices: Notice[] = [
      lacking ?? { code: 'focus-not-found', message: `No answer to “${question}” was found.` },
    ];
    return { notices, nearest: closest.map((each) => sourceOf(reading, each)) };
  }
  const whole = quote(home, reading);
  const others = await othersOn(home, likenessIn(vectors), brief);
  if (others.length > 1) return { found: others, notices: [CONTESTED], nearest: [] };
  const isFirm = read
    ? isSure && (isNamed || (isFound && home === closest[0]))
    : isFound && (closeness >= CLOSE.sure || asks.every((term) => home.terms.includes(term)));
  // In doubt the reader needs the sentence, to see what the words are said of.
  const text = (answer && isFirm && whole.warnings.length === 0 && wordsAlone(home, answer.span)) || whole.text;
  return { found: [{ home, sentence: { ...whole, text } }], notices: isFirm ? [] : [UNSURE], nearest: [] };
}
