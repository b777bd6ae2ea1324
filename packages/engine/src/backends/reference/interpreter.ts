// Runs a graph op by op with the plain loops. What attention sees is left to the caller.
import type { CausalAttention, ChannelAttention, Embed, Graph, SelfAttention } from '../../graph/graph.ts';
import type { Model } from '../../models/model.ts';
import { embed, type Floats, linear, norm, relevance, type Tensors } from './ops.ts';

export interface Pass {
  tokens: readonly number[];
  positions: readonly number[];
  /** One row of an attention op's output. */
  attend?(op: SelfAttention | ChannelAttention, x: readonly Floats[], row: number): Floats;
  attendCausally?(op: CausalAttention, x: Floats, values: Floats, row: number): Floats;
}

export const splitRows = (values: Floats, width: number): Floats[] =>
  Array.from({ length: values.length / width }, (_, row) => values.subarray(row * width, (row + 1) * width));

/** Every value of the graph, by id. */
export function interpret(graph: Graph, tensors: Tensors, pass: Pass): Floats[] {
  const { tokens, positions } = pass;
  const values: Floats[] = [];
  for (const op of graph.ops) {
    if (op.kind === 'embed') values.push(embed(op, tensors, tokens, positions));
    else if (op.kind === 'norm') values.push(norm(op, tensors, values[op.x.id]));
    else if (op.kind === 'linear')
      values.push(linear(op, tensors, values[op.x.id], op.residual && values[op.residual.id]));
    else {
      const x = splitRows(values[op.x.id], op.x.width);
      const out = new Float32Array(x.length * op.out.width);
      const own = op.kind === 'causal-attention' ? splitRows(values[op.values.id], op.values.width) : [];
      for (let row = 0; row < x.length; row++) {
        const mixed =
          op.kind === 'causal-attention' ? pass.attendCausally?.(op, x[row], own[row], row) : pass.attend?.(op, x, row);
        out.set(mixed ?? [], row * op.out.width);
      }
      values.push(out);
    }
  }
  return values;
}

export function channelRelevance(
  model: Pick<Model, 'input'>,
  tensors: Tensors,
  tokens: readonly number[],
  aspect: readonly number[],
) {
  const values = interpret(model.input, tensors, { tokens, positions: [...tokens.keys()] });
  return relevance(tensors((model.input.ops[0] as Embed).table), aspect, values[model.input.outputs[0].id]);
}
