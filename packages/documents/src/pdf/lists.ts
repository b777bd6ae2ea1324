// Nests the entries of lists, by their indents and by the kinds of their numbers.
import type { Span } from '@gistlens/summarizer/types';
import type { Item, Node, Paragraph as Passage } from '../tree.ts';
import { BOX, BULLET, NUMBER } from './labels.ts';
import type { Line } from './page.ts';
import { sameColumn } from './paragraphs.ts';

/** A node, with the lines that it was set in. */
export interface Placed {
  node: Node;
  lines: Line[];
}

interface Level {
  item: Item;
  line: Line;
  /** The same for all entries of one list, such as "(a)" or "1.1". */
  style: string;
  text: string;
}

const DEEPEST = 9;
const OPENS_SERIES = /^\W*([1aAi]|[\d.]+\.1)\W*$/;

/** "(i)" is a letter after "(h)", and otherwise a Roman numeral. */
function styleOf(label: string, open: readonly Level[]): string {
  const previous = label.replace(/[a-z]/, (letter) => String.fromCharCode(letter.charCodeAt(0) - 1));
  const isRoman = /^\W*[ivx]+\W*$/.test(label) && !open.some(({ item }) => item.label === previous);
  return label
    .replace(/\d+/g, '1')
    .replace(/[A-Z]/, 'A')
    .replace(/[a-z]+/, isRoman ? 'i' : 'a');
}

function toLevel(paragraph: Passage, line: Line, open: readonly Level[]): Level | undefined {
  const label = NUMBER.exec(paragraph.text)?.[0];
  const mark = label ? `${label} ` : (BULLET.exec(paragraph.text)?.[0] ?? '');
  const text = paragraph.text.slice(mark.length);
  if (!text || !(mark || BOX.test(text))) return undefined;
  // The label stands before the text, and so does the start of a page that opens with it.
  const pages = paragraph.pages?.map(({ page, offset }) => ({
    page,
    offset: offset > 0 || label ? offset - mark.length : 0,
  }));
  const moved = <Own extends Span>(spans?: Own[]) =>
    spans?.map((span) => ({ ...span, start: span.start - mark.length, end: span.end - mark.length }));
  const words = moved(paragraph.words)?.filter(({ start }) => start >= 0 || label);
  const doubtful = moved(paragraph.doubtful)?.filter(({ start }) => start >= 0);
  const item: Item = { type: 'item', label, children: [{ ...paragraph, text, pages, words, doubtful }] };
  return { item, line, text, style: label ? styleOf(label, open) : mark.trim() };
}

/** How many of the open entries the next one is under. */
function depthOf({ line, style, item }: Level, open: readonly Level[]): number {
  const isFirst = !item.label || OPENS_SERIES.test(item.label);
  const alike = open.findLastIndex((level) => level.style === style);
  if (!isFirst && alike >= 0 && open.filter((level) => level.style === style).length === 1) return alike;
  const indentFrom = (level: Level) => (line.left - level.line.left) / line.size;
  // Another column has another margin, and so may another page.
  const isComparable =
    open.every((level) => sameColumn(level.line, line)) || open.some((level) => Math.abs(indentFrom(level)) < 0.3);
  if (!isComparable) return alike >= 0 ? alike : isFirst ? open.length : 0;
  const outer = open.filter((level) => indentFrom(level) > 0.6).length;
  const flush = open.filter((level) => indentFrom(level) >= -0.6).length;
  const sibling = open.findLastIndex((level, at) => at >= outer && at < flush && level.style === style);
  if (sibling >= 0) return sibling;
  const above = open[flush - 1];
  return flush > outer && isFirst && (above.item.label || above.text.endsWith(':')) ? flush : outer;
}

export function nestLists(placed: readonly Placed[]): Node[] {
  const nodes: Node[] = [];
  let open: Level[] = [];
  /** Notes and captions, which end a list only if it does not go on after them. */
  let asides: Node[] = [];
  const add = (...more: Node[]) => (open.at(-1)?.item.children ?? nodes).push(...more);
  for (const { node, lines } of placed) {
    const [line] = lines;
    const kind = node.type === 'paragraph' ? node.kind : undefined;
    const last = open.at(-1)?.line;
    const level = node.type === 'paragraph' && !kind ? toLevel(node, line, open) : undefined;
    if (
      last &&
      kind !== 'heading' &&
      (kind === 'caption' || line.size < 0.88 * last.size) &&
      !(level && line.left > last.left)
    ) {
      asides.push(level?.item ?? node);
      continue;
    }
    const isUnder = (outer: Level) =>
      kind !== 'heading' &&
      lines.every(({ left }) => left - outer.line.left > 0.6 * line.size && left - outer.line.left < 12 * line.size);
    const depth = level ? Math.min(DEEPEST, depthOf(level, open)) : open.filter(isUnder).length;
    if (!level) open = open.slice(0, depth);
    add(...asides);
    asides = [];
    open = open.slice(0, depth);
    add(level?.item ?? node);
    if (level) open.push(level);
  }
  return [...nodes, ...asides];
}
