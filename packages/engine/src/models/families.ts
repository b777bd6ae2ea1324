// From a checkpoint's config.json to its model. Each family's code is fetched when a config first names it.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import { headsIn, weightsOf } from '../graph/graph.ts';
import { BLOCK } from '../weights/formats.ts';
import { type AnyModel, type Family, graphsOf, parseConfig } from './model.ts';

/** By `model_type`. */
const FAMILIES = {
  bart: async () => (await import('./bart.ts')).bart,
  pegasus: async () => (await import('./bart.ts')).pegasus,
  t5: async () => (await import('./t5.ts')).t5,
  llama: async () => (await import('./llama.ts')).llama,
  qwen2: async () => (await import('./llama.ts')).qwen2,
  qwen3: async () => (await import('./llama.ts')).qwen3,
  bert: async () => (await import('./bert.ts')).bert,
  roberta: async () => (await import('./bert.ts')).roberta,
  'xlm-roberta': async () => (await import('./bert.ts')).xlmRoberta,
};
const RECURRENT = /^(?:qwen3_?(?:5|next)|lfm2|rwkv)|[mj]amba/;
const HEAD_SIZES = [16, 32, 64, 128];

export type ModelType = keyof typeof FAMILIES;

const unsupported = (message: string) => new GistlensError('model-unsupported', message);

/** Refuses one that has no family. */
export function typeOf(config: unknown): ModelType {
  const type = parseConfig(v.object({ model_type: v.string() }), config).model_type;
  if (Object.hasOwn(FAMILIES, type)) return type as ModelType;
  if (RECURRENT.test(type))
    throw unsupported(`Models of type "${type}" have recurrent layers, which cannot be cut into channels.`);
  throw unsupported(`Models of type "${type}" are not supported, only ${Object.keys(FAMILIES).join(', ')}.`);
}

/** Lists a network's tensors, and refuses shapes that the kernels lack. */
export function completed(model: ReturnType<Family>): AnyModel {
  const classifier = model.role === 'encoder' ? model.classifier : undefined;
  const ofClassifier = classifier
    ? [classifier.hidden, classifier.out].flatMap((layer) => (layer ? [layer.weight, layer.bias] : []))
    : [];
  const parts = [...graphsOf(model).flatMap(weightsOf), ...ofClassifier].flatMap(({ source }) => source.parts);
  const tensors = [...new Map(parts.map((part) => [part.name, part])).values()];
  const odd = tensors.find((tensor) => tensor.quantized && tensor.columns % BLOCK !== 0);
  if (odd) throw unsupported(`${odd.name} is ${odd.columns} wide; widths must divide by ${BLOCK}.`);
  const heads = graphsOf(model)
    .flatMap(headsIn)
    .find(({ size }) => !HEAD_SIZES.includes(size));
  if (heads)
    throw unsupported(`Attention heads of size ${heads.size} are not supported, only ${HEAD_SIZES.join(', ')}.`);
  return { ...model, tensors };
}

/** `apart` names those of `TABLES` that the weights hold apart from the shared one, which no config tells. */
export async function describeOnDemand(config: unknown, apart: readonly string[] = []): Promise<AnyModel> {
  const family = await FAMILIES[typeOf(config)]();
  return completed(family(config, apart));
}
