// Reads an element of a live page by the rules of the HTML reader, with the browser as its parser and its cascade.
import type { SourceDocument } from '@gistlens/summarizer/types';
import { assemble } from '../assemble.ts';
import type { Element as Markup } from '../markup.ts';
import { symbolFont } from '../symbol-font.ts';
import { PROPERTIES } from './look.ts';
import { walk } from './walk.ts';

/** What is drawn within an element: its open shadow root, or what a slot was given. */
function shownIn(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** What attributes do not keep up with: a visitor's answers, and the size at which a picture is drawn. */
function stateOf(element: Element): Markup['attributes'] {
  const flag = (isOn: boolean) => (isOn ? '' : undefined);
  if (element instanceof HTMLInputElement) return { value: element.value, checked: flag(element.checked) };
  if (element instanceof HTMLOptionElement) {
    // A list shows its first option until somebody chooses.
    return {
      selected: flag(
        element.selected && (element.index > 0 || !!element.closest('select')?.querySelector('[selected]')),
      ),
    };
  }
  if (!element.matches('img, svg, iframe, canvas') || (element instanceof HTMLImageElement && !element.naturalWidth))
    return {};
  const { width, height } = element.getBoundingClientRect();
  return { width: String(width), height: String(height) };
}

function copy(element: Element, parent?: Markup): Markup {
  const computed = getComputedStyle(element);
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const markup: Markup = {
    name: element.localName,
    attributes: { ...attributes, ...stateOf(element) },
    style: Object.fromEntries(
      PROPERTIES.map((property) => [property, computed.getPropertyValue(property) || undefined]),
    ),
    children: element instanceof HTMLTextAreaElement ? [element.value] : [],
    parent,
  };
  if (markup.children.length > 0 || (parent && element.localName === 'gist-lens')) return markup;
  for (const node of shownIn(element)) {
    if (node instanceof Text) markup.children.push(node.data);
    else if (node instanceof Element) markup.children.push(copy(node, markup));
  }
  return markup;
}

const hasSymbolFont = ({ style, children }: Markup): boolean =>
  !!symbolFont(style?.['font-family']?.split(',')[0]) ||
  children.some((child) => typeof child !== 'string' && hasSymbolFont(child));

const hasFormula = ({ name, children }: Markup): boolean =>
  name === 'math' || children.some((child) => typeof child !== 'string' && hasFormula(child));

/** A site that names a part of its page has told which is the article, so furniture is sought only in a whole page. */
export async function readElement(element: Element): Promise<SourceDocument> {
  const root = copy(element);
  const { nodes, origins } = walk(
    root,
    hasSymbolFont(root) ? (await import('../symbols.ts')).fromSymbolFont : (text) => text,
    hasFormula(root) ? (await import('../math/mathml.ts')).readMathml : undefined,
  );
  if (!element.matches('html, body')) return assemble(nodes);
  return assemble((await import('./article.ts')).markFurniture(nodes, root, origins));
}
