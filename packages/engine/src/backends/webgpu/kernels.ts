// Every pipeline that plain summarizing needs. They are all compiled at load, so that no such call waits for one.
import append from '../../../../../shaders/append.wesl';
import cachedAttention from '../../../../../shaders/cached_attention.wesl';
import channelAttention from '../../../../../shaders/channel_attention.wesl';
import channelMerge from '../../../../../shaders/channel_merge.wesl';
import embed from '../../../../../shaders/embed.wesl';
import fullAttention from '../../../../../shaders/full_attention.wesl';
import norm from '../../../../../shaders/norm.wesl';
import poolValues from '../../../../../shaders/pool_values.wesl';
import relevance from '../../../../../shaders/relevance.wesl';
import selectBeams from '../../../../../shaders/select_beams.wesl';
import topMerge from '../../../../../shaders/top_merge.wesl';
import topSlices from '../../../../../shaders/top_slices.wesl';
import { type Heads, headsIn } from '../../graph/graph.ts';
import type { AnyModel, Model } from '../../models/model.ts';
import { WEIGHT_FORMATS, type WeightFormat } from '../../weights/tensor.ts';
import type { Compile, Pipeline } from './pipelines.ts';
import { compileProducts, type Tuning } from './products.ts';

type Sources = Record<string, readonly [code: string, bindings: string, constants: Record<string, number>]>;

async function compileAll<S extends Sources>(compile: Compile, sources: S) {
  const compiled = Object.entries(sources).map(async ([name, [code, bindings, constants]]) => [
    name,
    await compile({ name, code, bindings }, constants),
  ]);
  return Object.fromEntries(await Promise.all(compiled)) as Record<keyof S, Pipeline>;
}

/** Of lib/attention: the invocations that share a head, and how many such teams make a workgroup. */
const lanesOf = ({ size }: Heads) => size / 8;
export const teamsOf = (heads: Heads): number => 64 / lanesOf(heads);

/** Those of a model's `encode` graph. */
export async function compileEncoding(compile: Compile, format: WeightFormat, { encode }: AnyModel, tuning: Tuning) {
  const attention = (heads: Heads) => [fullAttention, '-rrrw', { LANES: lanesOf(heads) }] as const;
  const [product, others, bySize] = await Promise.all([
    compileProducts(compile, tuning, format),
    compileAll(compile, {
      embed: [embed, 'rrrrw', { FORMAT: WEIGHT_FORMATS.indexOf(format) }],
      norm: [norm, 'rrrw', {}],
    }),
    compileAll(
      compile,
      Object.fromEntries(headsIn(encode).map((heads) => [`fullAttention${heads.size}`, attention(heads)])),
    ),
  ]);
  return {
    ...others,
    product,
    fullAttention: ({ size }: Heads) => bySize[`fullAttention${size}`],
    /** For the kernels that only adapters and gradients need, and the format that those read weights in. */
    compile,
    format,
  };
}

export async function compileKernels(compile: Compile, format: WeightFormat, model: Model, tuning: Tuning) {
  // Keys and values in f16 halve a step's reading, and cost less accuracy than any weight format but f32.
  const half = format !== 'f32';
  const HALF = Number(half);
  const LANES = lanesOf(model.heads);
  const [encoding, decoding] = await Promise.all([
    compileEncoding(compile, format, model, tuning),
    compileAll(compile, {
      cachedAttention: [cachedAttention, 'wrrrwwr', { LANES, HALF }],
      channelAttention: [channelAttention, 'rrrrrrww', { LANES, HALF }],
      channelMerge: [channelMerge, 'rrrrrrw', { LANES }],
      poolValues: [poolValues, 'rrrw', { LANES, HALF }],
      append: [append, 'wr---w', { HALF }],
      relevance: [relevance, 'rrwww', {}],
      topSlices: [topSlices, 'rrrw', {}],
      topMerge: [topMerge, 'rrwwr', {}],
      selectBeams: [selectBeams, 'wwwww', {}],
    }),
  ]);
  return {
    ...encoding,
    ...decoding,
    /** Of one cached key or value. */
    cacheValueBytes: half ? 2 : 4,
    teams: teamsOf(model.heads),
  };
}

export type EncodingKernels = Awaited<ReturnType<typeof compileEncoding>>;
export type Kernels = Awaited<ReturnType<typeof compileKernels>>;
