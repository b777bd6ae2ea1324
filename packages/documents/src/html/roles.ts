// What an element is to a reader, by its tag, its ARIA role and the classes that well-known programs write.
import { closest, type Element, elementsIn, findAll, names, textOf } from '../markup.ts';
import type { Paragraph } from '../tree.ts';

export const BLOCKS = names(
  'p div section article main aside header footer nav address blockquote ul ol menu li dl dt dd table tr td th figure ' +
    'figcaption caption pre h1 h2 h3 h4 h5 h6 hr details summary dialog form fieldset legend center hgroup body',
);
const UNSEEN = names('script style noscript title datalist rt rp map gist-lens');
const CONTROLS = names('nav button menubar toolbar search tablist');
const ROLES = new Map(
  Object.entries({
    navigation: 'nav',
    menu: 'nav',
    grid: 'table',
    treegrid: 'table',
    row: 'tr',
    cell: 'td',
    gridcell: 'td',
    columnheader: 'th',
    rowheader: 'th',
    list: 'ul',
    listitem: 'li',
    term: 'dt',
    definition: 'dd',
    heading: 'h2',
    ...Object.fromEntries([...names('table blockquote button menubar toolbar search')].map((role) => [role, role])),
  }),
);

/** The tag that the element acts as. */
export const tagOf = ({ name, attributes }: Element): string =>
  (/^(h\d|ol|th)$/.test(name) ? undefined : ROLES.get(attributes.role ?? '')) ?? name;

const isHeading = (element: Element): boolean => /^(h[1-6]|summary|legend|dt)$/.test(tagOf(element));

/** Scripts and the like, navigation and controls. */
export function isNotContent(element: Element): boolean {
  const tag = tagOf(element);
  if (tag === 'template') return !element.attributes.shadowrootmode;
  if (!CONTROLS.has(tag) || /^(checkbox|radio|switch)$/.test(element.attributes.role ?? '')) return UNSEEN.has(tag);
  // An accordion's headings are buttons, and a menu that is never closed takes in the rest of its page.
  if (tag === 'button')
    return !closest(element, (outer) => isHeading(outer) || tagOf(outer) === 'th') && !isAccordion(element);
  return findAll(element, (inner) => inner.name === 'main' || inner.attributes.role === 'tabpanel').length === 0;
}

const isAccordion = (button: Element): boolean =>
  button.attributes['aria-expanded'] !== undefined && textOf(button).trim().endsWith('?');

export const isNoteMark = (element: Element): boolean =>
  (element.attributes.role === 'doc-noteref' ||
    (element.name === 'sup' && /\b(reference|footnote)/.test(element.attributes.class ?? ''))) &&
  textOf(element).trim().length < 12;

export const linksToNote = ({ attributes, children: [text, ...rest] }: Element): boolean =>
  !!attributes.href?.includes('#') && rest.length === 0 && typeof text === 'string' && /^\d{1,3}$/.test(text);

/** Gmail wraps the line "On Monday, Ann wrote:" together with the block quote, and a forwarded mail without one. */
export const isQuote = (element: Element): boolean =>
  (tagOf(element) === 'blockquote' && element.attributes.role !== 'note') ||
  (/\b(gmail_quote|yahoo_quoted)\b/.test(element.attributes.class ?? '') &&
    findAll(element, ({ name }) => name === 'blockquote').length === 0);

export function kindOf(element: Element): Pick<Paragraph, 'kind' | 'depth'> | undefined {
  const tag = tagOf(element);
  const { class: classes = '', role = '', 'aria-level': level } = element.attributes;
  if (/^h[1-6]$/.test(tag))
    return { kind: 'heading', depth: Math.max(1, Number.parseInt(level ?? '', 10) || Number(tag[1])) };
  if (isHeading(element)) return { kind: 'heading' };
  if (tag === 'pre') return { kind: 'code' };
  if (/caption(\s|$)/i.test(`${tag} ${classes} ${role}`)) return { kind: 'caption' };
  return /(^|\s)(references|doc-bibliography)(\s|$)/.test(`${classes} ${role}`) ? { kind: 'references' } : undefined;
}

/** KaTeX, MathJax and Wikipedia draw a formula with spans or a picture, and hide its MathML beside the drawing. */
export function formulaIn(element: Element): Element | undefined {
  if (element.name === 'math') return element;
  const inner = elementsIn(element);
  if (inner.length !== 2 || element.children.some((node) => typeof node === 'string' && node.trim())) return undefined;
  const [spoken, ...others] = inner.filter(({ attributes }) => attributes['aria-hidden'] !== 'true');
  const [formula, ...rest] = others.length > 0 ? [] : elementsIn(spoken);
  return formula?.name === 'math' && rest.length === 0 && textOf(spoken).trim() === textOf(formula).trim()
    ? formula
    : undefined;
}
