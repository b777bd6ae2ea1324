// EPUB 2 and 3: the files of the spine in order, each read as a web page, with its chapters named by the contents.
import { GistlensError } from '@gistlens/base/errors';
import { assemble } from '../assemble.ts';
import { openCheckedZip } from '../checked-zip.ts';
import { decodeText } from '../decode.ts';
import { type Chapter, contentsOf, labelOf, linkFrom, placeChapters } from '../epub/contents.ts';
import { applyStyles } from '../html/cascade.ts';
import { parseHtml } from '../html/parse.ts';
import { walk } from '../html/walk.ts';
import { checkCharacters, checkCount, MAX_HTML_ELEMENTS, MAX_PAGES } from '../limits.ts';
import { child, type Element, elementsIn, find, findAll } from '../markup.ts';
import { readMathml } from '../math/mathml.ts';
import { leavesOf, lengthOf } from '../nodes.ts';
import { openParts, type Package } from '../office/package.ts';
import type { Reader } from '../reader.ts';
import { withShownText } from '../shown.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Gap, Node } from '../tree.ts';
import { decodeHtml } from './html.ts';

const picturedPage = (): Gap => ({ type: 'gap', kind: 'picture', characters: 1000 });

const typeOf = ({ attributes }: Element): string => `${attributes['epub:type']} ${attributes.role}`;

/** Books raise, strike and hide text by classes, whose rules are in files of their own. */
async function readPage(file: Package, path: string, bytes: Uint8Array): Promise<Element> {
  const root = parseHtml(decodeHtml(bytes), MAX_HTML_ELEMENTS);
  const links = findAll(root, ({ name, attributes }) => name === 'link' && attributes.rel === 'stylesheet');
  for (const link of links) {
    const sheet = await file.bytes(linkFrom(path, link.attributes.href).path);
    if (sheet) Object.assign(link, { name: 'style', children: [decodeText(sheet)] });
  }
  if (links.length > 0) applyStyles(root);
  for (const mark of findAll(root, (element) => /noteref|pagebreak/.test(typeOf(element))))
    mark.attributes.role = 'doc-noteref';
  // A picture is often wrapped in a drawing, which fits it to the page.
  for (const drawing of findAll(root, ({ name }) => name === 'svg')) {
    const [image, ...others] = findAll(drawing, ({ name }) => /^(image|img|text)$/.test(name));
    if (!image || image.name === 'text' || others.length > 0) continue;
    const { width, height, href, 'xlink:href': src = href } = image.attributes;
    Object.assign(drawing, {
      name: 'img',
      attributes: { id: drawing.attributes.id, width, height, src },
      children: [],
    });
  }
  return root;
}

export const read: Reader = async (bytes, pause, options) => {
  const file = openParts(openCheckedZip(bytes, pause), pause);
  const main = find(await file.xml('META-INF/container.xml'), 'rootfile')?.attributes['full-path'];
  const book = await file.xml(main);
  if (!main || book?.name !== 'package') throw new Error('it holds no book');
  const items = new Map(elementsIn(child(book, 'manifest')).map(({ attributes }) => [attributes.id, attributes]));
  const spine = elementsIn(child(book, 'spine'), 'itemref').map(({ attributes }) => items.get(attributes.idref));
  checkCount(spine.length, MAX_PAGES, 'files of text');
  const paths = spine.map((item) => linkFrom(main, item?.href).path);
  // Fonts are scrambled in many books that are free to read.
  const locked = findAll(await file.xml('META-INF/encryption.xml'), ({ name }) => name === 'CipherReference');
  const lockedPaths = new Set(locked.map(({ attributes }) => linkFrom('', attributes.URI).path));
  if (paths.some((path) => lockedPaths.has(path)))
    throw new GistlensError('file-encrypted', 'is locked by digital rights management (DRM). Use a copy without it.');

  const contents = await contentsOf(file, main, [...items.values()]);
  const sections: Node[][] = [];
  let [characters, place] = [0, ''];
  for (const [index, path] of paths.entries()) {
    const page = await file.bytes(path);
    if (!page) throw new Error(`its part ${index + 1} is missing`);
    if (!/html|xml/.test(spine[index]?.['media-type'] ?? 'html')) {
      const [chapter] = contents.get(path) ?? [];
      if (chapter) place = labelOf(chapter.title);
      sections.push([{ ...picturedPage(), place, picture: file.picture(path) }]);
      continue;
    }
    const root = await readPage(file, path, page);
    const { nodes, origins } = walk(root, fromSymbolFont, readMathml);
    for (const [node, { element }] of origins)
      if (node.type === 'gap' && element.name === 'img')
        node.picture = file.picture(linkFrom(path, element.attributes.src).path);
    const heading = leavesOf(nodes).find(({ depth }) => depth)?.text;
    const own: Chapter[] = contents.size > 0 ? (contents.get(path) ?? []) : [{ title: heading ?? `${index + 1}` }];
    place = placeChapters(root, origins, own, place);
    characters += lengthOf(nodes);
    checkCharacters(characters);
    sections.push(nodes.length === 0 && find(root, 'svg') ? [picturedPage()] : nodes);
    await pause();
  }
  return assemble((await withShownText(sections, options)).flat());
};
