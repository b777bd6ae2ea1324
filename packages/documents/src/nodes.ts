// What several readers do with the tree: make paragraphs, list them, and say where they stand.
import { paragraphsOf, readsAsProse } from './line.ts';
import type { Gap, Node, Paragraph } from './tree.ts';

export const paragraph = (text: string, rest?: Partial<Paragraph>): Paragraph => ({ type: 'paragraph', text, ...rest });

/** A line's text as paragraphs, or as headings where it has a `depth` and reads as such. */
export const paragraphsIn = (raw: string, depth?: number): Paragraph[] =>
  paragraphsOf(raw).map((text) => paragraph(text, depth && !readsAsProse(text) ? { kind: 'heading', depth } : {}));

/** All paragraphs and gaps, at any depth, in order. */
export const endsOf = (nodes: readonly Node[]): (Paragraph | Gap)[] =>
  nodes.flatMap((node) => {
    if (node.type === 'table') return endsOf(node.rows.flat().flatMap(({ children }) => children));
    return 'children' in node ? endsOf(node.children) : node;
  });

export const leavesOf = (nodes: readonly Node[]): Paragraph[] => endsOf(nodes).filter((end) => end.type !== 'gap');

export const lengthOf = (nodes: readonly Node[]): number =>
  leavesOf(nodes).reduce((sum, { text }) => sum + text.length, 0);

export function placed(nodes: Node[], place: string): Node[] {
  for (const end of endsOf(nodes)) end.place = place;
  return nodes;
}

/** The box, tick or cross that a bullet shows, with a space after it. Other bullets say nothing. */
export const signOf = (bullet: string): string =>
  /[☐☑☒✓✔✗✘]/.exec(bullet.replace(/[□❏❐❑❒◻]/, '☐'))?.[0].concat(' ') ?? '';
