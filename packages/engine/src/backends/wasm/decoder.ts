// A search's steps. Each row of each step has a place of its own in the cache, so nothing is copied when beams reorder.
import { breathe } from '@gistlens/base/pause';
import type { Backend, Decoder, DecoderPlan, StepRow } from '../../seam/backend.ts';
import { bestTokens } from '../../seam/best-tokens.ts';
import { channelAttention } from './channel-attention.ts';
import type { Scope } from './heap.ts';
import { allocateRows, type Loaded, type Pass, placeBiases, runGraph } from './ops.ts';

async function open(backend: Backend, loaded: Loaded, lasting: Scope, plan: DecoderPlan): Promise<Decoder> {
  const { machine, model } = loaded;
  const { heads, step: graph, vocabulary } = model;
  const { beams, steps } = plan;
  const inner = heads.count * heads.size;
  const crossAttend = await channelAttention(backend, machine, lasting, plan);
  const biases = placeBiases(loaded, lasting, graph, steps);
  const cacheBytes = 8 * inner * steps * beams * plan.candidates.length;
  const caches = new Map(
    graph.ops.filter(({ kind }) => kind === 'cached-attention').map((op) => [op, lasting.allocate(cacheBytes)]),
  );
  const suppressed = new Set(plan.suppressed);
  /** `[candidates][beams][positions]`: places in the caches. */
  const ancestors: number[][][] = [];
  let places = 0;
  let length = 0;

  function step(scope: Scope, candidates: readonly number[], rows: readonly (readonly StepRow[])[]) {
    for (const [index, candidate] of candidates.entries()) {
      const before = ancestors[candidate];
      ancestors[candidate] = rows[index].map(({ parent }) => [...(before?.[parent] ?? []), places++]);
    }
    const tokens = rows.flat().map(({ token }) => token);
    const positions = new Array(tokens.length).fill(length++);
    const lines = machine.put(scope, Uint32Array.from(candidates.flatMap((candidate) => ancestors[candidate].flat())));
    const owners = machine.put(scope, Uint32Array.from(candidates.flatMap((own, index) => rows[index].map(() => own))));
    const attend: Pass['attend'] = (op, x) => {
      if (op.kind === 'channel-attention') return crossAttend(scope, op.layer, x, tokens.length, owners);
      const out = allocateRows(scope, tokens.length, inner);
      const values = [x, heads.count, heads.size, heads.scale, caches.get(op) as number, lines, length];
      machine.run('cachedAttention', tokens.length * heads.count, [...values, biases, steps, out], 4 * length);
      return out;
    };
    let logits = 0;
    for (const { value, address } of runGraph(loaded, scope, graph, { tokens, positions, attend })) {
      logits = address;
      // Going on would free them.
      if (value === graph.outputs[0]) break;
    }
    machine.run('logSoftmax', tokens.length, [logits, vocabulary]);
    return rows.map((own, index) =>
      own.map((row, beam) => {
        const logProbs = machine.floats(logits + 4 * (index * beams + beam) * vocabulary, vocabulary);
        return bestTokens(logProbs, row, plan.top, suppressed);
      }),
    );
  }

  return {
    async step(candidates, rows) {
      await breathe();
      if (length >= steps) throw new RangeError(`This decoder was opened for ${steps} steps.`);
      const scope = machine.scope();
      try {
        return step(scope, candidates, rows);
      } finally {
        scope.freeAll();
      }
    },
    dispose: () => lasting.freeAll(),
  };
}

export async function openDecoder(backend: Backend, loaded: Loaded, plan: DecoderPlan): Promise<Decoder> {
  const lasting = loaded.machine.scope();
  return open(backend, loaded, lasting, plan).catch((error) => {
    lasting.freeAll();
    throw error;
  });
}
