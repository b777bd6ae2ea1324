// Tells what is not in English, the one language of the writers, the checker and the default finder. In doubt a text is
// English: to take it for foreign costs a large download.
import { sum } from '../totals.ts';
import type { Reading, Sentence } from './reading.ts';
import { isFunctionWord, termsOf, wordSet } from './words.ts';

/** Function words of English that other languages of the Latin script have too. */
const SHARED = /^(?:.|a[mns]|[dns]o|in|me|was|will)$/;
/** Frequent in one of those languages. English has a few of them too, in names and loans or in another sense. */
const FOREIGN = wordSet(`de la le les des du et est une un que qui dans pour pas sur au el los las del y en por con para
  una es se su der die das was ist ein mit von zu den dem im auf il di che della sono gli e o da os em um uma
  het een van niet op te zijn och att det som og er til av ikke w z na nie je ve bir bu ile dan yang ini
  itu untuk ja ei että az egy cu ya wa kwa ang ng sa mga wir wer wo muss hay`);
/** No English text has these, so one is enough. */
const TELLING =
  /^(?:ich|wie|wann|gibt|kann|wird|nicht|für|eine|und|kostet|puedo|qué|cu[aá]n[dt]o|quand|combien|quel|quelle)$|igung|ación$|[¿¡ぁ-ん]/;
/** The evidence that it takes. A focus may well be no more than "café de la paix". */
const ENOUGH_IN_TEXT = 9;
const ENOUGH_IN_FOCUS = 10;
/** A capitalized word is a name, which belongs to no language, unless it opens a sentence. Some marks count too. */
const COMMON_WORD = /(?:(?<=^|[.?!] )\p{Lu}|(?<!\S)\p{Ll})[\p{Ll}\p{M}]*(?![\p{L}\p{M}/-])|[¿¡ぁ-ん]/gu;
const IN_NAME = / (?:de|de la|van|von)(?= \p{Lu})/gu;
const SAMPLE = 60;

export const isSmallForeignWord = (word: string): boolean => FOREIGN.has(word) || TELLING.test(word);
/** What a word adds to the evidence, once. An accent alone adds little, since a menu is full of them. */
const weightOf = (word: string) => (TELLING.test(word) ? ENOUGH_IN_FOCUS : FOREIGN.has(word) ? 4 : 1);

function sampleOf(sentences: readonly Sentence[]): string {
  const prose = sentences.filter(({ kind }) => kind === 'prose');
  const step = Math.ceil(prose.length / SAMPLE);
  return prose.flatMap((sentence, i) => (i % step ? [] : sentence.text)).join(' ');
}

export function isForeign(text: string, enough = ENOUGH_IN_TEXT): boolean {
  const letters = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;
  // A Greek letter by itself is a symbol.
  if (letters(/[^\P{L}\p{sc=Latin}]{2,}|\p{Lo}/gu) > 0.4 * letters(/\p{L}+/gu)) return true;
  const words = (text.replace(IN_NAME, '').match(COMMON_WORD) ?? []).map((word) => word.toLowerCase());
  const foreign = words.filter((word) => isSmallForeignWord(word) || /[^a-z]/.test(word));
  const english = words.filter((word) => isFunctionWord(word) && !SHARED.test(word));
  const evidence = sum(new Set(foreign), weightOf);
  return evidence >= enough && foreign.length > 1.5 * english.length;
}

export const foreignDocuments = ({ byDocument }: Reading): Set<number> =>
  new Set(byDocument.flatMap((sentences, document) => (isForeign(sampleOf(sentences)) ? [document] : [])));

/** One whose words are all in the documents is a name or a loan word. A single Chinese character has no term. */
export const isForeignFocus = (focus: string, { postings }: Reading): boolean =>
  (focus.length < 2 || termsOf(focus).some((term) => !postings.has(term))) && isForeign(focus, ENOUGH_IN_FOCUS);
