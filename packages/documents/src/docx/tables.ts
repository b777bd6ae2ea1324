// A Word table's grid: cells that span or are skipped, and headers that its rows or its style mark.
import { child, type Element, elementsIn, findAll } from '../markup.ts';
import { type StyledCell, tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';
import { type Flat, nest } from './nesting.ts';
import { isOn, valueAt } from './package.ts';
import type { Styles } from './styles.ts';

export interface WordCell extends StyledCell {
  /** It is the rest of the cell above it, or of the one before it. */
  continues?: 'above' | 'before';
}

const LOOK_BITS = { firstRow: 0x20, firstColumn: 0x80 };

const count = (value?: string): number => Math.max(0, Math.floor(Number(value)) || 0);
const isShaded = (shading?: Element): boolean => !/^(auto|ffffff)$/i.test(shading?.attributes.fill ?? 'auto');

export function cellOf(element: Element, flats: readonly Flat[]): WordCell {
  const own = child(element, 'tcPr');
  const goesOn = (name: string) => child(own, name) && valueAt(own, name) !== 'restart';
  return {
    children: nest(flats),
    isBold: flats.every(({ nodes, isBold }) => isBold || nodes.length === 0),
    lines: flats.flatMap(({ raw }) => raw?.split('\n') ?? []),
    isShaded: isShaded(child(own, 'shd')),
    columns: count(valueAt(own, 'gridSpan')) || 1,
    continues: goesOn('vMerge') ? 'above' : goesOn('hMerge') ? 'before' : undefined,
  };
}

function styleMarks(table: Element, side: keyof typeof LOOK_BITS, styles: Styles): boolean {
  const look = child(table, 'tblPr', 'tblLook')?.attributes ?? {};
  const isAsked = look[side] ? /1|true|on/.test(look[side]) : Number.parseInt(look.val ?? '', 16) & LOOK_BITS[side];
  const formats = styles.chain(valueAt(table, 'tblPr', 'tblStyle')).flatMap((style) => elementsIn(style, 'tblStylePr'));
  const format = formats.find(({ attributes }) => attributes.type === side.replace('Column', 'Col'));
  return !!isAsked && (!!isOn(child(format, 'rPr', 'b')) || isShaded(child(format, 'tcPr', 'shd')));
}

export function readTable(table: Element, cells: ReadonlyMap<Element, WordCell>, styles: Styles): Node[] {
  const [marksRow, marksColumn] = [styleMarks(table, 'firstRow', styles), styleMarks(table, 'firstColumn', styles)];
  const live = findAll(table, ({ name }) => name === 'tr').filter((row) => !child(row, 'trPr', 'del'));
  let above = new Map<number, WordCell>();
  const rows = live.map((row, index) => {
    let column = count(valueAt(row, 'trPr', 'gridBefore'));
    const own: WordCell[] = column > 0 ? [{ children: [], columns: column }] : [];
    const here = new Map<number, WordCell>();
    const isHeaderRow = isOn(child(row, 'trPr', 'tblHeader')) || (marksRow && index === 0 && live.length > 1);
    for (const cell of findAll(row, ({ name }) => name === 'tc').flatMap((element) => cells.get(element) ?? [])) {
      const whole = cell.continues === 'above' ? above.get(column) : cell.continues && own.at(-1);
      if (!whole) own.push(Object.assign(cell, { isHeader: isHeaderRow || (marksColumn && column === 0) }));
      else if (cell.continues === 'above') whole.rows = (whole.rows ?? 1) + 1;
      else whole.columns = (whole.columns ?? 1) + (cell.columns ?? 1);
      here.set(column, whole ?? cell);
      column += cell.columns ?? 1;
    }
    above = here;
    return own;
  });
  return tableOf(rows);
}
