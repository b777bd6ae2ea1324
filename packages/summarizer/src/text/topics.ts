// Groups documents that are about the same thing.

import { remembered } from '../remembered.ts';
import { sum } from '../totals.ts';
import type { Reading, Sentence } from './reading.ts';

/** More documents than this cannot each have a sentence, and are summarized by what they share. */
const MAX_DOCUMENTS = 12;
const KEY_TERMS = 15;
/** Two documents are related when one has this part of the other's key terms, by weight. */
const RELATED = 0.45;

function profileOf(sentences: readonly Sentence[]) {
  const counts = new Map<string, number>();
  for (const { terms } of sentences) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return { counts, key: [...counts].sort((a, b) => b[1] - a[1]).slice(0, KEY_TERMS) };
}

function group({ byDocument }: Reading): number[] {
  if (byDocument.length > MAX_DOCUMENTS) return byDocument.map(() => 0);
  const profiles = byDocument.map(profileOf);
  const held = (a: number, b: number) => {
    const { key } = profiles[a];
    // A term that the other document uses once may be there by chance.
    const use = (term: string) =>
      Math.min(1, (profiles[b].counts.get(term) ?? 0) / (byDocument[b].length > 12 ? 2 : 1));
    return sum(key, ([term, count]) => count * use(term)) / (sum(key, ([, count]) => count) || 1);
  };
  let topics = [...profiles.keys()];
  for (const a of profiles.keys()) {
    for (let b = 0; b < a; b++) {
      if (Math.max(held(a, b), held(b, a)) < RELATED) continue;
      const [kept, merged] = [topics[a], topics[b]].sort((x, y) => x - y);
      topics = topics.map((topic) => (topic === merged ? kept : topic));
    }
  }
  return topics;
}

/** For each document, the first document of its group. */
export const topicsOf = remembered(group);
