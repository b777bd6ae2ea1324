// What reviews say, a thing at a time: "Great screen, but the battery dies" praises one and complains of another.
import { remembered } from '../../remembered.ts';
import type { Reading, Sentence } from '../../text/reading.ts';
import { termsOf } from '../../text/words.ts';
import { spotOf } from '../places.ts';

/** From this many documents on, each is one review. Fewer hold one in each paragraph or row. */
export const MANY = 5;

export interface Remark {
  home: Sentence;
  /** The same for the remarks of one review. */
  review: unknown;
  text: string;
  terms: string[];
}

const TURN = /(?<!\b(?:nothing|anything|all)),? (?:but|however,?|although|though|except that|whereas) |; /i;

function clausesOf({ own, text, lead, kind }: Sentence): string[] {
  const clauses = own.split(TURN);
  // "Cons:" governs them all, and "not cheap but good" is one thought.
  const isSplit = clauses.length > 1 && kind === 'prose' && clauses.every((each) => termsOf(each).length > 1);
  return isSplit ? clauses.map((each) => lead + each) : [text];
}

export const remarksIn = remembered((reading: Reading): Remark[] =>
  reading.sentences
    .filter(({ kind, own }) => (kind === 'prose' || kind === 'table') && termsOf(own).length > 0)
    .flatMap((home) => {
      const review = reading.documents.length >= MANY ? home.document : spotOf(reading, home).paragraph;
      return clausesOf(home).map((text) => ({ home, review, text, terms: termsOf(text.replace(home.lead, '')) }));
    }),
);

export const reviewsOf = (remarks: readonly Remark[]): number => new Set(remarks.map(({ review }) => review)).size;
