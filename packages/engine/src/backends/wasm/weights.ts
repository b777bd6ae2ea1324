// The model's weights in the kernels' memory, as they are stored: nothing is unpacked, and nothing is held twice.

import { breathe } from '@gistlens/base/pause';
import type { Weight } from '../../graph/graph.ts';
import { type AnyModel, graphsOf } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { storedBytes } from '../../weights/formats.ts';
import { readWeights } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';

/** A stored tensor, with addresses for its arrays. */
export interface Placed extends Omit<StoredTensor, 'data' | 'scales'> {
  data: number;
  scales: number;
}

export type Weights = Awaited<ReturnType<typeof placeWeights>>;

export async function placeWeights(machine: Machine, scope: Scope, model: AnyModel, source: TensorSource, work: Work) {
  const placed = new Map<string, Placed>();
  for await (const [{ name, rows, columns }, parts] of readWeights(source, graphsOf(model), work)) {
    const [data, scales] = (['data', 'scales'] as const).map((field) =>
      machine.put(scope, ...parts.map((part) => part[field])),
    );
    placed.set(name, { format: parts[0].format, rows, columns, data, scales });
    await breathe(work.signal);
  }
  const at = ({ name }: Pick<Weight, 'name'>) => placed.get(name) as Placed;
  return {
    at,
    /** Views, which are valid until the next allocation. */
    tensors(weight: Pick<Weight, 'name'>): StoredTensor {
      const own = at(weight);
      const { data, scales } = storedBytes(own);
      return { ...own, data: machine.bytes(own.data, data), scales: machine.bytes(own.scales, scales) };
    },
  };
}
