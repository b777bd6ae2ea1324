// The model's weights in the kernels' memory, in their stored format: nothing is unpacked, and nothing is held twice.

import { breathe } from '@gistlens/base/pause';
import type { Weight } from '../../graph/graph.ts';
import { type AnyModel, graphsOf } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { storedBytes } from '../../weights/formats.ts';
import { readWeights } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
import type { Tensors } from '../reference/ops.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { type Dot, dotOf, fitsTiles, putTiles, rowOfTiles } from './tiles.ts';

/** A stored tensor, with addresses for its arrays. */
export interface Placed extends Omit<StoredTensor, 'data' | 'scales'> {
  data: number;
  scales: number;
  /** Present when `data` is the address of tiles, which hold the scales too. */
  dot?: Dot;
}

export type Weights = Awaited<ReturnType<typeof placeWeights>>;

export async function placeWeights(machine: Machine, scope: Scope, model: AnyModel, source: TensorSource, work: Work) {
  const placed = new Map<string, Placed>();
  const dot = dotOf(machine);
  // A writer's gradients read its weights in the order in which they are stored.
  const ops = model.role === 'writer' ? [] : graphsOf(model).flatMap((graph) => graph.ops);
  const multiplied = new Set(ops.flatMap((op) => (op.kind === 'linear' ? op.weight.name : [])));
  for await (const [{ name, rows, columns }, parts] of readWeights(source, graphsOf(model), work)) {
    const put = (field: 'data' | 'scales') => machine.put(scope, ...parts.map((part) => part[field]));
    const arrays =
      multiplied.has(name) && parts.every(fitsTiles)
        ? { data: putTiles(machine, scope, parts, dot), scales: 0, dot }
        : { data: put('data'), scales: put('scales') };
    placed.set(name, { format: parts[0].format, rows, columns, ...arrays });
    await breathe(work.signal);
  }
  const at = ({ name }: Pick<Weight, 'name'>) => placed.get(name) as Placed;
  return {
    at,
    /** Views, which are valid until the next allocation. */
    tensors(weight: Pick<Weight, 'name'>): ReturnType<Tensors> {
      const own = at(weight);
      const { dot } = own;
      if (dot) {
        const row = (index: number) => rowOfTiles(machine, own.data, own.columns, dot, index);
        return { ...own, data: new Uint8Array(), scales: new Uint8Array(), row };
      }
      const { data, scales } = storedBytes(own);
      return { ...own, data: machine.bytes(own.data, data), scales: machine.bytes(own.scales, scales) };
    },
  };
}
