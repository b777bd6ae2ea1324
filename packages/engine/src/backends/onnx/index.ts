// Node's native CPU runtime: the recorded graphs, lowered to ONNX in memory and run by onnxruntime.
import { availableParallelism } from 'node:os';
import type { Runtime } from '../../seam/runtime.ts';
import { nodeThreads } from '../wasm/node-threads.ts';
import { loadWriter } from './backend.ts';
import { loadCausal } from './causal.ts';
import { loadEncoder } from './encoder.ts';
import { onnxOf } from './onnx.ts';
import { loadOnOwnProducts } from './own-products.ts';

/** `threads` defaults to one a core. */
export function createNativeRuntime(ort: Parameters<typeof onnxOf>[0], threads = 0): Runtime {
  const onnx = onnxOf(ort, threads);
  const ours = nodeThreads(threads > 0 ? threads : availableParallelism());
  return {
    writer: (model, source, work) => loadWriter(model, source, { ...work, runtime: onnx }),
    causal: async (model, source, work = {}) =>
      (await loadOnOwnProducts(ours, model, source, work)) ?? loadCausal(onnx, ours, model, source, work),
    encoder: (model, source, work = {}) => loadEncoder(onnx, model, source, work),
    dispose: async () => {},
  };
}
