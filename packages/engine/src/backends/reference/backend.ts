// The backend that the others are held to: the formula as it is written, with nothing folded or shared. It is slow.
import type { Graph } from '../../graph/graph.ts';
import type { Model } from '../../models/model.ts';
import { dequantize } from '../../weights/formats.ts';
import { distinctWeights, weightReader } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
import type { Backend, Candidate, Channel, Decoder, DecoderPlan } from '../backend.ts';
import { bestTokens } from '../best-tokens.ts';
import { channelRelevance, interpret, splitRows } from './interpreter.ts';
import { attend, type Floats, logSoftmax, lowRank, softmax, type Tensors } from './ops.ts';

interface ReferenceChannel extends Channel {
  /** `[layers][tokens]` */
  keysValues: Floats[][];
  /** Every value of the encoding graph, by id. */
  values: Floats[];
}

/** `x` is the row's queries, keys and values; `seen` holds the same for each position that it attends to. */
function selfAttend(
  model: Model,
  graph: Graph,
  tensors: Tensors,
  x: Floats,
  position: number,
  seen: readonly Floats[],
) {
  const { heads } = model;
  const relative = graph.relativeBias;
  const table = relative && dequantize(tensors(relative.table));
  const bias = (key: number, head: number) => (table ? table[relative.bucket(key - position) * heads.count + head] : 0);
  const keysValues = seen.map((other) => other.subarray(heads.count * heads.size));
  return attend(heads, x, keysValues, (scores, head) => softmax(scores.map((score, key) => score + bias(key, head))));
}

function openDecoder(model: Model, tensors: Tensors, plan: DecoderPlan): Decoder {
  const channels = plan.channels as ReferenceChannel[];
  const { aspect, learned } = plan;
  const relevances =
    learned?.relevance ?? (aspect && channels.map(({ tokens }) => channelRelevance(model, tensors, tokens, aspect)));
  const channelOf = channels.flatMap(({ tokens }, channel) => tokens.map((_, token) => ({ channel, token })));
  const suppressed = new Set(plan.suppressed);

  function channelAttend(x: Floats, layer: number, { shares, biases, blend = 0 }: Candidate) {
    const { blends, biasScales, updates } = learned?.layers[layer] ?? {};
    const keysValues = channels.flatMap((channel) => channel.keysValues[layer]);
    const result = attend(model.heads, lowRank(x, updates?.queries), keysValues, (scores, head) => {
      const [own, biasScale] = [blends?.[head] ?? blend, biasScales?.[head] ?? 1];
      const biased = channelOf.map(
        ({ channel, token }, key) => scores[key] + biasScale * (biases?.[channel][token] ?? 0),
      );
      const attention = channels.flatMap((_, index) => [
        ...softmax(biased.filter((_, key) => channelOf[key].channel === index)),
      ]);
      return channelOf.map(({ channel, token }, key) => {
        const share = shares?.[channel] ?? 1 / channels.length;
        return share * ((1 - own) * attention[key] + own * (relevances?.[channel][token] ?? 0));
      });
    });
    return lowRank(result, updates?.results);
  }

  /** `[candidates][beams][positions]`: every value of the step graph, by id. */
  const histories: Floats[][][][] = plan.candidates.map(() => Array.from({ length: plan.beams }, () => []));
  return {
    step: async (candidates, rows) =>
      candidates.map((candidate, index) => {
        const before = histories[candidate];
        histories[candidate] = [];
        return rows[index].map((row) => {
          const past = before[row.parent];
          const values = interpret(model.step, tensors, {
            tokens: [row.token],
            positions: [past.length],
            attend(op, [x]) {
              if (op.kind !== 'channel-attention') {
                return selfAttend(model, model.step, tensors, x, past.length, [...past.map((old) => old[op.x.id]), x]);
              }
              return channelAttend(x, op.layer, plan.candidates[candidate]);
            },
          });
          histories[candidate].push([...past, values]);
          return bestTokens(logSoftmax(values[model.step.outputs[0].id]), row, plan.top, suppressed);
        });
      }),
    dispose() {},
  };
}

export async function createReferenceBackend(model: Model, source: TensorSource): Promise<Backend> {
  const graphs = [model.encode, model.step];
  const read = weightReader(source, graphs);
  const loaded: Record<string, StoredTensor> = {};
  for (const weight of distinctWeights(graphs)) loaded[weight.name] = await read(weight);
  const tensors: Tensors = ({ name }) => loaded[name];

  function encode(tokens: readonly number[]): ReferenceChannel {
    const values = interpret(model.encode, tensors, {
      tokens,
      positions: [...tokens.keys()],
      attend: (_, x, row) => selfAttend(model, model.encode, tensors, x[row], row, x),
    });
    return { tokens, values, keysValues: model.encode.outputs.map(({ id, width }) => splitRows(values[id], width)) };
  }

  return {
    model,
    bytesPerToken: 4 * model.encode.ops.reduce((sum, op) => sum + op.out.width, 0),
    encode: async (channels) => channels.map(encode),
    release() {},
    relevance: async (tokens, aspect) => channelRelevance(model, tensors, tokens, aspect),
    maxRows: () => Number.MAX_SAFE_INTEGER,
    open: async (plan) => openDecoder(model, tensors, plan),
    dispose: async () => {},
  };
}
