// The dispatches of a decoder-only model's attention: three a layer, and one more for each further page of its context.
import type { CausalAttention } from '../../../graph/graph.ts';
import type { ContinuationPlan } from '../../../seam/causal.ts';
import type { Buffers } from '../buffers.ts';
import { lanesOf } from '../kernels.ts';
import { ATTENTION_COST } from '../limits.ts';
import { paced } from '../paced.ts';
import { type Params, Program } from '../program.ts';
import { type Chunks, MOST_CHUNK_TOKENS } from './chunks.ts';
import type { CausalResident } from './kernels.ts';
import type { GpuHeld } from './pages.ts';

/** What a continuation's programs share. */
export interface Shared {
  own: GpuHeld;
  /** Set by a key or value that the cache cannot hold. */
  fault: GPUBuffer;
  biases: GPUBuffer;
  weighed?: { channels: number; weights: GPUBuffer };
  /** By layer. */
  pooled?: GPUBuffer[];
}

/** A number for each of the channels' tokens, and zeros for all others. */
function uploadByToken(buffers: Buffers, label: string, { channels }: ContinuationPlan, values?: Float32Array) {
  const padded = new Float32Array(channels.reduce((sum, { length }) => sum + length, MOST_CHUNK_TOKENS));
  if (values) padded.set(values);
  return buffers.upload(label, padded);
}

/** Each invocation walks all the tokens, so each dispatch is a submit of its own. */
async function poolValues({ model, kernels }: CausalResident, buffers: Buffers, { tables }: Chunks, steer: GPUBuffer) {
  const program = new Program(buffers);
  const width = model.keyHeads * model.heads.size;
  const pooled = Array.from({ length: model.layers }, () => buffers.create('pooled values', 4 * width));
  for (const { page, words, heldTokens } of tables) {
    const table = buffers.upload('chunks', Uint32Array.from(words));
    for (const [layer, out] of pooled.entries()) {
      program.add(kernels.poolValues, [model.keyHeads], [page.layers[layer], table, steer, out], () => ({
        workgroups: [Math.ceil(width / 8 / 32)],
        flops: 2 * heldTokens * width,
      }));
    }
  }
  await paced(buffers.device, program.submitInParts({ rows: 1, position: 0 }, 0), {});
  return pooled;
}

export async function sharedBy(
  resident: CausalResident,
  buffers: Buffers,
  plan: ContinuationPlan,
  own: GpuHeld,
  chunks: Chunks,
): Promise<Shared> {
  const { channels, weights, steer } = plan;
  return {
    own,
    fault: buffers.create('fault', 4),
    biases: uploadByToken(buffers, 'biases', plan, plan.biases),
    weighed: weights && { channels: channels.length, weights: buffers.upload('channel weights', weights) },
    pooled: steer && (await poolValues(resident, buffers, chunks, uploadByToken(buffers, 'steer', plan, steer))),
  };
}

/** For a program of up to `capacity` rows. Each run must first fill `turns` with its rows' `rotations`. */
export function causalAttention(
  { model, kernels, weights }: CausalResident,
  program: Program,
  { own, fault, biases, weighed, pooled }: Shared,
  chunks: Chunks,
  capacity: number,
) {
  const { buffers } = program;
  const { heads, keyHeads } = model;
  const { chunkTokens } = chunks;
  const turns = buffers.create('turns', 4 * capacity * heads.size);
  const partials = buffers.create('partials', 4 * capacity * chunks.count * heads.count * heads.size);
  const logSums = buffers.create('log sums', 4 * capacity * chunks.count * heads.count);
  const starts = buffers.upload('channel starts', Uint32Array.from(chunks.starts));
  const tables = chunks.tables.map(({ words }) => buffers.upload('chunks', Uint32Array.from(words)));

  const paramsOf = ({ norms }: CausalAttention): Params => [
    heads.count,
    keyHeads,
    { float: heads.scale },
    { float: norms?.epsilon ?? -1 },
    chunks.heldChunks,
    chunkTokens,
    chunks.count,
    weighed?.channels ?? 0,
    !!pooled,
  ];

  /** Keeps the rows' keys and values, and leaves their queries in `out`. */
  function rotate(op: CausalAttention, [x, values]: GPUBuffer[], out: GPUBuffer) {
    const gains = op.norms ? [op.norms.queries, op.norms.keys].map((gain) => weights(gain)[0].data) : [];
    const octets = (heads.count + 2 * keyHeads) * lanesOf(heads);
    const bound = [own.page.layers[op.layer], x, values, turns, out, fault, ...gains];
    program.add(kernels.causalRotate, paramsOf(op), bound, ({ rows }) => ({
      workgroups: [Math.ceil(octets / 64), rows],
    }));
  }

  /** Replaces the queries in `out` with the result. */
  function attend(op: CausalAttention, out: GPUBuffer) {
    const { layer } = op;
    for (const [index, { page, heldChunks, heldTokens }] of chunks.tables.entries()) {
      const bound = [page.layers[layer], own.page.layers[layer], tables[index], out, biases, partials, logSums];
      program.add(kernels.causalAttention, paramsOf(op), bound, ({ rows, position }) => {
        const ownTokens = index === 0 ? position + rows : 0;
        const tasks = keyHeads * Math.ceil((rows * heads.count) / keyHeads / 4);
        const flops = 4 * rows * heads.count * heads.size * (heldTokens + ownTokens);
        return {
          workgroups: [heldChunks + Math.ceil(ownTokens / chunkTokens), Math.ceil(tasks / kernels.teams)],
          flops,
          cost: ATTENTION_COST * flops,
        };
      });
    }
    const bound = [starts, weighed?.weights, partials, logSums, pooled?.[layer], out];
    program.add(kernels.causalMerge, paramsOf(op), bound, ({ rows }) => ({
      workgroups: [Math.ceil((heads.count * lanesOf(heads)) / 32), rows],
    }));
  }

  return { turns, rotate, attend };
}
