// Look-up tables stay outside onnxruntime, where embeddings and relevance are computed.
import { breathe } from '@gistlens/base/pause';
import type { Embed, Graph } from '../../graph/graph.ts';
import { type AnyModel, graphsOf } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { distinctWeights, type WeightReader, weightReader } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
import { embed, type Tensors } from '../reference/ops.ts';
import type { FormatOf } from './lower-linear.ts';
import type { Constant } from './nodes.ts';

export const productFormat =
  (source: TensorSource): FormatOf =>
  (weight) => {
    const format = source.formatOf?.(weight.source.parts[0].name) ?? source.format;
    return format === 'f16' ? 'f32' : format;
  };

export function embedded(
  { ops }: Graph,
  tensors: Tensors,
  tokens: readonly number[],
  positions: readonly number[],
): Constant {
  return { dims: [tokens.length, ops[0].out.width], data: embed(ops[0] as Embed, tensors, tokens, positions) };
}

/** Reads the tables and keeps them. `read` gives any weight, and reads none of those again. */
export async function tableReader(model: AnyModel, source: TensorSource, work: Work) {
  const stored = weightReader(source, graphsOf(model), work);
  const tables = graphsOf(model).map((graph) => ({ ...graph, ops: graph.ops.slice(0, 1) }));
  const kept = new Map<string, StoredTensor>();
  for (const weight of distinctWeights(model.role === 'writer' ? [model.input, ...tables] : tables)) {
    kept.set(weight.name, await stored(weight));
  }
  const tensors: Tensors = ({ name }) => kept.get(name) as StoredTensor;
  const read: WeightReader = async (weight) => {
    await breathe();
    return kept.get(weight.name) ?? stored(weight);
  };
  return { kept, tensors, read };
}
