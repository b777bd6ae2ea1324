// What the screen and the exports both say of the summaries on show.
import { groupBy } from '@gistlens/base/grouping';
import { isList, type Label } from '@gistlens/element/parts';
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

/** A list that was made without the checker says what it lacks for that, and whoever is sent it must know. */
export const noticesOf = (summary: Summary): Notice[] =>
  summary.notices.filter(
    ({ code }) => !ABOUT_THE_MODEL.includes(code) || (code === 'checker-missing' && isList(summary)),
  );

/** A source's number is its place in the list of sources. */
export const labelIn =
  (sources: readonly SourceEntry[], { documents }: Pick<Cell, 'documents'>): Label =>
  (document) => {
    const index = sources.findIndex(({ id }) => id === documents[document]);
    return { number: index + 1, name: sources[index].name };
  };

/** The ids of the older and the newer version, if the cell compares two. Of more, the library says which it left out. */
export function comparedIn({ documents, options, summary }: Cell): number[] | undefined {
  if ((summary?.job ?? options.job) !== 'changes') return undefined;
  const isLeftOut = (index: number) =>
    summary?.notices.some(({ code, document }) => code === 'list-cut' && document === index);
  const compared = documents.filter((_, index) => !isLeftOut(index));
  // Their names may have shown the first to be the newer. A change cites that first, unless it is a removal.
  const [first] = summary?.sentences ?? [];
  const isBackwards = first && (documents[first.sources[0].document] === compared[0]) === !!first.change?.after;
  return compared.length !== 2 ? undefined : isBackwards ? compared.toReversed() : compared;
}

/** A table's cells, a row for each source. */
export const rowsOf = (cells: readonly Cell[]): Cell[][] => [
  ...groupBy(cells, ({ documents }) => documents[0]).values(),
];

/** A short answer was looked for, and there is none. Words alone cannot tell that the source lacks it. */
export function absenceOf({ options, summary, finder }: Cell): string | undefined {
  if (options.job !== 'fact' || !summary || summary.sentences.length) return undefined;
  return finder ? 'not found' : 'not found by its words';
}

/** In place of a short answer it holds the closest passage, which may be none. */
export const isUnsure = ({ options, summary }: Cell, codes: Notice['code'][] = ['focus-uncertain']): boolean =>
  options.job === 'fact' &&
  Boolean(summary?.sentences.length && summary.notices.some(({ code }) => codes.includes(code)));

/** Empty when every summary is made. */
export function shortfallOf(cells: readonly Cell[]): string {
  const made = cells.filter(({ summary }) => summary).length;
  if (made === cells.length) return '';
  return cells.length > 1 ? `Incomplete: ${made} of ${cells.length} summaries made.` : 'No summary was made.';
}
