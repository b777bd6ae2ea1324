// Tells a page's article from the site's furniture around it. Furniture's prose is kept, as asides; only its lists of
// links, its pictures and its scraps go. So a wrong guess costs a general summary some text, and a focus none.
import { closest, type Element, elementsIn, textOf } from '../markup.ts';
import { SENTENCE_END } from '../passages.ts';
import type { Gap, Node, Paragraph } from '../tree.ts';
import type { Origin } from './prose.ts';

const words = (list: string) => new RegExp(`(?<![a-z])(${list.replaceAll(' ', '|')})s?(?![a-z])`);
const FURNITURE = words(
  'aside sidebar rail footer contentinfo masthead banner complementary menu nav navbar navigation breadcrumb comment ' +
    'disqus related recommended popular trending teaser promo ad advert advertisement sponsored share sharing social ' +
    'newsletter subscribe signup login cookie consent popup toolbar skip',
);
/** Within an article, most of those words may as well name its subject. */
const INSERTS = words('ad advert advertisement promo newsletter sharetools sharedaddy');
const CALL_OUTS = words('note alert warning caution danger important admonition callout correction footnote endnote');
/** The article is the innermost element that holds this much of a page's prose. */
const ARTICLE_SHARE = 0.6;
/** Prose counts this much for each element around it that is named as furniture, so that comments do not win. */
const FURNITURE_WEIGHT = 0.2;
/** With more of its text in links, a part of a page is there to lead elsewhere. */
const LINK_SHARE = 0.33;

type Origins = ReadonlyMap<Paragraph | Gap, Origin>;
type Place = 'article' | 'beside' | 'furniture';

const wordsOf = (...hints: (string | undefined)[]): string =>
  hints
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();

/** A section's id or class is often made from its heading, as "related-work" is, and then says nothing of its place. */
function namesOf(element: Element): string {
  const { name, attributes } = element;
  const [first] = elementsIn(element);
  const slug = /^h\d$/.test(first?.name)
    ? wordsOf(textOf(first))
        .match(/[a-z]+/g)
        ?.slice(0, 9)
    : undefined;
  const own = wordsOf(attributes.class, /^(section|h\d)$/.test(name) ? '' : attributes.id);
  return `${name} ${attributes.role} ${slug && slug.length > 1 ? own.replace(new RegExp(slug.join('.?'), 'g'), '') : own}`;
}

const isLandmark = ({ name, attributes }: Element): boolean => /^(article|main)$/.test(attributes.role ?? name);

function measure(origins: Origins) {
  const sizes = new Map<Element, { prose: number; linked: number; own: number }>();
  const weights = new Map<Element, number>();
  function weightOf(element?: Element): number {
    if (!element || element.name === 'body') return 1;
    const weight =
      weights.get(element) ?? weightOf(element.parent) * (FURNITURE.test(namesOf(element)) ? FURNITURE_WEIGHT : 1);
    weights.set(element, weight);
    return weight;
  }
  for (const [node, { element, linked, own }] of origins) {
    const prose =
      node.type === 'paragraph' && !node.kind ? own * weightOf(element) * (SENTENCE_END.test(node.text) ? 1 : 0.2) : 0;
    for (let outer: Element | undefined = element; outer; outer = outer.parent) {
      const size = sizes.get(outer) ?? { prose: 0, linked: 0, own: 0 };
      sizes.set(outer, { prose: size.prose + prose, linked: size.linked + linked, own: size.own + own });
    }
  }
  return sizes;
}

function isScrap(text: string): boolean {
  const count = Math.max(text.split(' ').length, text.length / 8);
  if (/\b(not|no|never)\b/i.test(text)) return false;
  return count < (!SENTENCE_END.test(text) ? 8 : /\d/.test(text) ? 3 : 5);
}

export function markFurniture(nodes: readonly Node[], root: Element, origins: Origins): Node[] {
  const sizes = measure(origins);
  const least = ARTICLE_SHARE * (sizes.get(root)?.prose ?? 0);
  let core = root;
  for (let inner: Element | string | undefined = root; typeof inner === 'object'; ) {
    core = inner;
    inner = core.children.find(
      (node) => typeof node !== 'string' && node.name !== 'p' && (sizes.get(node)?.prose ?? 0) > least,
    );
  }
  const article = closest(core, isLandmark) ?? core;
  const places = new Map<Element, Place>([[article, 'article']]);
  for (let outer = article.parent; outer; outer = outer.parent) places.set(outer, 'beside');
  for (let outer = core; outer !== article; outer = outer.parent ?? article) places.set(outer, 'article');
  // With no element of its own, an article is the body's children, and has its furniture among them.
  const isWholePage = /^(#document|html|body)$/.test(article.name);
  if (isWholePage) places.set(article, 'beside');

  function decide(element: Element, outer: Place): Place {
    const named = namesOf(element);
    const { linked = 0, own = 0 } = sizes.get(element) ?? {};
    const leadsAway = linked > LINK_SHARE * (linked + own);
    if (element.name === 'h1' && outer === 'beside') return 'article';
    if (CALL_OUTS.test(named) && !leadsAway && !/cookie|consent/.test(named)) return 'article';
    if (outer === 'furniture') return outer;
    const isNamed =
      outer === 'beside' || leadsAway ? FURNITURE.test(named) : INSERTS.test(wordsOf(element.attributes.class));
    // An article's own lists and tables may be full of links, but a page's main region also holds boxes of them.
    const isBesideText =
      outer === 'beside'
        ? leadsAway && !isWholePage
        : article.name !== 'article' && linked > 3 * own && !closest(element, (each) => each === core);
    const isBox =
      /^(div|aside|section)$/.test(element.name) || (outer === 'beside' && /^(ul|table)$/.test(element.name));
    return isNamed || (isBox && isBesideText) ? 'furniture' : outer;
  }

  function placeOf(element: Element): Place {
    const place = places.get(element) ?? decide(element, element.parent ? placeOf(element.parent) : 'beside');
    places.set(element, place);
    return place;
  }

  const kept = new Set<string>();
  /** A cell keeps even a scrap, which its headers give a meaning. */
  function sift(node: Node, isInCell: boolean): Node[] {
    const all = (children: Node[], inCell = isInCell) => children.flatMap((each) => sift(each, inCell));
    if (node.type === 'table')
      return [
        { ...node, rows: node.rows.map((row) => row.map((cell) => ({ ...cell, children: all(cell.children, true) }))) },
      ];
    if ('children' in node) return [{ ...node, children: all(node.children) }];
    const origin = origins.get(node);
    if (!origin || placeOf(origin.element) !== 'furniture') return [node];
    if (node.type === 'gap' || origin.own === 0) return [];
    // The entries of a list, and a sentence set aside, are short by nature.
    const isRemark =
      (origin.element.name === 'li' && origin.linked === 0) ||
      (SENTENCE_END.test(node.text) && closest(origin.element, ({ name }) => name === 'aside'));
    if (!isInCell && (kept.has(node.text) || (!isRemark && isScrap(node.text)))) return [];
    kept.add(node.text);
    return [{ type: 'paragraph', text: node.text, kind: 'aside' }];
  }

  return nodes.flatMap((node) => sift(node, false));
}
