// Every pipeline that a decoder-only model needs, in the formats that its weights have.
import causalAttention from '../../../../../../shaders/causal_attention.wesl';
import causalMerge from '../../../../../../shaders/causal_merge.wesl';
import causalRotate from '../../../../../../shaders/causal_rotate.wesl';
import type { CausalModel } from '../../../models/model.ts';
import type { WeightFormat } from '../../../weights/tensor.ts';
import { cacheOf, compileAll, compileCommon, type Formats } from '../kernels.ts';
import type { FoldedGraph, Placed } from '../lower.ts';
import type { Compile } from '../pipelines.ts';
import type { Tuning } from '../products.ts';
import { steeringSources } from '../relevance.ts';

/** `nearest` is what the weights as a whole are said to be in. */
export type CausalFormats = Formats & { nearest: WeightFormat };

export async function compileCausal(compile: Compile, formats: CausalFormats, model: CausalModel, tuning: Tuning) {
  const { constants, ...cache } = cacheOf(model.heads, formats.nearest);
  const [common, attention] = await Promise.all([
    compileCommon(compile, formats, tuning),
    compileAll(compile, {
      causalRotate: [causalRotate, 'wrrrwwrr', constants],
      causalAttention: [causalAttention, 'rrrrrww', constants],
      causalMerge: [causalMerge, 'rrrrrw', { LANES: constants.LANES }],
      ...steeringSources(constants),
    }),
  ]);
  return { ...common, ...attention, ...cache, formats };
}

export type CausalKernels = Awaited<ReturnType<typeof compileCausal>>;

/** A decoder-only model that is ready to run. */
export interface CausalResident extends Placed<CausalModel, CausalKernels> {
  prefill: FoldedGraph;
  step: FoldedGraph;
}
