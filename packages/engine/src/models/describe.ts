// From a checkpoint's config.json to its model.
import * as v from 'valibot';
import { GistlensError } from '../errors.ts';
import { weightsOf } from '../graph/graph.ts';
import { BLOCK } from '../weights/formats.ts';
import { bart } from './bart.ts';
import { type Model, type Network, parseConfig } from './model.ts';
import { t5 } from './t5.ts';

const HEAD_SIZES = [16, 32, 64, 128];

function network(config: unknown, apart: readonly string[]): Network {
  const type = parseConfig(v.object({ model_type: v.string() }), config).model_type;
  if (type === 'bart' || type === 'pegasus') return bart(type, config, apart);
  if (type === 't5') return t5(config, apart);
  throw new GistlensError('model-unsupported', `Models of type "${type}" are not supported: use BART, PEGASUS or T5.`);
}

/** `apart` names those of `TABLES` that the weights hold apart from the shared one, which no config tells. */
export function describeModel(config: unknown, apart: readonly string[] = []): Model {
  const model = network(config, apart);
  const parts = [model.encode, model.step]
    .flatMap(weightsOf)
    .flatMap(({ source }) => ('parts' in source ? source.parts : []));
  const tensors = [...new Map(parts.map((part) => [part.name, part])).values()];
  const odd = tensors.find((tensor) => tensor.quantized && tensor.columns % BLOCK !== 0);
  if (odd) {
    throw new GistlensError('model-unsupported', `${odd.name} is ${odd.columns} wide; widths must divide by ${BLOCK}.`);
  }
  if (!HEAD_SIZES.includes(model.heads.size)) {
    const message = `Attention heads of size ${model.heads.size} are not supported, only ${HEAD_SIZES.join(', ')}.`;
    throw new GistlensError('model-unsupported', message);
  }
  return { ...model, tensors };
}
