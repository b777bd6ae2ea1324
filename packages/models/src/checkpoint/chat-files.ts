// An instruction model's chat template and the two tokens that it may name. They are gathered in `chat.json`, so that a
// pack needs no `tokenizer_config.json`, which can tell where the checkpoint lay.
import * as v from 'valibot';
import type { Bytes, Folder } from '../files/folder.ts';
import { check, jsonBytes, parseJson } from '../files/json.ts';

export const chatSchema = v.object({
  template: v.optional(v.string()),
  bos: v.optional(v.string()),
  eos: v.optional(v.string()),
});

export type ChatFile = v.InferOutput<typeof chatSchema>;

const token = v.nullish(v.union([v.string(), v.object({ content: v.string() })]));
const configSchema = v.object({
  chat_template: v.nullish(v.union([v.string(), v.array(v.object({ name: v.string(), template: v.string() }))])),
  bos_token: token,
  eos_token: token,
});

const textOf = (given: v.InferOutput<typeof token>) => (typeof given === 'string' ? given : given?.content);

export async function readChatFiles(folder: Folder): Promise<Bytes> {
  const label = `tokenizer_config.json in ${folder.label}`;
  const bytes = await folder.read('tokenizer_config.json');
  const { chat_template: given, ...tokens } = check(configSchema, bytes ? parseJson(bytes, label) : {}, label);
  const inConfig = Array.isArray(given) ? given.find(({ name }) => name === 'default')?.template : given;
  const file = await folder.read('chat_template.jinja');
  const template = file ? new TextDecoder().decode(file) : (inConfig ?? undefined);
  return jsonBytes({ template, bos: textOf(tokens.bos_token), eos: textOf(tokens.eos_token) } satisfies ChatFile);
}
