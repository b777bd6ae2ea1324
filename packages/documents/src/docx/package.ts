// The parts of an Office file (ECMA-376 part 2), found by their relationships and parsed as XML.
import { Parser } from 'htmlparser2';
import { checkNesting, MAX_XML_ELEMENTS, tooLarge } from '../limits.ts';
import { child, type Element, findAll, names } from '../markup.ts';
import type { Pause } from '../reader.ts';
import type { Zip } from '../unzip.ts';

export interface Relationship {
  id: string;
  /** The last word of its address, which the strict and the transitional format share. */
  type: string;
  path: string;
}

/** Called as each element closes. If it returns true, it has taken what it needs, and the children are let go. */
export type Fold = (element: Element) => boolean;

/** Old formatting, and the second copy of a drawing that is kept for older programs. */
const SKIPPED = names(
  'pPrChange rPrChange tblPrChange trPrChange tcPrChange sectPrChange numberingChange Fallback tabs',
);
const HOLD_TEXT = names('t delText instrText');

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The `val` of the element that a path leads to. */
export const valueAt = (parent: Element | undefined, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

/** A switch is on by being there, unless it says otherwise. */
export const isOn = (element?: Element): boolean | undefined =>
  element && !/^(0|false|off|none)$/.test(element.attributes.val ?? '');

async function parseXml(pieces: readonly Uint8Array[], pause: Pause, fold?: Fold): Promise<Element> {
  const root: Element = { name: '', attributes: {}, children: [] };
  let current = root;
  /** For each open element, how many were held before it. */
  const heldBefore: number[] = [];
  let [held, skipped] = [0, 0];
  const parser = new Parser(
    {
      onopentag(tag, written) {
        checkNesting(heldBefore.push(held));
        if (skipped > 0 || SKIPPED.has(local(tag))) return void skipped++;
        if (++held > MAX_XML_ELEMENTS) throw tooLarge(`has more than ${MAX_XML_ELEMENTS} paragraphs and cells`);
        const attributes: Element['attributes'] = {};
        for (const key in written) attributes[local(key)] = written[key];
        current = { name: local(tag), attributes, children: [], parent: current };
        current.parent?.children.push(current);
      },
      ontext: (text) => skipped === 0 && HOLD_TEXT.has(current.name) && current.children.push(text),
      onclosetag() {
        const before = heldBefore.pop() ?? 0;
        if (skipped > 0) return void skipped--;
        if (fold?.(current)) {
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
  return root;
}

export function openPackage(zip: Zip, pause: Pause) {
  async function xml(path?: string, fold?: Fold): Promise<Element | undefined> {
    const pieces = path === undefined ? undefined : await zip(path);
    return pieces && (await parseXml(pieces, pause, fold)).children.find((node) => typeof node !== 'string');
  }
  return {
    /** A part's outermost element. */
    xml,
    async bytes(path: string): Promise<Uint8Array | undefined> {
      const pieces = (await zip(path)) as Uint8Array<ArrayBuffer>[] | undefined;
      return pieces && new Uint8Array(await new Blob(pieces).arrayBuffer());
    },
    /** Those of a part, or with '' those of the package. What lies outside the file is never among them. */
    async relationships(path: string): Promise<Relationship[]> {
      const list = await xml(path.replace(/[^/]*$/, '_rels/$&.rels'));
      return findAll(list, ({ attributes }) => attributes.TargetMode !== 'External').map(({ attributes }) => {
        const { Id: id = '', Type = '', Target = '' } = attributes;
        const steps: string[] = [];
        for (const step of (/^[/\\]/.test(Target) ? Target : `${path}/../${Target}`).split(/[/\\]/)) {
          if (step === '..') steps.pop();
          else if (step && step !== '.') steps.push(step.replaceAll('%20', ' '));
        }
        return { id, type: Type.slice(Type.lastIndexOf('/') + 1), path: steps.join('/') };
      });
    },
  };
}

export type Package = ReturnType<typeof openPackage>;
