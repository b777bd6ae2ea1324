// Arithmetic on WebGPU: a dispatch for each node, on the weights, keys and values that the backend already holds.

import type { Arithmetic, Computed } from '../../gradients/evaluate.ts';
import { around, FUNCTIONS, type Shape, sizeOf } from '../../gradients/expression.ts';
import { stridesOf } from '../../gradients/loops.ts';
import type { GpuChannel } from './arena.ts';
import { gpuQueue } from './arithmetic-queue.ts';
import { addEmbed, addLinear, type Resident, strideOf } from './lower.ts';
import { ROW_WORDS } from './program.ts';

/** The way back through a weight is summed in this many parts, so that there are invocations enough to fill a GPU. */
const BACK_PARTS = 16;

export async function gpuArithmetic(resident: Resident): Promise<Arithmetic<GPUBuffer>> {
  const { device, model, weights } = resident;
  const queue = await gpuQueue(resident);
  const { kernels, dispatch } = queue;

  const sum = (x: GPUBuffer, [outer, length, inner]: Shape) =>
    dispatch(kernels.sum, [length, inner], [x], outer * inner);
  const window = (x: GPUBuffer, [outer, from, inner]: Shape, offset: number, to: number) =>
    dispatch(kernels.window, [from, to, inner, offset], [x], outer * to * inner);
  /** `[outer, a, b, inner]` to `[outer, b, a, inner]` */
  const swap = (x: GPUBuffer, outer: number, [a, b, inner]: Shape) =>
    dispatch(kernels.swap, [a, b, inner], [x], outer * a * b * inner);

  /** Runs a second dispatch on a result that nothing else needs. */
  function then(x: GPUBuffer, next: (x: GPUBuffer) => GPUBuffer): GPUBuffer {
    const out = next(x);
    queue.free(x);
    return out;
  }

  // A gated weight is held with each two rows of its first half beside their gates.
  function forth({ op }: Extract<Computed, { kind: 'frozen' }>, x: GPUBuffer, rows: number): GPUBuffer {
    const { weight } = op;
    const stride = strideOf(weight.rows);
    const out = queue.create(rows * stride);
    const plain = { weight, scale: 1, activation: 'none', gated: false } as const;
    addLinear(queue.program(rows), resident.kernels.product, plain, weights(weight), { x, out });
    if (op.gated) return then(out, (paired) => swap(paired, rows, [weight.rows / 4, 2, 2]));
    return stride === weight.rows ? out : then(out, (padded) => window(padded, [rows, stride, 1], 0, weight.rows));
  }

  function back({ op: { weight, gated } }: Extract<Computed, { kind: 'frozen' }>, x: GPUBuffer, rows: number) {
    const pieces = weights(weight);
    const paired = gated ? swap(x, rows, [2, weight.rows / 4, 2]) : x;
    const parts = queue.create(pieces.length * BACK_PARTS * rows * weight.columns);
    const units = weight.columns / 16;
    for (const [index, { firstRow, rows: own, data, scales }] of pieces.entries()) {
      const params = [units, weight.rows, firstRow, own, Math.ceil(own / BACK_PARTS), index * BACK_PARTS];
      queue.program(rows).add(kernels.back, params, [data, scales, paired, parts], () => ({
        workgroups: [Math.ceil(units / 64), Math.ceil(rows / 4), BACK_PARTS],
        flops: 2 * rows * own * weight.columns,
      }));
    }
    if (gated) queue.free(paired);
    return then(parts, (all) => sum(all, [1, pieces.length * BACK_PARTS, rows * weight.columns]));
  }

  function compute(node: Computed, inputs: GPUBuffer[]): GPUBuffer {
    const { shape } = node;
    const length = sizeOf(shape);
    const [a, b] = node.inputs.map((input) => input.shape);
    switch (node.kind) {
      case 'given':
        return queue.buffers.upload('given', node.values());
      case 'weight':
        return weights(node.weight)[0].data;
      case 'distances':
        return weights(node.bias.table)[0].data;
      case 'embed': {
        const words = new Uint32Array(node.tokens.length * ROW_WORDS);
        for (const [row, token] of node.tokens.entries()) words.set([token, node.positions[row]], row * ROW_WORDS);
        return then(queue.buffers.upload('rows', words), (rows) => {
          const out = queue.create(length);
          addEmbed(resident, queue.program(node.tokens.length), node.op, rows, out);
          return out;
        });
      }
      case 'cached': {
        const { page, start, tokens } = node.channel as GpuChannel;
        const params = [model.heads.count, model.heads.size, start, tokens.length, node.part === 'values'];
        return dispatch(kernels.cached, params, [page.layers[node.layer]], length);
      }
      case 'frozen':
        return (node.back ? back : forth)(node, inputs[0], shape[1]);
      case 'add':
      case 'multiply': {
        const how = node.kind === 'add' ? [0, { float: node.factor }] : [1, { float: 1 }];
        return dispatch(
          kernels.combine,
          [shape[1], shape[2], ...stridesOf(a), ...stridesOf(b), ...how],
          inputs,
          length,
        );
      }
      case 'map':
        return dispatch(kernels.map, [FUNCTIONS.indexOf(node.name)], inputs, length);
      case 'sum':
        return sum(inputs[0], around(a, node.axis));
      case 'softmax':
        return dispatch(kernels.softmax, [shape[2], node.log], inputs, length, { workgroups: [shape[0], shape[1]] });
      case 'product': {
        const [batches, rows, columns] = shape;
        const inner = a[node.flipA ? 1 : 2];
        return dispatch(kernels.product, [rows, columns, inner, node.flipA, node.flipB], inputs, length, {
          workgroups: [Math.ceil(columns / 64), Math.ceil(rows / 16), batches],
          flops: 2 * length * inner,
        });
      }
      case 'window':
        return window(inputs[0], around(a, node.axis), node.offset, shape[node.axis]);
      case 'swap':
        return swap(inputs[0], 1, a);
    }
  }

  return {
    checked: (work) => device.checked(() => work().finally(queue.submit)),
    async compute(node, inputs) {
      await queue.pace();
      return compute(node, inputs);
    },
    read: queue.read,
    free: queue.free,
    dispose: async () => queue.buffers.freeAll(),
  };
}
