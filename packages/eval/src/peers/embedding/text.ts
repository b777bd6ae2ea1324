// Text of any length to embed, the same on every run. No sentence recurs, so that no engine gains by remembering one.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../metrics/statistics.ts';

/** Well short of the point where the golden texts give no new sentence. */
export const MOST_WORDS = 200_000;

/** Each sentence is the opening of one of the golden texts' and the end of another. The last is cut to `words` in all. */
export function sentencesOf(words: number): string[] {
  const texts = [1, 2, 3].map((number) => readFileSync(`fixtures/golden/texts/flood-${number}.txt`, 'utf8').trim());
  const models = texts.flatMap((text) => text.split(/(?<=\.)\s+/)).map((sentence) => sentence.split(/\s+/));
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const sentences = new Set<string>();
  for (let left = words; left > 0; ) {
    const [first, second] = [models[below(models.length)], models[below(models.length)]];
    const own = [...first.slice(0, 1 + below(first.length - 1)), ...second.slice(below(second.length))].slice(0, left);
    if (sentences.size < sentences.add(own.join(' ')).size) left -= own.length;
  }
  return [...sentences];
}
