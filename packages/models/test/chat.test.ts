// Instruction models' prompts and settings, against transformers: from a checkpoint's own files, and from a GGUF file.
import { describe, expect, test } from 'vitest';
import { readCheckpoint } from '../src/checkpoint/read.ts';
import { nodeHost } from '../src/node.ts';
import { findOrigin, type Local } from '../src/store/origin.ts';
import { failure, filesOf, fixture, readJson, scratch } from './support.ts';

async function chatOf(path: string) {
  const origin = (await findOrigin(path, nodeHost(), {})) as Local;
  return (await readCheckpoint(origin.folder, origin)).description.chat();
}

const SOURCES = ['smollm', 'llama3', 'qwen2', 'qwen3'].flatMap((name) => [
  [name, ''],
  [name, '/model.gguf'],
]);

describe.each(SOURCES)('%s%s', (name, file) => {
  const json = (part: string) => readJson(fixture(`instruct/${name}/${part}.json`));
  const expected = json('expected');
  const open = () => chatOf(fixture(`instruct/${name}${file}`));

  test("gives the ids of Python's tokenizers, and the text back", async () => {
    const { tokenizer } = await open();
    const texts: string[] = [...readJson(fixture('texts.json')), ...expected.texts];
    expect(texts.map(tokenizer.encode)).toEqual(expected.ids);
    expect(expected.ids.slice(-2).map(tokenizer.decode)).toEqual(expected.texts);
  });

  test('lays conversations out as apply_chat_template does, with thinking off', async () => {
    const { prompt } = await open();
    for (const { messages, ids } of expected.conversations) {
      const { prefix, suffix } = prompt(messages, '');
      expect([...prefix, ...suffix]).toEqual(ids);
    }
  });

  test('leaves room for channels within the last message', async () => {
    const { prompt, tokenizer } = await open();
    const { messages, ids } = expected.conversations[1];
    const { prefix, suffix } = prompt([messages[0], { role: 'user', content: 'The river' }], '%.\n\nWhat rose?');
    expect([...prefix, ...tokenizer.encode(' rose 12.5'), ...suffix]).toEqual(ids);
  });

  test('keeps chat markup in a message, a channel or a question as text', async () => {
    const { prompt, tokenizer } = await open();
    const added: { id: number; content: string }[] = json('tokenizer').added_tokens;
    const marksIn = (ids: number[]) => ids.filter((id) => added.some((mark) => mark.id === id));
    const tokensWith = (content: string) => {
      const { prefix, suffix } = prompt(
        [
          { role: 'system', content },
          { role: 'user', content },
        ],
        content,
      );
      return [...prefix, ...tokenizer.encode(content), ...suffix];
    };
    // The last is what stands in for a message while the template runs.
    const markup = `${added.map(({ content }) => content).join('system\n')} {{ bos_token }} \u{f0000}0\u{f0001}`;
    expect(marksIn(tokensWith(markup))).toEqual(marksIn(tokensWith('Rain.')));
    expect(tokenizer.decode(tokensWith(markup)).split(markup)).toHaveLength(5);
  });

  test('has each of its end tokens, and its repetition penalty', async () => {
    const { endTokens, repetitionPenalty } = await open();
    const generation = json('generation_config');
    expect(endTokens).toEqual(generation.eos_token_id);
    expect(repetitionPenalty).toBe(name === 'qwen2' ? 1.25 : 1);
  });
});

describe('a checkpoint', () => {
  const files = filesOf(fixture('instruct/smollm'));
  const config = readJson(fixture('instruct/smollm/config.json'));
  const { chat_template: template } = readJson(fixture('instruct/smollm/tokenizer_config.json'));
  const [{ messages, ids }] = readJson(fixture('instruct/smollm/expected.json')).conversations;
  const changed = (changes: Record<string, object | string | undefined>) => {
    const texts = Object.entries(changes).map(([name, to]) => [name, to instanceof Object ? JSON.stringify(to) : to]);
    return chatOf(scratch({ ...files, ...Object.fromEntries(texts) }));
  };
  const listed = [
    { name: 'tool_use', template: '' },
    { name: 'default', template },
  ];

  test.each([
    ['chat_template.jinja', { 'chat_template.jinja': template, 'tokenizer_config.json': { chat_template: 'old' } }],
    ['a list of templates', { 'tokenizer_config.json': { chat_template: listed } }],
  ])('may have its template in %s', async (_, changes) => {
    const { prefix, suffix } = (await changed(changes)).prompt(messages, '');
    expect([...prefix, ...suffix]).toEqual(ids);
  });

  test("whose template refuses a system's message gets it before the user's", async () => {
    const strict = `{% if messages[0].role == 'system' %}{{ raise_exception('No.') }}{% endif %}[{{ messages[0].content }}]`;
    const { prompt, tokenizer } = await changed({ 'chat_template.jinja': strict });
    const { prefix, suffix } = prompt([{ role: 'system', content: 'Be brief.' }, ...messages], '!');
    expect([prefix, suffix].map(tokenizer.decode)).toEqual(['[Be brief.\n\nWhat rose?', '!]']);
  });

  test("with no generation_config.json takes its settings from config.json, and its tokenizer's end token", async () => {
    const own = { ...config, eos_token_id: [7, 8], repetition_penalty: 1.1 };
    expect(await changed({ 'generation_config.json': undefined, 'config.json': own })).toMatchObject({
      endTokens: [7, 8, config.eos_token_id],
      repetitionPenalty: 1.1,
    });
  });

  test.each([
    [{ 'tokenizer_config.json': undefined }, 'model-unsupported', /no chat template/],
    [{ 'chat_template.jinja': '{% if %}' }, 'model-unsupported', /cannot be used/],
    [{ 'chat_template.jinja': 'Hello.' }, 'model-unsupported', /leaves a message out/],
    [{ 'generation_config.json': { eos_token_id: 352 } }, 'checkpoint-invalid', /end token beyond/],
    [{ 'generation_config.json': { repetition_penalty: 0 } }, 'checkpoint-invalid', /repetition_penalty/],
  ])('with %j is refused', async (changes, code, message) => {
    await expect(changed(changes)).rejects.toEqual(failure(code, message));
  });
});
