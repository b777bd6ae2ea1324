// Log-softmax, bans and top-k on the GPU, so that a step reads back a few tokens and never a row of logits.
import type { DecoderPlan, StepResult, StepRow } from '../backend.ts';
import { notFinite } from '../best-tokens.ts';
import type { Kernels } from './kernels.ts';
import { strideOf } from './lower.ts';
import { paced } from './paced.ts';
import type { Program } from './program.ts';

/** Of both kernels. */
const LANES = 32;
const TOKENS_PER_SLICE = 128;

type Plan = Pick<DecoderPlan, 'top' | 'suppressed' | 'maxBanned'> & { vocabulary: number; capacity: number };

export function topTokens(
  kernels: Kernels,
  program: Program,
  rows: GPUBuffer,
  { vocabulary, capacity, top, suppressed = [], maxBanned }: Plan,
) {
  const { buffers } = program;
  const slices = LANES * Math.ceil(vocabulary / TOKENS_PER_SLICE / LANES);
  const rowFloats = 2 * (top + 1);
  const mask = new Uint32Array(Math.ceil(vocabulary / 32));
  for (const token of suppressed) mask[token >> 5] |= 1 << (token & 31);
  const banWords = new Uint32Array(1 + capacity * (1 + maxBanned));
  const bans = buffers.create('bans', banWords.byteLength);
  const best = buffers.create('best tokens', 4 * capacity * rowFloats);
  const readable = buffers.readable('best tokens, read', best.size);

  const fault = buffers.create('fault', 4);

  return {
    /** A kernel that sets it fails the step. */
    fault,

    add(logits: GPUBuffer): void {
      const params = [vocabulary, strideOf(vocabulary), top, slices];
      const rankings = buffers.create('rankings', 4 * capacity * slices * rowFloats);
      program.add(kernels.topSlices, params, [logits, buffers.upload('suppressed', mask), bans, rankings], (frame) => ({
        workgroups: [slices / LANES, frame.rows],
      }));
      program.add(kernels.topMerge, params, [logits, rows, rankings, best, fault], (frame) => ({
        workgroups: [frame.rows],
      }));
    },

    /** Submits the whole program, in parts of at most `flops`, and reads its result. */
    async run(
      stepRows: readonly StepRow[],
      position: number,
      flops = Number.POSITIVE_INFINITY,
      signal?: AbortSignal,
    ): Promise<StepResult[]> {
      banWords[0] = stepRows.length + 1;
      for (const [row, { banned }] of stepRows.entries()) {
        banWords.set(banned, banWords[row]);
        banWords[row + 1] = banWords[row] + banned.length;
      }
      buffers.device.raw.queue.writeBuffer(bans, 0, banWords, 0, banWords[stepRows.length]);
      const bytes = 4 * stepRows.length * rowFloats;
      const parts = program.submitInParts({ rows: stepRows.length, position }, flops, {
        from: best,
        to: readable,
        bytes,
      });
      await paced(buffers.device, parts, { signal });
      const values = await buffers.device.read(readable, bytes);
      return stepRows.map((_, row) => {
        const own = values.subarray(row * rowFloats, (row + 1) * rowFloats);
        // The peak alone adds 1 to the softmax's sum.
        if (!(own[1] > 0.5) || !own.every(Number.isFinite)) throw notFinite();
        const entries = Array.from({ length: top }, (_, place) => ({
          logProb: own[2 + 2 * place],
          token: own[3 + 2 * place],
        }));
        return { best: entries.filter(({ token }) => token >= 0), probeLogProb: own[0] };
      });
    },
  };
}
