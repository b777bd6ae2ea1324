// Reads a graph's weights from their stored tensors, one at a time, so that a backend never holds the whole checkpoint.

import { type Graph, type Weight, weightsOf } from '../graph/graph.ts';
import type { Work } from '../seam/backend.ts';
import { dequantize, quantize, storedBytes } from './formats.ts';
import type { StoredTensor, TensorSource } from './tensor.ts';

type Source = Pick<TensorSource, 'read'>;
export type WeightReader = (weight: Weight) => Promise<StoredTensor>;

export function join(parts: StoredTensor[], { rows, columns }: Weight): StoredTensor {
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

async function partsOf(source: Source, { source: origin, rows, columns }: Weight): Promise<StoredTensor[]> {
  const parts: StoredTensor[] = [];
  for (const part of origin.parts) parts.push(await source.read(part.name));
  return origin.compute
    ? [quantize(origin.compute(parts.map((part) => dequantize(part))), rows, columns, 'f32')]
    : parts;
}

const valuesIn = (weights: readonly Weight[]) => weights.reduce((sum, { rows, columns }) => sum + rows * columns, 0);

/** The reader reports progress towards having read each weight of `graphs` once. */
export function weightReader(source: Source, graphs: readonly Graph[], work: Work = {}): WeightReader {
  const total = valuesIn(distinctWeights(graphs));
  let done = 0;
  return async (weight) => {
    work.signal?.throwIfAborted();
    work.onProgress?.(done / total);
    done += weight.rows * weight.columns;
    return join(await partsOf(source, weight), weight);
  };
}

/** Enough that reading, hashing and placing overlap, and little beside the model. */
const VALUES_AHEAD = 8 * 2 ** 20;

/** Each weight of `graphs` once, in the parts that it is stored as. The next few are read meanwhile. */
export async function* readWeights(source: Source, graphs: readonly Graph[], { signal, onProgress }: Work = {}) {
  const weights = distinctWeights(graphs);
  const total = valuesIn(weights);
  const reading: Promise<StoredTensor[]>[] = [];
  let [done, asked] = [0, 0];
  for (const [index, weight] of weights.entries()) {
    signal?.throwIfAborted();
    onProgress?.(done / total);
    for (const next of weights.slice(index + reading.length)) {
      if (asked - done > VALUES_AHEAD) break;
      const parts = partsOf(source, next);
      // A failure is reported when its turn comes.
      parts.catch(() => {});
      reading.push(parts);
      asked += valuesIn([next]);
    }
    yield [weight, await (reading.shift() as Promise<StoredTensor[]>)] as const;
    done += valuesIn([weight]);
  }
}
