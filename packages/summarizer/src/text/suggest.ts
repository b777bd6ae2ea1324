// Subjects worth offering as a focus: names and noun phrases that the documents keep coming back to.

import { best } from '../totals.ts';
import type { Reading } from './reading.ts';
import { isCapitalized, termsOf, type Word, wordsOf } from './words.ts';

const SUGGESTIONS = 8;
/** Of a longer reading, evenly spaced sentences are enough to find what recurs. */
const MAX_SENTENCES = 5000;
const VAGUE = new Set(
  termsOf(`people person man woman time year month week day hour minute today yesterday thing way lot part number kind
  one two three four five six seven eight nine ten first second third last next new old good great little long large
  small big high million billion percent monday tuesday wednesday thursday friday saturday sunday january february march
  april june july august september october november december make take get go come see know think want look use like well
  back need find give example case end side place fact point figure table section et al`),
);
/** What follows these is nearly always a noun phrase. */
const BEFORE_NOUN = /^(?:the|a|an|of|in|on|for|about|with|from|its|their|his|her|our|my|your|this|these)$/;

interface Phrase {
  terms: string[];
  spellings: Map<string, number>;
  sentences: Set<number>;
  documents: Set<number>;
  /** How often it stood where a whole noun phrase or name does. */
  asNoun: number;
}

export const isVague = (term: string): boolean => VAGUE.has(term);
const usable = (word?: Word): word is Word => !!word?.term && /^\p{L}{2}/u.test(word.key) && !VAGUE.has(word.term);

function phrasesIn(reading: Reading): (Phrase & { spelling: string })[] {
  const phrases = new Map<string, Phrase>();
  const step = Math.ceil(reading.sentences.length / MAX_SENTENCES);
  const isName = (word?: Word) => !!word && isCapitalized(word) && (reading.capitals.get(word.key) ?? 0) > 0;
  for (const { text, index, document, kind } of reading.sentences) {
    if (kind !== 'prose' || index % step) continue;
    const words = wordsOf(text);
    const joined = (at: number) =>
      at > 0 && at < words.length && /^[ -]$/.test(text.slice(words[at - 1].end, words[at].start));
    words.forEach((first, from) => {
      const name = isName(first);
      if (joined(from) && (text[first.start - 1] === '-' || (name && isName(words[from - 1])))) return;
      for (let to = from; to < from + 3 && usable(words[to]) && isName(words[to]) === name; to++) {
        if (to > from && !joined(to)) break;
        const goesOn = joined(to + 1) && (name ? isName(words[to + 1]) : text[words[to].end] === '-');
        if (goesOn || (!name && /(?:[^e]ed|ly)$/.test(words[to].key))) continue;
        const terms = words.slice(from, to + 1).map((word) => word.term);
        const key = terms.join(' ');
        const phrase = phrases.get(key) ?? {
          terms,
          spellings: new Map(),
          sentences: new Set(),
          documents: new Set(),
          asNoun: 0,
        };
        const written = text.slice(first.start, words[to].end).replace(/['’]s$/, '');
        const spelling = name ? written : written.toLowerCase();
        phrase.spellings.set(spelling, (phrase.spellings.get(spelling) ?? 0) + 1);
        phrase.sentences.add(index);
        phrase.documents.add(document);
        const closed = !joined(to + 1) || !words[to + 1].term || words[to + 1].key.endsWith('ed');
        if (name || (closed && BEFORE_NOUN.test(words[from - 1]?.key ?? ''))) phrase.asNoun++;
        phrases.set(key, phrase);
      }
    });
  }
  return [...phrases.values()].map((phrase) => ({
    ...phrase,
    spelling: best(phrase.spellings, ([, count]) => count)?.[0] ?? '',
  }));
}

export function suggestFoci(reading: Reading): string[] {
  const worth = ({ terms, sentences, documents, asNoun }: Phrase) =>
    Math.sqrt(sentences.size * asNoun * Math.sqrt(documents.size)) * (terms.length > 1 && sentences.size > 1 ? 2 : 1);
  const ranked = phrasesIn(reading)
    .filter((phrase) => phrase.asNoun > 0 && (phrase.sentences.size > 1 || reading.sentences.length < 12))
    .sort((a, b) => worth(b) - worth(a));
  const taken = new Set<string>();
  const suggestions: string[] = [];
  for (const { terms, spelling } of ranked) {
    if (suggestions.length === SUGGESTIONS) break;
    if (terms.some((term) => taken.has(term))) continue;
    for (const term of terms) taken.add(term);
    suggestions.push(spelling);
  }
  return suggestions;
}
