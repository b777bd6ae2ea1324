// An encoder's hidden states as what its checkpoint was trained to give: a vector, or a score for each class.
import type { Classifier, EncoderModel } from '../models/model.ts';
import type { Work } from '../seam/backend.ts';
import { notFinite } from '../seam/best-tokens.ts';
import type { Runtime } from '../seam/runtime.ts';
import { dequantize } from '../weights/formats.ts';
import type { TensorSource } from '../weights/tensor.ts';

export interface EncoderInput {
  /** With the marks that frame them, within the model's window. */
  tokens: readonly number[];
  /** Of a pair: the first token that the tokenizer puts in the second segment. */
  second?: number;
}

export interface Encoder {
  readonly model: EncoderModel;
  /** For each input, its classifier's logits. A model without one gives its pooled states, not normalized. */
  run(inputs: readonly EncoderInput[], work?: Work): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** The states of this many inputs are held at once. */
const HELD = 256;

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

async function headOf(model: EncoderModel, source: TensorSource): Promise<(states: Float32Array) => Float32Array> {
  if (!model.classifier) return (states) => pool(states, model);
  const hidden = await layerOf(model.classifier.hidden, source);
  const out = await layerOf(model.classifier.out, source);
  return (states) => out(hidden(states).map(Math.tanh));
}

export async function loadEncoder(
  runtime: Runtime,
  model: EncoderModel,
  source: TensorSource,
  loading?: Work,
): Promise<Encoder> {
  const head = await headOf(model, source);
  const backend = await runtime.encoder(model, source, loading);
  return {
    model,
    async run(inputs, { signal, onProgress } = {}) {
      const results: Float32Array[] = [];
      for (let first = 0; first < inputs.length; first += HELD) {
        const sequences = inputs.slice(first, first + HELD).map(({ tokens, second = tokens.length }) => ({
          tokens,
          positions: tokens.map((_, place) => place + (place < second ? 0 : model.segmentOffset)),
        }));
        const report = (done: number) => onProgress?.((first + done * sequences.length) / inputs.length);
        results.push(...(await backend.states(sequences, { signal, onProgress: report })).map(head));
      }
      if (results.some((values) => !values.every(Number.isFinite))) throw notFinite();
      return results;
    },
    dispose: backend.dispose,
  };
}
