// The pipelines that every role needs. A model's are all compiled at load, so that no call waits for one.
import embed from '../../../../../shaders/embed.wesl';
import norm from '../../../../../shaders/norm.wesl';
import type { Heads } from '../../graph/graph.ts';
import { STORED_FORMATS, type StoredFormat, type WeightFormat } from '../../weights/tensor.ts';
import type { Compile, Pipeline } from './pipelines.ts';
import { compileProducts, type Tuning } from './products.ts';

type Sources = Record<string, readonly [code: string, bindings: string, constants: Record<string, number>]>;

export async function compileAll<S extends Sources>(compile: Compile, sources: S) {
  const compiled = Object.entries(sources).map(async ([name, [code, bindings, constants]]) => [
    name,
    await compile({ name, code, bindings }, constants),
  ]);
  return Object.fromEntries(await Promise.all(compiled)) as Record<keyof S, Pipeline>;
}

/** Of lib/attention: the invocations that share a head, and how many such teams make a workgroup. */
export const lanesOf = ({ size }: Heads): number => size / 8;
export const teamsOf = (heads: Heads): number => 64 / lanesOf(heads);

/** Keys and values in f16 halve a step's reading, and cost less accuracy than any weight format but f32. */
export function cacheOf(heads: Heads, format: WeightFormat) {
  const half = format !== 'f32';
  return {
    /** Of the kernels that read or write a cache. */
    constants: { LANES: lanesOf(heads), HALF: Number(half) },
    /** Of one cached key or value. */
    cacheValueBytes: half ? 2 : 4,
    teams: teamsOf(heads),
  };
}

/** Those that a model's table of embeddings and its products' weights are in. */
export interface Formats {
  table: StoredFormat;
  products: readonly StoredFormat[];
}

export async function compileCommon(compile: Compile, { table, products }: Formats, tuning: Tuning) {
  const [byFormat, others] = await Promise.all([
    Promise.all(products.map((format) => compileProducts(compile, tuning, format))),
    compileAll(compile, {
      embed: [embed, 'rrrrw', { FORMAT: STORED_FORMATS.indexOf(table) }],
      norm: [norm, 'rrrw', {}],
    }),
  ]);
  return { ...others, product: (rows: number, format: StoredFormat) => byFormat[products.indexOf(format)](rows) };
}

export type CommonKernels = Awaited<ReturnType<typeof compileCommon>>;
