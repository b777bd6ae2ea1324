// A sentence's figures, each with what it measures: its unit, the words around it, and whom and when it is of.
import { MONTH as MONTH_NAME } from '../months.ts';
import type { Reading } from '../reading.ts';
import { isCapitalized, termsOf, type Word, wordSet } from '../words.ts';
import { mentionsIn } from './mentions.ts';

/** Words this near a figure may say what it measures. */
const REACH = 6;
const MONTH = new RegExp(`^${MONTH_NAME}$`, 'i');
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/;
const YEAR = /^(?:19|20)\d\d$/;
/** Each picks one of a series, as the "first" of "the first quarter" does. */
const ORDINALS = wordSet('first second third fourth fifth next previous spring summer autumn winter');
/** These stand beside any figure. */
const LIGHT = new Set(
  termsOf(`least nearly roughly approximately estimated total put reach reported number due expected far exceed
  official authorities confirmed cost price pay spend worth rise fall increase add bring`),
);
const PEOPLE = new Set(termsOf('people person resident inhabitant life'));
const CLAUSE_BREAK = /[,;] |\(/;

export interface Figure {
  value: string;
  first: number;
  last: number;
  /** A currency sign, "a year", a month for one of its days, or the term that follows, such as "home". It may be empty. */
  unit: string;
  isDate: boolean;
  /** The terms around it, nearest first. */
  near: string[];
  /** The names in its own clause. */
  names: string[];
}

export interface Measures {
  words: readonly Word[];
  figures: Figure[];
  /** The terms that are not part of a figure. */
  terms: string[];
  names: string[];
  /** By kind, the periods and the members of a series that it speaks of. */
  periods: string[][];
}

export function measuresOf(text: string, words: readonly Word[], reading: Reading): Measures {
  const mentions = mentionsIn(text, words, reading);
  const numbers = mentions.filter(({ kind }) => kind === 'number');
  const isMonth = (word?: Word) => !!word && isCapitalized(word) && MONTH.test(word.key);
  const named = mentions
    .flatMap(({ kind, first, last }) => (kind === 'name' ? [...words.keys()].slice(first, last + 1) : []))
    .filter((i) => !isMonth(words[i]) && !WEEKDAY.test(words[i].key));
  const plain = [...words.keys()].filter(
    (i) => words[i].term && !LIGHT.has(words[i].term) && !numbers.some(({ first, last }) => i >= first && i <= last),
  );
  const figures = numbers.map(({ first, last, values: [value] }, n): Figure => {
    const sign = /\p{Sc}/u.exec(text[words[first].start - 1] ?? '')?.[0];
    const isJoined = /^[ -]?$/.test(text.slice(words[last].end, words[last + 1]?.start));
    const next = isJoined ? (words[last + 1]?.term ?? '') : '';
    const month = +value <= 31 ? [words[first - 1], words[last + 1]].find(isMonth)?.key.slice(0, 3) : undefined;
    const unit = sign ?? month ?? (YEAR.test(words[first].text) ? 'a year' : PEOPLE.has(next) ? 'people' : next);
    const end = unit === next || unit === 'people' ? last + 1 : last;
    const distance = (i: number) => (i < first ? first - i : i - end - 0.5);
    const own = (i: number) => i > (numbers[n - 1]?.last ?? -2) + 1 && i < (numbers[n + 1]?.first ?? Infinity);
    const reached = plain.filter((i) => (i < first || i > end) && own(i) && distance(i) <= REACH);
    // Words in the figure's own clause say more than those past a comma.
    const between = (i: number) => text.slice(words[Math.min(i, last)].end, words[Math.max(i, first)].start);
    const inClause = reached.filter((i) => !CLAUSE_BREAK.test(between(i)));
    const near = (inClause.length > 0 ? inClause : reached).sort((a, b) => distance(a) - distance(b));
    return {
      value,
      first,
      last,
      unit,
      isDate: !!month || unit === 'a year',
      near: near.map((i) => words[i].term),
      names: inClause.filter((i) => named.includes(i)).map((i) => words[i].term),
    };
  });
  // The 4 of "Game 4", "Q4" or "Section 4" names something, and measures nothing.
  const isLabel = ({ first, isDate }: Figure) =>
    !isDate &&
    first > 0 &&
    (words[first - 1].end === words[first].start ||
      (isCapitalized(words[first - 1]) &&
        !LIGHT.has(words[first - 1].term) &&
        (first > 1
          ? !words[first + 1]?.term
          : !!words[0].term && text[words[first].start - 1] === ' ' && numbers.length > 1)));
  const keys = (test: (word: Word) => boolean) => words.filter(test).map(({ key }) => key);
  return {
    words,
    figures: figures.filter((figure) => !isLabel(figure)),
    terms: [...new Set(plain.map((i) => words[i].term))],
    names: named.map((i) => words[i].term),
    periods: [
      keys(({ text }) => YEAR.test(text)),
      keys(isMonth).map((month) => month.slice(0, 3)),
      [...keys(({ key }) => ORDINALS.has(key)), ...figures.filter(isLabel).map(({ value }) => value)],
    ],
  };
}
