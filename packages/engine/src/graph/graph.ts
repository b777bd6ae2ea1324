// A recorded computation: a flat list of ops, each as large as one fused kernel.
// Every value is `[rows, width]` in f32. A row is a source token when encoding and a beam when decoding.
import type { TensorSpec } from '../weights/tensor.ts';

export interface Value {
  readonly id: number;
  readonly width: number;
}

/** `[rows, columns]`: checkpoint tensors joined end to end, or a table that the model computes from their values. */
export interface Weight {
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  readonly source: { parts: readonly TensorSpec[]; compute?(parts: Float32Array[]): Float32Array<ArrayBuffer> };
}

export const ACTIVATIONS = ['none', 'relu', 'gelu', 'gelu-tanh', 'silu'] as const;
export type Activation = (typeof ACTIVATIONS)[number];

/** `table[token] * scale + positions.table[position + positions.offset]` */
export interface Embed {
  kind: 'embed';
  out: Value;
  table: Weight;
  scale: number;
  positions?: { table: Weight; offset: number };
}

/** LayerNorm with a bias; RMS norm, which subtracts no mean, without one. */
export interface Norm {
  kind: 'norm';
  out: Value;
  x: Value;
  gain: Weight;
  bias?: Weight;
  epsilon: number;
}

/**
 * `activation(scale * x weight' + bias) + residual`. A gated one has neither bias nor residual, and is half as wide as
 * its weight: the activation of the product's first half, times its second half.
 */
export interface Linear {
  kind: 'linear';
  out: Value;
  x: Value;
  weight: Weight;
  bias?: Weight;
  scale: number;
  activation: Activation;
  gated: boolean;
  residual?: Value;
}

/** A bias on attention logits that depends on the head and on how far the key is from the query. */
export interface RelativeBias {
  /** `[buckets, heads]` */
  table: Weight;
  /** The bucket of `key position - query position`. */
  bucket(distance: number): number;
  /** Distances beyond this, either way, share its bucket. */
  reach: number;
}

export interface Heads {
  count: number;
  size: number;
  scale: number;
}

/**
 * Self-attention over `x`, which holds each row's queries, keys and values side by side. In `full` attention a row sees
 * its whole channel. In `cached` attention it adds its key and value to a cache and sees its own ancestors.
 */
export interface SelfAttention {
  kind: 'full-attention' | 'cached-attention';
  out: Value;
  x: Value;
  heads: Heads;
}

/** The cross-attention formula of `Candidate`, with queries `x`, over the keys and values of one decoder layer. */
export interface ChannelAttention {
  kind: 'channel-attention';
  out: Value;
  x: Value;
  heads: Heads;
  layer: number;
}

/** Turns dimensions `i` and `i + size / 2` of a head by `position * frequencies[i]`, and multiplies them by `scale`. */
export interface Rotary {
  frequencies: Float32Array;
  scale: number;
}

/**
 * A decoder-only model's attention. `x` holds each row's queries, then its keys. Each head of those is normed, if there
 * are `norms`, and rotated. A row keeps its key and value, and sees its `Context`, the rows before it and itself.
 */
export interface CausalAttention {
  kind: 'causal-attention';
  out: Value;
  x: Value;
  /** Apart from `x`, because a GGUF file may keep their weights in another format. */
  values: Value;
  heads: Heads;
  /** Of keys and of values. Each serves `heads.count / keyHeads` neighbouring heads of queries. */
  keyHeads: number;
  /** The gains, `[1, heads.size]`, of RMS norms. */
  norms?: { queries: Weight; keys: Weight; epsilon: number };
  layer: number;
}

export type Attention = SelfAttention | ChannelAttention | CausalAttention;
export type Op = Embed | Norm | Linear | Attention;

export interface Graph {
  ops: readonly Op[];
  outputs: readonly Value[];
  /** Shared by all of the graph's self-attention. */
  relativeBias?: RelativeBias;
}

export function inputsOf(op: Op): Value[] {
  if (op.kind === 'embed') return [];
  if (op.kind === 'causal-attention') return [op.x, op.values];
  return op.kind === 'linear' && op.residual ? [op.x, op.residual] : [op.x];
}

/** The shapes of a graph's attention ops, in order. */
export const headsIn = ({ ops }: Graph): Heads[] => ops.flatMap((op) => ('heads' in op ? op.heads : []));

export function weightsOf(graph: Graph): Weight[] {
  const weights = graph.ops.flatMap((op) => {
    if (op.kind === 'embed') return [op.table, op.positions?.table];
    if (op.kind === 'norm') return [op.gain, op.bias];
    if (op.kind === 'causal-attention') return [op.norms?.queries, op.norms?.keys];
    return op.kind === 'linear' ? [op.weight, op.bias] : [];
  });
  return [...weights, graph.relativeBias?.table].filter((weight) => weight !== undefined);
}

/** A relative bias as `[2 * reach + 1, heads]`, indexed by the clamped distance plus `reach`. */
export function biasByDistance(bias: RelativeBias, table: Float32Array): Float32Array<ArrayBuffer> {
  const heads = bias.table.columns;
  const result = new Float32Array((2 * bias.reach + 1) * heads);
  for (let distance = -bias.reach; distance <= bias.reach; distance++) {
    const first = bias.bucket(distance) * heads;
    result.set(table.subarray(first, first + heads), (distance + bias.reach) * heads);
  }
  return result;
}

/** The bias on a key that lies `distance` from its query. */
export type BiasAt = (distance: number, head: number) => number;

/** `values` is what `biasByDistance` gives. */
export const biasLookup =
  ({ reach, table }: RelativeBias, values: Float32Array): BiasAt =>
  (distance, head) =>
    values[(Math.max(-reach, Math.min(reach, distance)) + reach) * table.columns + head];
