// What a model family calls to describe itself. Nothing is computed here: each call adds one op to a graph.
import type { TensorSpec } from '../weights/tensor.ts';
import type {
  Activation,
  CausalAttention,
  Embed,
  Graph,
  Heads,
  Norm,
  Op,
  RelativeBias,
  Value,
  Weight,
} from './graph.ts';

export interface Projection {
  weight: Weight;
  bias?: Weight;
}

type LinearOptions = { scale?: number; activation?: Activation; gated?: boolean; residual?: Value };

export interface Recorder {
  embed(embedding: Omit<Embed, 'kind' | 'out'>): Value;
  norm(x: Value, norm: Pick<Norm, 'gain' | 'bias' | 'epsilon'>): Value;
  linear(x: Value, projection: Projection, options?: LinearOptions): Value;
  selfAttention(kind: 'full' | 'cached', queriesKeysValues: Value, heads: Heads): Value;
  channelAttention(queries: Value, heads: Heads, layer: number): Value;
  causalAttention(attention: Omit<CausalAttention, 'kind' | 'out'>): Value;
}

export function record(describe: (g: Recorder) => Value[], relativeBias?: RelativeBias): Graph {
  const ops: Op[] = [];
  const value = (width: number): Value => ({ id: ops.length, width });
  const add = (op: Op) => {
    ops.push(op);
    return op.out;
  };
  const outputs = describe({
    embed: (embedding) => add({ kind: 'embed', out: value(embedding.table.columns), ...embedding }),
    norm: (x, norm) => add({ kind: 'norm', out: value(x.width), x, ...norm }),
    linear(x, projection, { scale = 1, activation = 'none', gated = false, residual } = {}) {
      const out = value(projection.weight.rows / (gated ? 2 : 1));
      return add({ kind: 'linear', out, x, ...projection, scale, activation, gated, residual });
    },
    selfAttention: (kind, x, heads) => add({ kind: `${kind}-attention`, out: value(x.width / 3), x, heads }),
    channelAttention: (x, heads, layer) => add({ kind: 'channel-attention', out: value(x.width), x, heads, layer }),
    causalAttention: (op) => add({ kind: 'causal-attention', out: value(op.heads.count * op.heads.size), ...op }),
  });
  return { ops, outputs, relativeBias };
}

export function checkpointWeight(spec: TensorSpec): Weight {
  return { name: spec.name, rows: spec.rows, columns: spec.columns, source: { parts: [spec] } };
}

/** Several projections of one input as a single wider one. */
export function joinProjections(projections: Projection[]): Projection {
  const partsOf = (weight?: Weight) => weight?.source.parts ?? [];
  const weights = projections.flatMap(({ weight }) => partsOf(weight));
  const biases = projections.flatMap(({ bias }) => partsOf(bias));
  const rows = weights.reduce((sum, part) => sum + part.rows, 0);
  const joined = (parts: TensorSpec[], rows: number, columns: number): Weight => ({
    name: parts.map((part) => part.name).join('+'),
    rows,
    columns,
    source: { parts },
  });
  return {
    weight: joined(weights, rows, weights[0].columns),
    bias: biases.length > 0 ? joined(biases, 1, rows) : undefined,
  };
}
