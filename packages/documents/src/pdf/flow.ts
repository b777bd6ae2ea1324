// Mends paragraphs that a column's end, a page's end, a figure or footnotes cut in two.
import { SENTENCE_END } from '../passages.ts';
import { widthOf } from './geometry.ts';
import { NUMBER, opensItem } from './labels.ts';
import type { Line } from './page.ts';
import { type Paragraph, sameColumn, sameSize } from './paragraphs.ts';

/** How many captions, tables and footnotes may stand between the halves of a paragraph. */
const MOST_ASIDES = 200;

const lastLine = ({ lines }: Paragraph): Line => lines[lines.length - 1];

/** The index of the paragraph that finishes the sentence which `paragraphs[index]` leaves open. */
function continuationOf(paragraphs: readonly Paragraph[], index: number, taken: Set<number>): number | undefined {
  const { kind, endsShort, lines } = paragraphs[index];
  const end = lastLine(paragraphs[index]);
  if (kind || (end.isEntry && endsShort) || SENTENCE_END.test(end.text) || widthOf(end) < 7 * end.size)
    return undefined;
  for (let at = index + 1; at < Math.min(paragraphs.length, index + MOST_ASIDES); at++) {
    const next = paragraphs[at];
    const [start] = next.lines;
    if (start.page > end.page + 2) return undefined;
    const isScrap = next.lines.length === 1 && next.endsShort && !/^\p{Ll}|[.!?]$/u.test(start.text);
    if (taken.has(at) || next.kind || !sameSize(start.size, end.size)) continue;
    // A full line of prose may end in "under clause", with "(b)" at the top of the next column.
    const mayCite = NUMBER.test(start.text) && !endsShort && !opensItem(lines[0].text) && /[\p{L}\d]$/u.test(end.text);
    if ((opensItem(start.text) && !mayCite) || start.isEntry) return undefined;
    if (isScrap) continue;
    if (at === index + 1 && sameColumn(start, end)) return undefined;
    const before = paragraphs[at - 1];
    const isTitled = before.kind === 'heading' && sameColumn(lastLine(before), start);
    const isFreshStart = isTitled || sameColumn(start, end) || widthOf(end) < 0.7 * widthOf(start);
    return /^\p{Ll}/u.test(start.text) || !(endsShort || isFreshStart || end.text.endsWith(':')) ? at : undefined;
  }
  return undefined;
}

export function mendFlow(paragraphs: readonly Paragraph[]): Paragraph[] {
  const taken = new Set<number>();
  const mended = paragraphs.flatMap((paragraph, index) => {
    if (taken.has(index)) return [];
    const parts = [paragraph.lines];
    for (let at = continuationOf(paragraphs, index, taken); at; at = continuationOf(paragraphs, at, taken)) {
      taken.add(at);
      parts.push(paragraphs[at].lines);
    }
    return [{ ...paragraph, lines: parts.flat() }];
  });
  // A paragraph that runs on to the next page goes after its first page's footnotes, so that they keep their page.
  const place = (paragraph: Paragraph) =>
    paragraph.lines[0].page + (lastLine(paragraph).page > paragraph.lines[0].page ? 0.5 : 0);
  return mended.sort((a, b) => place(a) - place(b));
}
