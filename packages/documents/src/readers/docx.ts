// Word documents (ECMA-376): the body with tracked changes accepted, then its notes, headers, footers and comments.
import { assemble } from '../assemble.ts';
import { readDiagram } from '../docx/drawings.ts';
import { commentOf, runningText } from '../docx/margins.ts';
import { readNumbering } from '../docx/numbering.ts';
import { openPackage } from '../docx/package.ts';
import { createStory, type Shared } from '../docx/story.ts';
import { readStyles } from '../docx/styles.ts';
import { refuseCompoundFile } from '../foreign.ts';
import { elementsIn } from '../markup.ts';
import { type Package, pathOf, pathsById } from '../office/package.ts';
import { objectGap } from '../pictures.ts';
import type { Pause, Reader, ReadOptions } from '../reader.ts';
import { withShownText } from '../shown.ts';
import type { Node } from '../tree.ts';
import { type Budget, openZip } from '../unzip.ts';

/** How deep documents may be poured into each other. What lies deeper is a gap. */
const MOST_POURINGS = 8;

async function contentTypeOf(file: Package, path: string): Promise<string> {
  const types = elementsIn(await file.xml('[Content_Types].xml')).map(({ attributes }) => attributes);
  const own = types.find(({ PartName }) => PartName === `/${path}`);
  return (own ?? types.find(({ Extension }) => path.endsWith(`.${Extension}`)))?.ContentType ?? '';
}

async function readWord(
  bytes: Uint8Array,
  budget: Budget,
  pause: Pause,
  options: ReadOptions,
  depth = 0,
): Promise<Node[]> {
  const file = openPackage(openZip(bytes, budget, pause), pause);
  const main = pathOf(await file.relationships(''), 'officeDocument') ?? 'word/document.xml';
  const related = await file.relationships(main);
  // Programs that write Word files by hand forget relationships more often than they rename parts.
  const partOf = (type: string) => pathOf(related, type) ?? `word/${type}.xml`;
  const styles = readStyles(await file.xml(partOf('styles')));
  const shared: Shared = {
    styles,
    count: readNumbering(await file.xml(partOf('numbering')), styles),
    notes: new Set(),
  };

  async function pour(path: string): Promise<Node[]> {
    const chunk = await file.bytes(path);
    if (!chunk || depth === MOST_POURINGS) return [objectGap()];
    if (chunk[0] === 0x50 && chunk[1] === 0x4b && chunk[2] === 3)
      return readWord(chunk, budget, pause, options, depth + 1);
    return (await import('../docx/chunks.ts')).readChunk(chunk, `${await contentTypeOf(file, path)} ${path}`);
  }

  async function readPart(path: string) {
    const embedded = new Map<string | undefined, Node[]>();
    const own = await file.relationships(path);
    const targets = pathsById(own);
    for (const { id, type, path: target } of own) {
      if (/^afchunk$/i.test(type)) embedded.set(id, await pour(target));
      if (type === 'diagramData') embedded.set(id, readDiagram(await file.xml(target)));
    }
    const { fold, nodesIn, pictures } = createStory(shared, embedded);
    const root = await file.xml(path, fold);
    for (const { gap, id, crop } of pictures) gap.picture = file.picture(targets.get(id), crop);
    return { root, nodesIn };
  }

  const body = await readPart(main);
  if (body.root?.name !== 'document') throw new Error('it holds no Word document');
  const written = [body.nodesIn(body.root)];
  for (const type of ['footnotes', 'endnotes']) {
    const { root, nodesIn } = await readPart(partOf(type));
    const live = elementsIn(root).filter(({ name, attributes }) => shared.notes.has(`${name} ${attributes.id}`));
    written.push(live.flatMap(nodesIn));
  }
  const sections = await withShownText(written, options);
  const margins: Node[][] = [];
  for (const { path } of related.filter(({ type }) => type === 'header' || type === 'footer')) {
    const { root, nodesIn } = await readPart(path);
    margins.push(nodesIn(root));
  }
  const { root, nodesIn } = await readPart(partOf('comments'));
  const comments = elementsIn(root).map((comment) => commentOf(nodesIn(comment), comment.attributes.author));
  // Where the body is only pictures, a line in the margin must not pass the file off as read.
  if (sections[0].length > 0 && sections[0].every(({ type }) => type === 'gap')) return sections[0];
  return [...sections.flat(), ...runningText(margins.flat()), ...comments];
}

export const read: Reader = async (bytes, pause, options) => {
  refuseCompoundFile(bytes, 'Word', '.doc');
  return assemble(await readWord(bytes, { unpackedBytes: 0 }, pause, options));
};
