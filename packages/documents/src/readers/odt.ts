// OpenDocument text: the body with tracked changes accepted, then its notes, headers, footers and comments.
import { assemble } from '../assemble.ts';
import { openCheckedZip } from '../checked-zip.ts';
import { commentOf, runningText } from '../docx/margins.ts';
import { passwordNeeded } from '../foreign.ts';
import { child, type Element, find, findAll, names, textOf } from '../markup.ts';
import { readMathml } from '../math/mathml.ts';
import { createStory } from '../odt/blocks.ts';
import { readStyles } from '../odt/styles.ts';
import { openParts, resolve } from '../office/package.ts';
import type { Reader } from '../reader.ts';
import { withShownText } from '../shown.ts';
import type { Node } from '../tree.ts';

/** What was deleted is kept under `tracked-changes`, apart from the text. */
const SKIPPED = names('tracked-changes ruby-text binary-data event-listeners enhanced-geometry page-number page-count');

export const read: Reader = async (bytes, pause, options) => {
  const file = openParts(openCheckedZip(bytes, pause), pause, { skipped: SKIPPED });
  if (find(await file.xml('META-INF/manifest.xml'), 'encryption-data')) throw passwordNeeded();
  const content = await file.xml('content.xml');
  const body = child(content, 'body', 'text');
  if (!body) throw new Error('it holds no OpenDocument text');
  const common = await file.xml('styles.xml');

  const formulas = new Map<string | undefined, string>();
  for (const { attributes } of findAll(body, ({ name }) => name === 'object')) {
    const object = await file.xml(resolve('', `${attributes.href}/content.xml`));
    if (object?.name === 'math') formulas.set(attributes.href, readMathml(object));
  }
  const controls = findAll(child(body, 'forms'), ({ name }) => name === 'checkbox' || name === 'radio');
  const isTicked = (own: Element['attributes']) =>
    own['current-state'] === 'checked' || own['current-selected'] === 'true';
  const boxes = new Map(controls.map(({ attributes }) => [attributes.id, isTicked(attributes)]));
  const deferred: Element[] = [];
  const shared = {
    formulas,
    boxes,
    pictureAt: (address = '') => file.picture(resolve('', address)),
    defer: (element: Element) => void deferred.push(element),
  };
  const { blocksIn } = createStory({ ...shared, styles: readStyles([common, content]) });

  const sections: Node[][] = [];
  for (const block of body.children) {
    sections.push(blocksIn({ ...body, children: [block] }));
    await pause();
  }
  const [notes, comments]: Node[][][] = [[], []];
  for (const element of deferred) {
    if (element.name === 'note') notes.push(blocksIn(child(element, 'note-body')));
    else comments.push([commentOf(blocksIn(element), textOf(child(element, 'creator')))]);
  }
  const [nodes, noted] = await withShownText([sections.flat(), notes.flat()], options);
  // Where the body is only pictures, a line in the margin must not pass the file off as read.
  if (nodes.length > 0 && nodes.every(({ type }) => type === 'gap')) return assemble(nodes);
  // The two files number their automatic styles apart.
  const margins = createStory({ ...shared, styles: readStyles([common]) }).blocksIn(child(common, 'master-styles'));
  return assemble([...nodes, ...noted, ...runningText(margins), ...comments.flat()]);
};
