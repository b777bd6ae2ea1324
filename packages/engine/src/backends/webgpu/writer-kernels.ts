// Every pipeline that an encoder-decoder needs for plain summarizing.
import append from '../../../../../shaders/append.wesl';
import cachedAttention from '../../../../../shaders/cached_attention.wesl';
import channelAttention from '../../../../../shaders/channel_attention.wesl';
import channelMerge from '../../../../../shaders/channel_merge.wesl';
import selectBeams from '../../../../../shaders/select_beams.wesl';
import topMerge from '../../../../../shaders/top_merge.wesl';
import topSlices from '../../../../../shaders/top_slices.wesl';
import type { Model } from '../../models/model.ts';
import type { WeightFormat } from '../../weights/tensor.ts';
import { compileEncoding } from './full-pass.ts';
import { cacheOf, compileAll } from './kernels.ts';
import type { Compile } from './pipelines.ts';
import type { Tuning } from './products.ts';
import { steeringSources } from './relevance.ts';

export async function compileKernels(compile: Compile, format: WeightFormat, model: Model, tuning: Tuning) {
  const { constants, ...cache } = cacheOf(model.heads, format);
  const { LANES, HALF } = constants;
  const [encoding, decoding] = await Promise.all([
    compileEncoding(compile, format, model, tuning),
    compileAll(compile, {
      cachedAttention: [cachedAttention, 'wrrrwwr', constants],
      channelAttention: [channelAttention, 'rrrrrrww', constants],
      channelMerge: [channelMerge, 'rrrrrrw', { LANES }],
      append: [append, 'wr---w', { HALF }],
      topSlices: [topSlices, 'rrrw', {}],
      topMerge: [topMerge, 'rrwwr', {}],
      selectBeams: [selectBeams, 'wwwww', {}],
      ...steeringSources(constants),
    }),
  ]);
  // With `compile`, for the kernels that only adapters and gradients need.
  return { ...encoding, ...decoding, ...cache, compile };
}

export type Kernels = Awaited<ReturnType<typeof compileKernels>>;
