// Node's native CPU runtime: the recorded graphs, lowered to ONNX in memory and run by onnxruntime.
import type { Runtime } from '../../seam/runtime.ts';
import { loadWriter } from './backend.ts';
import { loadEncoder } from './encoder.ts';
import { onnxOf } from './onnx.ts';

export function createNativeRuntime(...native: Parameters<typeof onnxOf>): Runtime {
  const onnx = onnxOf(...native);
  return {
    writer: (model, source, work) => loadWriter(model, source, { ...work, runtime: onnx }),
    encoder: (model, source, work = {}) => loadEncoder(onnx, model, source, work),
    dispose: async () => {},
  };
}
