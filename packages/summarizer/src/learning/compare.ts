// Whether an adapter helps: its validation examples are summarized without it and with it. A loss cannot tell, because
// it falls whenever the model takes on the examples' wording.

import type { Request } from '../method.ts';
import { rouge1 } from '../rouge/rouge-n.ts';
import { sum } from '../totals.ts';
import type { CheckedExample } from './options.ts';
import type { Comparison, Scores } from './types.ts';

const mean = <T>(items: readonly T[], of: (item: T) => number) => sum(items, of) / items.length;

/** ROUGE-1 against each of an example's summaries, as a mean from 0 to 100. */
export const likeness = (text: string, summaries: readonly string[]): number =>
  100 * mean(summaries, (summary) => rouge1(summary, text));

/** The length that an adapter learns from its examples' summaries. */
export const meanWords = (examples: readonly CheckedExample[]): number =>
  Math.round(
    mean(
      examples.flatMap(({ summaries }) => summaries),
      (summary) => summary.split(/\s+/).length,
    ),
  );

/** `first` is the place of these examples among all. */
export async function compare(
  examples: readonly CheckedExample[],
  first: number,
  adapterFile: Blob,
  summarize: (request: Request) => Promise<{ text: string }>,
  onProgress: (done: number) => void,
): Promise<{ comparisons: Comparison[]; scores: Scores }> {
  const comparisons: Comparison[] = [];
  for (const [index, { request, summaries }] of examples.entries()) {
    onProgress(index / examples.length);
    const before = (await summarize(request)).text;
    const after = (await summarize({ ...request, adapterFile })).text;
    const scores = { before: likeness(before, summaries), after: likeness(after, summaries) };
    comparisons.push({ example: first + index, before, after, scores });
  }
  onProgress(1);
  const overall = (side: keyof Scores) => mean(comparisons, ({ scores }) => scores[side]);
  return { comparisons, scores: { before: overall('before'), after: overall('after') } };
}
