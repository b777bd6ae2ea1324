// An encoder's hidden states as what its checkpoint was trained to give: a vector, or a score for each class.
import type { EncoderModel } from '../models/model.ts';
import type { Work } from '../seam/backend.ts';
import { notFinite } from '../seam/best-tokens.ts';
import type { Runtime } from '../seam/runtime.ts';
import type { TensorSource } from '../weights/tensor.ts';

export interface EncoderInput {
  /** With the marks that frame them, within the model's window. */
  tokens: readonly number[];
  /** Of a pair: the first token that the tokenizer puts in the second segment. */
  second?: number;
}

export interface Encoder {
  readonly model: EncoderModel;
  /** For each input, its classifier's logits, which may be `[tokens, labels]`. A model without one gives its pooled states, not normalized. */
  run(inputs: readonly EncoderInput[], work?: Work): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** The states of this many inputs are held at once. */
const HELD = 256;

export async function loadEncoder(
  runtime: Runtime,
  model: EncoderModel,
  source: TensorSource,
  loading?: Work,
): Promise<Encoder> {
  const head = await (await import('./head.ts')).headOf(model, source);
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
