// A writer with a runtime of its own, which is disposed of with it.
import { referenceRuntime } from '../src/backends/reference/backend.ts';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { createGpuRuntime } from '../src/backends/webgpu/index.ts';

async function alone(runtime, model, tensors, work) {
  const backend = await runtime.writer(model, tensors, work).catch(async (error) => {
    await runtime.dispose();
    throw error;
  });
  const { counters, fallback, usedBytes, isLost } = runtime;
  return { ...backend, counters, fallback, usedBytes, isLost, dispose: () => backend.dispose().then(runtime.dispose) };
}

export const createGpuBackend = async (model, tensors, { gpu, signal, onProgress, ...options }) =>
  alone(await createGpuRuntime(gpu, options), model, tensors, { signal, onProgress });

export const createWasmBackend = async (model, tensors, { signal, onProgress, ...options } = {}) =>
  alone(await createWasmRuntime(options), model, tensors, { signal, onProgress });

export const createReferenceBackend = referenceRuntime.writer;
