// A decoder-only model as its formula is written.
import type { CausalAttention } from '../../graph/graph.ts';
import type { CausalModel } from '../../models/model.ts';
import { type CausalBackend, type Context, type Held, keptValues, rotations } from '../../seam/causal.ts';
import { dequantize } from '../../weights/formats.ts';
import { channelRelevance, interpret } from './interpreter.ts';
import { attend, type Floats, softmax, type Tensors } from './ops.ts';

interface ReferenceHeld extends Held {
  /** `[layers][tokens]`, with a copy of its keys and values for each head of queries. */
  layers: Floats[][];
}

/** A row's queries, and its keys and values as `ReferenceHeld` has them. */
function rotate(
  { heads, keyHeads, norms }: CausalAttention,
  tensors: Tensors,
  x: Floats,
  values: Floats,
  turns: Floats,
) {
  const { count, size } = heads;
  const half = size / 2;
  const turned = Array.from({ length: count + keyHeads }, (_, head) => {
    let own = x.slice(head * size, (head + 1) * size);
    if (norms) {
      const gain = dequantize(tensors(head < count ? norms.queries : norms.keys));
      const length = Math.sqrt(own.reduce((sum, value) => sum + value ** 2 / size, norms.epsilon));
      own = own.map((value, i) => (value / length) * gain[i]);
    }
    return own.map(
      (value, i) => value * turns[i % half] + (i < half ? -own[i + half] : own[i - half]) * turns[half + (i % half)],
    );
  });
  const [queries, keysValues] = [new Float32Array(count * size), new Float32Array(2 * count * size)];
  for (let head = 0; head < count; head++) {
    const shared = Math.floor((head * keyHeads) / count);
    queries.set(turned[head], head * size);
    keysValues.set(turned[count + shared], head * size);
    keysValues.set(values.subarray(shared * size, (shared + 1) * size), (count + head) * size);
  }
  return { queries, keysValues };
}

/** The channels' scores come first. */
function weigh(scores: number[], { channels, biases, weights, steer }: Context): Float64Array {
  const biased = scores.map((score, key) => score + (biases?.[key] ?? 0));
  const p = softmax(biased);
  if (!weights) return p;
  const tokens = channels.reduce((sum, { length }) => sum + length, 0);
  const drawn = p.subarray(0, tokens).reduce((a, b) => a + b, 0);
  let key = 0;
  for (const [channel, { length }] of channels.entries()) {
    for (const within of softmax(biased.slice(key, key + length))) {
      p[key] = drawn * (weights[channel] * within + (steer?.[key] ?? 0));
      key++;
    }
  }
  return p;
}

export function referenceCausal(model: CausalModel, tensors: Tensors): CausalBackend {
  return {
    model,
    bytesPerToken: 4 * keptValues(model),
    async open(plan) {
      const seen = [...plan.channels, ...(plan.prefix ? [plan.prefix] : [])] as ReferenceHeld[];
      const layers = Array.from({ length: model.layers }, (): Floats[] => []);
      const run = (graph: CausalModel['step'], tokens: readonly number[], at: number) =>
        interpret(graph, tensors, {
          tokens,
          positions: [],
          attendCausally(op, x, values, row) {
            const turns = rotations(model, plan.position + at + row, 1);
            const { queries, keysValues } = rotate(op, tensors, x, values, turns);
            layers[op.layer].splice(at + row, Number.POSITIVE_INFINITY, keysValues);
            const all = [...seen.flatMap((held) => held.layers[op.layer]), ...layers[op.layer]];
            return attend(op.heads, queries, all, (scores) => weigh(scores, plan));
          },
        });
      return {
        async prefill(tokens, at, work) {
          run(model.prefill, tokens, at);
          work?.onProgress?.(1);
        },
        step: async (tokens, at) => run(model.step, tokens, at)[model.step.outputs[0].id],
        keep: async () => ({ length: plan.capacity, layers }),
        dispose() {},
      };
    },
    release() {},
    relevance: async (tokens, aspect) => channelRelevance(model, tensors, tokens, aspect),
    dispose: async () => {},
  };
}
