// The sentences of a text that is to be checked. A chatbot's comes with bullets and headings.
import { clean } from '../text/clean.ts';
import { splitSentences } from '../text/sentences.ts';

/** A blank line ends a sentence, and so does a line that opens with a bullet, a number or a heading's mark. */
const BLOCKS = /\n\s*\n|(?<=^#{1,6} .{1,200})\n|^[ \t]*(?:[-*+•]|\d{1,2}[.)]|#{1,6}) +/mu;

/** Each is a slice of `text`. */
export const claimsIn = (text: string): string[] =>
  text.split(BLOCKS).flatMap((block) => {
    const cleaned = clean(block);
    return splitSentences(cleaned.text).map(({ start, end }) =>
      block.slice(cleaned.offsets[start], cleaned.offsets[end - 1] + 1),
    );
  });
