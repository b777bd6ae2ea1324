// A summary that takes another's place on the screen.
import type { Summary } from 'gistlens';

/** Sentences that are in both stay the same objects, so one that is cited or has the keyboard stays so. */
export function succeeding(before: Summary | undefined, next: Summary): Summary {
  const known = new Map(before?.sentences.map((sentence) => [JSON.stringify(sentence), sentence]));
  return { ...next, sentences: next.sentences.map((sentence) => known.get(JSON.stringify(sentence)) ?? sentence) };
}
