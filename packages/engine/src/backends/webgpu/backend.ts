// The WebGPU runtime: one device, on which each model's weights are loaded while its kernels are compiled and tested.
// Each role's code is fetched when a model first needs it.
import type { AnyModel, Model } from '../../models/model.ts';
import type { Backend, Work } from '../../seam/backend.ts';
import type { Runtime } from '../../seam/runtime.ts';
import type { StoredFormat, TensorSource } from '../../weights/tensor.ts';
import { BINDING_BYTES, Buffers } from './buffers.ts';
import { type Choosing, chooseKernels } from './choose-kernels.ts';
import { type Counters, Device } from './device.ts';
import type { Placed, Resident } from './lower.ts';
import { type Compile, compiler } from './pipelines.ts';
import type { Tuning } from './products.ts';
import { uploadWeights } from './weights.ts';

export interface GpuOptions extends Pick<Choosing<unknown>, 'tuningFile' | 'tuning'> {
  /** Below WebGPU's default, to try on a small model what only large ones would need. */
  bindingBytes?: number;
  /** In place of a tenth of a second's work. */
  submitFlops?: number;
}

export interface GpuBackend extends Backend {
  readonly resident: Resident;
  readonly tuning: Tuning;
}

export interface GpuRuntime extends Runtime {
  writer(model: Model, source: TensorSource, work?: Work): Promise<GpuBackend>;
  readonly counters: Readonly<Counters>;
  /** Why a model runs on the portable kernels, if one does. */
  fallback?: string;
}

/** Uploads a model's weights, while its kernels are compiled and tested. The products are timed in `format`. */
export type Place = <M extends AnyModel, K>(
  model: M,
  format: StoredFormat,
  compileAll: (compile: Compile, tuning: Tuning) => Promise<K>,
  test: (device: Device, kernels: K, model: M, signal: AbortSignal) => Promise<boolean>,
) => Promise<{ placed: Placed<M, K>; buffers: Buffers; tuning: Tuning }>;

/** The runtime takes the device, and destroys it when it is disposed of. */
export function runtimeOn(device: Device, options: GpuOptions = {}): GpuRuntime {
  const { bindingBytes = BINDING_BYTES } = options;
  const compile = compiler(device);

  const placing =
    (source: TensorSource, work: Work = {}): Place =>
    async (model, format, compileAll, test) => {
      const buffers = new Buffers(device);
      // Whichever of the two fails first stops the other.
      const failure = new AbortController();
      const signal = AbortSignal.any([failure.signal, work.signal ?? failure.signal]);
      const uploading = uploadWeights(buffers, model, source, bindingBytes, { ...work, signal });
      const choosing = chooseKernels({
        ...options,
        device,
        compile,
        format,
        width: model.width,
        compiled: (tuning) => compileAll(compile, tuning),
        passes: (kernels) => test(device, kernels, model, signal),
        quiet: uploading,
        signal,
      });
      await Promise.all([uploading, choosing].map((each) => each.catch((error) => failure.abort(error))));
      if (signal.aborted) buffers.freeAll();
      signal.throwIfAborted();
      const { kernels, tuning, fallback, submitFlops } = await choosing;
      runtime.fallback ??= fallback;
      const limits = { bindingBytes, submitFlops: options.submitFlops ?? submitFlops };
      return { placed: { device, model, kernels, weights: await uploading, ...limits }, buffers, tuning };
    };

  const runtime: GpuRuntime = {
    counters: device.counters,
    writer: async (model, source, work) =>
      (await import('./writer.ts')).loadWriter(placing(source, work), model, source),
    causal: async (model, source, work) =>
      (await import('./causal/load.ts')).loadCausal(placing(source, work), model, source),
    encoder: async (model, source, work) =>
      (await import('./encoder.ts')).loadEncoder(placing(source, work), model, source),
    isLost: () => device.isLost,
    dispose: async () => device.raw.destroy(),
  };
  return runtime;
}

export const createGpuRuntime = async (gpu: GPU, options?: GpuOptions): Promise<GpuRuntime> =>
  runtimeOn(await Device.open(gpu), options);
