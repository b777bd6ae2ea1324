// A model's small files: its shape, its search settings, its tokenizer and, for an instruction model, its chat template.

import { GistlensError } from '@gistlens/base/errors';
import { type AnyModel, describeOnDemand, type Model } from '@gistlens/engine';
import type { Bytes, Folder } from '../files/folder.ts';
import { jsonBytes, parseJson } from '../files/json.ts';
import { isCtrlsum } from '../public-name.ts';
import { readSettings } from '../text/settings.ts';
import { createTokenizer } from '../text/tokenizer.ts';
import type { ChatModel, TextModel, Tokenizer } from '../text-model.ts';

export const SMALL_FILES = ['config.json', 'generation_config.json', 'tokenizer.json', 'chat.json'] as const;
export type SmallFiles = Partial<Record<(typeof SMALL_FILES)[number], Bytes>>;

export interface Description {
  files: SmallFiles;
  /** The name of the checkpoint, which is all that tells CTRLsum from BART. */
  checkpoint: string;
  model: AnyModel;
  /** From transformers 5 on, a table that is in the weights is used, although the config calls it tied. */
  weightsDecideTies: boolean;
  /** Builds it when first called. */
  tokenizer(): Tokenizer;
  /** For an instruction model. Builds it when first called. */
  chat(): Promise<ChatModel>;
  /** For an encoder-decoder. */
  writing?: Omit<TextModel, 'tokenizer'>;
}

function writingOf(model: Model, config: unknown, generation: unknown, checkpoint: string, label: string) {
  const { search, prefix, trainedAs } = readSettings(model, config, generation, label);
  const expectsAspects = isCtrlsum(`${checkpoint} ${trainedAs}`);
  // RelAttn's authors put no space before an aspect for CTRLsum.
  const aspectPrefix = expectsAspects ? '' : model.text.aspectPrefix;
  const { window, maxOutputTokens } = model;
  return { window, maxOutputTokens, prefix, aspectPrefix, expectsAspects, search };
}

/** `apart` is as for `describeOnDemand`. */
export async function describe(
  files: SmallFiles,
  checkpoint: string,
  label: string,
  apart?: readonly string[],
): Promise<Description> {
  const json = (name: keyof SmallFiles) => files[name] && parseJson(files[name], `${name} in ${label}`);
  const config = json('config.json');
  const model = await describeOnDemand(config, apart);
  let tokenizer: Tokenizer | undefined;
  function create(): Tokenizer {
    if (files['tokenizer.json']) return createTokenizer(json('tokenizer.json'), model, `tokenizer.json in ${label}`);
    const wanted = 'tokenizer.json, vocab.json with merges.txt, vocab.txt or spiece.model, as its family has it';
    throw new GistlensError('checkpoint-invalid', `${label} has no tokenizer. It needs ${wanted}.`);
  }
  let chat: Promise<ChatModel> | undefined;
  const description: Description = {
    files,
    checkpoint,
    model,
    weightsDecideTies: Number.parseInt(Object(config).transformers_version, 10) >= 5,
    tokenizer: () => (tokenizer ??= create()),
    chat: () => (chat ??= import('../text/chat.ts').then(({ createChat }) => createChat(description, label))),
    ...(model.role === 'writer' && {
      writing: writingOf(model, config, json('generation_config.json'), checkpoint, label),
    }),
  };
  return description;
}

async function readTokenizer(folder: Folder, { text }: AnyModel): Promise<Bytes | undefined> {
  const whole = await folder.read('tokenizer.json');
  if (whole) return whole;
  const converted = await (await import('./older-tokenizers.ts')).readOlderTokenizer(folder, text.olderTokenizer);
  return converted && jsonBytes(converted);
}

export const unknownModel = (name: string, { label }: Folder, file: string, advice = '') =>
  new GistlensError('model-unknown', `There is no model "${name}": ${label} has no ${file}, or is private.${advice}`);

export async function describeCheckpoint(folder: Folder, name: string): Promise<Description> {
  const config = await folder.read('config.json');
  if (!config) throw unknownModel(name, folder, 'config.json', ' For a GGUF model, name its file too.');
  const json = parseJson(config, `config.json in ${folder.label}`);
  const model = await describeOnDemand(json);
  const sentences = model.role === 'encoder' && (await (await import('./sentence-files.ts')).readSentenceFiles(folder));
  const files = {
    'config.json': sentences ? jsonBytes({ ...Object(json), sentences }) : config,
    'generation_config.json': await folder.read('generation_config.json'),
    'tokenizer.json': await readTokenizer(folder, model),
    'chat.json': model.role === 'causal' ? await (await import('./chat-files.ts')).readChatFiles(folder) : undefined,
  };
  return describe(files, name, folder.label);
}
