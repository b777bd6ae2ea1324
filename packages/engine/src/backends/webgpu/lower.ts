// A recorded graph as dispatches. Values share buffers: one is reused once its last reader has run.
import {
  ACTIVATIONS,
  type Attention,
  type Embed,
  type Graph,
  type Heads,
  inputsOf,
  type Linear,
  type Norm,
  type Op,
} from '../../graph/graph.ts';
import type { AnyModel, Model } from '../../models/model.ts';
import { positionsOf } from '../../seam/batches.ts';
import type { Sequence } from '../../seam/runtime.ts';
import type { Device } from './device.ts';
import type { CommonKernels } from './kernels.ts';
import type { Params, Program } from './program.ts';
import type { GpuWeights, Piece } from './weights.ts';
import type { Kernels } from './writer-kernels.ts';

/** A product's part in the norms beside it: see fold-norms.ts. */
export interface Fold {
  terms: GPUBuffer;
  normed: (typeof NORMED)[number];
  norm?: Norm;
  /** Whether it writes its result a second time, times the next norm's gain. */
  gains: boolean;
}

const NORMED = ['none', 'input', 'residual'] as const;

export type FoldedGraph = Omit<Graph, 'ops'> & { ops: readonly (Op & { fold?: Fold })[] };

/** A model that is ready to run. */
export interface Placed<M extends AnyModel = AnyModel, K = CommonKernels> {
  device: Device;
  model: M;
  kernels: K;
  weights: GpuWeights;
  /** The most that one storage binding may hold. */
  bindingBytes: number;
  /** The work that one submit may hold. */
  submitFlops: number;
}

/** A writer that is ready to run. */
export interface Resident extends Placed<Model, Kernels> {
  step: FoldedGraph;
}

interface Context {
  /** The most rows that the program will run on, and WGSL's `Row` for each. */
  capacity: number;
  rows: GPUBuffer;
  /** `inputs` are as `inputsOf` lists them. */
  attend?(op: Attention, inputs: GPUBuffer[], out: GPUBuffer): void;
  /** Must add whatever reads an output, because later ops may reuse its buffer. */
  output?(index: number, buffer: GPUBuffer): void;
}

/** Products write four values at a time, so rows are padded to that. Only a vocabulary needs it. */
export const strideOf = (width: number) => 4 * Math.ceil(width / 4);

export const widestBytes = ({ ops }: Graph) => 4 * Math.max(...ops.map(({ out }) => out.width));

export function rowsOf(batch: readonly Sequence[]): Uint32Array<ArrayBuffer> {
  const positions = batch.flatMap(positionsOf);
  return Uint32Array.from(batch.flatMap(({ tokens }) => tokens).flatMap((token, row) => [token, positions[row], 0, 0]));
}

interface Operands {
  x: GPUBuffer;
  bias?: GPUBuffer;
  residual?: GPUBuffer;
  out: GPUBuffer;
}

/** A result's gained copy is the second half of its buffer. Storage is bound at multiples of this. */
const HALF_ALIGNMENT = 256;
const gainedIn = (buffer: GPUBuffer) => ({ buffer, offset: buffer.size / 2 });

export function addLinear(
  program: Program,
  productFor: CommonKernels['product'],
  op: Pick<Linear, 'weight' | 'scale' | 'activation' | 'gated'> & { fold?: Fold },
  pieces: readonly Piece[],
  { x, bias, residual, out }: Operands,
): void {
  const inputs = op.weight.columns;
  const { terms, normed = 'none', norm, gains } = op.fold ?? {};
  const folding = [
    NORMED.indexOf(normed),
    (norm?.out.width ?? 0) / 4,
    { float: norm?.epsilon ?? 0 },
    !!norm?.bias,
    gains ? gainedIn(out).offset / 16 : 0,
  ];
  const operands = normed === 'input' ? [gainedIn(x), bias, x] : [x, bias, residual];
  for (const { firstRow, rows: columns, format, data, scales } of pieces) {
    const weightBytes = data.size + (scales?.size ?? 0);
    const shape = [inputs / 16, columns, strideOf(op.weight.rows) / 4, firstRow / 4];
    const params = [...shape, { float: op.scale }, !!bias, ACTIVATIONS.indexOf(op.activation), op.gated, !!residual];
    program.add(
      productFor(1, format).pipeline,
      [...params, ...folding],
      [data, scales, ...operands, out, terms],
      ({ rows }) => {
        const product = productFor(rows, format);
        const passes = Math.ceil(rows / product.rows);
        return {
          pipeline: product.pipeline,
          workgroups: [Math.ceil(columns / product.columns), passes],
          flops: 2 * rows * columns * inputs,
          bytes: weightBytes + 4 * rows * (inputs + columns),
          weightBytes: passes * weightBytes,
        };
      },
    );
  }
}

export function addEmbed(
  { kernels, weights }: Placed,
  program: Program,
  op: Omit<Embed, 'kind' | 'out'>,
  rows: GPUBuffer,
  out: GPUBuffer,
): void {
  const units = op.table.columns / 16;
  const positions = op.positions && weights(op.positions.table)[0].data;
  for (const { firstRow, rows: tokens, data, scales } of weights(op.table)) {
    const params = [units, firstRow, tokens, { float: op.scale }, !!positions, op.positions?.offset ?? 0];
    program.add(kernels.embed, params, [data, scales, rows, positions, out], (frame) => ({
      workgroups: [Math.ceil((frame.rows * units) / 64)],
      bytes: 4 * frame.rows * op.table.columns,
    }));
  }
}

/** The parameters and the bias table of lib/self_attention. */
export function selfAttentionInputs({ weights }: Placed, { relativeBias }: Graph, heads: Heads, cacheRows = 0) {
  const params: Params = [heads.count, { float: heads.scale }, relativeBias?.reach ?? 0, cacheRows];
  return { params, bias: relativeBias && weights(relativeBias.table)[0].data };
}

export function lower(resident: Placed, program: Program, graph: FoldedGraph, context: Context): void {
  const { kernels, weights } = resident;
  const lastUse: number[] = [];
  for (const [index, op] of graph.ops.entries()) for (const { id } of [...inputsOf(op), op.out]) lastUse[id] = index;
  const held: GPUBuffer[] = [];
  const spare: GPUBuffer[] = [];

  function take({ out: { width }, fold }: FoldedGraph['ops'][number]): GPUBuffer {
    const half = HALF_ALIGNMENT * Math.ceil((4 * context.capacity * strideOf(width)) / HALF_ALIGNMENT);
    const bytes = fold?.gains ? 2 * half : half;
    const index = spare.findIndex(({ size }) => size === bytes);
    return index >= 0 ? spare.splice(index, 1)[0] : program.buffers.create('activations', bytes);
  }

  for (const [index, op] of graph.ops.entries()) {
    const out = take(op);
    held[op.out.id] = out;
    const bias = (op.kind === 'norm' || op.kind === 'linear') && op.bias ? weights(op.bias)[0].data : undefined;
    if (op.kind === 'embed') addEmbed(resident, program, op, context.rows, out);
    else if (op.kind === 'linear') {
      addLinear(program, kernels.product, op, weights(op.weight), {
        x: held[op.x.id],
        bias,
        residual: op.residual && held[op.residual.id],
        out,
      });
    } else if (op.kind === 'norm') {
      const params = [op.out.width / 4, { float: op.epsilon }, !!bias];
      program.add(kernels.norm, params, [held[op.x.id], weights(op.gain)[0].data, bias, out], ({ rows }) => ({
        workgroups: [rows],
        bytes: 8 * rows * op.out.width,
      }));
    } else
      context.attend?.(
        op,
        inputsOf(op).map(({ id }) => held[id]),
        out,
      );

    const output = graph.outputs.indexOf(op.out);
    if (output >= 0) context.output?.(output, out);
    for (const { id } of new Set([...inputsOf(op), op.out])) if (lastUse[id] === index) spare.push(held[id]);
  }
}
