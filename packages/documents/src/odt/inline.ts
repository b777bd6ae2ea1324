// What an OpenDocument paragraph holds: runs of text, and the frames, notes and comments that are anchored in it.
import { PIXELS_A_UNIT } from '../lengths.ts';
import { createLine } from '../line.ts';
import { child, type Element, elementsIn, names, textOf } from '../markup.ts';
import { objectGap, readPicture } from '../pictures.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node, PictureFile } from '../tree.ts';
import type { Look, Styles } from './styles.ts';

export interface Story {
  styles: Styles;
  blocksIn(parent?: Element): Node[];
  /** Takes a note or a comment, which is read after the body. */
  defer(element: Element): void;
  /** A picture's file, by its address. */
  pictureAt(address?: string): PictureFile | undefined;
  /** A formula's text, by its object's address. */
  formulas: ReadonlyMap<string | undefined, string>;
  /** By id, the check boxes of forms and whether each is ticked. */
  boxes: ReadonlyMap<string | undefined, boolean>;
}

export const SHAPES = names('frame custom-shape rect ellipse circle caption polygon path line connector g');

const pixels = (length = ''): number | undefined =>
  Number.parseFloat(length) * (PIXELS_A_UNIT[length.slice(-2)] ?? 0) || undefined;

/** A string stands in the line; nodes stand after its paragraph. */
export function readShape(shape: Element, story: Story): Node[] | string {
  if (shape.name !== 'frame') return story.blocksIn(shape);
  // Later children only stand in for the first.
  const content = elementsIn(shape).find(({ name }) => name !== 'title' && name !== 'desc');
  if (!content || content.name === 'text-box') return story.blocksIn(content);
  if (content.name === 'table') return story.blocksIn(shape);
  if (content.name !== 'image') return story.formulas.get(content.attributes.href) ?? [objectGap()];
  const { width, height, name } = shape.attributes;
  const description = textOf(child(shape, 'title') ?? child(shape, 'desc'));
  const shown = readPicture({ width: pixels(width), height: pixels(height), description, hints: name });
  if (typeof shown !== 'object') return shown ?? [];
  // A crop is given in lengths of the original, whose size the document does not tell. What is cut away must stay unread.
  const styles = story.styles.chain('graphic', shape.attributes['style-name']);
  const isCropped = styles.some((style) => /[1-9]/.test(child(style, 'graphic-properties')?.attributes.clip ?? ''));
  // A drawing is followed by a copy in pixels.
  const address = elementsIn(shape, 'image').at(-1)?.attributes.href;
  return [isCropped ? shown : { ...shown, picture: story.pictureAt(address) }];
}

export function readInline(paragraph: Element, story: Story): { raw: string; isBold: boolean; anchored: Node[] } {
  const line = createLine();
  const anchored: Node[][] = [];
  let isBold = true;

  function write(text: string, look: Look): void {
    const isSeen = !look.isUnseen && !look.isStruck;
    if (isSeen) line.add(fromSymbolFont(text, look.font), look.shift);
    else line.omit(text);
    isBold &&= !isSeen || !!look.isBold || !text.trim();
  }

  function visitChildren({ children }: Element, look: Look): void {
    for (const node of children) {
      if (typeof node === 'string') write(node.replace(/\s+/g, ' '), look);
      else visit(node, look);
    }
  }

  function visit(node: Element, look: Look): void {
    const { name, attributes } = node;
    if (name === 's' || name === 'tab') write(' ', look);
    else if (name === 'line-break') line.add('\n');
    else if (name === 'placeholder') line.addBlank();
    else if (name === 'note' || name === 'annotation') {
      if (!look.isUnseen && !look.isStruck) story.defer(node);
    } else if (name === 'control') {
      const isTicked = story.boxes.get(attributes.control);
      if (isTicked === undefined) anchored.push([objectGap()]);
      else write(isTicked ? ' ☒ ' : ' ☐ ', look);
    } else if (name === 'fieldmark' && /CHECKBOX/.test(attributes.type ?? '')) {
      const isTicked = elementsIn(node).some(
        (each) => /Checked$/.test(`${each.attributes.name}`) && each.attributes.value === 'true',
      );
      write(isTicked ? ' ☒ ' : ' ☐ ', look);
    } else if (SHAPES.has(name)) {
      const shown = readShape(node, story);
      if (typeof shown === 'string') line.addFormula(shown);
      else anchored.push(shown);
    } else if (attributes['is-hidden'] !== 'true') {
      visitChildren(node, { ...look, ...story.styles.lookOf('text', attributes['style-name']) });
    }
  }

  const look = story.styles.lookOf('paragraph', paragraph.attributes['style-name']);
  const isHidden = child(paragraph, 'hidden-paragraph')?.attributes['is-hidden'] === 'true';
  if (!isHidden) visitChildren(paragraph, look);
  return { raw: line.take(), isBold, anchored: anchored.flat() };
}
