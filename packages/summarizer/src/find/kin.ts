// A stemmer does not join "liability" and "liable". Words that open alike and mean alike are forms of one word.
import type { Finder } from '../method.ts';
import type { Reading } from '../text/reading.ts';
import { contentWordsOf } from '../text/words.ts';
import { cosine } from './vector.ts';

const OPENING_LETTERS = 4;
const SAME_MEANING = 0.7;
/** For each word of a focus. */
const MOST_TRIED = 20;

/** For each term of the focus, the other terms of the documents that are forms of it. */
export async function kinOf({ postings }: Reading, focus: string, finder: Finder): Promise<Map<string, string[]>> {
  const kin = new Map<string, string[]>();
  for (const { term, key } of contentWordsOf(focus)) {
    if (term.length < OPENING_LETTERS || /^\d/.test(term)) continue;
    const opening = term.slice(0, OPENING_LETTERS);
    const others = [...postings.keys()]
      .filter((other) => other !== term && other.startsWith(opening))
      .slice(0, MOST_TRIED);
    const wordOf = (other: string) =>
      contentWordsOf(postings.get(other)?.[0].text ?? '').find((word) => word.term === other)?.key ?? other;
    const [own, ...vectors] = await finder.passages([key, ...others.map(wordOf)]);
    kin.set(
      term,
      others.filter((_, i) => cosine(own, vectors[i]) >= SAME_MEANING),
    );
  }
  return kin;
}
