// Takes the norms out of a graph and into the products beside them, which saves three dispatches of a decoder layer.
//
//   norm(x) W' = (gained W' - mean * gain W') / deviation + bias W'      where gained = x * gain
//
// The product that makes x also writes `gained`, and `gain W'` and `bias W'` are computed once, at load. So no product's
// inner loop changes. One that takes norm(x) as its residual norms it as it adds it.
import { type Graph, inputsOf, type Linear, type Norm, type Op, type Value } from '../../graph/graph.ts';
import { type Buffers, withBuffers } from './buffers.ts';
import { addLinear, type Fold, type FoldedGraph, type Placed, strideOf } from './lower.ts';
import { Program } from './program.ts';

/** The head is so wide that measuring its input again in each workgroup would cost more than a dispatch does. */
function canFold({ ops, outputs }: Graph, norm: Norm): boolean {
  const maker = ops[norm.x.id];
  const readers = ops.filter((op) => inputsOf(op).includes(norm.out));
  const fits = (op: Op) => op.kind === 'linear' && !outputs.includes(op.out) && !(op.x === norm.out && op.residual);
  return maker.kind === 'linear' && !maker.gated && !outputs.includes(norm.out) && readers.every(fits);
}

/** What it computes goes in `buffers`, and takes one submit. */
export function foldNorms({ kernels, weights }: Placed, buffers: Buffers, graph: Graph): Promise<FoldedGraph> {
  const { device } = buffers;
  const norms = graph.ops.filter((op): op is Norm => op.kind === 'norm' && canFold(graph, op));
  const normOf = (value?: Value) => norms.find(({ out }) => out === value);

  return withBuffers(device, async (scratch) => {
    const program = new Program(scratch);
    const encoder = device.raw.createCommandEncoder();

    /** Copies a norm's gain to `row` of `to`, and with `biased` its bias to the next. */
    function copy({ gain, bias }: Norm, to: GPUBuffer, row: number, biased: boolean) {
      const bytes = 4 * gain.columns;
      encoder.copyBufferToBuffer(weights(gain)[0].data, 0, to, row * bytes, bytes);
      if (bias && biased) encoder.copyBufferToBuffer(weights(bias)[0].data, 0, to, (row + 1) * bytes, bytes);
    }

    function folded(op: Linear): Linear & { fold?: Fold } {
      const [ofInput, ofResidual] = [normOf(op.x), normOf(op.residual)];
      const next = norms.find(({ x }) => x === op.out);
      const norm = ofInput ?? ofResidual;
      if (!norm && !next) return op;
      const terms = buffers.create('norm terms', 4 * (next ? 3 : 2) * strideOf(op.weight.rows));
      if (ofResidual) copy(ofResidual, terms, 0, true);
      if (next) copy(next, terms, 2, false);
      // An RMS norm has no mean and no bias for these to go with.
      if (ofInput?.bias) {
        const x = scratch.create('gain and bias', 4 * 2 * ofInput.out.width);
        copy(ofInput, x, 0, true);
        const plain = { ...op, activation: 'none', gated: false } as const;
        addLinear(program, kernels.product, plain, weights(op.weight), { x, out: terms });
      }
      const normed = ofInput ? 'input' : ofResidual ? 'residual' : 'none';
      const fold = { terms, normed, norm, gains: !!next } as const;
      return { ...op, x: ofInput?.x ?? op.x, residual: ofResidual?.x ?? op.residual, fold };
    }

    const ops = graph.ops.filter((op) => !normOf(op.out)).map((op) => (op.kind === 'linear' ? folded(op) : op));
    program.submit({ rows: 2, position: 0 }, { encoder });
    return { ...graph, ops };
  });
}
