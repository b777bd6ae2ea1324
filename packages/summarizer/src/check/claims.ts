// The sentences of a text that is to be checked. A chatbot's comes with bullets and headings.
import { clean } from '../text/clean.ts';
import { splitSentences } from '../text/sentences.ts';

const MARK = /^[ \t]*(?:[-*+•]|(\d{1,2})[.)]|(#{1,6})) +/;

/** A blank line ends a block, as does a heading or the next item. Marks are left out. */
function blocksIn(text: string): string[] {
  const blocks = [''];
  let item = 0;
  for (const line of text.split(/(?<=\n)/)) {
    const [mark = '', number, heading] = MARK.exec(line) ?? [];
    // In wrapped text, a line may open with the figure that ends a sentence.
    const isFigure =
      number && +number !== 1 && +number !== item + 1 && /[^\s.:!?]\s*$/.test(blocks[blocks.length - 1].slice(-40));
    if ((mark && !isFigure) || !line.trim()) {
      blocks.push(line.slice(mark.length));
      item = number ? +number : item;
    } else blocks[blocks.length - 1] += line;
    if (heading) blocks.push('');
  }
  return blocks.filter((block) => /[\p{L}\d]/u.test(block));
}

/** Each is a slice of `text`. */
export const claimsIn = (text: string): string[] =>
  blocksIn(text).flatMap((block) => {
    const cleaned = clean(block);
    return splitSentences(cleaned.text).map(({ start, end }) =>
      block.slice(cleaned.offsets[start], cleaned.offsets[end - 1] + 1),
    );
  });
