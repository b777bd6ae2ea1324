// Models for benchmarks. Their weights are random, so nothing is downloaded.
import { describeModel, describeWriter } from '../models/describe.ts';
import type { AnyModel, CausalModel, EncoderModel } from '../models/model.ts';
import { syntheticTensors } from '../weights/synthetic.ts';
import type { StoredTensor, TensorSource, WeightFormat } from '../weights/tensor.ts';

function bartShape(width: number, heads: number, layers: number, vocabulary: number, window: number) {
  const stacks = ['encoder', 'decoder'].flatMap((stack) => [
    [`${stack}_layers`, layers],
    [`${stack}_attention_heads`, heads],
    [`${stack}_ffn_dim`, 4 * width],
  ]);
  const config = { model_type: 'bart', d_model: width, vocab_size: vocabulary, max_position_embeddings: window };
  return describeWriter({ ...config, ...Object.fromEntries(stacks) });
}

export const bartLarge = () => bartShape(1024, 16, 12, 50_264, 1024);

export const bartSlice = () => bartShape(1024, 16, 1, 4096, 1024);

/** The toy model that the Multi-Channel Attention paper timed. */
export const paperToy = () => bartShape(192, 3, 1, 200, 4096);

/** As wide as SmolLM2-360M, which has 32 layers. */
export const llamaShape = (layers: number, vocabulary: number) =>
  describeModel({
    model_type: 'llama',
    vocab_size: vocabulary,
    hidden_size: 960,
    intermediate_size: 2560,
    num_hidden_layers: layers,
    num_attention_heads: 15,
    num_key_value_heads: 5,
    max_position_embeddings: 8192,
    tie_word_embeddings: true,
  }) as CausalModel;

/** As wide as all-MiniLM, which has 6 layers. */
export const bertShape = (layers: number) =>
  describeModel({
    model_type: 'bert',
    vocab_size: 256,
    hidden_size: 384,
    intermediate_size: 1536,
    num_hidden_layers: layers,
    num_attention_heads: 12,
    max_position_embeddings: 512,
  }) as EncoderModel;

/** Tensors of one shape have the same values, which saves making them. Each still has its own place on the GPU. */
export function repeatedTensors(model: AnyModel, format: WeightFormat): TensorSource {
  const source = syntheticTensors(model, format);
  const shapes = new Map(model.tensors.map(({ name, rows, columns }) => [name, `${rows} by ${columns}`]));
  const made = new Map<string | undefined, Promise<StoredTensor>>();
  return {
    format,
    read(name) {
      const tensor = made.get(shapes.get(name)) ?? source.read(name);
      made.set(shapes.get(name), tensor);
      return tensor;
    },
  };
}

/** A search of exactly `steps` steps. */
export function fixedSearch(beams: number, steps: number) {
  const length = { minTokens: steps + 1, maxTokens: steps + 1 };
  return { ...length, beams, lengthPenalty: 2, noRepeatNgram: 3, earlyStopping: true, startToken: 2, endToken: 2 };
}

export const someTokens = (length: number, seed = 0) => Array.from({ length }, (_, i) => 4 + ((i * 37 + seed) % 190));
