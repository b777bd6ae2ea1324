// The beams that fit in WebGPU's default limits, in memory, and in the time that a step may take.
import { GistlensError } from '@gistlens/base/errors';
import type { Model } from '../../models/model.ts';
import type { Channel } from '../../seam/backend.ts';
import { BINDING_BYTES } from './buffers.ts';
import { ATTENTION_COST, CHUNK_TOKENS } from './limits.ts';
import { type Resident, widestBytes } from './lower.ts';
import { MAX_WORKGROUPS } from './program.ts';

/** What the beams' own keys and values may take. */
const CACHE_BUDGET_BYTES = 320 * 2 ** 20;
/** A step of several candidates holds no more than this many submits' worth of work, so that text keeps coming. */
const STEP_SUBMITS = 10;
/**
 * Running ahead, a submit holds steps enough to outlast a slow read-back (15 ms is reported of Chrome), which is this
 * part of its budget. But no more than so many, because those after the last that is needed are wasted.
 */
const AHEAD = { share: 0.2, steps: 4 };
/** A step of fewer rows is no quicker: it waits for the weights. */
const LEAST_TIMED_ROWS = 8;

/** Of one row in one layer of a step. */
const attentionFlops = ({ heads }: Model, keys: number) => 4 * heads.count * heads.size * keys;

/** Of a dispatch of a step that reads its keys and values `passes` times. */
export function attentionWork({ model, kernels }: Resident, keys: number, rows: number, passes: number) {
  const flops = rows * attentionFlops(model, keys);
  const bytes = passes * keys * 2 * model.heads.count * model.heads.size * kernels.cacheValueBytes;
  return { flops, cost: ATTENTION_COST * flops, bytes };
}

function rowCosts({ model, kernels }: Resident, channels: readonly Channel[], steps: number) {
  const inner = model.heads.count * model.heads.size;
  const layers = model.encode.outputs.length;
  const chunks = channels.reduce((sum, { tokens }) => sum + Math.ceil(tokens.length / CHUNK_TOKENS), 0);
  const layerBytes = steps * 2 * inner * kernels.cacheValueBytes;
  const weights = model.step.ops.reduce(
    (sum, op) => sum + (op.kind === 'linear' ? op.weight.rows * op.weight.columns : 0),
    0,
  );
  return {
    chunks,
    cacheBytes: layers * layerBytes,
    /** In the largest binding: its own cache, its partial results, its biases, or a value and its gained copy. */
    boundBytes: Math.max(layerBytes, 4 * chunks * Math.max(inner, CHUNK_TOKENS + 1), 2 * widestBytes(model.step)),
    flops: 2 * weights + layers * ATTENTION_COST * attentionFlops(model, chunks * CHUNK_TOKENS + steps),
  };
}

export function maxRows(resident: Resident, channels: readonly Channel[], steps: number): number {
  const { cacheBytes, boundBytes, flops } = rowCosts(resident, channels, steps);
  const { bindingBytes, submitFlops } = resident;
  const byTime = (STEP_SUBMITS * submitFlops) / flops;
  return Math.floor(Math.min(CACHE_BUDGET_BYTES / cacheBytes, bindingBytes / boundBytes, byTime, MAX_WORKGROUPS));
}

/** How many steps go in one submit when the GPU runs ahead of the host. It does not if one alone needs several. */
export function stepsAhead(resident: Resident, channels: readonly Channel[], rows: number, steps: number): number {
  const fitting = resident.submitFlops / rowCosts(resident, channels, steps).flops;
  if (rows > fitting) return 0;
  return Math.max(1, Math.min(AHEAD.steps, Math.floor((AHEAD.share * fitting) / Math.max(rows, LEAST_TIMED_ROWS))));
}

/** One candidate's beams cannot be split over batches, so they may exceed `maxRows`, but not what a GPU can bind. */
export function checkRows(resident: Resident, channels: readonly Channel[], rows: number, steps: number): void {
  const { chunks, boundBytes } = rowCosts(resident, channels, steps);
  if (rows * boundBytes <= BINDING_BYTES && Math.max(rows, chunks) <= MAX_WORKGROUPS) return;
  const message = `${rows} beams over ${channels.length} channels are more than a GPU can bind. Use fewer of either.`;
  throw new GistlensError('input-too-large', message);
}
