// Checkpoints that transformers 5 saved. Its configs call tables tied that are not, so the weights have to decide.
import { beamSearch, forceTokens } from '@gistlens/engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createReferenceBackend, createWasmBackend } from '../../engine/test/alone.ts';
import { largestGap } from '../../engine/test/fixtures.ts';
import { jsonBytes } from '../src/files/json.ts';
import { type OpenModel, openModel } from '../src/index.ts';
import { packModel } from '../src/node.ts';
import { REPOSITORY, startHub } from './fake-hub.ts';
import { failure, filesOf, fixture, openFiles, readJson, SAMPLES, scratch, testHost } from './support.ts';

const FLOATS = { weights: 'f32' } as const;
const TABLES = {
  bart: 1,
  'bart-untied': 3,
  pegasus: 1,
  'pegasus-own-head': 2,
  t5: 1,
  't5-own-head': 2,
  'flan-t5': 2,
  'flan-t5-tied': 2,
};

async function expectPythonsOutput(
  { model, tensors, search }: OpenModel,
  name: string,
  create = createReferenceBackend,
) {
  const { source, tokens, logProbs } = readJson(fixture(`v5/${name}/expected.json`));
  const backend = await create(model, tensors);
  onTestFinished(() => backend.dispose());
  const steering = { channels: await backend.encode([source]), candidates: [{}] };
  const [[best]] = await beamSearch(backend, steering, search);
  expect(best.tokens).toEqual(tokens);
  // f32 sums in another order differ by about 1e-5; a wrong table or scale differs by more than 0.1.
  expect(largestGap((await forceTokens(backend, steering, tokens))[0].logProbs, logProbs)).toBeLessThan(1e-3);
}

describe.each(Object.entries(TABLES))('%s writes what transformers 5 writes', (name, tables) => {
  test('from a folder, with no more token tables than it needs', async () => {
    const opened = await openModel(fixture(`v5/${name}`), testHost(), FLOATS);
    await expectPythonsOutput(opened, name);
    await expectPythonsOutput(opened, name, (model, tensors) => createWasmBackend(model, tensors, {}));
    expect(opened.model.tensors.filter(({ rows }) => rows === opened.model.vocabulary)).toHaveLength(tables);
  });

  test('when it is downloaded, and from a pack', async () => {
    const tokenizer = filesOf(fixture(`v5/${/bart|pegasus|t5/.exec(name)}`))['tokenizer.json'];
    const hub = await startHub({ ...filesOf(fixture(`v5/${name}`)), 'tokenizer.json': tokenizer });
    const [host, out] = [testHost(hub.url), scratch()];
    await expectPythonsOutput(await openModel(REPOSITORY, host, FLOATS), name);
    await packModel(REPOSITORY, out, host, FLOATS);
    await expectPythonsOutput(await openModel(out, host), name);
  });
});

test.each(['bart', 'pegasus', 't5'])('the tokenizer.json of %s gives the ids that Python gives', async (name) => {
  const { frame, ids, decoded } = readJson(fixture(`v5/${name}/expected.json`)).tokenizer;
  const { tokenizer } = (await openModel(fixture(`v5/${name}`), testHost())).text();
  expect([...tokenizer.opening, ...tokenizer.closing]).toEqual(frame);
  expect(SAMPLES.map(tokenizer.encode)).toEqual(ids);
  const lines = (text: string) => (name === 'pegasus' ? text.replaceAll('<n>', '\n') : text);
  expect(ids.map(tokenizer.decode)).toEqual(decoded.map(lines));
});

test('before version 5, a head that the config calls tied is only a copy, and is not loaded', async () => {
  const config = { ...readJson(fixture('v5/pegasus-own-head/config.json')), transformers_version: '4.57.6' };
  const { model } = await openFiles({ ...filesOf(fixture('v5/pegasus-own-head')), 'config.json': jsonBytes(config) });
  expect(model.tensors.map(({ name }) => name)).not.toContain('lm_head.weight');
});

test('a pack that was made without the head of such a Flan-T5 is refused, and writes no nonsense', async () => {
  await expect(openModel(fixture('pack-v1-headless'), testHost())).rejects.toEqual(
    failure('checkpoint-invalid', /lm_head.*Pack its checkpoint again/),
  );
});
