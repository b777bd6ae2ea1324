// From pages of fragments, printed or recognised, to the tree.
import type { Pause } from '../reader.ts';
import type { Node } from '../tree.ts';
import { readingOrder } from './columns.ts';
import { mendFlow } from './flow.ts';
import { joinTables } from './grid.ts';
import type { Line, Page } from './page.ts';
import { toParagraphs } from './paragraphs.ts';
import { toTree } from './structure.ts';

export async function layOut(
  pages: readonly Pick<Page, 'fragments' | 'turned' | 'level'>[],
  pause: Pause,
): Promise<Node[]> {
  const lines: Line[][] = [];
  for (const [index, page] of pages.entries()) {
    lines.push(readingOrder(page, index));
    await pause();
  }
  const paragraphs = toParagraphs(joinTables(lines.flat()));
  await pause();
  return toTree(mendFlow(paragraphs));
}
