// Word stores a list as a flat run of paragraphs. Their levels and indents tell which stands under which.
import { checkNesting } from '../limits.ts';
import type { Item, Node } from '../tree.ts';
import type { Entry } from './numbering.ts';

/** A paragraph, table or embedded file, with what decides its place. */
export interface Flat {
  nodes: Node[];
  /** Of its text from the margin, in twentieths of a point. */
  indent: number;
  entry?: Entry;
  isQuote?: boolean;
  isBold?: boolean;
  /** A paragraph's text with all its line breaks. */
  raw?: string;
  /** What joins it to the next paragraph, where its own mark is deleted or it is a drop cap. */
  joint?: string;
}

type Open = Flat & { entry: Entry; item: Item };

/** Indents that differ by less look the same. */
const LEAST_STEP = 100;

const lastText = ({ nodes }: Flat): string => nodes.findLast((node) => node.type === 'paragraph')?.text ?? '';
const isHeading = ({ nodes }: Flat): boolean =>
  nodes.some((node) => node.type === 'paragraph' && node.kind === 'heading');

function isUnder(next: Flat, open: Open): boolean {
  const step = next.indent - open.indent;
  if (!next.entry) return open.indent > 0 && step > -LEAST_STEP && !isHeading(next);
  const deeper = next.entry.level - open.entry.level;
  if (next.entry.list === open.entry.list) return deeper === 0 ? step >= 2 * LEAST_STEP : deeper > 0;
  if (isHeading(next) && !isHeading(open)) return false;
  if (!isHeading(next) && isHeading(open)) return true;
  const isLeadIn = /[:—]$/.test(lastText(open));
  return (
    step >= LEAST_STEP ||
    (step > -LEAST_STEP && deeper > 0) ||
    (isLeadIn && !!open.entry.label && !next.entry.label) ||
    (isLeadIn && step > -LEAST_STEP)
  );
}

function joinRunOns(flats: readonly Flat[]): Flat[] {
  const joined: Flat[] = [];
  for (const flat of flats) {
    const last = joined.at(-1);
    const [tail, head] = [last?.nodes.at(-1), flat.nodes[0]];
    if (last?.joint !== undefined && tail?.type === 'paragraph' && head?.type === 'paragraph') {
      const nodes = [
        ...last.nodes.slice(0, -1),
        { ...head, text: tail.text + last.joint + head.text },
        ...flat.nodes.slice(1),
      ];
      joined[joined.length - 1] = { ...flat, nodes };
    } else joined.push(flat);
  }
  return joined;
}

export function nest(flats: readonly Flat[]): Node[] {
  const top: Node[] = [];
  const open: Open[] = [];
  for (const flat of joinRunOns(flats)) {
    const { nodes, entry } = flat;
    if (nodes.every(({ type }) => type === 'gap')) {
      for (const gap of nodes) top.push(gap);
      continue;
    }
    // A list that goes on closes whatever was opened since its last entry at that level.
    const sibling = open.findIndex((each) => each.entry.list === entry?.list && !isUnder(flat, each));
    if (sibling >= 0) open.length = sibling;
    while (open.length > 0 && !isUnder(flat, open[open.length - 1])) open.pop();
    let into = open.at(-1)?.item.children ?? top;
    if (flat.isQuote) {
      const last = into.at(-1);
      const quote: Node = last?.type === 'quote' ? last : { type: 'quote', children: [] };
      if (quote !== last) into.push(quote);
      into = quote.children;
    }
    const item: Item = { type: 'item', label: entry?.label, children: [...nodes] };
    for (const node of entry ? [item] : nodes) into.push(node);
    if (entry) checkNesting(open.push({ ...flat, entry, item }));
  }
  return top;
}
