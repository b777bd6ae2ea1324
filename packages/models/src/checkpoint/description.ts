// A model's small files: its shape, its search settings and its tokenizer. A checkpoint and a pack have the same three.
import { describeModel, GistlensError, type Model, type Search } from '@gistlens/engine';
import type { Bytes, Folder } from '../files/folder.ts';
import { jsonBytes, parseJson } from '../files/json.ts';
import { isCtrlsum } from '../public-name.ts';
import { readSettings } from '../text/settings.ts';
import { createTokenizer } from '../text/tokenizer.ts';
import { convertVocabulary } from '../text/vocabulary.ts';
import type { TextModel } from '../text-model.ts';

export const SMALL_FILES = ['config.json', 'generation_config.json', 'tokenizer.json'] as const;
export type SmallFiles = Partial<Record<(typeof SMALL_FILES)[number], Bytes>>;

export interface Description {
  files: SmallFiles;
  /** The name of the checkpoint, which is all that tells CTRLsum from BART. */
  checkpoint: string;
  model: Model;
  search: Search;
  /** From transformers 5 on, a table that is in the weights is used, although the config calls it tied. */
  weightsDecideTies: boolean;
  /** Builds the tokenizer when first called. */
  text(): TextModel;
}

/** `apart` is as for `describeModel`. */
export function describe(files: SmallFiles, checkpoint: string, label: string, apart?: readonly string[]): Description {
  const json = (name: keyof SmallFiles) => files[name] && parseJson(files[name], `${name} in ${label}`);
  const config = json('config.json');
  const model = describeModel(config, apart);
  const weightsDecideTies = Number.parseInt(Object(config).transformers_version, 10) >= 5;
  const { search, prefix, trainedAs } = readSettings(model, config, json('generation_config.json'), label);
  const expectsAspects = isCtrlsum(`${checkpoint} ${trainedAs}`);
  let text: TextModel | undefined;
  const createText = (): TextModel => {
    if (!files['tokenizer.json']) {
      const wanted = 'tokenizer.json, vocab.json with merges.txt, or spiece.model';
      throw new GistlensError('checkpoint-invalid', `${label} has no tokenizer. It needs ${wanted}.`);
    }
    const tokenizer = createTokenizer(json('tokenizer.json'), model, `tokenizer.json in ${label}`);
    // RelAttn's authors put a space before each aspect for BART, and not for CTRLsum.
    const aspectPrefix = model.family === 'bart' && !expectsAspects ? ' ' : '';
    const { window, maxOutputTokens } = model;
    return { tokenizer, window, maxOutputTokens, prefix, aspectPrefix, expectsAspects, search };
  };
  return { files, checkpoint, model, search, weightsDecideTies, text: () => (text ??= createText()) };
}

/** Older checkpoints keep their tokenizer in other files, which become a `tokenizer.json`. */
async function readTokenizer(folder: Folder, model: Model): Promise<Bytes | undefined> {
  const whole = await folder.read('tokenizer.json');
  if (whole) return whole;
  if (model.family === 'bart') {
    const vocabulary = await folder.read('vocab.json');
    const merges = vocabulary && (await folder.read('merges.txt'));
    return vocabulary && merges && jsonBytes(convertVocabulary(vocabulary, merges, folder.label));
  }
  const pieces = await folder.read('spiece.model');
  if (!pieces) return;
  const { convertSentencePiece } = await import('../text/sentencepiece.ts');
  return jsonBytes(convertSentencePiece(pieces, model.family, `spiece.model in ${folder.label}`));
}

export async function describeCheckpoint(folder: Folder, name: string): Promise<Description> {
  const config = await folder.read('config.json');
  if (!config) {
    const reason = `${folder.label} has no config.json, or is private`;
    throw new GistlensError('model-unknown', `There is no model "${name}": ${reason}.`);
  }
  const model = describeModel(parseJson(config, `config.json in ${folder.label}`));
  const files = {
    'config.json': config,
    'generation_config.json': await folder.read('generation_config.json'),
    'tokenizer.json': await readTokenizer(folder, model),
  };
  return describe(files, name, folder.label);
}
