// Random weights for any model, the same on every run: for the start-up self-test and for benchmarks.
// Learning draws its starting values and its order from the same generator, so changing that changes what a seed learns.
import type { AnyModel } from '../models/model.ts';
import { quantize, storedFormat } from './formats.ts';
import type { TensorSource, WeightFormat } from './tensor.ts';

/** Uniform values between `-spread` and `spread`. */
export function randomFloats(length: number, seed: number, spread = 1): Float32Array<ArrayBuffer> {
  const values = new Float32Array(length);
  let state = Math.imul(seed + 1, 0x9e3779b1);
  for (let i = 0; i < length; i++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    values[i] = (state / 2 ** 31) * spread;
  }
  return values;
}

export function syntheticTensors(model: AnyModel, format: WeightFormat): TensorSource {
  return {
    format,
    async read(name) {
      const seed = model.tensors.findIndex((tensor) => tensor.name === name);
      const spec = model.tensors[seed];
      // This spread keeps a product's outputs as large as its inputs.
      const values = randomFloats(spec.rows * spec.columns, seed, spec.quantized ? Math.sqrt(3 / spec.columns) : 1);
      return quantize(values, spec.rows, spec.columns, storedFormat(spec, format));
    },
  };
}
