// The parts of a zipped document, parsed as XML. Office's (ECMA-376 part 2) are found by their relationships.
import { type Element, findAll } from '../markup.ts';
import type { Box } from '../pdf/geometry.ts';
import type { Pause } from '../reader.ts';
import type { PictureFile } from '../tree.ts';
import { whole, type Zip } from '../unzip.ts';
import { type Dialect, type Fold, parseXml } from '../xml.ts';

export interface Relationship {
  id: string;
  /** The last word of its address, which the strict and the transitional format share. */
  type: string;
  path: string;
}

/** Where an address that is written in the part at `from` leads. */
export function resolve(from: string, address: string): string {
  const steps: string[] = [];
  for (const step of (/^[/\\]/.test(address) ? address : `${from}/../${address}`).split(/[/\\]/)) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step.replaceAll('%20', ' '));
  }
  return steps.join('/');
}

export function openParts(zip: Zip, pause: Pause, dialect?: Dialect) {
  async function xml(path?: string, fold?: Fold): Promise<Element | undefined> {
    const pieces = path === undefined ? undefined : await zip(path);
    return pieces && parseXml(pieces, pause, dialect, fold);
  }
  async function bytes(path: string): Promise<Uint8Array | undefined> {
    const pieces = await zip(path);
    return pieces && whole(pieces);
  }
  return {
    /** A part's outermost element. */
    xml,
    bytes,
    picture: (path?: string, crop?: Box): PictureFile | undefined =>
      path ? { key: JSON.stringify([path, crop]), load: () => bytes(path), crop } : undefined,
    /** Those of a part, or with '' those of the package. What lies outside the file is never among them. */
    async relationships(path: string): Promise<Relationship[]> {
      const list = await xml(path.replace(/[^/]*$/, '_rels/$&.rels'));
      return findAll(list, ({ attributes }) => attributes.TargetMode !== 'External').map(({ attributes }) => {
        const { Id: id = '', Type = '', Target = '' } = attributes;
        return { id, type: Type.slice(Type.lastIndexOf('/') + 1), path: resolve(path, Target) };
      });
    },
  };
}

export type Package = ReturnType<typeof openParts>;

export const pathOf = (related: readonly Relationship[], type: string): string | undefined =>
  related.find((each) => each.type === type)?.path;

export const pathsById = (related: readonly Relationship[]): Map<string | undefined, string> =>
  new Map(related.map(({ id, path }) => [id, path]));
