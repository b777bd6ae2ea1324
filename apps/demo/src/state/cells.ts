// What the screen and the exports both say of the summaries on show.
import type { Label } from '@gistlens/element/parts';
import type { Notice, Summary } from 'gistlens';
import type { Cell, SourceEntry } from './work.ts';

/** These tell how the model was loaded on this device. The page says them once, and in no summary. */
const ABOUT_THE_MODEL: Notice['code'][] = [
  'cpu-fallback',
  'portable-kernels',
  'model-not-stored',
  'weights-lossy',
  'finder-missing',
  'checker-missing',
];

export const noticesOf = ({ notices }: Summary): Notice[] =>
  notices.filter(({ code }) => !ABOUT_THE_MODEL.includes(code));

/** A source's number is its place in the list of sources. */
export const labelIn =
  (sources: readonly SourceEntry[], { documents }: Pick<Cell, 'documents'>): Label =>
  (document) => {
    const index = sources.findIndex(({ id }) => id === documents[document]);
    return { number: index + 1, name: sources[index].name };
  };

/** Empty when every summary is made. */
export function shortfallOf(cells: readonly Cell[]): string {
  const made = cells.filter(({ summary }) => summary).length;
  if (made === cells.length) return '';
  return cells.length > 1 ? `Incomplete: ${made} of ${cells.length} summaries made.` : 'No summary was made.';
}
