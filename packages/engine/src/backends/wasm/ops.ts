// A graph's ops as jobs for the kernels. A value is the address of its `[rows, width]` floats.
import {
  ACTIVATIONS,
  type Attention,
  biasByDistance,
  biasLookup,
  type Graph,
  inputsOf,
  type Linear,
  type Value,
} from '../../graph/graph.ts';
import type { AnyModel, Model } from '../../models/model.ts';
import { dequantize, isPacked } from '../../weights/formats.ts';
import { STORED_FORMATS } from '../../weights/tensor.ts';
import { embed } from '../reference/ops.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { roundBlocks, TILES } from './tiles.ts';
import type { Placed, Weights } from './weights.ts';

export interface Loaded<M extends AnyModel = Model> {
  machine: Machine;
  model: M;
  weights: Weights;
}

/** As in assembly/linear.ts: the outputs and the rows of one task. */
const PANEL = 64;
const BAND = 128;

/** Products read their rows four at a time. */
export const allocateRows = (scope: Scope, rows: number, width: number) =>
  scope.allocate(16 * Math.ceil(rows / 4) * width);

type Finish = Partial<Pick<Linear, 'scale' | 'activation' | 'gated'> & { bias: number; residual: number }>;

/** `x` as the weight's product reads it, and that product's `Format` in the kernels. */
function roundedFor(machine: Machine, scope: Scope, x: number, rows: number, weight: Placed) {
  const { columns: inputs, dot } = weight;
  const blocks = dot && roundBlocks(machine, scope, x, rows, inputs, dot);
  if (blocks) return blocks;
  const format = dot ? TILES : STORED_FORMATS.indexOf(weight.format);
  if (!isPacked(weight)) return { rounded: 0, units: 0, format };
  const [rounded, units] = [allocateRows(scope, rows, inputs / 2), scope.allocate(4 * rows)];
  machine.run('roundRows', rows, [x, inputs, rounded, units]);
  return { rounded, units, format };
}

export function linear(machine: Machine, scope: Scope, x: number, rows: number, weight: Placed, finish: Finish = {}) {
  const { scale = 1, activation = 'none', gated = false, bias = 0, residual = 0 } = finish;
  const { columns: inputs, data, scales } = weight;
  const outputs = weight.rows / (gated ? 2 : 1);
  const out = allocateRows(scope, rows, outputs);
  const { rounded, units, format } = roundedFor(machine, scope, x, rows, weight);
  const product = [rounded || x, units, rows, inputs, outputs, format, data, scales];
  machine.run(
    'linear',
    Math.ceil(outputs / PANEL) * Math.ceil(rows / BAND),
    [...product, scale, bias, ACTIVATIONS.indexOf(activation), Number(gated), residual, out],
    4 * PANEL * (2 * BAND + inputs),
  );
  scope.free(rounded);
  scope.free(units);
  return out;
}

/** A graph's relative bias as the attention kernels read it, `[heads, 2 * span]`, or 0 where it has none. */
export function placeBiases(
  { machine, weights }: Loaded<AnyModel>,
  scope: Scope,
  { relativeBias: bias }: Graph,
  span: number,
) {
  if (!bias) return 0;
  const biasAt = biasLookup(bias, biasByDistance(bias, dequantize(weights.tensors(bias.table))));
  const line = 2 * span;
  const lines = new Float32Array(bias.table.columns * line).map((_, i) =>
    biasAt((i % line) - span, Math.floor(i / line)),
  );
  return machine.put(scope, lines);
}

export interface Pass {
  tokens: readonly number[];
  positions: readonly number[];
  /** Gives the op's result, allocated in the pass's scope. `inputs` are as `inputsOf` lists them. */
  attend(op: Attention, ...inputs: number[]): number;
}

/** Yields after each op, with its result. That is freed once no later op reads it. */
export function* runGraph({ machine, weights }: Loaded<AnyModel>, scope: Scope, { ops }: Graph, pass: Pass) {
  const rows = pass.tokens.length;
  const lastUse = new Map(ops.flatMap((op) => [op.out, ...inputsOf(op)].map(({ id }) => [id, op] as const)));
  const values: number[] = [];
  const addressOf = (value?: Value) => (value ? values[value.id] : 0);
  for (const op of ops) {
    const { width } = op.out;
    const bias = 'bias' in op && op.bias ? weights.at(op.bias).data : 0;
    let out: number;
    if (op.kind === 'embed') {
      out = allocateRows(scope, rows, width);
      machine.floats(out, rows * width).set(embed(op, weights.tensors, pass.tokens, pass.positions));
    } else if (op.kind === 'norm') {
      out = allocateRows(scope, rows, width);
      machine.run('norm', rows, [addressOf(op.x), width, weights.at(op.gain).data, bias, op.epsilon, out]);
    } else if (op.kind === 'linear') {
      const finish = { ...op, bias, residual: addressOf(op.residual) };
      out = linear(machine, scope, addressOf(op.x), rows, weights.at(op.weight), finish);
    } else out = pass.attend(op, ...inputsOf(op).map(addressOf));
    values.push(out);
    yield { value: op.out, address: out };
    for (const { id } of [op.out, ...inputsOf(op)]) if (lastUse.get(id) === op) scope.free(values[id]);
  }
}
