// Turns a sentence that the model wrote into one that can be shown. The model only proposes what its source can lose:
// the harmless cuts are made in the source's own text, so no sign, figure, name or "not" passes through the model.
import { align } from '../text/align.ts';
import { quotationsIn } from '../text/checks/quotes.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { isBound } from '../text/statements/statement.ts';
import { findSupport } from '../text/support.ts';
import { isCapitalized, type Word, wordsOf } from '../text/words.ts';
import { isHarmless, type Worded } from './cuts.ts';

export interface Shortened {
  home: Sentence;
  /** In place of its `own`. */
  own: string;
}

/** With more of its words than this from elsewhere, the model's sentence is not a shortening of this source. */
const STRAY = 0.25;
const FEWEST_WORDS = 4;

export const capitalize = (text: string): string =>
  text.replace(
    /^(["'“‘`(]{0,2})([a-zà-þ])(?=[\p{Ll} ])(?![mµk]?[glm]\b)/u,
    (_, before, letter) => before + letter.toUpperCase(),
  );

/** The runs of words that the model left out, from the last to the first. */
function omissions(count: number, matches: readonly number[]): [number, number][] {
  const kept = [-1, ...matches.filter((match) => match >= 0), count];
  return kept.flatMap((to, i): [number, number][] => (to > kept[i - 1] + 1 ? [[kept[i - 1] + 1, to]] : [])).reverse();
}

/** The run whole if it can go, or else those of its stretches between commas that can. */
function harmlessIn(source: Worded, from: number, to: number): [number, number][] {
  if (isHarmless(source, from, to)) return [[from, to]];
  const { text, words } = source;
  const comma = words.findLastIndex(
    (word, at) => at > from && at < to && text.slice(words[at - 1].end, word.start).includes(','),
  );
  return comma < 0
    ? []
    : [...(isHarmless(source, comma, to) ? [[comma, to] as [number, number]] : []), ...harmlessIn(source, from, comma)];
}

/** `text` begins as the source does. Nothing is cut from a quotation, from inside a word, or across a sentence's end. */
function without(text: string, first: Word, last: Word, source: Worded): string {
  const [, left, bracket] = /^(|.*\S )(\(?)$/s.exec(text.slice(0, first.start)) ?? [];
  const [, marks, right] = /^([,.)]*)( .*|)$/s.exec(text.slice(last.end)) ?? [];
  const cut = text.slice(first.start, last.end);
  const isQuoted = quotationsIn(source.text).some(({ start, end }) => start < last.end && end > first.start);
  if (left === undefined || marks === undefined || isQuoted || !bracket !== !marks.includes(')')) return text;
  if (!/^[\p{L}\d ,.'’%\p{Sc}-]+$/u.test(cut) || /\p{Ll}{3}\. /u.test(cut) || /[.:;] $/.test(left)) return text;
  if (!left) return capitalize(right.trimStart());
  const isEnclosed = left.endsWith(', ') && marks !== '';
  const head = isEnclosed ? left.slice(0, -2) : left.trimEnd();
  const ending = marks.replace(isEnclosed ? /[,)]/g : ')', '');
  return (ending.startsWith('.') ? head.replace(/\.$/, '') : head) + ending + right;
}

export function shorten(written: string, reading: Reading, expected?: Sentence): Shortened | undefined {
  const { words: all, passages } = findSupport(written, reading, expected);
  const home = passages[0]?.sentence;
  if (!home || home.kind === 'label') return undefined;
  const source = { text: home.own, words: wordsOf(home.own) };
  const content = all.filter(({ term }) => term);
  const strays = content.filter(({ term }) => !home.terms.includes(term));
  if (content.length < 2 || strays.length > STRAY * content.length || strays.some(({ key }) => /^\d/.test(key))) return;
  if (isBound(home)) return { home, own: home.own };

  const runs = omissions(source.words.length, align(all, source.words));
  const [[stop, end] = [0, 0]] = runs;
  const [kept, next] = source.words.slice(Math.max(0, stop - 1));
  const breaksOff = stop > 0 && end === source.words.length && home.own.slice(kept.end, next.start) === ' ';
  if (breaksOff && next.term && !isCapitalized(next) && !isHarmless(source, stop, end)) return undefined;
  let own = home.own;
  for (const [from, to] of runs.flatMap((run) => harmlessIn(source, ...run))) {
    own = without(own, source.words[from], source.words[to - 1], source);
  }
  if (wordsOf(own).length < FEWEST_WORDS) own = home.own;
  return { home, own };
}
