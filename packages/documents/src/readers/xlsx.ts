// Excel workbooks (ECMA-376): each sheet's rows under their headers, as they are shown, then its drawings and comments.
import { assemble } from '../assemble.ts';
import { openCheckedZip } from '../checked-zip.ts';
import { commentOf, runningText } from '../docx/margins.ts';
import { refuseCompoundFile } from '../foreign.ts';
import { checkCount, MAX_CELLS, MAX_PAGES } from '../limits.ts';
import { child, elementsIn, names, textOf } from '../markup.ts';
import { paragraph, placed } from '../nodes.ts';
import { openParts, type Package, pathOf, pathsById, type Relationship } from '../office/package.ts';
import { readShapes } from '../office/shapes.ts';
import { hidden, listOf, type Omission, withOmissions } from '../omissions.ts';
import { tidy } from '../passages.ts';
import { objectGap } from '../pictures.ts';
import type { Reader, ReadOptions } from '../reader.ts';
import { gridOf } from '../sheets/grid.ts';
import { builtInFormat } from '../sheets/numbers.ts';
import { has, isTrue, stringOf } from '../sheets/strings.ts';
import { addressOf, MARGINS, readWorksheet, type Style, type Workbook, type Worksheet } from '../sheets/worksheet.ts';
import { withShownText } from '../shown.ts';
import type { Node } from '../tree.ts';

/** `rPh` holds the pronunciation of Japanese text. */
const DIALECT = {
  skipped: names('rPh Fallback extLst definedNames'),
  holdText: new Set([...names('t v text formatCode'), ...MARGINS]),
};
/** The relationships of a sheet's embedded files, and of controls such as check boxes. */
const OBJECTS = names('oleObject package ctrlProp control');
/** A hidden sheet is not opened, so that its size cannot get the workbook refused. */
const HIDDEN_SHEET_CHARACTERS = 2000;
const CELL_CHARACTERS = 10;

const hasText = (nodes: readonly Node[]): boolean => nodes.some(({ type }) => type !== 'gap');

async function readStyles(file: Package, path: string): Promise<Style[]> {
  const root = await file.xml(path);
  const patterns = new Map(
    elementsIn(child(root, 'numFmts')).map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  const fonts = elementsIn(child(root, 'fonts'), 'font');
  return elementsIn(child(root, 'cellXfs'), 'xf').map(({ attributes }) => {
    const [id, font] = [Number(attributes.numFmtId ?? 0), fonts[Number(attributes.fontId)]];
    const pattern = patterns.get(id) ?? builtInFormat(id);
    return {
      pattern,
      font: child(font, 'name')?.attributes.val,
      isBold: has(font, 'b'),
      isStruck: has(font, 'strike'),
    };
  });
}

async function readStrings(file: Package, path: string): Promise<string[]> {
  const strings: string[] = [];
  await file.xml(path, (element) => {
    if (element.name !== 'si') return false;
    checkCount(strings.push(stringOf(element)), 2 * MAX_CELLS, 'cells');
    return 'drop';
  });
  return strings;
}

async function readComments(file: Package, related: readonly Relationship[], sheet: string): Promise<Node[]> {
  const root = await file.xml(pathOf(related, 'comments'));
  return elementsIn(child(root, 'commentList')).flatMap((comment) => {
    const { ref } = comment.attributes;
    // Excel opens the copy of a threaded comment with a notice for its older versions.
    const text = stringOf(child(comment, 'text')).replace(/^\[Threaded comment\].*?linkid=\d+ (Comment: )?/, '');
    const note = commentOf([paragraph(text || tidy(textOf(comment)))]);
    return placed([note], `${sheet}, comment on ${addressOf(ref) ? ref : 'a cell'}`);
  });
}

function omissionsOf(sheet: Worksheet, name: string): Omission[] {
  const { hiddenRows, hiddenColumns, struck, uncomputed, pictured } = sheet;
  const characters = sheet.hiddenCharacters / (hiddenRows.length > 0 && hiddenColumns.length > 0 ? 2 : 1);
  const inCells = (cells: string[], message: string) =>
    cells.length > 0 ? [{ message, characters: CELL_CHARACTERS * cells.length }] : [];
  return [
    ...hidden('row', hiddenRows, characters, name),
    ...hidden('column', hiddenColumns, characters, name),
    ...inCells(struck, `What is struck out in ${listOf(struck)} of ${name} was not read.`),
    ...inCells(pictured, `The picture or linked data in ${listOf(pictured)} of ${name} was not read.`),
    ...inCells(uncomputed, `${name} has no saved result in ${listOf(uncomputed)}. Open the file and save it again.`),
  ];
}

async function readWorkbook(file: Package, options: ReadOptions): Promise<{ nodes: Node[]; omissions: Omission[] }> {
  const main = pathOf(await file.relationships(''), 'officeDocument') ?? 'xl/workbook.xml';
  const root = await file.xml(main);
  if (root?.name !== 'workbook') throw new Error('it holds no workbook');
  const sheets = elementsIn(child(root, 'sheets'));
  checkCount(sheets.length, MAX_PAGES, 'sheets');
  const related = await file.relationships(main);
  const paths = pathsById(related);
  const book: Workbook = {
    strings: await readStrings(file, pathOf(related, 'sharedStrings') ?? 'xl/sharedStrings.xml'),
    styles: await readStyles(file, pathOf(related, 'styles') ?? 'xl/styles.xml'),
    countsFrom1904: isTrue(child(root, 'workbookPr')?.attributes.date1904),
    totals: { cells: 0, characters: 0 },
  };
  const tally = { cells: 0 };
  const tables: { name: string; nodes: Node[] }[] = [];
  const [extras, margins]: [Node[][], Node[]] = [[], []];
  const omissions: Omission[] = [];
  const hiddenSheets: string[] = [];
  for (const { attributes } of sheets) {
    const name = tidy(attributes.name ?? '');
    if (/hidden/i.test(attributes.state ?? '')) {
      hiddenSheets.push(name);
      continue;
    }
    const path = paths.get(attributes.id);
    const sheet = await readWorksheet(file, path, book);
    const own = await file.relationships(path ?? '');
    const drawing = pathOf(own, 'drawing');
    tables.push({ name, nodes: gridOf(sheet.rows, name, tally) });
    extras.push([
      ...placed(drawing ? await readShapes(file, drawing, await file.xml(drawing)) : [], name),
      ...own.filter(({ type }) => OBJECTS.has(type)).map(objectGap),
      ...(await readComments(file, own, name)),
    ]);
    margins.push(...sheet.margins.map((text) => paragraph(text)));
    omissions.push(...omissionsOf(sheet, name));
  }
  omissions.push(...hidden('sheet', hiddenSheets, HIDDEN_SHEET_CHARACTERS * hiddenSheets.length));
  const all = (await withShownText(extras, options)).flatMap((extra, at) => {
    const { name, nodes } = tables[at];
    // A name alone would pass off an empty sheet, or one of pictures, as read. So would a footer.
    const heading =
      hasText(nodes) || hasText(extra) ? [paragraph(name, { kind: 'heading', depth: 1, place: name })] : [];
    return [...heading, ...nodes, ...extra];
  });
  return { nodes: hasText(all) ? [...all, ...placed(runningText(margins), 'header or footer')] : all, omissions };
}

export const read: Reader = async (bytes, pause, options) => {
  refuseCompoundFile(bytes, 'Excel', '.xls');
  const { nodes, omissions } = await readWorkbook(openParts(openCheckedZip(bytes, pause), pause, DIALECT), options);
  return withOmissions(assemble(nodes), omissions);
};
