// Assembles a document together with what it takes to show its passages on the pages of its file.
import { assemble } from '../assemble.ts';
import type { ReadDocument } from '../ocr/options.ts';
import type { Node } from '../tree.ts';

/** Without `file`, it has no original. */
export function withOriginal(nodes: readonly Node[], pageCount: number, file?: Blob): Omit<ReadDocument, 'name'> {
  if (!file) return assemble(nodes, pageCount);
  const numbers: number[] = [];
  const document = assemble(nodes, pageCount, ({ words = [] }, offset) => {
    for (const { start, end, page, x, y, width, height, angle } of words)
      numbers.push(offset + start, offset + end, page, x, y, width, height, angle);
  });
  return { ...document, original: { file, words: Float32Array.from(numbers) } };
}
