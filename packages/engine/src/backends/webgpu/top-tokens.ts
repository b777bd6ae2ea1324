// Log-softmax, bans and top-k on the GPU, so that a step reads back a few tokens and never a row of logits.
import type { DecoderPlan, StepResult, StepRow } from '../../seam/backend.ts';
import { strideOf } from './lower.ts';
import type { Program } from './program.ts';
import type { Kernels } from './writer-kernels.ts';

/** Of both kernels. */
const LANES = 32;
const TOKENS_PER_SLICE = 128;

interface Plan extends Pick<DecoderPlan, 'top' | 'suppressed' | 'maxBanned'> {
  vocabulary: number;
  capacity: number;
  /** The most steps in one submit. */
  submitSteps: number;
}

export function topTokens(
  kernels: Kernels,
  program: Program,
  rows: GPUBuffer,
  { vocabulary, capacity, top, suppressed = [], maxBanned, submitSteps }: Plan,
) {
  const { buffers } = program;
  const { queue } = buffers.device.raw;
  const slices = LANES * Math.ceil(vocabulary / TOKENS_PER_SLICE / LANES);
  const rowFloats = 2 * (top + 2);
  const mask = new Uint32Array(Math.ceil(vocabulary / 32));
  for (const token of suppressed) mask[token >> 5] |= 1 << (token & 31);
  const banStride = 1 + maxBanned;
  const banWords = new Uint32Array(capacity * banStride);
  const bans = buffers.create('bans', banWords.byteLength);
  const best = buffers.create('best tokens', 4 * submitSteps * capacity * rowFloats);
  const fault = buffers.create('fault', 4);

  return {
    top,
    bans,
    banStride,
    best,
    rowFloats,
    /** A kernel that sets it fails the step. */
    fault,

    add(logits: GPUBuffer): void {
      const params = [vocabulary, strideOf(vocabulary), top, slices, banStride];
      const rankings = buffers.create('rankings', 4 * capacity * slices * 2 * (top + 1));
      program.add(kernels.topSlices, params, [logits, buffers.upload('suppressed', mask), bans, rankings], (frame) => ({
        workgroups: [slices / LANES, frame.rows],
        bytes: 4 * frame.rows * vocabulary,
      }));
      program.add(kernels.topMerge, params, [logits, rows, rankings, best, fault], (frame) => ({
        workgroups: [frame.rows],
        bytes: (frame.rows * rankings.size) / capacity,
      }));
    },

    /** Before a step whose rows the host gives. */
    prepare(stepRows: readonly StepRow[]): void {
      for (const [row, { banned }] of stepRows.entries()) banWords.set([banned.length, ...banned], row * banStride);
      queue.writeBuffer(bans, 0, banWords, 0, stepRows.length * banStride);
      queue.writeBuffer(fault, 0, new Uint32Array(1));
    },

    /** One row of `best`, unless some value on the way to it was not finite. `next` is select_beams' choice. */
    read(values: Float32Array, row: number): (StepResult & { next: Pick<StepRow, 'parent' | 'token'> }) | undefined {
      const own = values.subarray(row * rowFloats, (row + 1) * rowFloats);
      // The peak alone adds 1 to the softmax's sum.
      if (!(own[1] > 0.5) || !own.every(Number.isFinite)) return undefined;
      const entries = Array.from({ length: top }, (_, place) => ({
        logProb: own[2 + 2 * place],
        token: own[3 + 2 * place],
      }));
      const [parent, token] = own.subarray(-2);
      return { best: entries.filter(({ token }) => token >= 0), probeLogProb: own[0], next: { parent, token } };
    },
  };
}

export type TopTokens = ReturnType<typeof topTokens>;
