// How a Sentence Transformers checkpoint makes its vectors. That is spread over several files, and is gathered here
// under one key of config.json, so that a pack needs no others.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Folder } from '../files/folder.ts';
import { check, count, parseJson } from '../files/json.ts';

const modulesSchema = v.array(v.object({ type: v.string(), path: v.pipe(v.string(), v.regex(/^[\w-]*$/)) }));
const limitSchema = v.object({ max_seq_length: v.nullish(count) });
const promptsSchema = v.object({ prompts: v.nullish(v.record(v.string(), v.nullable(v.string()))) });

const POOLINGS: Record<string, string> = { mean: 'mean', cls: 'first', max: 'max' };

/** Nothing, for a checkpoint that has no such files. Its states are then averaged, as Sentence Transformers does. */
export async function readSentenceFiles(folder: Folder): Promise<object | undefined> {
  async function read<T>(name: string, schema: v.GenericSchema<unknown, T>) {
    const bytes = await folder.read(name);
    const label = `${name} in ${folder.label}`;
    return bytes && check(schema, parseJson(bytes, label), label);
  }
  const refuse = (what: string) =>
    new GistlensError('model-unsupported', `${folder.label} ${what}, which is not supported.`);

  const modules = await read('modules.json', modulesSchema);
  if (!modules) return;
  const other = modules.find(({ type }) => !/\.(?:Transformer|Pooling|Normalize)$/.test(type));
  if (other) throw refuse(`has the module ${other.type}`);
  const path = modules.find(({ type }) => type.endsWith('.Pooling'))?.path;
  const given = path ? await read(`${path}/config.json`, v.record(v.string(), v.unknown())) : undefined;
  if (!given) throw new GistlensError('checkpoint-invalid', `${folder.label} lacks the config.json of its pooling.`);
  const flagged = Object.keys(given).flatMap(
    (key) =>
      (given[key] === true && /^pooling_mode_(.+)_tokens?$|^pooling_mode_(.+)/.exec(key)?.slice(1).join('')) || [],
  );
  const mode = String(given.pooling_mode ?? flagged);
  if (!Object.hasOwn(POOLINGS, mode)) throw refuse(`pools by "${mode}"`);
  const prompts = (await read('config_sentence_transformers.json', promptsSchema))?.prompts ?? {};
  return {
    pooling: POOLINGS[mode],
    tokens: (await read('sentence_bert_config.json', limitSchema))?.max_seq_length ?? undefined,
    query: prompts.query ?? undefined,
    passage: prompts.document || prompts.passage || undefined,
  };
}
