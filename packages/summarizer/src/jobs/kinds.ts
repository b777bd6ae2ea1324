// What kind of text a document is, where a job is only for some of those that it is given.
import type { Reading, Sentence } from '../text/reading.ts';
import { sum } from '../totals.ts';
import type { Notice } from '../types.ts';
import { messagesOf } from './messages.ts';

/** A talk has at least so many statements with a speaker. */
const SPOKEN = 6;
/** In statements. */
const LONG_TALK = 120;
/** Two versions have this part of the shorter one's pairs of terms in common. */
const VERSIONS = 0.35;
/** Versions are looked for among no more documents than this. */
const FEW = 12;

export function isMeeting(reading: Reading, document: number): boolean {
  const own = reading.byDocument[document];
  const isTitled = own
    .slice(0, 4)
    .some(({ text }) => /\b(?:Minutes|MINUTES|[Mm]eeting|MEETING)\b/.test(text) && /^.{0,99}[^.?!]$/.test(text));
  const isMail = () => messagesOf(reading).some(({ statements }) => statements[0].document === document);
  return (isTitled || sum(own, ({ speaker }) => +!!speaker) >= SPOKEN) && !isMail();
}

/** From 0 to 1 through its document, where that is a long talk. Much is said there that a brief record leaves out. */
export function placeInTalk({ document, index, speaker }: Sentence, { byDocument }: Reading): number | undefined {
  const own = byDocument[document];
  return speaker && own.length > LONG_TALK ? (index - own[0].index) / own.length : undefined;
}

/** The last two documents that are versions of each other, in their order. */
export function versionsIn({ byDocument }: Reading): [number, number] | undefined {
  if (byDocument.length < 2 || byDocument.length > FEW) return undefined;
  const pairs = byDocument.map(
    (own) => new Set(own.flatMap(({ terms }) => terms.map((term, at) => `${terms[at - 1]} ${term}`))),
  );
  for (let later = pairs.length - 1; later > 0; later--) {
    const isAlike = (other: Set<string>) =>
      sum(other, (pair) => +pairs[later].has(pair)) >= VERSIONS * Math.max(1, Math.min(other.size, pairs[later].size));
    const earlier = pairs.slice(0, later).findLastIndex(isAlike);
    if (earlier >= 0) return [earlier, later];
  }
}

export const leftOut = (document: number, why: string): Notice => ({
  code: 'list-cut',
  message: `It was left out, ${why}.`,
  document,
});

/** The statements of the documents that suit, or of all where none does. */
export function scopeOf(
  reading: Reading,
  suits: (document: number) => boolean,
  why: string,
): { statements: Sentence[]; notices: Notice[] } {
  const others = new Set([...reading.documents.keys()].filter((document) => !suits(document)));
  if (others.size === reading.documents.length) others.clear();
  return {
    statements: reading.sentences.filter(({ document }) => !others.has(document)),
    notices: [...others].map((document) => leftOut(document, why)),
  };
}
