// Random weights for any model, the same on every run: for the start-up self-test and for benchmarks.
// Learning draws its starting values and its order from the same generator, so changing that changes what a seed learns.
import type { AnyModel } from '../models/model.ts';
import { asHalves, nearestFormat, quantize, storedFormat } from './formats.ts';
import { halfToFloat } from './half.ts';
import type { StoredFormat, StoredTensor, TensorSource } from './tensor.ts';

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

/** Near `values`. In k4 the offsets are no multiples of the scales, and in k8 every other scale is negative. */
export function syntheticTensor(
  values: Float32Array,
  rows: number,
  columns: number,
  format: StoredFormat,
): StoredTensor {
  const tensor = quantize(values, rows, columns, nearestFormat(format));
  if (format === tensor.format) return tensor;
  const { data } = tensor;
  const old = Float32Array.from(asHalves(tensor.scales), halfToFloat);
  const scales = new Float32Array(values.length / 16).map((_, i) => {
    if (format === 'k4') return i % 2 ? (old[i] + 0.25) * old[i - 1] : old[i];
    return old[i >> 1] * (i % 2 ? -0.99 : 1);
  });
  if (format === 'k8') for (let i = 0; i < data.length; i++) if (i & 16) data[i] = -data[i];
  return { format, rows, columns, data, scales: new Uint8Array(scales.buffer) };
}

/** `formatOf` gives single matrices another format. */
export function syntheticTensors(
  model: AnyModel,
  format: StoredFormat,
  formatOf: (name: string) => StoredFormat = () => format,
): TensorSource {
  const indexOf = (name: string) => model.tensors.findIndex((tensor) => tensor.name === name);
  const own = (name: string) => storedFormat(model.tensors[indexOf(name)], formatOf(name));
  return {
    format: nearestFormat(format),
    formatOf: own,
    async read(name) {
      const seed = indexOf(name);
      const spec = model.tensors[seed];
      // This spread keeps a product's outputs as large as its inputs.
      const values = randomFloats(spec.rows * spec.columns, seed, spec.quantized ? Math.sqrt(3 / spec.columns) : 1);
      return syntheticTensor(values, spec.rows, spec.columns, own(name));
    },
  };
}
