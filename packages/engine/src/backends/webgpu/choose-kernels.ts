// Chooses a model's kernels on a device: the fastest variants, if they pass the start-up test, else the portable ones.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { StoredFormat } from '../../weights/tensor.ts';
import type { Device } from './device.ts';
import { submitFlopsAt, UNTIMED_SUBMIT_FLOPS } from './limits.ts';
import type { Compile } from './pipelines.ts';
import { PORTABLE, type Tuning } from './products.ts';
import { type TuningFile, tuningMemory } from './remembered.ts';
import type { Timed } from './tune.ts';

export interface Choosing<K> {
  device: Device;
  compile: Compile;
  format: StoredFormat;
  width: number;
  compiled(tuning: Tuning): Promise<K>;
  passes(kernels: K): Promise<boolean>;
  /** Products are timed only once this has settled. */
  quiet: Promise<unknown>;
  signal: AbortSignal;
  /** Where the timing of the products is remembered. */
  tuningFile?: TuningFile;
  /** In place of timing the products. */
  tuning?: Tuning;
}

export interface Chosen<K> {
  kernels: K;
  tuning: Tuning;
  submitFlops: number;
  /** Why the portable kernels run in place of the chosen ones, if they do. */
  fallback?: string;
}

/** A narrower model's products are over too soon for their variant to matter. */
const LEAST_TUNED_WIDTH = 256;

export async function chooseKernels<K>(options: Choosing<K>): Promise<Chosen<K>> {
  const { device, compile, format, width, compiled, quiet, signal } = options;
  const memory = tuningMemory(options.tuningFile, `${device.name}, ${format}, ${width} wide`);
  const given = options.tuning ?? (width < LEAST_TUNED_WIDTH ? PORTABLE : undefined);
  const recalled = given ? undefined : await memory.recall();

  async function tested(tuning: Tuning) {
    signal.throwIfAborted();
    const kernels = await device.checked(() => compiled(tuning));
    if (await options.passes(kernels)) return { kernels, tuning };
    throw new GistlensError('backend-failed', `${device.name} gave wrong answers in its start-up test.`);
  }

  async function timed(): Promise<Timed> {
    const { compileLikely, tune } = await import('./tune.ts');
    await device.checked(() => compileLikely(device, compile, format, compiled));
    await quiet;
    return device.checked(() => tune(device, compile, format, width, signal));
  }

  try {
    if (given) return { ...(await tested(given)), submitFlops: UNTIMED_SUBMIT_FLOPS };
    const timing = recalled ?? (await timed());
    const passed = await tested(timing);
    if (!recalled) await memory.keep(timing);
    return { ...passed, submitFlops: submitFlopsAt(device, timing.flopsPerSecond) };
  } catch (error) {
    if (!(error instanceof GistlensError && error.code === 'backend-failed')) throw error;
    if (recalled) await memory.keep();
    const fallback = `Using slower, portable kernels. ${messageOf(error)}`;
    return { ...(await tested(PORTABLE)), submitFlops: UNTIMED_SUBMIT_FLOPS, fallback };
  }
}
