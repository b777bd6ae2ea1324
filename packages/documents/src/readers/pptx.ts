// PowerPoint presentations (ECMA-376): each slide in the order of the show, with its notes and comments.
import { assemble } from '../assemble.ts';
import { openCheckedZip } from '../checked-zip.ts';
import { commentOf, runningText } from '../docx/margins.ts';
import { refuseCompoundFile } from '../foreign.ts';
import { checkCharacters, checkCount, MAX_PAGES } from '../limits.ts';
import { child, type Element, elementsIn, find, findAll, names, textOf } from '../markup.ts';
import { lengthOf, paragraphsIn, placed } from '../nodes.ts';
import { openParts, type Package, pathOf, pathsById } from '../office/package.ts';
import { readShapes, roleOf, shapesIn } from '../office/shapes.ts';
import { readTextBody } from '../office/text-body.ts';
import { hidden, withOmissions } from '../omissions.ts';
import type { Reader } from '../reader.ts';
import { isTrue } from '../sheets/strings.ts';
import { withShownText } from '../shown.ts';
import type { Node } from '../tree.ts';

const DIALECT = { skipped: names('Fallback timing extLst custGeom'), holdText: names('t v text formatCode') };

const isToday = (shape: Element): boolean => !!find(shape, 'fld')?.attributes.type?.startsWith('datetime');

/** Older comments hold `text`; newer ones a text body, and their replies. */
const commentsIn = (list: Element | undefined, authors: ReadonlyMap<unknown, string | undefined>): Node[] =>
  findAll(list, ({ name }) => name === 'cm' || name === 'reply').flatMap((comment) => [
    commentOf(
      [...paragraphsIn(textOf(child(comment, 'text'))), ...readTextBody(child(comment, 'txBody'))],
      authors.get(comment.attributes.authorId),
    ),
    ...commentsIn(comment, authors),
  ]);

/** The text that a slide's layout, and that layout's master, put on it. Their placeholders hold only prompts. */
async function standingText(file: Package, path: string, root: Element, seen: Set<string>): Promise<Node[]> {
  const above = pathOf(await file.relationships(path), root.name === 'sld' ? 'slideLayout' : 'slideMaster');
  if (!above || seen.has(above) || !isTrue(root.attributes.showMasterSp ?? '1')) return [];
  seen.add(above);
  const part = await file.xml(above);
  const own = shapesIn(part).filter((shape) => !roleOf(shape) && !isToday(shape));
  return [
    ...own.flatMap((shape) => readTextBody(child(shape, 'txBody'))),
    ...(part?.name === 'sldLayout' ? await standingText(file, above, part, seen) : []),
  ];
}

export const read: Reader = async (bytes, pause, options) => {
  refuseCompoundFile(bytes, 'PowerPoint', '.ppt');
  const file = openParts(openCheckedZip(bytes, pause), pause, DIALECT);
  const main = pathOf(await file.relationships(''), 'officeDocument') ?? 'ppt/presentation.xml';
  const root = await file.xml(main);
  if (root?.name !== 'presentation') throw new Error('it holds no presentation');
  const slides = elementsIn(child(root, 'sldIdLst'));
  checkCount(slides.length, MAX_PAGES, 'slides');
  const related = await file.relationships(main);
  const paths = pathsById(related);
  const people = [await file.xml(pathOf(related, 'commentAuthors')), await file.xml(pathOf(related, 'authors'))];
  const authors = new Map(people.flatMap((list) => elementsIn(list)).map(({ attributes: { id, name } }) => [id, name]));
  const [sections, footers]: [Node[][], Node[]] = [[], []];
  const hiddenSlides: number[] = [];
  const layouts = new Set<string>();
  let [characters, hiddenCharacters] = [0, 0];
  for (const [index, { attributes }] of slides.entries()) {
    const path = paths.get(attributes.id);
    const slide = await file.xml(path);
    if (!path || !slide) throw new Error(`slide ${index + 1} is missing`);
    if (/^(0|false)$/.test(slide.attributes.show ?? '')) {
      hiddenSlides.push(index + 1);
      hiddenCharacters += textOf(slide).length;
      continue;
    }
    const own = await file.relationships(path);
    const [notes, place] = [pathOf(own, 'notesSlide'), `slide ${index + 1}`];
    const nodes = [
      ...placed(await readShapes(file, path, slide), place),
      ...placed(notes ? await readShapes(file, notes, await file.xml(notes), false) : [], `${place}, notes`),
      ...placed(commentsIn(await file.xml(pathOf(own, 'comments')), authors), `${place}, comment`),
    ];
    characters += lengthOf(nodes);
    checkCharacters(characters);
    sections.push(nodes);
    for (const shape of shapesIn(slide))
      if (/^(ftr|dt)$/.test(roleOf(shape) ?? '') && !isToday(shape))
        footers.push(...readTextBody(child(shape, 'txBody')));
    footers.push(...(await standingText(file, path, slide, layouts)));
  }
  const nodes = (await withShownText(sections, options)).flat();
  // Where the slides are only pictures, a footer must not pass the file off as read.
  const margins = lengthOf(nodes) > 0 ? placed(runningText(footers), 'footer') : [];
  return withOmissions(assemble([...nodes, ...margins]), hidden('slide', hiddenSlides, hiddenCharacters));
};
