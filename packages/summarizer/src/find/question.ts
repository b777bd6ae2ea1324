// A focus as the finder sees it: as a whole, and each of its words alone and left out.
import type { Finder, Vector } from '../method.ts';
import type { Sentence } from '../text/reading.ts';
import { contentWordsOf, type Word } from '../text/words.ts';
import { best } from '../totals.ts';
import { cosine } from './vector.ts';

export interface Part {
  word: Word;
  alone: Vector;
  /** The focus without it. */
  rest: Vector;
  /** How far leaving it out moves the focus, from 0. */
  weight: number;
}

export interface Question {
  whole: Vector;
  parts: Part[];
}

/** Each costs a pass over the whole focus, so a longer one is taken apart by its longest words. */
const MOST_PARTS = 12;
/** Of one statement. The finder reads each alone, and keeps its vector. */
const MOST_WORDS = 60;

/** A finder of many languages puts their small words beside these, so none needs a list of its own. */
const SMALL_WORDS = [
  'how',
  'how long',
  'how many',
  'how much',
  'what',
  'when',
  'where',
  'who',
  'why',
  'is there',
  'is',
  'can',
  'must',
  'the',
  'i',
  'my',
  'do',
  'in',
  'for',
];
const AS_SMALL = 0.7;
/** The cosine from which two words are the same, or each other's translation. */
export const SAME_WORD = 0.8;

const aloneOf = ({ text }: Word) => text.toLowerCase();

async function partsIn(text: string, finder: Finder) {
  const words = contentWordsOf(text)
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, MOST_PARTS);
  const small = finder.isMultilingual && words.length > 1 ? await finder.passages(SMALL_WORDS) : [];
  return (await finder.passages(words.map(aloneOf)))
    .map((alone, i) => ({ word: words[i], alone }))
    .filter(({ alone }) => small.every((other) => cosine(alone, other) < AS_SMALL));
}

export async function questionOf(text: string, finder: Finder): Promise<Question> {
  const parts = await partsIn(text, finder);
  const without = parts.map(({ word }) => text.slice(0, word.start) + text.slice(word.end));
  const [whole, ...rests] = await finder.queries([text, ...without]);
  return {
    whole,
    parts: parts.map((part, i) => {
      const rest = /[\p{L}\d]/u.test(without[i]) ? rests[i] : { ...whole, unit: 0 };
      return { ...part, rest, weight: Math.max(0, 1 - cosine(whole, rest)) };
    }),
  };
}

/** `[parts][statements]`: the cosine between that word of the focus and the statement's word that is nearest to it. */
export async function nearWords(
  { parts }: Question,
  statements: readonly Sentence[],
  finder: Finder,
): Promise<number[][]> {
  const words = statements.map(({ text }) => [...new Set(contentWordsOf(text).map(aloneOf))].slice(0, MOST_WORDS));
  const vectors = await finder.passages(words.flat());
  const byStatement = words.map(({ length }) => vectors.splice(0, length));
  return parts.map(({ word, alone }) =>
    byStatement.map((own, at) =>
      statements[at].terms.includes(word.term)
        ? 1
        : (best(
            own.map((vector) => cosine(alone, vector)),
            (near) => near,
          ) ?? 0),
    ),
  );
}
