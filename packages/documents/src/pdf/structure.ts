// Paragraphs of lines become the document's tree: text with its pages, headings with their depth, lists, quotations
// and tables.

import { runsOf } from '@gistlens/base/grouping';
import { SENTENCE_END } from '../passages.ts';
import type { Node, Paragraph as Passage, Word } from '../tree.ts';
import { spanOf } from './geometry.ts';
import { toTable } from './grid.ts';
import { createJoiner } from './hyphens.ts';
import { opensItem } from './labels.ts';
import { linesOfCell } from './lines.ts';
import { nestLists } from './lists.ts';
import type { GridCell, Line } from './page.ts';
import { type Paragraph, sameColumn } from './paragraphs.ts';
import { wordsOf } from './words.ts';

const DEEPEST_HEADING = 6;

/** Larger type is further out. In one size, so are fewer numbers, as in "2" and "2.1", and then capitals. */
function rankOf([{ size, text }]: readonly Line[]): number {
  const numbers = /^\d+(\.\d+)*(?=\.? )/.exec(text)?.[0].split('.').length ?? 1;
  return -100 * Math.round(size) + 2 * Math.min(numbers, 9) + (numbers === 1 && /\p{Ll}/u.test(text) ? 1 : 0);
}

/** A block that is set in from the prose that introduces it, on both sides or within quotation marks. */
function isQuotation({ lines, kind }: Paragraph, before: Paragraph | undefined): boolean {
  const [{ size, text }] = lines;
  const lead = before?.lines[before.lines.length - 1];
  if (!before || !lead || kind || before.kind || lines.length < 2 || !sameColumn(lead, lines[0])) return false;
  if (opensItem(text) || opensItem(before.lines[0].text) || !/[:,]$/.test(lead.text)) return false;
  const [own, around] = [spanOf(lines), spanOf(before.lines)];
  const indent = own.left - around.left;
  const isFlush = lines.slice(1).every(({ left }) => left - own.left < 1);
  return (
    isFlush &&
    indent > size &&
    (/^["“‘„«]/.test(text) || (around.right - own.right > 0.8 * indent && /^[\p{Lu}[….]/u.test(text)))
  );
}

const piecesOf = (line: Line): { text: string }[] => line.grid?.rows.flat().flatMap((cell) => cell.fragments) ?? [line];

export function toTree(paragraphs: readonly Paragraph[]): Node[] {
  const join = createJoiner(paragraphs.flatMap(({ lines }) => lines.flatMap(piecesOf)).map(({ text }) => text));
  const headings = paragraphs.filter(({ kind }) => kind === 'heading');
  const ranks = [...new Set(headings.map(({ lines }) => rankOf(lines)))].sort((a, b) => a - b);

  function toPassage(lines: readonly Line[], kind?: Passage['kind']): Passage {
    const pages: Passage['pages'] = [];
    const words: Word[] = [];
    let text = '';
    for (const [index, line] of lines.entries()) {
      if (pages.at(-1)?.page !== line.page) pages.push({ page: line.page, offset: text.length });
      const next = lines[index + 1]?.text;
      const written =
        next === undefined ? line.text : kind === 'table' || kind === 'code' ? `${line.text}\n` : join(line.text, next);
      words.push(...wordsOf(line, written, text.length));
      text += written;
    }
    const depth = kind === 'heading' ? Math.min(DEEPEST_HEADING, 1 + ranks.indexOf(rankOf(lines))) : undefined;
    const isRecognised = words.some((word) => 'isDoubtful' in word);
    const doubtful = isRecognised ? words.filter(({ isDoubtful }) => isDoubtful) : undefined;
    return { type: 'paragraph', text, kind, depth, pages, words, doubtful };
  }

  function contentOf({ fragments, page }: GridCell): Node[] {
    const own = linesOfCell(fragments, page);
    const isList = own.filter(({ text }) => opensItem(text)).length > 1;
    const goesOn = (above: Line, line: Line) =>
      !(isList && opensItem(line.text)) &&
      !(SENTENCE_END.test(above.text) && line.baseline - above.baseline > 1.6 * line.size);
    const placed = runsOf(own, goesOn).map((lines) => ({ node: toPassage(lines), lines }));
    return isList ? nestLists(placed) : placed.map(({ node }) => node);
  }

  function toNodes(paragraph: Paragraph, index: number): Node[] {
    const { lines, kind } = paragraph;
    const [{ grid }] = lines;
    if (grid) return toTable(grid, contentOf);
    const passage = toPassage(lines, kind);
    return [isQuotation(paragraph, paragraphs[index - 1]) ? { type: 'quote', children: [passage] } : passage];
  }

  return nestLists(
    paragraphs.flatMap((paragraph, index) =>
      toNodes(paragraph, index).map((node) => ({ node, lines: paragraph.lines })),
    ),
  );
}
