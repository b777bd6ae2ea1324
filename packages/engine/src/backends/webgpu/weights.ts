// Puts a model's weights on the GPU as they are stored, one at a time.
import { biasByDistance, type Weight } from '../../graph/graph.ts';
import { type AnyModel, graphsOf } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { dequantize, sliceRows, storedBytes } from '../../weights/formats.ts';
import { join, readWeights } from '../../weights/loader.ts';
import type { StoredFormat, StoredTensor, TensorSource } from '../../weights/tensor.ts';
import type { Buffers } from './buffers.ts';
import { STAGED_BYTES } from './limits.ts';
import { MAX_WORKGROUPS } from './program.ts';

/** Whole rows of a weight. One that is too large for a binding, as BART's vocabulary is in f32, has several. */
export interface Piece {
  firstRow: number;
  rows: number;
  format: StoredFormat;
  data: GPUBuffer;
  scales?: GPUBuffer;
}

export type GpuWeights = (weight: Weight) => Piece[];

/** Matrices are. Norms, biases and position tables are bound whole. */
export const isSplittable = ({ source }: Weight) => !source.compute && source.parts[0].quantized;

/** Puts each two rows of a gated weight's first half beside their gates, so that one invocation computes all four. */
export function pairWithGates(tensor: StoredTensor): StoredTensor {
  const paired = { ...tensor, data: new Uint8Array(tensor.data.length), scales: new Uint8Array(tensor.scales.length) };
  for (let row = 0; row < tensor.rows; row += 2) {
    const from = sliceRows(tensor, 2 * (row >> 2) + (row % 4 === 0 ? 0 : tensor.rows / 2), 2);
    const to = sliceRows(paired, row, 2);
    to.data.set(from.data);
    to.scales.set(from.scales);
  }
  return paired;
}

export function uploadPieces(buffers: Buffers, name: string, tensor: StoredTensor, bindingBytes: number): Piece[] {
  // Products write four columns at a time, so pieces start at multiples of four. A workgroup may compute only those.
  const quads = Math.floor(bindingBytes / storedBytes({ ...tensor, rows: 4 }).data);
  const most = 4 * Math.max(1, Math.min(quads, MAX_WORKGROUPS));
  return Array.from({ length: Math.ceil(tensor.rows / most) }, (_, index) => {
    const firstRow = index * most;
    const { rows, data, scales } = sliceRows(tensor, firstRow, Math.min(most, tensor.rows - firstRow));
    return {
      firstRow,
      rows,
      format: tensor.format,
      data: buffers.upload(name, data),
      scales: scales.length > 0 ? buffers.upload(`${name} scales`, scales) : undefined,
    };
  });
}

/** It may run beside other work on the device. */
export async function uploadWeights(
  buffers: Buffers,
  model: AnyModel,
  source: TensorSource,
  bindingBytes: number,
  work?: Work,
): Promise<GpuWeights> {
  const { device } = buffers;
  const graphs = graphsOf(model);
  const uploaded = new Map<string, Piece[]>();
  const gated = new Set(
    graphs.flatMap(({ ops }) => ops.flatMap((op) => (op.kind === 'linear' && op.gated ? [op.weight.name] : []))),
  );

  function upload(weight: Weight, stored: StoredTensor): Piece[] {
    const tensor = gated.has(weight.name) ? pairWithGates(stored) : stored;
    const relative = graphs.find((graph) => graph.relativeBias?.table.name === weight.name)?.relativeBias;
    if (!relative)
      return uploadPieces(buffers, weight.name, tensor, isSplittable(weight) ? bindingBytes : tensor.data.length * 4);
    const data = buffers.upload(weight.name, biasByDistance(relative, dequantize(tensor)));
    return [{ firstRow: 0, rows: 2 * relative.reach + 1, format: 'f32', data }];
  }

  let staged = 0;
  const checks: Promise<unknown>[] = [];
  for await (const [weight, parts] of readWeights(source, graphs, work)) {
    const tensor = join(parts, weight);
    const check = device.checked(() => uploaded.set(weight.name, upload(weight, tensor)));
    // A failure is reported with the rest of what is staged.
    check.catch(() => {});
    checks.push(check);
    staged += tensor.data.length;
    if (staged < STAGED_BYTES) continue;
    await Promise.all([...checks.splice(0), device.idle()]);
    staged = 0;
  }
  await Promise.all(checks);
  return ({ name }) => uploaded.get(name) as Piece[];
}
