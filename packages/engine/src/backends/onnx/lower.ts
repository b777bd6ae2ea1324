// A recorded graph as ONNX nodes. Its `embed` op is a table look-up, done outside and fed as `embedded`.
import type { Graph, Heads, Norm } from '../../graph/graph.ts';
import { dequantize } from '../../weights/formats.ts';
import type { WeightReader } from '../../weights/loader.ts';
import { lowerCachedAttention, lowerChannelAttention, lowerFullAttention } from './lower-attention.ts';
import { type FormatOf, lowerLinear } from './lower-linear.ts';
import { Nodes, ON_HOST } from './nodes.ts';

function lowerNorm(nodes: Nodes, op: Norm, x: string, read: WeightReader): string {
  const weights = op.bias ? [op.gain, op.bias] : [op.gain];
  const load = async () => {
    const constants = [];
    for (const weight of weights) constants.push({ dims: [weight.columns], data: dequantize(await read(weight)) });
    return constants;
  };
  const type = op.bias ? 'LayerNormalization' : 'SimplifiedLayerNormalization';
  return nodes.addWeighted(
    type,
    x,
    { count: weights.length, bytes: 0, load },
    { axis: -1, epsilon: { float: op.epsilon } },
  );
}

function lowerOps(graph: Graph, formatOf: FormatOf, read: WeightReader, biased = !!graph.relativeBias) {
  const nodes = new Nodes();
  const names: string[] = [];
  const cached: string[] = [];
  for (const op of graph.ops) {
    if (op.kind === 'embed') names.push('embedded');
    else if (op.kind === 'norm') names.push(lowerNorm(nodes, op, names[op.x.id], read));
    else if (op.kind === 'linear') names.push(lowerLinear(nodes, op, names, formatOf(op.weight), read));
    else if (op.kind === 'channel-attention')
      names.push(lowerChannelAttention(nodes, names[op.x.id], op.heads, op.layer));
    else if (op.kind === 'causal-attention') names.push(nodes.add(ON_HOST, [names[op.x.id], names[op.values.id]]));
    else if (op.kind === 'full-attention') names.push(lowerFullAttention(nodes, names[op.x.id], op.heads, biased));
    else {
      const { out, keys, values } = lowerCachedAttention(nodes, names[op.x.id], op.heads, cached.length / 2);
      names.push(out);
      cached.push(keys, values);
    }
  }
  return { nodes, cached, outputs: graph.outputs.map(({ id }) => names[id]) };
}

/** Gives each layer's keys, `[heads, tokens, headSize]`, then its values, `[heads, headSize, tokens]`. */
export function lowerEncode(graph: Graph, heads: Heads, formatOf: FormatOf, read: WeightReader) {
  const { nodes, outputs } = lowerOps(graph, formatOf, read);
  const byHead = outputs.flatMap((keysValues) => {
    const shaped = nodes.add('Reshape', [keysValues, [-1, 2 * heads.count, heads.size]]);
    const [keys, values] = nodes.addMany('Split', 2, [shaped], { axis: 1, num_outputs: 2 });
    return [nodes.add('Transpose', [keys], { perm: [1, 0, 2] }), nodes.add('Transpose', [values], { perm: [1, 2, 0] })];
  });
  return { nodes: nodes.list, outputs: byHead };
}

/** Gives the rows' log-probabilities, then each layer's new keys and values. */
export function lowerStep(graph: Graph, formatOf: FormatOf, read: WeightReader) {
  const { nodes, cached, outputs } = lowerOps(graph, formatOf, read);
  const logProbs = nodes.add('LogSoftmax', outputs);
  return { nodes: nodes.list, outputs: [logProbs, ...cached] };
}

/** Gives the rows' last hidden states. `attentionBias` keeps the sequences of a batch apart. */
export function lowerStates(graph: Graph, formatOf: FormatOf, read: WeightReader) {
  const { nodes, outputs } = lowerOps(graph, formatOf, read, true);
  return { nodes: nodes.list, outputs };
}

/** Gives the rows' logits. Each attention is left to the host. */
export function lowerCausal(graph: Graph, formatOf: FormatOf, read: WeightReader) {
  const { nodes, outputs } = lowerOps(graph, formatOf, read);
  return { nodes: nodes.list, outputs };
}
