// What fits in WebGPU's default limits, in memory, and in the time that a step may take.
import { GistlensError } from '@gistlens/base/errors';
import type { Graph } from '../../graph/graph.ts';
import { type AnyModel, graphsOf, type Model } from '../../models/model.ts';
import type { Channel } from '../../seam/backend.ts';
import { distinctWeights } from '../../weights/loader.ts';
import { BINDING_BYTES } from './buffers.ts';
import type { Device } from './device.ts';
import { BATCH_ROWS } from './full-pass.ts';
import type { Resident } from './lower.ts';
import { MAX_WORKGROUPS } from './program.ts';
import { isSplittable } from './weights.ts';

/** Shorter chunks spread a document over more of the GPU, and leave more partial results to merge. */
export const CHUNK_TOKENS = 64;
/** A submit aims to take this long: far below any watchdog, and short enough for an abort to feel prompt. */
const SUBMIT_SECONDS = 0.1;
/** What a slow integrated GPU manages in that time, for a device that was not timed. */
export const UNTIMED_SUBMIT_FLOPS = 5e10 * SUBMIT_SECONDS;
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
/** Attention reuses what it reads less than a tiled product does, so its work is counted this many times. */
const ATTENTION_COST = 4;

/** Software adapters have no watchdog, and would only be slowed by small batches. */
export const submitFlopsAt = ({ software }: Device, flopsPerSecond: number) =>
  software ? UNTIMED_SUBMIT_FLOPS : flopsPerSecond * SUBMIT_SECONDS;

/** Of one row in one layer of a step. */
const attentionFlops = ({ heads }: Model, keys: number) => 4 * heads.count * heads.size * keys;

/** Of a dispatch of a step that reads its keys and values `passes` times. */
export function attentionWork({ model, kernels }: Resident, keys: number, rows: number, passes: number) {
  const flops = rows * attentionFlops(model, keys);
  const bytes = passes * keys * 2 * model.heads.count * model.heads.size * kernels.cacheValueBytes;
  return { flops, cost: ATTENTION_COST * flops, bytes };
}

const widestBytes = ({ ops }: Graph) => 4 * Math.max(...ops.map(({ out }) => out.width));

/** Refuses a model that has a value, or a table, too large for one binding. */
export function checkModel(model: AnyModel): void {
  const tables = distinctWeights(graphsOf(model)).filter((weight) => !isSplittable(weight));
  const bytes = Math.max(
    Math.max(model.window, BATCH_ROWS) * widestBytes(model.encode),
    ...tables.map(({ rows, columns }) => 4 * rows * columns),
  );
  if (bytes <= BINDING_BYTES) return;
  const message = `This model needs ${Math.ceil(bytes / 2 ** 20)} MiB in one GPU binding, and WebGPU allows 128.`;
  throw new GistlensError('backend-unavailable', `${message} Use the CPU.`);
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
