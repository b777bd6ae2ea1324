// The expected outputs of fixtures/golden, read the same way in Node and in a browser.
import { openEncoder, openModel, openWriter } from '../../models/src/index.ts';

export const TINY = ['tiny-bart', 'tiny-pegasus', 'tiny-t5', 'tiny-flan-t5'];

export async function goldenFile(path: string) {
  const name = path.split('/').at(-1);
  if (typeof window !== 'undefined') return new File([await (await fetch(`/fixtures/golden/${path}`)).blob()], name);
  return new File([await process.getBuiltinModule('node:fs/promises').readFile(`fixtures/golden/${path}`)], name);
}

export async function goldenCases(name: string) {
  const lines = (await (await goldenFile(`${name}.jsonl`)).text()).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export async function openTiny(name: string, weights = 'f32') {
  const names = ['config.json', 'generation_config.json', 'model.safetensors'];
  return openModel(await Promise.all(names.map((file) => goldenFile(`${name}/${file}`))), {}, { weights });
}

/** As a picker gives them, each with its path. */
export const goldenFolder = (name: string, paths: string[]) =>
  Promise.all(
    paths.map(async (path) =>
      Object.defineProperty(await goldenFile(`${name}/${path}`), 'webkitRelativePath', { value: `${name}/${path}` }),
    ),
  );

const POOLED = ['modules.json', '1_Pooling/config.json'];
/** With the files that each has beside its config and weights. */
export const TINY_ENCODERS = {
  'tiny-bert': ['vocab.txt'],
  'tiny-bert-nli': ['vocab.txt'],
  'tiny-roberta': POOLED,
  'tiny-roberta-nli': [],
  'tiny-xlm-roberta': POOLED,
};

export const encoderFiles = (name: string) =>
  goldenFolder(name, ['config.json', 'model.safetensors', ...TINY_ENCODERS[name]]);

export const openTinyEncoder = async (name: string, weights = 'f32') =>
  openEncoder(await encoderFiles(name), {}, { weights });

/** With the files that each has beside its configs and weights. */
export const TINY_CAUSAL = {
  'tiny-llama': ['tokenizer.json', 'tokenizer_config.json'],
  'tiny-qwen2': [],
  'tiny-qwen3': [],
};

export const causalFiles = (name: string) =>
  goldenFolder(name, ['config.json', 'generation_config.json', 'model.safetensors', ...TINY_CAUSAL[name]]);

export const openTinyCausal = async (name: string, weights = 'f32') =>
  openWriter(await causalFiles(name), {}, { weights });

/** The checkpoint's defaults under a case's arguments to `generate`. */
export const searchOf = (defaults, search) => ({
  ...defaults,
  beams: search.num_beams,
  minTokens: search.min_length,
  maxTokens: search.max_length,
  noRepeatNgram: search.no_repeat_ngram_size,
  lengthPenalty: search.length_penalty ?? defaults.lengthPenalty,
  earlyStopping: search.early_stopping ?? defaults.earlyStopping,
});

export function largestGap(found: ArrayLike<number>, expected: ArrayLike<number>) {
  if (found.length !== expected.length) return Number.POSITIVE_INFINITY;
  return Array.from(found, (value, i) => Math.abs(value - expected[i])).reduce((a, b) => Math.max(a, b), 0);
}

export const someTokens = (length: number, vocabulary: number, seed = 0) =>
  Array.from({ length }, (_, i) => (i * i * 7 + i * 13 + seed * 31 + length) % vocabulary);
