// What stands on a slide, or floats over a sheet: text, tables, charts, SmartArt and pictures.

import { readDiagram } from '../docx/drawings.ts';
import { child, type Element, elementsIn, findAll, names } from '../markup.ts';
import { objectGap } from '../pictures.ts';
import { isTrue } from '../sheets/strings.ts';
import { tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';
import { readChart } from './charts.ts';
import { type Package, pathOf, pathsById } from './package.ts';
import { pictureIn } from './pictures.ts';
import { readTextBody } from './text-body.ts';

const SHAPES = names('sp pic graphicFrame grpSp contentPart');
/** Placeholders that repeat on every slide. */
const FURNITURE = names('sldNum dt ftr hdr sldImg');

const propertiesOf = (shape: Element): Element | undefined => elementsIn(shape).find(({ name }) => /^nv/.test(name));

/** Nothing, for a shape that is no placeholder. */
export function roleOf(shape: Element): string | undefined {
  const placeholder = child(propertiesOf(shape), 'nvPr', 'ph');
  return placeholder && (placeholder.attributes.type ?? 'obj');
}

const isTitle = (shape: Element): boolean => /^(title|ctrTitle)$/.test(roleOf(shape) ?? '');

/** Those that show, with groups opened. */
export const shapesIn = (parent?: Element): Element[] =>
  findAll(parent, ({ name }) => SHAPES.has(name))
    .filter((shape) => !isTrue(child(propertiesOf(shape), 'cNvPr')?.attributes.hidden))
    .flatMap((shape) => (shape.name === 'grpSp' ? shapesIn(shape) : shape));

function readTable(table: Element): Node[] {
  const { firstRow, firstCol } = child(table, 'tblPr')?.attributes ?? {};
  const written = elementsIn(table, 'tr');
  const span = (value?: string) => Math.max(1, Math.floor(Number(value)) || 1);
  const rows = written.map((row, index) =>
    elementsIn(row, 'tc').flatMap((cell, column) => {
      const { hMerge, vMerge, gridSpan, rowSpan } = cell.attributes;
      if (isTrue(hMerge) || isTrue(vMerge)) return [];
      return {
        children: readTextBody(child(cell, 'txBody')),
        isHeader: (index === 0 && written.length > 1 && isTrue(firstRow)) || (column === 0 && isTrue(firstCol)),
        isBold: findAll(cell, ({ name }) => name === 'r').every((run) => isTrue(child(run, 'rPr')?.attributes.b)),
        rows: span(rowSpan),
        columns: span(gridSpan),
      };
    }),
  );
  return tableOf(rows);
}

/** With the text boxes that are drawn on it, which often give its source or a caveat. */
async function chartAt(file: Package, path = ''): Promise<Node[]> {
  const drawn = await file.xml(pathOf(await file.relationships(path), 'chartUserShapes'));
  return [
    ...(await readChart(await file.xml(path))),
    ...shapesIn(drawn).flatMap((shape) => readTextBody(child(shape, 'txBody'))),
  ];
}

/** The title, then the rest in the order in which a screen reader meets them. `root` is that of the part at `path`. */
export async function readShapes(file: Package, path: string, root?: Element, hasBullets = true): Promise<Node[]> {
  const paths = pathsById(await file.relationships(path));

  async function readShape(shape: Element): Promise<Node[]> {
    const role = roleOf(shape) ?? '';
    if (FURNITURE.has(role)) return [];
    if (shape.name === 'pic') return pictureIn(shape, file, paths);
    const isList = hasBullets && (role === 'body' || role === 'obj');
    if (shape.name === 'sp')
      return [
        ...readTextBody(child(shape, 'txBody'), { isList, depth: isTitle(shape) ? 1 : 0 }),
        ...pictureIn(shape, file, paths),
      ];
    const [content] = elementsIn(child(shape, 'graphic', 'graphicData'));
    if (content?.name === 'tbl') return readTable(content);
    if (content?.name === 'chart') return chartAt(file, paths.get(content.attributes.id));
    return content?.name === 'relIds' ? readDiagram(await file.xml(paths.get(content.attributes.dm))) : [objectGap()];
  }

  const read: Node[][] = [];
  for (const shape of shapesIn(root).sort((a, b) => Number(isTitle(b)) - Number(isTitle(a))))
    read.push(await readShape(shape));
  // Many programs export a slide as one picture, which is its background.
  const background = child(root, 'cSld', 'bg');
  return [...read.flat(), ...(background ? pictureIn(background, file, paths) : [])];
}
