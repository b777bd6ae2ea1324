// Tells what is not in English, the one language of the writers, the checker and the default finder.
import type { Reading, Sentence } from './reading.ts';
import { termsOf, wordSet } from './words.ts';

/** Frequent in English, and rare in other languages of the Latin script. */
const ENGLISH = wordSet(`the and of to that with this it for are were have has had from they you not but which what be
  been by at on is was his her she he we our their there would will can very my its or if when who`);
/** Frequent in one of those languages, and rare in English. */
const FOREIGN = wordSet(`de la le les des du et est une un que qui dans pour pas sur au el los las del y en por con para
  una es se su der das und ist nicht ein eine mit von zu den dem im auf il di che per della sono gli e o da os em um uma
  não het een van niet op te zijn och att det som är på og er til av ikke w z na nie się je ve bir bu ile dan yang ini
  itu untuk ja ei että az és egy și în cu ya wa kwa ang ng sa mga
  ich wie wann wer wo gibt kann muss sind wird hay puedo quand combien`);
const SAMPLE = 60;

function sampleOf(sentences: readonly Sentence[]): string {
  const prose = sentences.filter(({ kind }) => kind === 'prose');
  const step = Math.ceil(prose.length / SAMPLE);
  return prose.flatMap((sentence, i) => (i % step ? [] : sentence.text)).join(' ');
}

/** `least` is how many foreign words it takes. */
function isForeign(text: string, least = 2): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  if (count(/\p{sc=Latin}/gu) < 0.6 * count(/\p{L}/gu)) return true;
  // Capitalized words are mostly names, which belong to no language.
  const words = text.match(/(?<![\p{L}\p{M}\d'’])\p{Ll}[\p{Ll}\p{M}]*/gu) ?? [];
  const english = words.filter((word) => ENGLISH.has(word)).length;
  const foreign = words.filter((word) => FOREIGN.has(word) || /[^a-z]/.test(word)).length;
  return (foreign >= least && foreign > 1.5 * english) || (words.length >= 60 && foreign > english && english < 2);
}

export const foreignDocuments = ({ byDocument }: Reading): Set<number> =>
  new Set(byDocument.flatMap((sentences, document) => (isForeign(sampleOf(sentences)) ? [document] : [])));

/** One whose words are all in the documents is a name or a loan word, whatever it looks like. */
export const isForeignFocus = (focus: string, { postings }: Reading): boolean =>
  termsOf(focus).some((term) => !postings.has(term)) && isForeign(focus.toLowerCase(), 1);
