// Styled elements to the neutral tree: all that a person sees, but for navigation and controls.

import { type Element, textOf } from '../markup.ts';
import type { readMathml } from '../math/mathml.ts';
import { type StyledCell, tableOf } from '../tables.ts';
import type { Node } from '../tree.ts';
import { ariaBoxOf, embeddedIn } from './embedded.ts';
import { type Marker, markersOf } from './lists.ts';
import { isHidden, isOffScreen, isShaded, lookOf } from './look.ts';
import { type Context, createProse, type InFont, isUnseen } from './prose.ts';
import { BLOCKS, formulaIn, isNotContent, isNoteMark, isQuote, kindOf, linksToNote, tagOf } from './roles.ts';

const span = (value = ''): number => Math.max(1, Number.parseInt(value, 10) || 1);

/** A flex box makes blocks of the words in its sentence, which only stand side by side. */
function flowOf(element: Element): 'block' | 'spaced' | 'inline' {
  const { display = '', float = 'none' } = element.style ?? {};
  const tag = tagOf(element);
  if (BLOCKS.has(tag)) return tag === 'div' && display.startsWith('inline') ? 'spaced' : 'block';
  if (/flex|grid/.test(element.parent?.style?.display ?? '') || display === 'table-cell') return 'spaced';
  return float === 'none' && /^(block|flex|grid|table|list-item|flow-root)/.test(display) ? 'block' : 'inline';
}

/** `root` is read even where it is hidden or is navigation, since it was asked for. With formulas it needs `readFormula`. */
export function walk(root: Element, inFont: InFont, readFormula?: typeof readMathml) {
  const prose = createProse(inFont);
  const { line } = prose;
  const markers = new Map<Element, Marker>();
  /** Of the innermost table, where that holds data. */
  let rows: StyledCell[][] | undefined;

  function visitChildren(element: Element, context: Context): void {
    for (const node of element.children) {
      if (typeof node === 'string') prose.write(node, context);
      else if (isHidden(node) || (isOffScreen(node) && !context.isInCell) || isNotContent(node))
        line.omit(BLOCKS.has(node.name) || !/^(span|a|b|i|rt|rp)$/.test(node.name) ? ' ' : textOf(node));
      else if (!isNoteMark(node)) visit(node, context);
    }
  }

  function visitTable(element: Element, fill: () => void): void {
    const outer = rows;
    rows = /^(presentation|none)$/.test(element.attributes.role ?? '') ? undefined : [];
    fill();
    tableOf(rows ?? []).forEach(prose.push);
    rows = outer;
  }

  function visitCell(element: Element, table: StyledCell[][], fill: () => void): void {
    const { attributes, parent } = element;
    const { children, lines, isBold } = prose.gather(fill);
    const cell = {
      children,
      lines,
      isBold,
      isHeader: tagOf(element) === 'th' || parent?.parent?.name === 'thead',
      isShaded: isShaded(element) || isShaded(parent),
      rows:
        attributes.rowspan === '0' ? Number.POSITIVE_INFINITY : span(attributes.rowspan ?? attributes['aria-rowspan']),
      columns: span(attributes.colspan ?? attributes['aria-colspan']),
    };
    if (table.length === 0) table.push([]);
    table[table.length - 1].push(cell);
  }

  /** A definition belongs to its term, and a list that stands directly in a list to the entry before it. */
  function underLastItem(nodes: readonly Node[]): void {
    const last = prose.last();
    for (const node of nodes) last?.type === 'item' ? last.children.push(node) : prose.push(node);
  }

  function visitBlock(element: Element, context: Context): void {
    const tag = tagOf(element);
    const { label, sign } = markers.get(element) ?? {};
    const fill = () => {
      if (sign && !isUnseen(context)) line.add(`${sign} `);
      visitChildren(element, context);
      prose.end(context);
    };
    const gathered = () => prose.gather(fill).children;
    const isList = /^(ul|ol|menu)$/.test(tag);
    if (isList) for (const [entry, marker] of markersOf(element)) markers.set(entry, marker);
    if (tag === 'tr') rows?.push([]);
    if (tag === 'table') visitTable(element, fill);
    else if (rows && (tag === 'td' || tag === 'th')) visitCell(element, rows, fill);
    else if (tag === 'li' || tag === 'dt') prose.push({ type: 'item', label, children: gathered() });
    else if (tag === 'dd') underLastItem([{ type: 'item', children: gathered() }]);
    else if (isList && /^(ul|ol)$/.test(element.parent?.name ?? '')) underLastItem(gathered());
    else if (isQuote(element)) prose.push({ type: 'quote', children: gathered() });
    else fill();
  }

  function visitText(element: Element, outer: Context, context: Context): void {
    const kind = kindOf(element);
    const flow = kind ? 'block' : flowOf(element);
    if (flow === 'block') prose.end(outer);
    const box = ariaBoxOf(element);
    if (box) prose.write(` ${box} `, context);
    if (flow === 'block') {
      const isInCell = outer.isInCell || (!!rows && /^t[dh]$/.test(tagOf(element)));
      visitBlock(element, { ...context, ...(kind && { depth: undefined, ...kind }), block: element, isInCell });
      return;
    }
    const [before = '', after = ''] = element.name === 'q' ? '“”' : flow === 'spaced' && !context.shift ? '  ' : '';
    prose.write(before, context);
    visitChildren(element, context);
    prose.write(after, context);
  }

  function visit(element: Element, outer: Context): void {
    const isLink = element.name === 'a' && element.attributes.href !== undefined;
    const context: Context = { ...outer, ...lookOf(element, outer), isLink: outer.isLink || isLink };
    // A note's mark is often raised by a style sheet that was not saved with the page.
    if (isLink && line.endsInWord() && linksToNote(element)) context.shift ||= '^';
    const formula = formulaIn(element);
    const embedded = embeddedIn(element, !!context.isInCell);
    if (element.name === 'br') line.add('\n');
    else if (!formula && !embedded) visitText(element, outer, context);
    else if (isUnseen(context)) line.omit(' ');
    else if (formula && readFormula) line.addFormula(readFormula(formula));
    else if (embedded?.gap) prose.gap(embedded.gap, element);
    else if (embedded?.text) prose.write(` ${embedded.text} `, context);
    else if (embedded?.text === '') line.addBlank();
  }

  const top: Context = { shift: '', block: root };
  const { children } = prose.gather(() => {
    visit(root, top);
    prose.end(top);
  });
  return { nodes: children, origins: prose.origins };
}
