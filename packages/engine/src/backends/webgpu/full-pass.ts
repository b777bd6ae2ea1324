// A model's `encode` graph as a program. Short sequences are the rows of one batch; attention keeps them apart.
import { GistlensError } from '@gistlens/base/errors';
import fullAttention from '../../../../../shaders/full_attention.wesl';
import { type Heads, headsIn } from '../../graph/graph.ts';
import { type EncoderModel, graphsOf, type Model } from '../../models/model.ts';
import { startsOf } from '../../seam/batches.ts';
import type { Sequence } from '../../seam/runtime.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { distinctWeights } from '../../weights/loader.ts';
import type { WeightFormat } from '../../weights/tensor.ts';
import { BINDING_BYTES } from './buffers.ts';
import { compileAll, compileCommon, lanesOf, teamsOf } from './kernels.ts';
import { lower, type Placed, rowsOf, selfAttentionInputs, widestBytes } from './lower.ts';
import type { Compile } from './pipelines.ts';
import type { Tuning } from './products.ts';
import { type Copy, type Program, ROW_WORDS } from './program.ts';
import { isSplittable } from './weights.ts';

/** Enough rows to fill a GPU. More would only take memory. */
export const BATCH_ROWS = 1024;
/** WGSL's `Block`. */
const BLOCK_WORDS = 3;

/** Refuses a model that has a value, or a table, too large for one binding. */
export function checkModel(model: Model | EncoderModel): void {
  const tables = distinctWeights(graphsOf(model)).filter((weight) => !isSplittable(weight));
  const bytes = Math.max(
    Math.max(model.window, BATCH_ROWS) * widestBytes(model.encode),
    ...tables.map(({ rows, columns }) => 4 * rows * columns),
  );
  if (bytes <= BINDING_BYTES) return;
  const message = `This model needs ${Math.ceil(bytes / 2 ** 20)} MiB in one GPU binding, and WebGPU allows 128.`;
  throw new GistlensError('backend-unavailable', `${message} Use the CPU.`);
}

export async function compileEncoding(
  compile: Compile,
  format: WeightFormat,
  { encode }: Model | EncoderModel,
  tuning: Tuning,
) {
  const attention = (heads: Heads) => [fullAttention, '-rrrw', { LANES: lanesOf(heads) }] as const;
  const [common, bySize] = await Promise.all([
    compileCommon(compile, { table: format, products: [format] }, tuning),
    compileAll(
      compile,
      Object.fromEntries(headsIn(encode).map((heads) => [`fullAttention${heads.size}`, attention(heads)])),
    ),
  ]);
  return { ...common, fullAttention: ({ size }: Heads) => bySize[`fullAttention${size}`], format };
}

export type EncodingKernels = Awaited<ReturnType<typeof compileEncoding>>;

/** Fills `program`, and gives a function that submits one batch of at most `capacity` rows, part by part. */
export function fullPass(
  placed: Placed<Model | EncoderModel, EncodingKernels>,
  program: Program,
  capacity: number,
  output: (index: number, buffer: GPUBuffer) => void,
) {
  const { model, kernels, device } = placed;
  const rows = program.buffers.create('rows', 4 * ROW_WORDS * capacity);
  /** The rows that each workgroup takes, for each size of head. */
  const plans = new Map(
    [...new Set(headsIn(model.encode).map(teamsOf))].map((teams) => [
      teams,
      { blocks: program.buffers.create('blocks', 4 * BLOCK_WORDS * capacity), count: 0 },
    ]),
  );
  let pairs = 0;
  lower(placed, program, model.encode, {
    capacity,
    rows,
    attend({ heads }, [x], out) {
      const { params, bias } = selfAttentionInputs(placed, model.encode, heads);
      const plan = plans.get(teamsOf(heads));
      program.add(kernels.fullAttention(heads), params, [x, bias, plan?.blocks, out], (frame) => ({
        workgroups: [plan?.count ?? 0, heads.count],
        flops: 4 * heads.count * heads.size * pairs,
        bytes: 4 * frame.rows * 4 * heads.count * heads.size,
      }));
    },
    output,
  });

  return (batch: readonly Sequence[], position: number, copy: Copy) => {
    for (const [teams, plan] of plans) {
      const words: number[] = [];
      for (const [index, first] of startsOf(batch).entries()) {
        const end = first + batch[index].tokens.length;
        for (let row = first; row < end; row += 4 * teams) words.push(row, first, end);
      }
      plan.count = words.length / BLOCK_WORDS;
      device.raw.queue.writeBuffer(plan.blocks, 0, Uint32Array.from(words));
    }
    pairs = batch.reduce((sum, { tokens }) => sum + tokens.length ** 2, 0);
    device.raw.queue.writeBuffer(rows, 0, rowsOf(batch));
    return program.submitInParts({ rows: tokensIn(batch), position }, placed.submitFlops, copy);
  };
}
