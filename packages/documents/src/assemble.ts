// The one walk from a tree to a document: its text, with the offsets of its blocks, parts and pages.
import type { Block, Part, Place, SourceDocument, Span } from '@gistlens/summarizer/types';
import { CELL_SEPARATOR, SENTENCE_END } from './passages.ts';
import type { Cell, Gap, Node, Paragraph } from './tree.ts';
import { unreadOf } from './unread.ts';

/** A cell that holds a sentence of this many words is prose, and its row is not set on one line. */
const PROSE_CELL_WORDS = 15;
/** No cell spans beyond this column, so that a few bytes of `colspan` cannot become megabytes of empty cells. */
const WIDEST_TABLE = 100;
const REFERENCES_HEADING = /^([\dIVX]+\.? )?(references|bibliography|works cited|literature cited|reference list):?$/i;

const childrenOf = (node: Node): Node[] =>
  node.type === 'table' ? node.rows.flat().flatMap((cell) => cell.children) : 'children' in node ? node.children : [];

const hasText = (node: Node): boolean =>
  node.type === 'paragraph' ? /\S/.test(node.text) : childrenOf(node).some(hasText);

const fitsOnLine = (node: Node): boolean =>
  node.type === 'gap' ||
  (node.type === 'paragraph' &&
    !(SENTENCE_END.test(node.text) && node.text.split(' ', PROSE_CELL_WORDS).length === PROSE_CELL_WORDS));

/** A stretch that blank lines part from its neighbours. */
interface Passage {
  start: number;
  end: number;
  kind?: Block['kind'];
}

/** Marks reference lists by their headings, and joins neighbours of one kind. */
function blocksOf(passages: readonly Passage[], text: string): Block[] {
  const blocks: Block[] = [];
  let inReferences = false;
  for (const { start, end, kind: own } of passages) {
    // In the first half, an ordinary line that reads "References" belongs to a list of contents.
    const mayBeHeading = own === 'heading' || (!own && start > text.length / 2);
    const isReferencesHeading = mayBeHeading && REFERENCES_HEADING.test(text.slice(start, end));
    if (isReferencesHeading || own === 'heading') inReferences = isReferencesHeading;
    const kind = isReferencesHeading ? 'heading' : inReferences && own !== 'aside' ? 'references' : own;
    const last = blocks.at(-1);
    if (last && last.kind === kind && last.end === start - 2 && kind !== 'heading') last.end = end;
    else if (kind) blocks.push({ kind, start, end });
  }
  return blocks;
}

/** `onWrite` is told where in the text each paragraph comes to stand. */
export function assemble(
  nodes: readonly Node[],
  pageCount = 0,
  onWrite?: (paragraph: Paragraph, start: number) => void,
): Omit<SourceDocument, 'name'> {
  let text = '';
  const passages: Passage[] = [];
  const parts: Part[] = [];
  const gaps: Gap[] = [];
  const pages = [0];
  const places: Place[] = [];
  const recognised: Span[] = [];
  const doubtful: Span[] = [];
  /** Whether the next words go on from a label or a cell's edge, and open no passage. */
  let goesOn = false;

  function begin(): number {
    if (!goesOn) {
      if (text) text += '\n\n';
      passages.push({ start: text.length, end: text.length });
    }
    goesOn = true;
    return text.length;
  }

  function finish(kind?: Block['kind']): void {
    Object.assign(passages[passages.length - 1], { end: text.length, kind });
    goesOn = false;
  }

  function write(paragraph: Paragraph): void {
    for (const { page, offset } of paragraph.pages ?? []) while (pages.length <= page) pages.push(text.length + offset);
    const start = text.length;
    text += paragraph.text;
    if (paragraph.place !== undefined && paragraph.place !== places.at(-1)?.label)
      places.push({ start: passages[passages.length - 1].start, label: paragraph.place });
    onWrite?.(paragraph, start);
    if (!paragraph.doubtful) return;
    const last = recognised.at(-1);
    if (last && last.end >= start - CELL_SEPARATOR.length) last.end = text.length;
    else recognised.push({ start, end: text.length });
    for (const word of paragraph.doubtful) doubtful.push({ start: start + word.start, end: start + word.end });
  }

  function within(part: Part, fill: () => void): void {
    parts.push(part);
    fill();
    part.end = text.length;
  }

  function labelled(label: string, after: string) {
    const start = begin();
    text += label + after;
    return { start, end: start, label: { start, end: start + label.length } };
  }

  /** `takenUntil` has, by column, the row up to which a cell from above reaches, and pushes others to the right. */
  function row(cells: readonly Cell[], index: number, takenUntil: number[]): void {
    const isLine = cells.every(({ children }) => children.every(fitsOnLine));
    const isBlank = !cells.some(({ children }) => children.some(hasText));
    let [edges, next] = [0, 0];
    for (const { children, rows = 1, columns: wanted = 1, isHeader } of cells) {
      while (takenUntil[next] > index) next++;
      const column = next;
      const columns = Math.max(1, Math.min(wanted, WIDEST_TABLE - column));
      for (; next < column + columns; next++) if (rows > 1) takenUntil[next] = index + rows;
      const isEmpty = !children.some(hasText);
      if (isBlank || (isEmpty && !isLine)) {
        children.forEach(visit);
        continue;
      }
      begin();
      for (; isLine && edges < column; edges++) text += CELL_SEPARATOR;
      const spans = { ...(rows > 1 && { rows }), ...(columns > 1 && { columns }), ...(isHeader && { isHeader }) };
      const start = text.length;
      within({ kind: 'cell', start, end: start, row: index, column, ...spans }, () => {
        for (const child of children) {
          if (!isLine || child.type !== 'paragraph') visit(child);
          else if (hasText(child)) {
            if (text.length > start) text += ' ';
            write({ ...child, text: child.text.replaceAll('\n', ' ') });
          }
        }
      });
    }
    const isAside = cells.some(({ children }) => children.some((node) => 'kind' in node && node.kind === 'aside'));
    if (isLine && !isBlank) finish(isAside ? 'aside' : 'table');
  }

  function visit(node: Node): void {
    if (node.type === 'gap') gaps.push(node);
    else if (!hasText(node)) childrenOf(node).forEach(visit);
    else if (node.type === 'paragraph') {
      const start = begin();
      write(node);
      if (node.kind === 'heading' && node.depth)
        parts.push({ kind: 'heading', start, end: text.length, depth: node.depth });
      finish(node.kind);
    } else if (node.type === 'table') {
      const cells = node.rows.flat();
      const takenUntil: number[] = [];
      // One cell is a frame around its text.
      if (cells.length === 1) cells[0].children.forEach(visit);
      else
        within({ kind: 'table', start: begin(), end: 0 }, () => {
          for (const [index, each] of node.rows.entries()) row(each, index, takenUntil);
        });
    } else {
      const part: Part =
        node.type === 'turn'
          ? { kind: 'turn', ...labelled(node.speaker, ': '), ...(node.time && { time: node.time }) }
          : node.type === 'item' && node.label
            ? { kind: 'item', ...labelled(node.label, ' ') }
            : { kind: node.type, start: begin(), end: 0 };
      within(part, () => node.children.forEach(visit));
    }
  }

  nodes.forEach(visit);
  while (pages.length < pageCount) pages.push(text.length);
  return {
    text,
    ...(pageCount > 0 && { pages }),
    blocks: blocksOf(passages, text),
    ...(parts.length > 0 && { parts }),
    ...(places.length > 0 && { places }),
    ...(recognised.length > 0 && { recognised }),
    ...(doubtful.length > 0 && { doubtful }),
    ...(gaps.length > 0 && { unread: unreadOf(gaps, text.length) }),
  };
}
