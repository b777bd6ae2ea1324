// Arithmetic for gradients. Tensors are ordinary arrays, which are copied in for the products and softmaxes. The model's
// weights are multiplied where they lie, packed, in both directions.
import type { Arithmetic, Computed } from '../../gradients/evaluate.ts';
import { type Floats, type Shape, sizeOf } from '../../gradients/expression.ts';
import { loop, stridesOf } from '../../gradients/loops.ts';
import { biasByDistance } from '../../graph/graph.ts';
import { dequantize } from '../../weights/formats.ts';
import { STORED_FORMATS } from '../../weights/tensor.ts';
import { embed } from '../reference/ops.ts';
import { padded, unpack, type WasmChannel } from './channel.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { allocateRows, type Loaded, linear } from './ops.ts';

type Of<Kind> = Extract<Computed, { kind: Kind }>;

/** As in assembly/products.ts. */
const TILE_COLUMNS = 64;
const SCRATCH_BYTES = 4 * 128 * (TILE_COLUMNS + 4);

function product(machine: Machine, scope: Scope, node: Of<'product'>, [a, b]: Floats[]): Floats {
  const [batches, rows, columns] = node.shape;
  const [left, right] = node.inputs.map(({ shape }) => shape);
  const strides = (shape: Shape, flip: boolean) => {
    const [batch, row, column] = stridesOf(shape);
    return flip ? [batch, column, row] : [batch, row, column];
  };
  const room = padded(columns);
  const out = scope.allocate(4 * batches * rows * room);
  const sides = [machine.put(scope, a), strides(left, node.flipA), machine.put(scope, b), strides(right, node.flipB)];
  const values = [rows, left[node.flipA ? 1 : 2], columns, ...sides.flat(), out];
  machine.run('product', batches * Math.ceil(columns / TILE_COLUMNS), values, SCRATCH_BYTES);
  const found = machine.floats(out, batches * rows * room);
  if (room === columns) return found.slice();
  const result = new Float32Array(batches * rows * columns);
  for (let row = 0; row < batches * rows; row++) {
    result.set(found.subarray(row * room, row * room + columns), row * columns);
  }
  return result;
}

function frozen({ machine, weights }: Loaded, scope: Scope, { op, back, shape }: Of<'frozen'>, values: Floats): Floats {
  const [, rows, columns] = shape;
  const weight = weights.at(op.weight);
  const x = allocateRows(scope, rows, values.length / rows);
  machine.floats(x, values.length).set(values);
  const out = back ? allocateRows(scope, rows, columns) : linear(machine, scope, x, rows, weight);
  if (back) {
    const stored = [STORED_FORMATS.indexOf(weight.format), weight.data, weight.scales];
    const tasks = Math.ceil(columns / TILE_COLUMNS);
    machine.run('backward', tasks, [x, rows, weight.rows, columns, ...stored, out], SCRATCH_BYTES);
  }
  return machine.floats(out, rows * columns).slice();
}

function compute(loaded: Loaded, scope: Scope, node: Computed, inputs: Floats[]): Floats {
  const { machine, weights } = loaded;
  switch (node.kind) {
    case 'given':
      return node.values();
    case 'weight':
      return dequantize(weights.tensors(node.weight)).slice();
    case 'distances':
      return biasByDistance(node.bias, dequantize(weights.tensors(node.bias.table)));
    case 'embed':
      return embed(node.op, weights.tensors, node.tokens, node.positions);
    case 'cached':
      return unpack(loaded, node.channel as WasmChannel, node.layer, node.part);
    case 'frozen':
      return frozen(loaded, scope, node, inputs[0]);
    case 'product':
      return product(machine, scope, node, inputs);
    case 'softmax': {
      const [{ length }, width] = [inputs[0], node.shape[2]];
      const x = machine.put(scope, inputs[0]);
      machine.run(node.log ? 'logSoftmax' : 'rowSoftmax', length / width, [x, width], 4 * width);
      return machine.floats(x, length).slice();
    }
    default:
      return loop(node, inputs, new Float32Array(sizeOf(node.shape)));
  }
}

export const wasmArithmetic = (loaded: Loaded): Arithmetic<Floats> => ({
  checked: (work) => work(),
  async compute(node, inputs) {
    const scope = loaded.machine.scope();
    try {
      return compute(loaded, scope, node, inputs);
    } finally {
      scope.freeAll();
    }
  },
  read: async (tensors) => tensors.map(({ held }) => held),
  free() {},
  dispose: async () => {},
});
