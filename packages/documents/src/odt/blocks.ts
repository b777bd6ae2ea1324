// An OpenDocument text's paragraphs, headings, lists and tables (ODF 1.3 part 3, sections 5 and 9).
import { checkCharacters, checkCount, MAX_CELLS } from '../limits.ts';
import { child, type Element, elementsIn, findAll } from '../markup.ts';
import { leavesOf, lengthOf, paragraph, paragraphsIn } from '../nodes.ts';
import { type StyledCell, tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';
import { readInline, readShape, SHAPES, type Story } from './inline.ts';
import { type Counts, DEEPEST_LEVEL, nextMark } from './styles.ts';

interface List {
  style?: Element;
  counts: Counts;
  level: number;
}

const count = (value?: string): number => Math.max(1, Math.floor(Number(value)) || 1);

export function createStory(shared: Omit<Story, 'blocksIn'>): Story {
  const { styles } = shared;
  const story = { ...shared, blocksIn };
  const outline: Counts = [];
  /** By a list's id, and by its style's name for the last list in that style. */
  const lists = new Map<string, Counts>();
  const lines = new Map<Element, string[]>();
  let [lightParagraphs, cells, repeatedCharacters] = [0, 0, 0];

  function readParagraph(element: Element, list?: List): Node[] {
    const { raw, isBold, anchored } = readInline(element, story);
    if (!isBold) lightParagraphs++;
    if (element.parent?.name === 'table-cell') lines.set(element, raw.split('\n'));
    const { attributes } = element;
    const chain = styles.chain('paragraph', attributes['style-name']);
    const isNamed = (name: RegExp) => chain.some((style) => name.test(style.attributes.name ?? ''));
    const styled = /^(?:Heading_20_(\d+)|Title)$/m.exec(chain.map((style) => style.attributes.name).join('\n'));
    const depth = element.name === 'h' ? count(attributes['outline-level']) : styled ? count(styled[1]) : 0;
    const kind = isNamed(/^Preformatted/) ? 'code' : isNamed(/^Caption$/i) ? 'caption' : undefined;
    const isContents = isNamed(/^(Contents|Subtitle)/);
    const nodes: Node[] =
      kind || isContents ? [paragraph(raw.trim(), { kind: kind ?? 'heading' })] : paragraphsIn(raw, depth);
    const isUnnumbered =
      attributes['is-list-header'] === 'true' || chain.some((style) => style.attributes['list-style-name'] === '');
    const start = attributes['restart-numbering'] === 'true' ? (attributes['start-value'] ?? '1') : undefined;
    const isCounted = element.name === 'h' && !list && !isUnnumbered;
    const label = isCounted && nextMark(styles.outline, outline, Math.min(depth - 1, DEEPEST_LEVEL), start).label;
    if (label) return [{ type: 'item', label, children: nodes }, ...anchored];
    return isNamed(/^(Quotations|(Intense_20_)?Quote)$/)
      ? [{ type: 'quote', children: nodes }, ...anchored]
      : [...nodes, ...anchored];
  }

  function readList(element: Element, outer?: List): Node[] {
    const { 'style-name': name, id, 'continue-list': continued, 'continue-numbering': goesOn } = element.attributes;
    const earlier = lists.get(continued ? `#${continued}` : goesOn === 'true' ? `${name}` : '');
    const list: List = {
      style: styles.list(name) ?? outer?.style ?? (name === 'Outline' ? styles.outline : undefined),
      counts: outer?.counts ?? earlier ?? [],
      level: outer ? Math.min(outer.level + 1, DEEPEST_LEVEL) : 0,
    };
    if (!outer) lists.set(`#${id}`, list.counts).set(`${name}`, list.counts);
    return elementsIn(element).flatMap((item): Node[] => {
      // An entry that only holds a deeper list has no number.
      if (
        item.name !== 'list-item' ||
        elementsIn(item).find((each) => each.name !== 'soft-page-break')?.name === 'list'
      )
        return blocksIn(item, list);
      const { label, sign } = nextMark(list.style, list.counts, list.level, item.attributes['start-value']);
      const children = blocksIn(item, list);
      if (children[0]?.type === 'paragraph') children[0].text = sign + children[0].text;
      return [{ type: 'item', label, children }];
    });
  }

  /** A few bytes can repeat a cell or a row a million times. */
  function repeated<T>(value: T, times: number, own: readonly StyledCell[]): T[] {
    cells += (times - 1) * own.length;
    checkCount(cells, MAX_CELLS, 'cells');
    if (times > 1) repeatedCharacters += times * lengthOf(own.flatMap(({ children }) => children));
    checkCharacters(repeatedCharacters);
    return Array(times).fill(value);
  }

  function readRow(row: Element): StyledCell[][] {
    const own = elementsIn(row, 'table-cell').flatMap((element) => {
      const { attributes } = element;
      const before = lightParagraphs;
      const cell = {
        children: blocksIn(element),
        lines: elementsIn(element).flatMap((each) => lines.get(each) ?? []),
        isBold: lightParagraphs === before,
        isHeader: row.parent?.name === 'table-header-rows',
        rows: count(attributes['number-rows-spanned']),
        columns: count(attributes['number-columns-spanned']),
      };
      return repeated(cell, count(attributes['number-columns-repeated']), [cell]);
    });
    const isFilled = own.some(({ children }) => leavesOf(children).length > 0);
    return repeated(own, isFilled ? count(row.attributes['number-rows-repeated']) : 1, own);
  }

  function blocksIn(parent?: Element, list?: List): Node[] {
    return elementsIn(parent).flatMap((element): Node[] => {
      const { name, attributes } = element;
      if (name === 'p' || name === 'h') return readParagraph(element, list);
      if (name === 'list') return readList(element, list);
      if (name === 'table') return tableOf(findAll(element, (each) => each.name === 'table-row').flatMap(readRow));
      if (name === 'numbered-paragraph')
        return [
          { type: 'item', label: child(element, 'number')?.children.join('').trim(), children: blocksIn(element) },
        ];
      if (!SHAPES.has(name))
        return attributes.display === 'none' || attributes['is-hidden'] === 'true' ? [] : blocksIn(element);
      const shown = readShape(element, story);
      return typeof shown === 'string' ? [paragraph(shown)] : shown;
    });
  }

  return story;
}
