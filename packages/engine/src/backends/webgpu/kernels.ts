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
import { WEIGHT_FORMATS, type WeightFormat } from '../../weights/tensor.ts';
import type { Compile, Pipeline } from './pipelines.ts';
import { compileProducts, type Tuning } from './products.ts';

export async function compileKernels(compile: Compile, format: WeightFormat, headSize: number, tuning: Tuning) {
  // Keys and values in f16 halve a step's reading, and cost less accuracy than any weight format but f32.
  const half = format !== 'f32';
  const HALF = Number(half);
  const LANES = headSize / 8;
  const sources = {
    embed: [embed, 'rrrrw', { FORMAT: WEIGHT_FORMATS.indexOf(format) }],
    norm: [norm, 'rrrw', {}],
    fullAttention: [fullAttention, '-rrrw', { LANES }],
    cachedAttention: [cachedAttention, 'wrrrwwr', { LANES, HALF }],
    channelAttention: [channelAttention, 'rrrrrrww', { LANES, HALF }],
    channelMerge: [channelMerge, 'rrrrrrw', { LANES }],
    poolValues: [poolValues, 'rrrw', { LANES, HALF }],
    append: [append, 'wr---w', { HALF }],
    relevance: [relevance, 'rrwww', {}],
    topSlices: [topSlices, 'rrrw', {}],
    topMerge: [topMerge, 'rrwwr', {}],
    selectBeams: [selectBeams, 'wwwww', {}],
  } as const;
  const [product, ...compiled] = await Promise.all([
    compileProducts(compile, tuning, format),
    ...Object.entries(sources).map(async ([name, [code, bindings, constants]]) => [
      name,
      await compile({ name, code, bindings }, constants),
    ]),
  ]);
  return {
    ...(Object.fromEntries(compiled) as Record<keyof typeof sources, Pipeline>),
    product,
    /** For the kernels that only adapters and gradients need, and the format that those read weights in. */
    compile,
    format,
    /** Of one cached key or value. */
    cacheValueBytes: half ? 2 : 4,
    /** Of lib/attention. */
    teams: 64 / LANES,
  };
}

export type Kernels = Awaited<ReturnType<typeof compileKernels>>;
