// Finds the stretches of a document that no sentence may run out of, each with its place in the document's structure.
// That structure is what the document came with, and for the rest what its layout shows.
import type { Block, SourceDocument, Span } from '../../types.ts';
import { blanked, type Piece, undecorated } from './found.ts';
import { gridsIn, RULE } from './grids.ts';
import { DIVIDER, ENDS_SENTENCE, LIST_MARK, type Line, linesOf, runsOn, wrapWidth } from './lines.ts';
import { MAIL_HEADER, quotesIn } from './quotes.ts';
import { turnsIn } from './turns.ts';

/** A `label` only governs other statements, as "Do not:" and a row of headers do. */
export type Kind = 'prose' | 'label' | Block['kind'];

export interface Paragraph extends Span {
  kind: Kind;
  /** The parts that it lies in, from the outermost. */
  within: readonly Piece[];
  indent: number;
  /** Where it opens an item: the bullet or number before `start`, which may be empty. */
  mark?: Span;
  /** Of a heading, where it is known. */
  depth?: number;
}

export interface Layout {
  /** As long as the document's, with spaces in place of marks such as ">", of speakers' names and of struck words. */
  text: string;
  paragraphs: Paragraph[];
}

const DEEPEST = 32;

/** For offsets that never go back: the span, of some in order and without overlap, that holds each. */
function cursor<T extends Span>(spans: readonly T[]): (offset: number) => T | undefined {
  let at = 0;
  return (offset) => {
    while (spans[at]?.end <= offset) at++;
    return spans[at]?.start <= offset ? spans[at] : undefined;
  };
}

function structureOf({ text: original, blocks = [], parts: given = [] }: SourceDocument) {
  let text = undecorated(original);
  let parts: Piece[] = given;
  const tables = given.filter(({ kind }) => kind === 'table');
  const openLines = () => {
    const [blockAt, tableAt] = [cursor<Block>(blocks), cursor(tables)];
    return linesOf(text).map((line) => {
      const kind = blockAt(line.start)?.kind;
      const isTaken = kind === 'code' || tableAt(line.start);
      return isTaken ? { ...line, text: '' } : kind === 'table' ? { ...line, isRow: true } : line;
    });
  };
  const turns = given.filter((part) => part.kind === 'turn');
  const named = ({ start, label }: Piece) => {
    const end = label?.end ?? start;
    return { start, end: text[end] === ':' ? end + 1 : end };
  };
  text = blanked(text, turns.map(named));
  let lines = openLines();
  // Where a reader of files has named the speakers, it has named all that it could. Comments in a margin are not those.
  const asideAt = cursor(blocks.filter(({ kind }) => kind === 'aside'));
  const isTranscript = turns.some(({ start }) => !asideAt(start));
  for (const find of isTranscript ? [] : [quotesIn, turnsIn, gridsIn]) {
    const found = find(lines, text, given);
    parts = parts.concat(found.parts);
    if (found.blanks.length === 0) continue;
    text = blanked(text, found.blanks);
    lines = openLines();
  }
  // The sort is stable, so of two parts with one span the outer stays first.
  const filled = parts.filter(({ start, end }) => end > start);
  return { text, parts: filled.sort((a, b) => a.start - b.start || b.end - a.end), width: wrapWidth(lines) };
}

function opened(text: string, line: Line, kind: Kind, within: readonly Piece[]): Paragraph {
  const from = line.start + line.indent;
  const paragraph: Paragraph = { start: from, end: line.end, kind, within, indent: line.indent };
  if (kind === 'prose' && (DIVIDER.test(line.text) || (MAIL_HEADER.test(line.text) && !ENDS_SENTENCE.test(line.text))))
    paragraph.kind = 'caption';
  const item = within.findLast((part) => part.kind === 'item' && part.start >= line.start);
  const mayBeMarked = kind !== 'code' && kind !== 'table' && within.at(-1)?.kind !== 'cell';
  const typed = mayBeMarked ? LIST_MARK.exec(text.slice(from, Math.min(line.end, from + 24)))?.[0] : undefined;
  const depth = within.find((part) => part.kind === 'heading')?.depth;
  if (typed?.startsWith('#'))
    return { ...paragraph, start: from + typed.length, kind: 'heading', depth: typed.trim().length };
  if (!item && typed === undefined) return depth ? { ...paragraph, depth } : paragraph;
  const end = item?.label?.end ?? from + (typed?.trimEnd().length ?? 0);
  return { ...paragraph, start: end, mark: { start: from, end }, depth };
}

export function layoutOf(document: SourceDocument): Layout {
  const { text, parts, width } = structureOf(document);
  const { blocks = [] } = document;
  const edges = new Set([0, text.length]);
  for (const { start, end } of [...blocks, ...parts]) edges.add(start).add(end);
  const cuts = [...edges].sort((a, b) => a - b);
  const blockAt = cursor(blocks);
  const paragraphs: Paragraph[] = [];
  let within: readonly Piece[] = [];
  let next = 0;
  for (const [i, start] of cuts.slice(0, -1).entries()) {
    within = within.filter(({ end }) => end > start);
    for (; parts[next]?.start <= start; next++) within = [...within.slice(0, DEEPEST), parts[next]];
    const kind = blockAt(start)?.kind ?? 'prose';
    const lines = linesOf(text, { start, end: cuts[i + 1] });
    // Between a table's cells there are only bars and rules.
    const isBetweenCells = within.at(-1)?.kind === 'table';
    const isOnePiece = kind === 'heading' || kind === 'caption';
    let first: Line | undefined;
    for (const [at, line] of lines.entries()) {
      const above = lines[at - 1];
      const last = paragraphs[paragraphs.length - 1];
      if (!line.text || (isBetweenCells && /^[-=+|: ]*$/.test(line.text))) first = undefined;
      else if (first && kind === 'prose' && RULE.test(line.text)) {
        if (first === above && /^(?:-+|=+)$/.test(line.text) && Math.abs(line.text.length - above.text.length) < 10) {
          Object.assign(last, { kind: 'heading', depth: line.text[0] === '=' ? 1 : 2 });
        }
        first = undefined;
      } else if (first && (isOnePiece || (kind === 'prose' && runsOn(first, above, line, width)))) {
        last.end = line.end;
        // An indented first line does not indent its paragraph.
        last.indent = Math.min(last.indent, last.mark ? last.indent : line.indent);
      } else {
        paragraphs.push(opened(text, line, kind, within));
        first = RULE.test(line.text) ? undefined : line;
      }
    }
  }
  return { text, paragraphs };
}
