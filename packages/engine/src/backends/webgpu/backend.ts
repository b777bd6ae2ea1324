// Starts the WebGPU backend: opens a device, chooses and tests its kernels, and loads the weights.
import { GistlensError, messageOf } from '../../errors.ts';
import type { Model } from '../../models/model.ts';
import { weightReader } from '../../weights/loader.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import type { Backend, Work } from '../backend.ts';
import { BINDING_BYTES, Buffers } from './buffers.ts';
import { type Counters, Device } from './device.ts';
import { compileKernels, type Kernels } from './kernels.ts';
import { checkModel } from './limits.ts';
import { compiler } from './pipelines.ts';
import { PORTABLE, type Tuning } from './products.ts';
import { graphsOf, residentBackend } from './resident-backend.ts';
import { passesSelfTest } from './self-test.ts';
import { tune } from './tune.ts';
import { uploadWeights } from './weights.ts';

export interface GpuOptions extends Work {
  gpu: GPU;
  /** In place of timing the products. */
  tuning?: Tuning;
  /** Below WebGPU's default, to try on a small model what only large ones would need. */
  bindingBytes?: number;
  /** In place of a tenth of a second's work. */
  submitFlops?: number;
}

export interface GpuBackend extends Backend {
  readonly adapter: string;
  readonly tuning: Tuning;
  /** The work that one submit may hold. */
  readonly submitFlops: number;
  readonly counters: Readonly<Counters>;
  /** Why the portable kernels run in place of the chosen ones, if they do. */
  readonly fallback?: string;
}

/** A submit aims to take this long: far below any watchdog, and short enough for an abort to feel prompt. */
const SUBMIT_SECONDS = 0.1;
/** What a slow integrated GPU manages, for a device that was not timed. */
const UNTIMED_FLOPS = 5e10;
/** A narrower model's products are over too soon for their variant to matter. */
const LEAST_TUNED_WIDTH = 256;

async function start(device: Device, model: Model, source: TensorSource, options: GpuOptions): Promise<GpuBackend> {
  const { format } = source;
  const { bindingBytes = BINDING_BYTES, signal } = options;
  const compile = compiler(device);
  const untimedFlops = options.submitFlops ?? UNTIMED_FLOPS * SUBMIT_SECONDS;
  let submitFlops = untimedFlops;

  async function load(kernels: Kernels, model: Model, source: TensorSource, work?: Work) {
    const buffers = new Buffers(device);
    const read = weightReader(source, graphsOf(model), work);
    const weights = await device.checked(() => uploadWeights(buffers, graphsOf(model), read, bindingBytes));
    return residentBackend({ device, model, kernels, weights, bindingBytes, submitFlops }, buffers);
  }

  async function tested(tuning: Tuning) {
    signal?.throwIfAborted();
    const kernels = await device.checked(() => compileKernels(compile, format, model.heads.size, tuning));
    if (await passesSelfTest(model, format, (small, tensors) => load(kernels, small, tensors), signal))
      return { kernels, tuning };
    throw new GistlensError('backend-failed', `${device.name} gave wrong answers in its start-up test.`);
  }

  async function chosen(): Promise<Tuning> {
    if (options.tuning || model.width < LEAST_TUNED_WIDTH) return options.tuning ?? PORTABLE;
    const timed = await device.checked(() => tune(device, compile, format, model.width, signal));
    // Software adapters have no watchdog, and would only be slowed by small batches.
    if (!device.software) submitFlops = options.submitFlops ?? timed.flopsPerSecond * SUBMIT_SECONDS;
    return timed;
  }

  let fallback: string | undefined;
  const { kernels, tuning } = await chosen()
    .then(tested)
    .catch((error) => {
      if (!(error instanceof GistlensError && error.code === 'backend-failed')) throw error;
      // What was timed is not what will run.
      submitFlops = untimedFlops;
      fallback = `Using slower, portable kernels. ${messageOf(error)}`;
      return tested(PORTABLE);
    });
  const backend = await load(kernels, model, source, options);
  return {
    ...backend,
    adapter: device.name,
    tuning,
    submitFlops,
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
  return start(device, model, source, options).catch((error) => {
    device.raw.destroy();
    throw error;
  });
}
