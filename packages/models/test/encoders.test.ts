import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { goldenCases, openTinyEncoder } from '../../engine/test/fixtures.ts';
import { openEncoder, openModel } from '../src/index.ts';
import { nodeHost, packModel } from '../src/node.ts';
import { golden, scratch } from './support.ts';

function changed(name, files) {
  const folder = join(scratch(), name);
  cpSync(golden(name), folder, { recursive: true });
  for (const [file, json] of Object.entries(files)) writeFileSync(join(folder, file), JSON.stringify(json));
  return folder;
}

test('vocab.txt gives the tokens and the segments of transformers', async () => {
  const { encode, pair, opening, closing } = (await openTinyEncoder('tiny-bert')).tokenizer();
  for (const { texts, input_ids: tokens, token_type_ids: segments } of await goldenCases('word-pieces')) {
    if (texts.length === 1) expect([...opening, ...encode(texts[0]), ...closing]).toEqual(tokens);
    else expect(pair(...texts.map(encode))).toEqual({ tokens, second: segments.indexOf(1) });
  }
  expect(encode('a [SEP] b')).not.toContain(closing[0]);
});

test('a pack keeps the pooling, the limit and the prompts of Sentence Transformers', async () => {
  const folder = changed('tiny-roberta', {
    'sentence_bert_config.json': { max_seq_length: 32 },
    'config_sentence_transformers.json': { prompts: { query: 'query: ', document: 'passage: ' } },
  });
  const out = join(scratch(), 'pack');
  await packModel(folder, out, nodeHost());
  const prompts = { query: 'query: ', passage: 'passage: ' };
  expect((await openEncoder(out, nodeHost())).model).toMatchObject({ pooling: 'max', window: 32, prompts });
});

test.each([
  [{ '1_Pooling/config.json': { pooling_mode_lasttoken: true } }, /pools by "lasttoken"/],
  [
    { '1_Pooling/config.json': { pooling_mode_cls_token: true, pooling_mode_mean_tokens: true } },
    /pools by "cls,mean"/,
  ],
  [{ 'modules.json': [{ path: '2_Dense', type: 'sentence_transformers.models.Dense' }] }, /module .*Dense/],
])('vectors that would differ from the checkpoint’s own are refused: %j', async (files, message) => {
  const opening = openEncoder(changed('tiny-roberta', files), nodeHost());
  await expect(opening).rejects.toMatchObject({ code: 'model-unsupported', message: expect.stringMatching(message) });
});

test('a model in the wrong role is refused, naming the right option', async () => {
  await expect(openModel(golden('tiny-bert'), nodeHost())).rejects.toThrow(/cannot write.*"finder"/);
  await expect(openEncoder(golden('tiny-bart'), nodeHost())).rejects.toThrow(/writes.*"model"/);
});
