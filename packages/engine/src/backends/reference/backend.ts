// The backend that the others are held to: the formula as it is written, with nothing folded or shared. It is slow.
import type { Graph, Heads } from '../../graph/graph.ts';
import { type AnyModel, graphsOf, type Model } from '../../models/model.ts';
import type { Backend, Candidate, Channel, Decoder, DecoderPlan } from '../../seam/backend.ts';
import { positionsOf } from '../../seam/batches.ts';
import { bestTokens } from '../../seam/best-tokens.ts';
import type { Runtime, Sequence } from '../../seam/runtime.ts';
import { dequantize } from '../../weights/formats.ts';
import { distinctWeights, weightReader } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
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
  heads: Heads,
  graph: Graph,
  tensors: Tensors,
  x: Floats,
  position: number,
  seen: readonly Floats[],
) {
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
                return selfAttend(op.heads, model.step, tensors, x, past.length, [
                  ...past.map((old) => old[op.x.id]),
                  x,
                ]);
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

async function readAll(model: AnyModel, source: TensorSource): Promise<Tensors> {
  const read = weightReader(source, graphsOf(model));
  const loaded: Record<string, StoredTensor> = {};
  for (const weight of distinctWeights(graphsOf(model))) loaded[weight.name] = await read(weight);
  return ({ name }) => loaded[name];
}

const fullPass = (graph: Graph, tensors: Tensors, sequence: Sequence) =>
  interpret(graph, tensors, {
    tokens: sequence.tokens,
    positions: positionsOf(sequence),
    attend: (op, x, row) => selfAttend(op.heads, graph, tensors, x[row], row, x),
  });

async function writer(model: Model, source: TensorSource): Promise<Backend> {
  const tensors = await readAll(model, source);

  function encode(tokens: readonly number[]): ReferenceChannel {
    const values = fullPass(model.encode, tensors, { tokens });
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

export const referenceRuntime: Runtime = {
  writer,
  causal: async (model, source) => (await import('./causal.ts')).referenceCausal(model, await readAll(model, source)),
  async encoder(model, source) {
    const tensors = await readAll(model, source);
    const [{ id }] = model.encode.outputs;
    return {
      model,
      states: async (sequences) => sequences.map((sequence) => fullPass(model.encode, tensors, sequence)[id]),
      dispose: async () => {},
    };
  },
  dispose: async () => {},
};
