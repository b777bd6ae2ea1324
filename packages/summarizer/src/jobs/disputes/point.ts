// A point in dispute, before it is set out.
import type { Sentence } from '../../text/reading.ts';
import { wordsOf } from '../../text/words.ts';

export type Pair = readonly [Sentence, Sentence, likeness: number];

export interface Point {
  title: string;
  sides: { home: Sentence }[];
  worth: number;
}

export function wordFor(term: string, { text }: Sentence): string {
  return wordsOf(text).find((word) => word.term === term)?.text ?? term;
}
