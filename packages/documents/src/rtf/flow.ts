// Builds one run of RTF text, such as the body or a footnote. RTF marks only the ends of paragraphs, cells and rows.
import { type Flat, nest } from '../docx/nesting.ts';
import { createLine } from '../line.ts';
import { paragraphsIn, signOf } from '../nodes.ts';
import { tidy } from '../passages.ts';
import { type StyledCell, tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';

/** What is in force for a paragraph at its end. */
export interface Layout {
  /** How many tables it stands in. */
  nesting: number;
  /** Of a heading. */
  depth?: number;
  indent: number;
  level: number;
  list: number;
}

/** A row's cell as it is defined, apart from its text. */
export interface Column {
  /** Its right edge. */
  edge: number;
  continues?: 'above' | 'before';
}

interface Row {
  cells: StyledCell[];
  columns: readonly Column[];
  isHeader: boolean;
}

/** The body, or the open cell of a table, with the table that is open within it. */
interface Level {
  flats: Flat[];
  rows: Row[];
  cells: StyledCell[];
}

export const DEEPEST_TABLE = 16;
/** Edges that differ by less, in twentieths of a point, line up. */
const SLACK = 40;

/** A cell that is wider than those of other rows spans them, though nothing but its edges says so. */
function tableFrom(rows: readonly Row[]): Node[] {
  const finest = rows.reduce((most, { columns }) => (columns.length > most.length ? columns : most), rows[0].columns);
  let above = new Map<number, StyledCell>();
  return tableOf(
    rows.map(({ cells, columns, isHeader }) => {
      const own: StyledCell[] = [];
      const here = new Map<number, StyledCell>();
      let at = 0;
      for (const [index, cell] of cells.entries()) {
        const { edge = 0, continues } = columns[index] ?? {};
        let width = 1;
        while (columns.length < finest.length && finest[at + width]?.edge <= edge + SLACK) width++;
        const whole = continues === 'above' ? above.get(at) : continues && own.at(-1);
        if (!whole || cell.children.length > 0) own.push(Object.assign(cell, { isHeader, columns: width }));
        else if (continues === 'above') whole.rows = (whole.rows ?? 1) + 1;
        else whole.columns = (whole.columns ?? 1) + width;
        here.set(at, own.at(-1) === cell ? cell : (whole ?? cell));
        at += width;
      }
      above = here;
      return own;
    }),
  );
}

export function createFlow() {
  const line = createLine();
  const levels: Level[] = [];
  const lists = new Map<number, object>();
  let [label, isBold]: [string | undefined, boolean] = [undefined, true];
  let anchored: Node[] = [];

  function closeTable(nesting: number): void {
    const level = levels[nesting];
    const inner = levels.length > nesting + 1 ? nest(levelAt(nesting + 1).flats) : [];
    if (level.cells.length > 0) level.rows.push({ cells: level.cells, columns: [], isHeader: false });
    const nodes = [...(level.rows.length > 0 ? tableFrom(level.rows) : []), ...inner];
    if (nodes.length > 0) level.flats.push({ nodes, indent: 0 });
    Object.assign(level, { rows: [], cells: [] });
    levels.length = nesting + 1;
  }

  /** To write there ends any table within it. */
  function levelAt(nesting: number): Level {
    while (levels.length <= nesting) levels.push({ flats: [], rows: [], cells: [] });
    closeTable(nesting);
    return levels[nesting];
  }

  function endParagraph({ nesting, depth, indent, level, list }: Layout): void {
    const raw = line.take();
    const { flats } = levelAt(nesting);
    const mark = tidy(label ?? '');
    const isNumber = /[\p{L}\d]/u.test(mark) && mark !== 'o';
    if (!lists.has(list)) lists.set(list, {});
    const entry =
      label === undefined ? undefined : { list: lists.get(list) ?? {}, level, label: isNumber ? mark : undefined };
    const nodes = raw.trim() ? paragraphsIn(signOf(mark) + raw.trim(), depth) : [];
    // In a cell, blank lines keep the others beside those of the next cell.
    if (nodes.length > 0 || nesting > 0) flats.push({ nodes, indent, entry, isBold, raw });
    if (anchored.length > 0) flats.push({ nodes: anchored, indent, isBold: true });
    [label, isBold, anchored] = [undefined, true, []];
  }

  return {
    line,
    endParagraph,
    write(text: string, shift: string, isInBold: boolean): void {
      line.add(text, shift);
      isBold &&= isInBold || !text.trim();
    },
    addToLabel(text: string): void {
      label = (label ?? '') + text;
    },
    /** What is anchored in a paragraph stands after it. */
    anchor(nodes: readonly Node[]): void {
      for (const node of nodes) anchored.push(node);
    },
    endCell(layout: Layout, nesting: number): void {
      endParagraph({ ...layout, nesting });
      const flats = levels[nesting].flats.splice(0);
      const lines = flats.flatMap(({ raw }) => raw?.split('\n') ?? []);
      levels[nesting - 1].cells.push({ children: nest(flats), lines, isBold: flats.every((flat) => flat.isBold) });
    },
    endRow(nesting: number, columns: readonly Column[], isHeader: boolean): void {
      const level = levels[nesting - 1];
      if (level?.cells.length) level.rows.push({ cells: level.cells.splice(0), columns, isHeader });
    },
    finish(layout: Layout): Node[] {
      endParagraph({ ...layout, nesting: 0 });
      return nest(levels[0].flats);
    },
  };
}

export type Flow = ReturnType<typeof createFlow>;
