// Takes the text of a page as the walk meets it, and gives paragraphs that remember where they came from.
import { createLine, paragraphsOf, readsAsProse } from '../line.ts';
import type { Element } from '../markup.ts';
import type { StyledCell } from '../tables.ts';
import type { Gap, Node, Paragraph } from '../tree.ts';
import type { Look } from './look.ts';

/** All that text takes from the elements around it. */
export interface Context extends Look, Pick<Paragraph, 'kind' | 'depth'> {
  block: Element;
  isLink?: boolean;
  isInCell?: boolean;
}

export interface Origin {
  element: Element;
  /** Letters and digits within links, and outside them. */
  linked: number;
  own: number;
}

export const isUnseen = (look: Look): boolean => !!(look.isInvisible || look.isSizeless || look.isStruck);

/** Gives the text that a font shows. */
export type InFont = (text: string, font?: string) => string;

export function createProse(inFont: InFont) {
  const origins = new Map<Paragraph | Gap, Origin>();
  const line = createLine();
  let nodes: Node[] = [];
  let lines: string[] = [];
  let [linked, own, lightRuns] = [0, 0, 0];

  function end({ block, kind, depth }: Context): void {
    const raw = line.take();
    if (raw.trim()) for (const each of raw.split('\n')) lines.push(each);
    const texts = kind === 'code' ? [raw.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd()] : paragraphsOf(raw);
    for (const text of texts.filter(Boolean)) {
      const paragraph: Paragraph = { type: 'paragraph', text };
      if (kind && !(kind === 'heading' && readsAsProse(text))) Object.assign(paragraph, { kind, depth });
      // A paragraph that is all link ("Read more") is no part of the prose.
      else if (!kind && linked > 0 && own === 0) paragraph.kind = 'caption';
      origins.set(paragraph, { element: block, linked: linked / texts.length, own: own / texts.length });
      nodes.push(paragraph);
    }
    linked = own = 0;
  }

  return {
    origins,
    line,
    end,
    write(raw: string, context: Context): void {
      const text = context.keepsLines ? raw : raw.replace(/\s{2,}|[^\S ]/g, ' ');
      if (isUnseen(context)) {
        line.omit(text);
        return;
      }
      line.add(inFont(text, context.font), context.shift);
      const letters = text.replace(/[^\p{L}\d]+/gu, '').length;
      if (context.isLink) linked += letters;
      else own += letters;
      if (letters > 0 && !context.isBold) lightRuns++;
    },
    push: (node: Node): void => void nodes.push(node),
    last: (): Node | undefined => nodes.at(-1),
    gap(gap: Gap, element: Element): void {
      origins.set(gap, { element, linked: 0, own: 0 });
      nodes.push(gap);
    },
    /** What `fill` reads, apart from what came before it. */
    gather(fill: () => void): StyledCell {
      const outer = { nodes, lines, lightRuns };
      [nodes, lines] = [[], []];
      fill();
      const gathered = { children: nodes, lines, isBold: lightRuns === outer.lightRuns };
      ({ nodes, lines } = outer);
      return gathered;
    },
  };
}
