// A decoder-only model's keys and values, and its attention over them. What runs the rest of a graph is given, since
// the native backend has faster products than ours and no attention that reads channels where they lie.
import type { CausalAttention, Graph } from '../../graph/graph.ts';
import type { CausalModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { type CausalBackend, type ContinuationPlan, type Held, keptValues, rotations } from '../../seam/causal.ts';
import { dequantize } from '../../weights/formats.ts';
import { channelRelevance } from '../reference/interpreter.ts';
import type { Tensors } from '../reference/ops.ts';
import { packedBytes, padded } from './channel.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { allocateRows } from './ops.ts';

interface WasmHeld extends Held {
  scope: Scope;
  /** An address for each layer. */
  layers: number[];
}

export interface CausalPass extends Work {
  graph: Graph;
  tokens: readonly number[];
  /** Is freed after the pass. */
  scope: Scope;
  /** From the addresses of an op's inputs to that of its result, which the caller may free. */
  attend(op: CausalAttention, x: number, values: number): number;
}

export interface Layers {
  /** Knows the table of tokens, and the gains of attention's norms. */
  tensors: Tensors;
  /** Gives the graph's output, or an empty array. */
  run(pass: CausalPass): Promise<Float32Array>;
  dispose(): void | Promise<void>;
}

export function causalBackend(machine: Machine, model: CausalModel, { tensors, run, dispose }: Layers): CausalBackend {
  const { heads, keyHeads } = model;
  const held = new Set<WasmHeld>();

  function allocate(length: number): WasmHeld {
    const own: WasmHeld = { length, scope: machine.scope(), layers: [] };
    const bytes = packedBytes({ ...heads, count: keyHeads }, length);
    try {
      while (own.layers.length < model.layers) own.layers.push(own.scope.allocate(bytes));
    } catch (error) {
      own.scope.freeAll();
      throw error;
    }
    return own;
  }

  function attention(
    plan: ContinuationPlan,
    own: WasmHeld,
    scope: Scope,
    rows: number,
    at: number,
  ): CausalPass['attend'] {
    const put = (array?: ArrayBufferView) => (array ? machine.put(scope, array) : 0);
    const runs = [...plan.channels, ...(plan.prefix ? [plan.prefix] : []), own] as WasmHeld[];
    const tokensOf = (each: WasmHeld) => (each === own ? at + rows : each.length);
    const span = runs.reduce((sum, each) => sum + padded(tokensOf(each)), 0);
    const turns = put(rotations(model, plan.position + at, rows));
    const terms = [plan.biases, plan.weights, plan.steer].map(put);
    const queries = allocateRows(scope, rows, heads.count * heads.size);
    const shape = [rows, heads.count, keyHeads, heads.size];
    return ({ norms, layer, out: { width } }, x, values) => {
      const gains = [norms?.queries, norms?.keys].map((gain) => put(gain && dequantize(tensors(gain)).slice()));
      const cache = [at, padded(own.length), own.layers[layer]];
      machine.run(
        'rotate',
        rows,
        [x, values, ...shape, turns, ...gains, norms?.epsilon ?? 0, ...cache, queries],
        8 * heads.size,
      );
      const table = put(
        Uint32Array.from(runs.flatMap((each) => [each.layers[layer], tokensOf(each), padded(each.length)])),
      );
      const out = allocateRows(scope, rows, width);
      machine.run(
        'causalAttention',
        keyHeads * Math.ceil((rows * heads.count) / keyHeads / 4),
        [queries, ...shape, heads.scale, table, runs.length, plan.channels.length, span, at, ...terms, out],
        16 * (span + heads.size) + 8 * runs.length,
      );
      return out;
    };
  }

  const release = (each: WasmHeld) => held.delete(each) && each.scope.freeAll();
  return {
    model,
    bytesPerToken: 4 * keptValues(model),
    async open(plan) {
      const own = allocate(plan.capacity);
      let isKept = false;
      held.add(own);
      async function pass(graph: Graph, tokens: readonly number[], at: number, work?: Work) {
        if (at + tokens.length > own.length) throw new RangeError(`There is room for ${own.length} tokens.`);
        const scope = machine.scope();
        try {
          return await run({ ...work, graph, tokens, scope, attend: attention(plan, own, scope, tokens.length, at) });
        } finally {
          scope.freeAll();
        }
      }
      return {
        prefill: async (tokens, at, work) => void (await pass(model.prefill, tokens, at, work)),
        step: (tokens, at) => pass(model.step, tokens, at),
        async keep() {
          isKept = true;
          return own;
        },
        dispose: () => void (isKept || release(own)),
      };
    },
    release,
    relevance: async (tokens, aspect) => channelRelevance(model, tensors, tokens, aspect),
    async dispose() {
      held.forEach(release);
      await dispose();
    },
  };
}
