// One part of a Word document that holds text, such as its body or its footnotes, to the neutral tree.
// Each paragraph and cell is read as it closes, so that a long document's XML is never held whole.
import { paragraphsOf, readsAsProse } from '../line.ts';
import { child, type Element, elementsIn } from '../markup.ts';
import { CAPTION_START, SENTENCE_END } from '../passages.ts';
import type { Box } from '../pdf/geometry.ts';
import { objectGap } from '../pictures.ts';
import type { Gap, Node, Paragraph } from '../tree.ts';
import type { Fold } from '../xml.ts';
import type { Field } from './fields.ts';
import { type Flat, nest } from './nesting.ts';
import type { Entry } from './numbering.ts';
import { isOn } from './package.ts';
import { isDropCap, isRemoved, readRuns } from './runs.ts';
import type { Styles } from './styles.ts';
import { cellOf, readTable, type WordCell } from './tables.ts';

/** What a document's parts share. */
export interface Shared {
  styles: Styles;
  count: (properties?: Element) => Entry | undefined;
  /** The notes that live text refers to, as "footnote 2". */
  notes: Set<string>;
}

export interface Story extends Shared {
  /** The fields that are open, which may span paragraphs. */
  fields: Field[];
  fold: Fold;
  nodesIn(container?: Element): Node[];
  /** The embedded file or diagram that a relationship's id names. */
  take(id?: string): Node[];
  /** The pictures that its gaps stand for, by their relationships' ids. */
  pictures: { gap: Gap; id?: string; crop: Box }[];
}

function kindOfStyle(names: readonly string[], outline?: string): Pick<Paragraph, 'kind' | 'depth'> | undefined {
  const [name] = names;
  if (/^toc ?(\d|heading)$|^subtitle$/i.test(name)) return { kind: 'heading' };
  if (/caption/i.test(name)) return { kind: 'caption' };
  if (/bibliography/i.test(name)) return { kind: 'references' };
  if (/(^|\s|source)code\b|preformatted/i.test(name)) return { kind: 'code' };
  // Outline level 9 is body text.
  const depth = outline ? Number(outline) + 1 : Number(/^heading ?([1-9])$/i.exec(name)?.[1] ?? /^title$/i.test(name));
  return Number.isInteger(depth) && depth >= 1 && depth <= 9 ? { kind: 'heading', depth } : undefined;
}

function readParagraph(element: Element, story: Story): Flat[] {
  const { styles } = story;
  const own = child(element, 'pPr');
  const { text: raw, isBold, before } = readRuns(element, story);
  const mark = child(own, 'rPr');
  const runsOn = elementsIn(mark).some(isRemoved) || (!raw.trim() && !!isOn(child(mark, 'vanish')));
  const joint = isDropCap(element) ? '' : runsOn ? ' ' : undefined;
  const entry = joint !== undefined ? undefined : story.count(own);
  const chain = styles.ofParagraph(own);
  const names = styles.namesOf(own);
  const outline = child(own, 'outlineLvl') ?? styles.inherited(chain, 'pPr', 'outlineLvl');
  const styled = kindOfStyle(names, outline?.attributes.val);
  const texts = styled?.kind === 'code' ? [raw.trimEnd()].filter(Boolean) : paragraphsOf(raw);
  const isSubclause = !!entry?.label && /^\(?[a-z]/.test(entry.label) && entry.level > 1 && !isBold;
  const nodes = texts.map((text, index): Paragraph => {
    const mayBeHeading =
      isBold && (!entry || (entry.level === 0 && entry.label)) && text.length < 120 && !/[☐☑☒]/.test(text);
    const guessed = CAPTION_START.test(text)
      ? 'caption'
      : mayBeHeading && !SENTENCE_END.test(text) && !text.endsWith(':')
        ? 'heading'
        : undefined;
    const kind = styled?.kind === 'heading' && (readsAsProse(text) || isSubclause) ? {} : (styled ?? { kind: guessed });
    return { type: 'paragraph', text: entry?.sign && index === 0 ? entry.sign + text : text, ...kind };
  });
  const indents = [child(own, 'ind'), entry?.indentation, styles.inherited(chain, 'pPr', 'ind')];
  const indent = Number(indents.map((each) => each?.attributes.left ?? each?.attributes.start).find(Boolean)) || 0;
  const isQuote = names.some((name) =>
    /^(intense |block ?)?quot(e|ations?)$|^block text$/i.test(name.replace('IntenseQ', 'intense q')),
  );
  const flats = [
    { nodes: before, indent },
    { nodes, indent, entry, isQuote, isBold, joint, raw },
  ];
  return flats.filter((flat) => flat.nodes.length > 0 || ('raw' in flat && joint === undefined));
}

export function createStory(shared: Shared, embedded: Map<string | undefined, Node[]>): Story {
  const paragraphs = new Map<Element, Flat[]>();
  const cells = new Map<Element, WordCell>();

  const flatsIn = (container?: Element): Flat[] =>
    elementsIn(container).flatMap((element): Flat[] => {
      const { name, attributes } = element;
      if (name === 'tbl') return [{ nodes: readTable(element, cells, shared.styles), indent: 0 }];
      if (name === 'altChunk') return [{ nodes: story.take(attributes.id), indent: 0 }];
      return paragraphs.get(element) ?? (isRemoved(element) ? [] : flatsIn(element));
    });

  const story: Story = {
    ...shared,
    fields: [],
    pictures: [],
    nodesIn: (container) => nest(flatsIn(container)),
    take(id) {
      const nodes = embedded.get(id) ?? [objectGap()];
      // Once only, or a small file could repeat a large one without end.
      embedded.set(id, []);
      return nodes;
    },
    fold(element) {
      if (element.name === 'p') paragraphs.set(element, readParagraph(element, story));
      if (element.name !== 'tc') return element.name === 'p';
      cells.set(element, cellOf(element, flatsIn(element)));
      return true;
    },
  };
  return story;
}
