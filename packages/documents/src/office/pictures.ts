// A picture on a slide or over a sheet. It may be a shape of its own, or fill a shape or the slide's background.
import { cropOf } from '../docx/drawings.ts';
import { EMUS_A_PIXEL } from '../lengths.ts';
import { child, type Element, find } from '../markup.ts';
import { paragraph } from '../nodes.ts';
import { objectGap, readPicture } from '../pictures.ts';
import type { Node } from '../tree.ts';
import type { Package } from './package.ts';

/** Within a group, lengths are in the group's own units. */
function pixelsOf(shape: Element, side: 'cx' | 'cy'): number | undefined {
  let emus = Number(child(shape, 'spPr', 'xfrm', 'ext')?.attributes[side]);
  for (let group = shape.parent; group; group = group.parent) {
    const [outer, inner] = ['ext', 'chExt'].map((name) =>
      Number(child(group, 'grpSpPr', 'xfrm', name)?.attributes[side]),
    );
    if (outer && inner) emus *= outer / inner;
  }
  return emus / EMUS_A_PIXEL || undefined;
}

/** `paths` are by the ids of the relationships of the shape's part. */
export function pictureIn(shape: Element, file: Package, paths: ReadonlyMap<string | undefined, string>): Node[] {
  if (find(shape, 'videoFile') ?? find(shape, 'audioFile')) return [objectGap()];
  const fill = find(shape.name === 'sp' ? child(shape, 'spPr') : shape, 'blipFill');
  if (!fill && shape.name !== 'pic') return [];
  const { name, descr } = find(shape, 'cNvPr')?.attributes ?? {};
  const [width, height] = [pixelsOf(shape, 'cx'), pixelsOf(shape, 'cy')];
  const shown = readPicture({ width, height, description: descr, hints: name });
  if (typeof shown !== 'object') return shown ? [paragraph(shown)] : [];
  return [{ ...shown, picture: file.picture(paths.get(find(fill, 'blip')?.attributes.embed), cropOf(fill ?? shape)) }];
}
