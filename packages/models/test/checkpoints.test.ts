// Checkpoints that the Python libraries wrote, in each format that models are published in.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quantize, WEIGHT_FORMATS } from '@gistlens/engine';
import { describe, expect, test } from 'vitest';
import { jsonBytes } from '../src/files/json.ts';
import { type OpenModel, openModel } from '../src/index.ts';
import { REPOSITORY, startHub } from './fake-hub.ts';
import {
  failure,
  filesOf,
  fixture,
  golden,
  openFiles,
  readJson,
  SAMPLES,
  scratch,
  tensorHashes,
  testHost,
} from './support.ts';
import { safetensors, syntheticCheckpoint } from './synthetic.ts';

const FLOATS = { weights: 'f32' } as const;

async function expectPythonsTensors(opened: OpenModel, name: string) {
  const { tensors } = readJson(fixture(`${name}/expected.json`));
  const expected = opened.model.tensors.map((spec) => [spec.name, tensors[spec.checkpointNames[0]]]);
  expect(await tensorHashes(opened)).toEqual(Object.fromEntries(expected));
}

function picked(path: string, bytes: Uint8Array<ArrayBuffer>): File {
  return Object.assign(new File([bytes], path.split('/').at(-1) ?? ''), { webkitRelativePath: path });
}

describe.each(['bart-legacy', 'pegasus-zip', 't5-shards', 't5-zip-shards'])(
  '%s gives the values that Python reads',
  (name) => {
    // What is downloaded must have a tokenizer, and the two T5 fixtures share one.
    const served = () => ({ 'spiece.model': filesOf(fixture('t5-shards'))['spiece.model'], ...filesOf(fixture(name)) });

    test('from a folder', async () => expectPythonsTensors(await openModel(fixture(name), testHost(), FLOATS), name));

    test('from the hub', async () => {
      const hub = await startHub(served());
      await expectPythonsTensors(await openModel(REPOSITORY, testHost(hub.url), FLOATS), name);
    });

    test('from a URL', async () => {
      const hub = await startHub(served());
      await expectPythonsTensors(await openModel(hub.plainUrl, testHost(), FLOATS), name);
    });

    test('from picked files, whatever their subfolders hold', async () => {
      const files = Object.entries(filesOf(fixture(name))).map(([file, bytes]) => picked(`mine/${file}`, bytes));
      const opened = await openModel([picked('mine/onnx/config.json', jsonBytes({})), ...files], testHost(), FLOATS);
      expect(opened.name).toBe('mine');
      await expectPythonsTensors(opened, name);
    });
  },
);

test.each(['bart-legacy', 'pegasus-zip', 't5-shards'])(
  'the tokenizer files of %s give the ids that Python gives',
  async (name) => {
    const { frame, ids, decoded } = readJson(fixture(`${name}/expected.json`)).tokenizer;
    const { tokenizer } = (await openModel(fixture(name), testHost())).text();
    expect([...tokenizer.opening, ...tokenizer.closing]).toEqual(frame);
    expect(SAMPLES.map(tokenizer.encode)).toEqual(ids);
    const lines = (text: string) => (name === 'pegasus-zip' ? text.replaceAll('<n>', '\n') : text);
    expect(ids.map(tokenizer.decode)).toEqual(decoded.map(lines));
  },
);

test('files that Windows saved give the same tokenizer', async () => {
  const windows = (name: string) =>
    `\ufeff${readFileSync(fixture(`bart-legacy/${name}`), 'utf8').replaceAll('\n', '\r\n')}`;
  const changed = Object.fromEntries(['merges.txt', 'vocab.json', 'config.json'].map((name) => [name, windows(name)]));
  const { tokenizer } = (await openFiles({ ...filesOf(fixture('bart-legacy')), ...changed })).text();
  expect(SAMPLES.map(tokenizer.encode)).toEqual(readJson(fixture('bart-legacy/expected.json')).tokenizer.ids);
});

test.each(WEIGHT_FORMATS)(
  'a tensor that is converted to %s in slices equals one that is converted whole',
  async (weights) => {
    const files = syntheticCheckpoint();
    const whole = await (await openFiles(files, FLOATS)).tensors.read('shared.weight');
    const sliced = await (await openFiles(files, { weights })).tensors.read('shared.weight');
    const expected = quantize(new Float32Array(whole.data.buffer), whole.rows, whole.columns, weights);
    expect([Buffer.compare(sliced.data, expected.data), Buffer.compare(sliced.scales, expected.scales)]).toEqual([
      0, 0,
    ]);
  },
);

test('CTRLsum is known by its name, and gets no space before an aspect', async () => {
  const folder = join(scratch(), 'ctrlsum-cnndm');
  cpSync(fixture('bart-legacy'), folder, { recursive: true });
  expect((await openModel(folder, testHost())).text()).toMatchObject({ expectsAspects: true, aspectPrefix: '' });
  const bart = await openModel(fixture('bart-legacy'), testHost());
  expect(bart.text()).toMatchObject({ expectsAspects: false, aspectPrefix: ' ', prefix: '' });
});

test('distilBART, PEGASUS and CTRLsum load by name from their repositories', async () => {
  for (const [name, repository, stand] of [
    ['distilbart-cnn-6-6', 'sshleifer/distilbart-cnn-6-6', 'bart-legacy'],
    ['pegasus-large', 'google/pegasus-large', 'pegasus-zip'],
    ['ctrlsum-cnndm', 'hyunwoongko/ctrlsum-cnndm', 'bart-legacy'],
  ]) {
    const hub = await startHub(filesOf(fixture(stand)), repository);
    const opened = await openModel(name, testHost(hub.url), FLOATS);
    await expectPythonsTensors(opened, stand);
    expect(opened.text().expectsAspects).toBe(name === 'ctrlsum-cnndm');
  }
});

describe('a broken checkpoint is refused with its cause', () => {
  const tiny = filesOf(golden('tiny-bart'));
  const weights = tiny['model.safetensors'];
  const config = readJson(golden('tiny-bart/config.json'));
  const oneTensor = (dtype: string) =>
    safetensors({ 'model.shared.weight': { dtype, shape: [1], data_offsets: [0, 8] } }, new Uint8Array(8));
  const sharded = (file: string) => ({
    'model.safetensors': undefined,
    'model.safetensors.index.json': jsonBytes({ weight_map: { a: file } }),
  });
  const pytorch = (bytes: Uint8Array) => ({ 'model.safetensors': undefined, 'pytorch_model.bin': bytes });
  const cut = (name: string) => pytorch(readFileSync(fixture(`${name}/pytorch_model.bin`)).subarray(0, -100));

  test.each([
    ['no config', { 'config.json': undefined }, 'model-unknown', /no config\.json/],
    ['a config that is no JSON', { 'config.json': '<html>' }, 'checkpoint-invalid', /config\.json .* not JSON/],
    ['another architecture', { 'config.json': jsonBytes({ model_type: 'gpt2' }) }, 'model-unsupported', /gpt2/],
    ['no weights', { 'model.safetensors': undefined }, 'checkpoint-invalid', /no weights/],
    ['empty weights', { 'model.safetensors': '' }, 'checkpoint-invalid', /cut short/],
    ['weights cut short', { 'model.safetensors': weights.subarray(0, -1) }, 'checkpoint-invalid', /cut short/],
    [
      'a Git LFS pointer',
      { 'model.safetensors': 'version https://git-lfs.github.com/spec/v1\n' },
      'checkpoint-invalid',
      /git lfs pull/,
    ],
    [
      'a web page as weights',
      { 'model.safetensors': '<!doctype html><title>' },
      'checkpoint-invalid',
      /not a safetensors/,
    ],
    [
      'other shapes',
      { 'config.json': jsonBytes({ ...config, vocab_size: 308 }) },
      'checkpoint-invalid',
      /\[307,64\].*\[308,64\]/,
    ],
    [
      'a missing tensor',
      { 'config.json': jsonBytes({ ...config, encoder_layers: 4 }) },
      'checkpoint-invalid',
      /lacks .*layers\.3/,
    ],
    ['doubles', { 'model.safetensors': oneTensor('F64') }, 'format-unsupported', /F64/],
    ['bytes that do not fit the shape', { 'model.safetensors': oneTensor('F32') }, 'checkpoint-invalid', /do not fit/],
    ['a missing shard', sharded('gone.safetensors'), 'checkpoint-invalid', /gone\.safetensors is missing/],
    ['a shard above its folder', sharded('../model.safetensors'), 'checkpoint-invalid', /beside its index/],
    [
      'a shard at an absolute path',
      sharded(golden('tiny-bart/model.safetensors')),
      'checkpoint-invalid',
      /beside its index/,
    ],
    ['a zip that is cut short', cut('pegasus-zip'), 'checkpoint-invalid', /cut short/],
    ['a legacy file that is cut short', cut('bart-legacy'), 'checkpoint-invalid', /cut short/],
    [
      'a zip whose pickle calls a function',
      pytorch(readFileSync(fixture('unsafe/zip.bin'))),
      'checkpoint-unsafe',
      /print/,
    ],
    [
      'a legacy pickle that calls a function',
      pytorch(readFileSync(fixture('unsafe/legacy.bin'))),
      'checkpoint-unsafe',
      /print/,
    ],
  ])('%s', async (_, changes, code, message) => {
    await expect(openFiles({ ...tiny, ...changes })).rejects.toEqual(failure(code, message));
  });

  test('a weight that is not a number', async () => {
    const opened = await openFiles({ ...tiny, 'model.safetensors': weights.slice().fill(255, -4) });
    await expect(tensorHashes(opened)).rejects.toEqual(failure('checkpoint-invalid', /weight in .*NaN/));
  });

  test('no tokenizer, once text is asked for', async () => {
    const opened = await openModel(golden('tiny-t5'), testHost());
    expect(opened.text).toThrow(failure('checkpoint-invalid', /no tokenizer/));
  });

  test('a name that is no model', async () => {
    await expect(openModel('bart-huge', testHost())).rejects.toEqual(
      failure('model-unknown', /bart-large-cnn, t5-small/),
    );
    const hub = await startHub({});
    await expect(openModel('nobody/nothing', testHost(hub.url))).rejects.toEqual(
      failure('model-unknown', /nobody\/nothing/),
    );
  });
});
