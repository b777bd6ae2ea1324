// Parsed HTML or XML as plain data, whether it came from a file or from a live page.

export interface Element {
  /** Without a namespace prefix, as are the attributes' names in XML. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
  parent?: Element;
  /** CSS properties with their values, as declared in a file or as computed on a page. */
  style?: Record<string, string | undefined>;
}

export const names = (list: string): Set<string> => new Set(list.split(' '));

export const elementsIn = (parent?: Element, name?: string): Element[] =>
  (parent?.children ?? []).filter((node): node is Element => typeof node !== 'string' && (!name || node.name === name));

/** The element that a path of names leads to. */
export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((at, name) => at?.children.find((node): node is Element => (node as Element).name === name), parent);

/** The outermost elements below `parent` that pass the test. */
export function findAll(parent: Element | undefined, test: (element: Element) => boolean, found: Element[] = []) {
  for (const element of elementsIn(parent)) {
    if (test(element)) found.push(element);
    else findAll(element, test, found);
  }
  return found;
}

export const find = (parent: Element | undefined, name: string): Element | undefined =>
  findAll(parent, (element) => element.name === name)[0];

/** The element itself, or the nearest around it, that passes the test. */
export function closest(start: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  let element = start;
  while (element && !test(element)) element = element.parent;
  return element;
}

export const textOf = (node: Element | string = ''): string =>
  typeof node === 'string' ? node : node.children.map((each) => textOf(each)).join('');
