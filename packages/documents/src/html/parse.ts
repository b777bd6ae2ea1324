// HTML to styled elements, with a parser that runs nothing and fetches nothing.
import { Parser } from 'htmlparser2';
import { checkCharacters, checkNesting, MAX_NESTING, tooLarge } from '../limits.ts';
import { closest, type Element, names } from '../markup.ts';
import { applyStyles } from './cascade.ts';
import { BLOCKS } from './roles.ts';

const STYLING = names('font b i u s em strong small big tt strike nobr');
const LIST_BOUNDS = names('ul ol menu dl table');
const TABLE_BOUNDS = names('table');
/** For an opening tag: the elements that it ends, and those beyond which it does not look for them. */
const ENDS = new Map([
  ['li', [names('li'), LIST_BOUNDS]],
  ...['dt', 'dd'].map((name) => [name, [names('dt dd'), LIST_BOUNDS]] as const),
  ...['td', 'th'].map((name) => [name, [names('td th'), TABLE_BOUNDS]] as const),
  ['tr', [names('tr'), TABLE_BOUNDS]],
  ...['tbody', 'tfoot'].map((name) => [name, [names('thead tbody tr'), TABLE_BOUNDS]] as const),
  ['a', [names('a'), BLOCKS]],
]);
const ENDS_PARAGRAPH = [names('p'), new Set([...BLOCKS, 'button', 'object'])];

/** The parser ends an unclosed element only when nothing is open within it. A browser looks further. */
function parentFor(name: string, current: Element): Element {
  const [ended, bounds] = ENDS.get(name) ?? (BLOCKS.has(name) ? ENDS_PARAGRAPH : []);
  const open = ended && closest(current, (element) => ended.has(element.name) || bounds.has(element.name));
  return (open && ended.has(open.name) && open.parent) || current;
}

function depthOf(element: Element): number {
  return element.parent ? depthOf(element.parent) + 1 : 0;
}

export function parseHtml(html: string, mostElements = Number.POSITIVE_INFINITY): Element {
  const root: Element = { name: '#document', attributes: {}, children: [] };
  const opened: Element[] = [];
  let current = root;
  let [count, characters] = [0, 0];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++count > mostElements) throw tooLarge(`has more than ${mostElements} elements`);
        const name = tag.replace(/^(m|mml|math):/, '');
        let parent = parentFor(name, current);
        // Old pages open a font for each line and never close one.
        if (STYLING.has(name) && depthOf(parent) > MAX_NESTING / 2)
          parent = closest(parent, (element) => !STYLING.has(element.name)) ?? root;
        current = { name, attributes, children: [], parent };
        checkNesting(depthOf(current));
        parent.children.push(current);
        opened.push(current);
      },
      ontext(text) {
        if (current.name !== 'script' && current.name !== 'style') characters += text.trim().length;
        checkCharacters(characters);
        const { children } = current;
        children.push(typeof children.at(-1) === 'string' ? children.pop() + text : text);
      },
      onclosetag() {
        const element = opened.pop();
        current = closest(current, (open) => open === element)?.parent ?? current;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  applyStyles(root);
  return root;
}
