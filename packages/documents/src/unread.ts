// Says what a reader of files left unread, once for each kind of gap and its cause.
import type { Unread } from '@gistlens/summarizer/types';
import type { Gap } from './tree.ts';

/** As in "2, 3 and 7–12". */
function listed(pages: readonly number[]): string {
  const runs: number[][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === page - 1) run.push(page);
    else runs.push([page]);
  }
  const names = runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
  return new Intl.ListFormat('en-GB').format(names);
}

function messageOf({ kind, verdict }: Gap, count: number, pages: readonly number[]): string {
  const where = pages.length > 0 ? ` on ${pages.length > 1 ? 'pages' : 'page'} ${listed(pages)}` : '';
  const counted = (noun: string) => (count > 1 ? `${count} ${noun}s${where} were` : `1 ${noun}${where} was`);
  switch (kind) {
    case 'scan':
      return `${pages.length > 1 ? `Pages ${listed(pages)} were` : `Page ${pages[0]} was`} ${verdict ?? 'not read: scans need text recognition'}.`;
    case 'picture':
      return `${counted('picture')} ${verdict ?? `not read, nor any text that ${count > 1 ? 'they show' : 'it shows'}`}.`;
    case 'object':
      return `${counted('embedded object')} not read.`;
    case 'characters':
      return `Some characters${where} were not read: the file does not say what they stand for.`;
  }
}

export function unreadOf(gaps: readonly Gap[], charactersRead: number): Unread[] {
  const sizeOf = (some: readonly Gap[]) => some.reduce((sum, { characters }) => sum + Math.max(1, characters), 0);
  const whole = charactersRead + sizeOf(gaps);
  const sortOf = ({ kind, verdict }: Gap) => kind + verdict;
  return [...new Set(gaps.map(sortOf))].map((sort) => {
    const own = gaps.filter((gap) => sortOf(gap) === sort);
    const [{ kind }] = own;
    const pages = [...new Set(own.flatMap(({ page }) => (page === undefined ? [] : page + 1)))].sort((a, b) => a - b);
    const message = messageOf(own[0], own.length, pages);
    return { kind, message, share: sizeOf(own) / whole, ...(pages.length > 0 && { pages }) };
  });
}
