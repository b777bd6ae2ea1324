// An instruction model's prompts as tokens, and the settings that decide how it answers. Those for sampling are not
// read, since answers are decoded greedily.
import * as v from 'valibot';
import { chatSchema } from '../checkpoint/chat-files.ts';
import type { Description, SmallFiles } from '../checkpoint/description.ts';
import { check, count, invalid, parseJson } from '../files/json.ts';
import type { ChatModel, Message } from '../text-model.ts';
import { chatTemplate } from './chat-template.ts';

const settingsSchema = v.object({
  eos_token_id: v.nullish(v.union([count, v.array(count)]), []),
  repetition_penalty: v.nullish(v.pipe(v.number(), v.gtValue(0))),
});
const marksSchema = v.object({ added_tokens: v.optional(v.array(v.object({ id: count, content: v.string() })), []) });

const MOST_FRAMES = 8;

/** Matches the longest of `texts`, and captures it. */
function anyOf(texts: string[]): RegExp {
  const escaped = texts.sort((a, b) => b.length - a.length).map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`(${escaped.filter(Boolean).join('|') || '(?!)'})`);
}

export function createChat(description: Description, label: string): ChatModel {
  const { files, model } = description;
  function read<T>(name: keyof SmallFiles, schema: v.GenericSchema<unknown, T>): T {
    const place = `${name} in ${label}`;
    return check(schema, files[name] ? parseJson(files[name], place) : {}, place);
  }
  const tokenizer = description.tokenizer();
  const chat = read('chat.json', chatSchema);
  const layOut = chatTemplate(chat, label);
  const added = read('tokenizer.json', marksSchema).added_tokens.filter(({ id }) => id < model.vocabulary);
  const marks = new Map(added.map(({ id, content }) => [content, id]));
  const markup = anyOf([...marks.keys()]);

  const [config, generation] = [read('config.json', settingsSchema), read('generation_config.json', settingsSchema)];
  const endTokens = [
    ...new Set([generation.eos_token_id, config.eos_token_id, marks.get(chat.eos ?? '') ?? []].flat()),
  ];
  if (endTokens.length === 0) throw invalid(label, 'it names no token that ends an answer');
  if (Math.max(...endTokens) >= model.vocabulary)
    throw invalid(label, `it names an end token beyond the model's ${model.vocabulary}`);

  /** Text that stands between two marks is tokenized as one, whoever wrote it. */
  function tokensOf(parts: (string | number)[]): number[] {
    const runs: number[][] = [];
    let text = '';
    for (const part of parts) {
      if (typeof part === 'string') text += part;
      else {
        runs.push(tokenizer.encode(text), [part]);
        text = '';
      }
    }
    return [...runs, tokenizer.encode(text)].flat();
  }

  function frameOf(messages: readonly Message[]) {
    const layout = layOut(messages);
    const end = layout.lastIndexOf(messages.length - 1) + 1;
    const parts = layout.map((part) =>
      typeof part === 'number'
        ? [messages[part].content]
        : part.split(markup).map((text, i) => (i % 2 ? (marks.get(text) as number) : text)),
    );
    return { prefix: tokensOf(parts.slice(0, end).flat()), closing: parts.slice(end).flat() };
  }

  /** Every sentence of a summary is asked for after the same few conversations. */
  const frames = new Map<string, ReturnType<typeof frameOf>>();
  const prompt: ChatModel['prompt'] = (messages, rest) => {
    const key = JSON.stringify(messages);
    const frame = frames.get(key) ?? frameOf(messages);
    if (frames.size > MOST_FRAMES) frames.clear();
    frames.set(key, frame);
    return { prefix: [...frame.prefix], suffix: tokensOf([rest, ...frame.closing]) };
  };
  // A template that cannot run is found now, before any weights are fetched.
  layOut([{ role: 'user', content: '' }]);

  const repetitionPenalty = (files['generation_config.json'] ? generation : config).repetition_penalty ?? 1;
  return { tokenizer, window: model.window, endTokens, repetitionPenalty, prompt };
}
