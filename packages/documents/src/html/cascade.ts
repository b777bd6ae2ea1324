// Gives a saved page's elements the styles that its own style sheets and attributes declare, as on a desktop screen.
import { compile, type Options } from 'css-select';
import type { CssNode } from 'css-tree';
import parseCss from 'css-tree/parser';
import { parse as parseSelectors, type Selector } from 'css-what';
import { tooLarge } from '../limits.ts';
import { type Element, elementsIn, findAll, textOf } from '../markup.ts';
import { PROPERTIES } from './look.ts';

type Markup = Element | string;

interface Declaration {
  property: string;
  value: string;
  isImportant: boolean;
}

interface Rule {
  matches: (element: Element) => boolean;
  /** Specificity, then order. */
  rank: number;
  declarations: Declaration[];
}

const SCREEN_PIXELS = 1280;
/** Tests of a selector on an element. A news page takes some ten thousand. */
const MOST_TESTS = 20_000_000;
const SHORTHANDS = new Map(
  Object.entries({
    'text-decoration': 'text-decoration-line',
    'list-style': 'list-style-type',
    background: 'background-color',
    transition: 'transition-duration',
    animation: 'animation-name',
    font: 'font-size',
  }),
);
const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

const OPTIONS: Options<Markup, Element> = {
  adapter: {
    isTag: (node): node is Element => typeof node !== 'string' && node.name !== '#document',
    getAttributeValue: ({ attributes }, name) => attributes[name],
    hasAttrib: ({ attributes }, name) => attributes[name] !== undefined,
    getName: ({ name }) => name,
    getChildren: (node) => (typeof node === 'string' ? [] : node.children),
    getParent: ({ parent }) => parent ?? null,
    getSiblings: (node) => (node as Element).parent?.children ?? [node],
    getText: textOf,
    removeSubsets: (nodes) => nodes,
  },
  pseudos: { focus: () => false, 'focus-within': () => false, 'focus-visible': () => false, target: () => false },
};

const childrenOf = (node?: CssNode | null): CssNode[] => (node && 'children' in node && node.children?.toArray()) || [];
const rawOf = (node?: CssNode | null): string => (node?.type === 'Raw' ? node.value.trim() : '');

const declarationsOf = (block: CssNode): Declaration[] =>
  childrenOf(block).flatMap((node) => {
    if (node.type !== 'Declaration') return [];
    const property = SHORTHANDS.get(node.property.toLowerCase()) ?? node.property.toLowerCase();
    const value = rawOf(node.value).toLowerCase();
    return PROPERTIES.includes(property) ? { property, value, isImportant: !!node.important } : [];
  });

const holdsOnScreen = (queries: string): boolean =>
  queries.split(',').some((query) =>
    query.split(/\band\b/i).every((term) => {
      const [, bound, size, unit] = /(min|max)-width: *([\d.]+)(px|r?em)/i.exec(term) ?? [];
      if (!bound) return /^\s*((only )?(screen|all)|not print)?\s*$/i.test(term);
      return Number(size) * (unit === 'px' ? 1 : 16) <= SCREEN_PIXELS === (bound === 'min');
    }),
  );

function specificityOf(selector: readonly Selector[]): number {
  const weigh = (token: Selector): number => {
    if (token.type === 'attribute') return token.name === 'id' && token.ignoreCase === 'quirks' ? 10_000 : 100;
    if (token.type !== 'pseudo') return token.type === 'tag' ? 1 : 0;
    if (!Array.isArray(token.data)) return 100;
    return token.name === 'where' ? 0 : Math.max(...token.data.map(specificityOf));
  };
  return selector.reduce((sum, token) => sum + weigh(token), 0);
}

/** A class, id or tag that an element must have to match, so that it is tested against few rules. */
function keyOf(selector: readonly Selector[]): string {
  const own = selector.slice(selector.findLastIndex(({ type }) => /descendant|child|sibling|adjacent/.test(type)) + 1);
  const named = own.find((token) => token.type === 'attribute' && token.ignoreCase === 'quirks');
  if (named?.type === 'attribute') return named.value;
  return own[0]?.type === 'tag' ? own[0].name.toLowerCase() : '';
}

function rulesOf(root: Element): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  let order = 0;
  function add(node: CssNode): void {
    if (
      node.type === 'Atrule' &&
      (node.name === 'layer' || (node.name === 'media' && holdsOnScreen(rawOf(node.prelude))))
    )
      childrenOf(node.block).forEach(add);
    const declarations = node.type === 'Rule' ? declarationsOf(node.block) : [];
    if (node.type !== 'Rule' || declarations.length === 0) return;
    // Stripes say nothing, and counting each row's place among the others takes long in a long table.
    if (
      /:nth-.*(even|odd|n)\b/.test(rawOf(node.prelude)) &&
      declarations.every(({ property }) => property === 'background-color')
    )
      return;
    try {
      for (const selector of parseSelectors(rawOf(node.prelude))) {
        if (selector.some(({ type }) => type === 'pseudo-element')) continue;
        const [key, rank] = [keyOf(selector), specificityOf(selector) * 1e7 + order++];
        if (!rules.has(key)) rules.set(key, []);
        rules.get(key)?.push({ matches: compile([selector], OPTIONS), rank, declarations });
      }
    } catch {
      // A browser, too, drops a rule whose selector it does not know.
    }
  }
  for (const sheet of findAll(root, ({ name }) => /^(style|noscript|template)$/.test(name))) {
    if (sheet.name === 'style' && holdsOnScreen(sheet.attributes.media ?? ''))
      childrenOf(parseCss(textOf(sheet), RAW)).forEach(add);
  }
  return rules;
}

export function applyStyles(root: Element): void {
  const rules = rulesOf(root);
  let tests = 0;
  function apply(element: Element): void {
    const { id, class: classes = '', style } = element.attributes;
    const keys = new Set(['', element.name, id ?? '', ...classes.split(/\s+/)]);
    const candidates = [...keys].flatMap((key) => rules.get(key) ?? []);
    tests += candidates.length;
    if (tests > MOST_TESTS) throw tooLarge('has too many style rules for its size');
    const matching = candidates.filter(({ matches }) => matches(element)).sort((a, b) => a.rank - b.rank);
    const inline = style ? declarationsOf(parseCss(style, { ...RAW, context: 'declarationList' })) : [];
    const all = [...matching.flatMap(({ declarations }) => declarations), ...inline];
    all.sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
    if (all.length > 0) element.style = Object.fromEntries(all.map(({ property, value }) => [property, value]));
    elementsIn(element).forEach(apply);
  }
  elementsIn(root).forEach(apply);
}
