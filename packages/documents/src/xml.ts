// XML to elements, piece by piece, without namespaces. No entity that a file defines is expanded, and nothing is fetched.
import { Parser } from 'htmlparser2';
import { checkNesting, MAX_XML_ELEMENTS, tooLarge } from './limits.ts';
import type { Element } from './markup.ts';
import type { Pause } from './reader.ts';

/**
 * Called as each element closes. If it returns true, it has taken what it needs, and the children are let go. With
 * `drop`, so is the element.
 */
export type Fold = (element: Element) => boolean | 'drop';

/** What of a format's XML is worth holding. */
export interface Dialect {
  /** Elements that are passed over with all that they hold. */
  skipped?: ReadonlySet<string>;
  /** The elements whose text is kept. Default: all. */
  holdText?: ReadonlySet<string>;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The outermost element. */
export async function parseXml(
  pieces: readonly Uint8Array[],
  pause: Pause,
  dialect: Dialect = {},
  fold?: Fold,
): Promise<Element | undefined> {
  const root: Element = { name: '', attributes: {}, children: [] };
  let current = root;
  /** For each open element, how many were held before it. */
  const heldBefore: number[] = [];
  let [held, skipped] = [0, 0];
  const parser = new Parser(
    {
      onopentag(tag, written) {
        checkNesting(heldBefore.push(held));
        if (skipped > 0 || dialect.skipped?.has(local(tag))) return void skipped++;
        if (++held > MAX_XML_ELEMENTS) throw tooLarge(`has more than ${MAX_XML_ELEMENTS} paragraphs and cells`);
        const attributes: Element['attributes'] = {};
        // A slide has both an `id` and an `r:id`, in either order.
        for (const key in written) if (key.includes(':') || !attributes[key]) attributes[local(key)] = written[key];
        current = { name: local(tag), attributes, children: [], parent: current };
        current.parent?.children.push(current);
      },
      ontext(text) {
        if (skipped > 0 || dialect.holdText?.has(current.name) === false) return;
        const { children } = current;
        children.push(typeof children.at(-1) === 'string' ? children.pop() + text : text);
      },
      onclosetag() {
        const before = heldBefore.pop() ?? 0;
        if (skipped > 0) return void skipped--;
        const folded = fold?.(current);
        if (folded === 'drop') {
          current.parent?.children.pop();
          held = before;
        } else if (folded) {
          Object.assign(current, { children: [], attributes: {} });
          held = before + 1;
        }
        current = current.parent ?? root;
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[pieces[0]?.[0]]);
  for (const piece of pieces) {
    parser.write(decoder.decode(piece, { stream: true }));
    await pause();
  }
  if (heldBefore.length > 0) throw new Error('its text breaks off');
  return root.children.find((node) => typeof node !== 'string');
}
