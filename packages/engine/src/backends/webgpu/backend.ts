// Starts the WebGPU backend: opens a device, and loads the weights while its kernels are compiled and tested.
import { GistlensError, messageOf } from '../../errors.ts';
import type { Model } from '../../models/model.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import type { Backend, Work } from '../backend.ts';
import { BINDING_BYTES, Buffers } from './buffers.ts';
import { type Counters, Device } from './device.ts';
import { compileKernels } from './kernels.ts';
import { checkModel, submitFlopsAt, UNTIMED_SUBMIT_FLOPS } from './limits.ts';
import type { Resident } from './lower.ts';
import { compiler } from './pipelines.ts';
import { PORTABLE, type Tuning } from './products.ts';
import { type TuningFile, tuningMemory } from './remembered.ts';
import { makeResident, residentBackend } from './resident-backend.ts';
import { passesSelfTest } from './self-test.ts';
import { compileLikely, type Timed, tune } from './tune.ts';
import { uploadWeights } from './weights.ts';

export interface GpuOptions extends Work {
  gpu: GPU;
  /** Where the timing of the products is remembered. */
  tuningFile?: TuningFile;
  /** In place of timing the products. */
  tuning?: Tuning;
  /** Below WebGPU's default, to try on a small model what only large ones would need. */
  bindingBytes?: number;
  /** In place of a tenth of a second's work. */
  submitFlops?: number;
}

export interface GpuBackend extends Backend {
  readonly resident: Resident;
  readonly tuning: Tuning;
  readonly counters: Readonly<Counters>;
  /** Why the portable kernels run in place of the chosen ones, if they do. */
  readonly fallback?: string;
}

/** A narrower model's products are over too soon for their variant to matter. */
const LEAST_TUNED_WIDTH = 256;

/** Gives kernels that have passed the start-up test. Products are timed only once the device is `quiet`. */
async function chooseKernels(
  device: Device,
  model: Model,
  source: TensorSource,
  options: Omit<GpuOptions, 'gpu'>,
  quiet: Promise<unknown>,
): Promise<Pick<Resident, 'kernels' | 'submitFlops'> & Pick<GpuBackend, 'tuning' | 'fallback'>> {
  const { format } = source;
  const { signal } = options;
  const compile = compiler(device);
  const compiled = (tuning: Tuning) => compileKernels(compile, format, model.heads.size, tuning);
  const memory = tuningMemory(options.tuningFile, `${device.name}, ${format}, ${model.width} wide`);
  const given = options.tuning ?? (model.width < LEAST_TUNED_WIDTH ? PORTABLE : undefined);
  const recalled = given ? undefined : await memory.recall();

  async function tested(tuning: Tuning) {
    signal?.throwIfAborted();
    const kernels = await device.checked(() => compiled(tuning));
    if (await passesSelfTest(device, kernels, model, signal)) return { kernels, tuning };
    throw new GistlensError('backend-failed', `${device.name} gave wrong answers in its start-up test.`);
  }

  async function timed(): Promise<Timed> {
    await device.checked(() => compileLikely(device, compile, format, compiled));
    await quiet;
    return device.checked(() => tune(device, compile, format, model.width, signal));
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

/** The backend takes the device, and destroys it when it is disposed of. */
export async function startOn(
  device: Device,
  model: Model,
  source: TensorSource,
  options: Omit<GpuOptions, 'gpu'>,
): Promise<GpuBackend> {
  const { bindingBytes = BINDING_BYTES, onProgress } = options;
  const buffers = new Buffers(device);
  // Whichever of the two fails first stops the other.
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, options.signal ?? failure.signal]);
  const uploading = uploadWeights(buffers, model, source, bindingBytes, { signal, onProgress });
  const choosing = chooseKernels(device, model, source, { ...options, signal }, uploading);
  await Promise.all([uploading, choosing].map((work) => work.catch((error) => failure.abort(error))));
  signal.throwIfAborted();

  const { kernels, tuning, fallback, submitFlops } = await choosing;
  const limits = { bindingBytes, submitFlops: options.submitFlops ?? submitFlops };
  const resident = await makeResident({ device, model, kernels, weights: await uploading, ...limits }, buffers);
  const backend = residentBackend(resident, buffers);
  return {
    ...backend,
    resident,
    tuning,
    counters: device.counters,
    fallback,
    async dispose() {
      await backend.dispose();
      device.raw.destroy();
    },
  };
}

export async function createGpuBackend(model: Model, source: TensorSource, options: GpuOptions): Promise<GpuBackend> {
  checkModel(model);
  const device = await Device.open(options.gpu);
  return startOn(device, model, source, options).catch((error) => {
    device.raw.destroy();
    throw error;
  });
}
