// Words, and the terms (stems of content words) by which sentences are compared.
import { stemmer } from 'stemmer';
import { sum } from '../totals.ts';
import type { Span } from '../types.ts';

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const FUNCTION_WORDS = wordSet(`a about above across after again against all almost along already also although always
  am among an and another any anyone anything are around as at be because been before being below between both but by
  can cannot could did do does doing down during each either else even ever every few for from further had has have
  having he her here hers herself him himself his how however i if in into is it its itself just many may me meanwhile
  might more most much must my myself neither never no nor not now of off on once only onto or other others our ours out
  over own per quite rather really same shall she should since so some something still such than that the their theirs
  them themselves then there therefore these they this those though through thus to too toward towards under unless
  until up upon us very was we were what when where whether which while who whom whose why will with within without
  would yet you your yours said says say told according mr mrs ms uh um hmm oh yeah yep ok okay alright gonna`);

/** Forms that a stemmer cannot join to their verb or noun. */
const IRREGULAR = new Map(
  `paid:pay sold:sell bought:buy spent:spend lost:lose won:win built:build found:find made:make took:take taken:take
  gave:give given:give went:go gone:go came:come began:begin begun:begin grew:grow grown:grow rose:rise risen:rise
  fell:fall fallen:fall held:hold led:lead met:meet ran:run sent:send wrote:write written:write spoke:speak knew:know
  known:know thought:think felt:feel fought:fight caught:catch taught:teach brought:bring broke:break broken:break
  chose:choose chosen:choose drove:drive driven:drive flew:fly fled:flee stole:steal stolen:steal struck:strike
  saw:see seen:see kept:keep got:get became:become died:die dies:die dying:die children:child women:woman men:man
  feet:foot lives:life wives:wife percentage:percent`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

export interface Word extends Span {
  text: string;
  /** In lower case, without accents or a possessive ending. */
  key: string;
  /** The stem; empty for a function word. */
  term: string;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー';
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}])`;
const WORD = new RegExp(
  `([${UNSPACED}])|\\d+(?:[.,:]\\d+)*|[０-９]+(?:[．，][０-９]+)*|(?:[A-Za-z]\\.){1,6}[A-Za-z](?![\\p{L}])\\.?|${LETTER}{1,40}(?:['’]${LETTER}{1,20})?|%`,
  'gu',
);
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{1,500}`, 'u');
const UNSPACED_PAIR = new RegExp(`^[${UNSPACED}]{2}`, 'u');

function keyOf(word: string): string {
  if (word === '%') return 'percent';
  if (/^\p{N}/u.test(word)) return word.normalize('NFKD').replace(/,(?=\d{3})/g, '');
  return word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f.]/g, '')
    .replace('’', "'")
    .replace(/'(?:s|re|ve|ll|d|m)$/, '');
}

const isFunctionKey = (key: string): boolean => FUNCTION_WORDS.has(key) || key.endsWith("n't");
export const isFunctionWord = (word: string): boolean => isFunctionKey(keyOf(word));

/** Most words recur, and stemming is the main cost of reading. */
const known = new Map<string, { key: string; term: string }>();
const MAX_KNOWN = 50_000;

function analyse(word: string): { key: string; term: string } {
  let entry = known.get(word);
  if (!entry) {
    const key = keyOf(word);
    const acronym = /^(?:US|WHO|IT)$|\p{L}\./u.test(word);
    entry = { key, term: acronym ? key : isFunctionKey(key) ? '' : stemmer(IRREGULAR.get(key) ?? key) };
    if (known.size >= MAX_KNOWN) known.clear();
    known.set(word, entry);
  }
  return entry;
}

/** In a script without spaces each character is a word, and its term is the pair that it begins. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, 1: unspaced, index }) => {
    const { key, term } = unspaced
      ? { key: word, term: UNSPACED_PAIR.exec(text.slice(index, index + 4))?.[0] ?? '' }
      : analyse(word);
    return { start: index, end: index + word.length, text: word, key, term };
  });
}

/** The characters and the punctuation of Chinese and Japanese, which take two columns and no spaces. */
export const WIDE = /[、-鿿！-｠]/g;
export const wideIn = (text: string): number => text.match(WIDE)?.length ?? 0;

/** Two characters of a script without spaces say about as much as a word. */
export const countWords = (words: readonly Word[]): number =>
  Math.ceil(sum(words, ({ text }) => (UNSPACED_RUN.test(text) ? 0.5 : 1)));

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Those with a term. In a script without spaces they are the dictionary's words, and their term is their first pair. */
export function contentWordsOf(text: string): Word[] {
  const spaced = wordsOf(text).filter(({ term, text: word }) => term && !UNSPACED_RUN.test(word));
  const unspaced = [...text.matchAll(new RegExp(UNSPACED_RUN, 'gu'))].flatMap(({ 0: run, index: first }) =>
    [...segmenter.segment(run)].flatMap(({ segment, index }) => {
      const [start, term] = [first + index, UNSPACED_PAIR.exec(segment)?.[0]];
      return term ? { start, end: start + segment.length, text: segment, key: segment, term } : [];
    }),
  );
  return [...spaced, ...unspaced];
}

export const termsIn = (words: readonly Word[]): string[] => [...new Set(words.map((w) => w.term).filter(Boolean))];
export const termsOf = (text: string): string[] => termsIn(wordsOf(text));
export const isCapitalized = (word: Word): boolean => /^\p{Lu}/u.test(word.text);
