// From a checkpoint's config.json to its model.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import { headsIn, weightsOf } from '../graph/graph.ts';
import { BLOCK } from '../weights/formats.ts';
import { bart, pegasus } from './bart.ts';
import { bert, roberta, xlmRoberta } from './bert.ts';
import { llama, qwen2, qwen3 } from './llama.ts';
import { type AnyModel, type Family, graphsOf, type Model, parseConfig } from './model.ts';
import { t5 } from './t5.ts';

/** By `model_type`. */
const FAMILIES: Record<string, Family> = {
  bart,
  pegasus,
  t5,
  llama,
  qwen2,
  qwen3,
  bert,
  roberta,
  'xlm-roberta': xlmRoberta,
};
const RECURRENT = /^(?:qwen3_?(?:5|next)|lfm2|rwkv)|[mj]amba/;
const HEAD_SIZES = [16, 32, 64, 128];

const unsupported = (message: string) => new GistlensError('model-unsupported', message);

/** `apart` names those of `TABLES` that the weights hold apart from the shared one, which no config tells. */
export function describeModel(config: unknown, apart: readonly string[] = []): AnyModel {
  const type = parseConfig(v.object({ model_type: v.string() }), config).model_type;
  if (RECURRENT.test(type))
    throw unsupported(`Models of type "${type}" have recurrent layers, which cannot be cut into channels.`);
  if (!Object.hasOwn(FAMILIES, type)) {
    throw unsupported(`Models of type "${type}" are not supported, only ${Object.keys(FAMILIES).join(', ')}.`);
  }
  const model = FAMILIES[type](config, apart);
  const classifier = model.role === 'encoder' ? model.classifier : undefined;
  const ofClassifier = classifier
    ? [classifier.hidden, classifier.out].flatMap(({ weight, bias }) => [weight, bias])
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

/** For a config that is known to be a writer's. */
export const describeWriter = (config: object): Model => describeModel(config) as Model;
