// What a Word drawing holds: text boxes, SmartArt, pictures, and objects such as charts that are not read.
import { EMUS_A_PIXEL, PIXELS_A_UNIT } from '../lengths.ts';
import { child, type Element, elementsIn, find, findAll, names, textOf } from '../markup.ts';
import { tidy } from '../passages.ts';
import type { Box } from '../pdf/geometry.ts';
import { objectGap, readPicture } from '../pictures.ts';
import type { Node } from '../tree.ts';
import type { Story } from './story.ts';

const CONTENT = names('txbxContent pic imagedata textpath relIds chart OLEObject control contentPart');

function sizeOf(drawing: Element, shape: Element | undefined, side: 'width' | 'height'): number | undefined {
  const emus = find(drawing, 'extent')?.attributes[side === 'width' ? 'cx' : 'cy'];
  const [, amount, unit] =
    new RegExp(`(?:^|;) ?${side}:([\\d.]+)(pt|in|cm|mm|px)`).exec(shape?.attributes.style ?? '') ?? [];
  return emus ? Number(emus) / EMUS_A_PIXEL : unit ? Number(amount) * PIXELS_A_UNIT[unit] : undefined;
}

/** The part of a picture that shows, from 0 to 1. Its author may have cut the rest away on purpose. */
export function cropOf(picture: Element): Box {
  const rectangle = find(picture, 'srcRect')?.attributes;
  const cut = (side: string) => {
    const amount = rectangle?.[side[0]] ?? picture.attributes[`crop${side}`] ?? '0';
    const whole = amount.endsWith('%') ? 100 : amount.endsWith('f') ? 65_536 : rectangle ? 100_000 : 1;
    return Number.parseFloat(amount) / whole || 0;
  };
  return { left: cut('left'), top: cut('top'), right: 1 - cut('right'), bottom: 1 - cut('bottom') };
}

/** SmartArt's data part: its points, as items under their parents. */
export function readDiagram(model?: Element): Node[] {
  const points = new Map(elementsIn(child(model, 'ptLst')).map((point) => [point.attributes.modelId, point]));
  const links = elementsIn(child(model, 'cxnLst'))
    .map(({ attributes }) => attributes)
    .filter(({ type = 'parOf' }) => type === 'parOf')
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  const below = new Map<string | undefined, (string | undefined)[]>();
  for (const { srcId, destId } of links) below.set(srcId, [...(below.get(srcId) ?? []), destId]);
  function take(id: string | undefined): Node[] {
    const point = points.get(id);
    if (!points.delete(id)) return [];
    const text = tidy(
      elementsIn(child(point, 't'), 'p')
        .map((paragraph) => textOf(paragraph))
        .join(' '),
    );
    const children = (below.get(id) ?? []).flatMap(take);
    return text ? [{ type: 'item', children: [{ type: 'paragraph', text }, ...children] }] : children;
  }
  return [...points.keys()].flatMap(take);
}

/** A string stands in the line; nodes stand before its paragraph. */
export function readDrawing(drawing: Element, story: Story, isInCell: boolean): (Node | string)[] {
  const contents = findAll(drawing, ({ name }) => CONTENT.has(name));
  // An object comes with a picture of itself.
  if (drawing.name === 'object' || contents.some(({ name }) => name === 'OLEObject')) return [objectGap()];
  return contents.flatMap((content): (Node | string)[] => {
    const { name, attributes, parent } = content;
    if (name === 'txbxContent') return story.nodesIn(content);
    if (name === 'textpath') return [{ type: 'paragraph', text: tidy(attributes.string ?? '') }];
    if (name === 'relIds') return story.take(attributes.dm);
    if (name !== 'pic' && name !== 'imagedata') return [objectGap()];
    const described = find(drawing, 'docPr')?.attributes ?? {};
    const shown = readPicture({
      width: sizeOf(drawing, parent, 'width'),
      height: sizeOf(drawing, parent, 'height'),
      description: described.descr ?? described.title ?? parent?.attributes.alt,
      hints: `${described.name} ${find(content, 'cNvPr')?.attributes.name ?? attributes.title}`,
      isDecorative: find(drawing, 'decorative')?.attributes.val === '1',
      isInCell,
    });
    const id = find(content, 'blip')?.attributes.embed ?? attributes.id;
    if (typeof shown === 'object') story.pictures.push({ gap: shown, id, crop: cropOf(content) });
    return shown ? [shown] : [];
  });
}
