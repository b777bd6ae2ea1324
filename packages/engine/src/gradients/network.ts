// A recorded graph as expressions, so that gradients need no second description of a model. Values are `[1, rows, width]`.

import {
  type Activation,
  type Attention,
  type BiasAt,
  biasLookup,
  type Graph,
  type Heads,
  type Linear,
  type Norm,
  type Weight,
} from '../graph/graph.ts';
import type { Model } from '../models/model.ts';
import type { Channel } from '../seam/backend.ts';
import { type Arithmetic, evaluate } from './evaluate.ts';
import {
  add,
  addAll,
  type Expression,
  frozen,
  map,
  mean,
  multiply,
  node,
  product,
  reshape,
  softmax,
  subtract,
  swap,
  window,
} from './expression.ts';

const vector = (weight: Weight) => node({ kind: 'weight', weight }, [1, 1, weight.columns]);

const ACTIVATE: Record<Activation, (x: Expression) => Expression> = {
  none: (x) => x,
  relu: (x) => multiply(x, map('step', x)),
  gelu: (x) => multiply(x, add(0.5, map('erf', multiply(x, Math.SQRT1_2)), 0.5)),
  silu: (x) => multiply(x, map('sigmoid', x)),
  // (1 + tanh(u)) / 2 is sigmoid(2u).
  'gelu-tanh'(x) {
    const factor = 2 * Math.sqrt(2 / Math.PI);
    return multiply(x, map('sigmoid', multiply(x, add(factor, multiply(x, x), 0.044715 * factor))));
  },
};

function norm({ gain, bias, epsilon }: Norm, x: Expression): Expression {
  const centered = bias ? subtract(x, mean(x, 2)) : x;
  const inverse = map('rsqrt', add(mean(multiply(centered, centered), 2), epsilon));
  const scaled = multiply(multiply(centered, inverse), vector(gain));
  return bias ? add(scaled, vector(bias)) : scaled;
}

function linear(op: Linear, x: Expression, residual?: Expression): Expression {
  const scaled = frozen(multiply(x, op.scale), op);
  const y = op.bias ? add(scaled, vector(op.bias)) : scaled;
  const half = (index: number) => window(y, 2, index * op.out.width, op.out.width);
  const out = op.gated ? multiply(ACTIVATE[op.activation](half(0)), half(1)) : ACTIVATE[op.activation](y);
  return residual ? add(out, residual) : out;
}

export interface Pass {
  tokens: readonly number[];
  positions: readonly number[];
  /** `layer` counts the graph's self-attention ops. */
  self?(queries: Expression, keys: Expression, values: Expression, layer: number): Expression;
  cross?(queries: Expression, layer: number): Expression;
}

/** The graph's first output. */
export function express(graph: Graph, { tokens, positions, self, cross }: Pass): Expression {
  const values: Expression[] = [];
  let layers = 0;
  function attend(op: Attention, x: Expression) {
    if (op.kind === 'channel-attention') return cross?.(x, op.layer);
    const [queries, keys, own] = [0, 1, 2].map((third) => window(x, 2, third * op.out.width, op.out.width));
    return self?.(queries, keys, own, layers++);
  }
  for (const op of graph.ops) {
    if (op.kind === 'embed')
      values.push(node({ kind: 'embed', op, tokens, positions }, [1, tokens.length, op.out.width]));
    else if (op.kind === 'norm') values.push(norm(op, values[op.x.id]));
    else if (op.kind === 'linear') values.push(linear(op, values[op.x.id], op.residual && values[op.residual.id]));
    else values.push(attend(op, values[op.x.id]) as Expression);
  }
  return values[graph.outputs[0].id];
}

/** To `[heads, rows, head size]`, and back. */
export const byHead = (x: Expression, { count, size }: Heads) => swap(reshape(x, [x.shape[1], count, size]));
export const byRow = (x: Expression) => reshape(swap(x), [1, x.shape[1], x.shape[0] * x.shape[2]]);

/** One channel in one layer, shaped as a `cached` node is. */
export interface KeysValues {
  keys: Expression;
  values: Expression;
}

export function cachedIn(channel: Channel, { count, size }: Heads, layer: number): KeysValues {
  const { length } = channel.tokens;
  return {
    keys: node({ kind: 'cached', channel, layer, part: 'keys' }, [count, length, size]),
    values: node({ kind: 'cached', channel, layer, part: 'values' }, [count, size, length]),
  };
}

/** `sum over c of share[c] * softmax(q K_c' * scale + bias[c]) V_c`, by head. */
export function attendToChannels(
  queries: Expression,
  heads: Heads,
  channels: readonly (KeysValues & { share: Expression | number; bias?: Expression })[],
): Expression {
  const scaled = byHead(multiply(queries, heads.scale), heads);
  const results = channels.map(({ keys, values, share, bias }) => {
    const scores = product(scaled, keys, { flipB: true });
    return multiply(product(softmax(bias ? add(scores, bias) : scores), values, { flipB: true }), share);
  });
  return addAll(results);
}

/** The decoder's. Zero for a model that has none. */
export async function readRelativeBias(arithmetic: Arithmetic, { step, heads }: Model): Promise<BiasAt> {
  const bias = step.relativeBias;
  if (!bias) return () => 0;
  const read = [node({ kind: 'distances', bias }, [1, 2 * bias.reach + 1, heads.count])];
  const [values] = (await evaluate(arithmetic, { read })).values;
  return biasLookup(bias, values);
}
