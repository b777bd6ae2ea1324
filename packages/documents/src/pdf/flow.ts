// Mends paragraphs that a column's end, a page's end, a figure or footnotes cut in two, and turns lines into text.
import { SENTENCE_END } from '../passages.ts';
import type { Paragraph as Passage } from '../tree.ts';
import { createJoiner } from './hyphens.ts';
import { BULLET, type Line, type Paragraph, sameColumn, sameSize } from './paragraphs.ts';

/** How many captions, tables and footnotes may stand between the halves of a paragraph. */
const MOST_ASIDES = 200;

const widthOf = ({ left, right }: Line): number => right - left;
const lastLine = ({ lines }: Paragraph): Line => lines[lines.length - 1];

/** The index of the paragraph that finishes the sentence which `paragraphs[index]` leaves open. */
function continuationOf(paragraphs: readonly Paragraph[], index: number, taken: Set<number>): number | undefined {
  const { kind, endsShort } = paragraphs[index];
  const end = lastLine(paragraphs[index]);
  if (kind || SENTENCE_END.test(end.text) || widthOf(end) < 7 * end.size) return undefined;
  for (let at = index + 1; at < Math.min(paragraphs.length, index + MOST_ASIDES); at++) {
    const next = paragraphs[at];
    const [start] = next.lines;
    if (start.page > end.page + 2) return undefined;
    const isScrap = next.lines.length === 1 && next.endsShort && !/^\p{Ll}|[.!?]$/u.test(start.text);
    if (taken.has(at) || next.kind || isScrap || !sameSize(start.size, end.size)) continue;
    if (BULLET.test(start.text) || (at === index + 1 && sameColumn(start, end))) return undefined;
    const before = paragraphs[at - 1];
    const isTitled = before.kind === 'heading' && sameColumn(lastLine(before), start);
    const isFreshStart = isTitled || sameColumn(start, end) || widthOf(end) < 0.7 * widthOf(start);
    return /^\p{Ll}/u.test(start.text) || !(endsShort || isFreshStart || end.text.endsWith(':')) ? at : undefined;
  }
  return undefined;
}

function mend(paragraphs: readonly Paragraph[]): Paragraph[] {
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

export function joinFlow(paragraphs: readonly Paragraph[]): Passage[] {
  const join = createJoiner(paragraphs.flatMap(({ lines }) => lines.map((line) => line.text)));
  return mend(paragraphs).map(({ lines, kind }) => {
    const pages: Passage['pages'] = [];
    let text = '';
    for (const [index, line] of lines.entries()) {
      if (pages.at(-1)?.page !== line.page) pages.push({ page: line.page, offset: text.length });
      const own = index === 0 && !kind ? line.text.replace(BULLET, '') : line.text;
      const next = lines[index + 1]?.text;
      text += next === undefined ? own : kind === 'table' || kind === 'code' ? `${own}\n` : join(own, next);
    }
    return { type: 'paragraph', text, kind, pages };
  });
}
