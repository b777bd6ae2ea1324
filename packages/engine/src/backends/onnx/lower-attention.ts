// The three kinds of attention as ONNX nodes. A step's rows are `[candidates, beams]`.
import type { Heads } from '../../graph/graph.ts';
import type { Nodes } from './nodes.ts';

const thirds = (nodes: Nodes, x: string) => nodes.addMany('Split', 3, [x], { axis: -1, num_outputs: 3 });

/** Fed `attentionBias`, `[1, heads, tokens, tokens]`, where the model has one. */
export function lowerFullAttention(nodes: Nodes, x: string, heads: Heads, biased: boolean): string {
  const inputs = [...thirds(nodes, nodes.add('Unsqueeze', [x, [0]])), ...(biased ? ['', '', 'attentionBias'] : [])];
  const out = nodes.add('com.microsoft.MultiHeadAttention', inputs, {
    num_heads: heads.count,
    scale: { float: heads.scale },
  });
  return nodes.add('Squeeze', [out, [0]]);
}

/** Fed by `slotCache`. Also gives the rows' new keys and values, each `[candidates, heads, beams, headSize]`. */
export function lowerCachedAttention(nodes: Nodes, x: string, heads: Heads, layer: number) {
  const swap = (value: string) => nodes.add('Transpose', [value], { perm: [0, 2, 1, 3] });
  const [queries, keys, values] = thirds(nodes, x).map((part) => swap(nodes.add('Reshape', [part, 'beamShape:int'])));
  const score = (against: string) =>
    nodes.add('com.microsoft.FusedMatMul', [queries, against], { transB: 1, alpha: { float: heads.scale } });
  const scores = nodes.add('Concat', [score(`pastKeys${layer}`), score(keys)], { axis: -1 });
  const weights = nodes.add('Softmax', [nodes.add('Add', [scores, 'pastMask'])]);
  const [onPast, onNew] = nodes.addMany('Split', 2, [weights, 'pastSplit:int'], { axis: -1 });
  const mixed = nodes.add('Add', [
    nodes.add('MatMul', [onPast, `pastValues${layer}`]),
    nodes.add('MatMul', [onNew, values]),
  ]);
  return { out: nodes.add('Reshape', [swap(mixed), [-1, heads.count * heads.size]]), keys, values };
}

/**
 * Fed by `tileSource`. ONNX has no softmax over runs of different lengths, so each tile of keys gets its own, and the
 * tiles of a channel are then weighed by a softmax of their log-sum-exps, which comes to the same.
 */
export function lowerChannelAttention(nodes: Nodes, x: string, heads: Heads, layer: number): string {
  const transpose = (value: string, ...perm: number[]) => nodes.add('Transpose', [value], { perm });
  const largest = (value: string) => nodes.add('ReduceMax', [value, [-1]], { keepdims: 0 });
  const updated = (value: string, name: string) =>
    nodes.add('Gemm', [nodes.add('Gemm', [value, `${name}Down${layer}`], { transB: 1 }), `${name}Up${layer}`, value]);
  const queries = transpose(nodes.add('Reshape', [updated(x, 'queries'), [-1, heads.count, heads.size]]), 1, 0, 2);
  // Keys and values go on the left of their products: onnxruntime copies the right side, which halves its speed here.
  const byKey = nodes.add('com.microsoft.FusedMatMul', [`keys${layer}`, queries], {
    transB: 1,
    alpha: { float: heads.scale },
  });
  const products = transpose(byKey, 0, 2, 1);
  // [heads, candidates, beams, tiles, tile]
  const scores = nodes.add('Add', [nodes.add('Reshape', [products, 'tileShape:int']), `biases${layer}`]);
  const inTile = nodes.add('Softmax', [scores]);
  const logSums = nodes.add('Sub', [largest(scores), nodes.add('Log', [largest(inTile)])]);
  // [heads, candidates, beams, channels, the most tiles of a channel]
  const grouped = nodes.add('Add', [nodes.add('Gather', [logSums, 'channelTiles:int'], { axis: -1 }), 'channelMask']);
  const inChannel = nodes.add('Mul', [nodes.add('Softmax', [grouped]), `channelWeights${layer}`]);
  const ofTile = nodes.add('Gather', [nodes.add('Reshape', [inChannel, [0, 0, 0, -1]]), 'tilePlaces:int'], {
    axis: -1,
  });
  const weights = nodes.add('Add', [nodes.add('Mul', [inTile, ofTile]), `steer${layer}`]);
  const byRow = nodes.add('Reshape', [weights, 'rowShape:int']);
  const mixed = nodes.add('com.microsoft.FusedMatMul', [`values${layer}`, byRow], { transB: 1 });
  return updated(nodes.add('Reshape', [transpose(mixed, 2, 0, 1), [-1, heads.count * heads.size]]), 'results');
}
