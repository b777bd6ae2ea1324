// Reads a graph's weights from their stored tensors, one at a time, so that a backend never holds the whole checkpoint.
import type { Work } from '../backends/backend.ts';
import { type Graph, type Weight, weightsOf } from '../graph/graph.ts';
import { quantize, storedBytes } from './formats.ts';
import type { StoredTensor, TensorSource } from './tensor.ts';

export type WeightReader = (weight: Weight) => Promise<StoredTensor>;

function join(parts: StoredTensor[], { rows, columns }: Weight): StoredTensor {
  if (parts.length === 1) return parts[0];
  const { format } = parts[0];
  const joined = (field: 'data' | 'scales') => {
    const bytes = new Uint8Array(storedBytes({ format, rows, columns })[field]);
    let offset = 0;
    for (const part of parts) {
      bytes.set(part[field], offset);
      offset += part[field].length;
    }
    return bytes;
  };
  return { format, rows, columns, data: joined('data'), scales: joined('scales') };
}

/** Each weight of the graphs once, although several ops may use it. */
export function distinctWeights(graphs: readonly Graph[]): Weight[] {
  return [...new Map(graphs.flatMap(weightsOf).map((weight) => [weight.name, weight])).values()];
}

/** The reader reports progress towards having read each weight of `graphs` once. */
export function weightReader(
  source: Pick<TensorSource, 'read'>,
  graphs: readonly Graph[],
  work: Work = {},
): WeightReader {
  const total = distinctWeights(graphs).reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  let done = 0;
  return async (weight) => {
    work.signal?.throwIfAborted();
    work.onProgress?.(done / total);
    done += weight.rows * weight.columns;
    if ('compute' in weight.source) return quantize(weight.source.compute(), weight.rows, weight.columns, 'f32');
    const parts: StoredTensor[] = [];
    for (const part of weight.source.parts) parts.push(await source.read(part.name));
    return join(parts, weight);
  };
}
