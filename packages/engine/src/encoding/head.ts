// What runs on the host after an encoder's last layer: pooling, or a classifier's small layers.
import type { Classifier, EncoderModel } from '../models/model.ts';
import { dequantize } from '../weights/formats.ts';
import type { TensorSource } from '../weights/tensor.ts';

function pool(states: Float32Array, { width, pooling }: EncoderModel): Float32Array {
  const pooled = states.slice(0, width);
  if (pooling === 'first') return pooled;
  for (let row = width; row < states.length; row += width) {
    if (pooling === 'max') for (let i = 0; i < width; i++) pooled[i] = Math.max(pooled[i], states[row + i]);
    else for (let i = 0; i < width; i++) pooled[i] += states[row + i];
  }
  return pooling === 'max' ? pooled : pooled.map((sum) => (sum * width) / states.length);
}

/** One row's product is too small to be worth a backend's time. */
async function layerOf({ weight, bias }: Classifier['out'], source: TensorSource) {
  const matrix = dequantize(await source.read(weight.name));
  const offsets = dequantize(await source.read(bias.name));
  return (x: Float32Array) =>
    offsets.map((offset, row) => {
      let sum = offset;
      for (let i = 0, first = row * weight.columns; i < weight.columns; i++) sum += x[i] * matrix[first + i];
      return sum;
    });
}

export async function headOf(
  model: EncoderModel,
  source: TensorSource,
): Promise<(states: Float32Array) => Float32Array> {
  if (!model.classifier) return (states) => pool(states, model);
  const { width, classifier } = model;
  const hidden = classifier.hidden && (await layerOf(classifier.hidden, source));
  const out = await layerOf(classifier.out, source);
  if (hidden) return (states) => out(hidden(states).map(Math.tanh));
  return (states) => {
    const rows = Array.from({ length: states.length / width }, (_, row) => [...out(states.subarray(row * width))]);
    return Float32Array.from(rows.flat());
  };
}
