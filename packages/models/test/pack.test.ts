import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeModel, storedFormat, WEIGHT_FORMATS } from '@gistlens/engine';
import { expect, test } from 'vitest';
import { NAMED } from '../src/catalog.ts';
import { readChatFiles } from '../src/checkpoint/chat-files.ts';
import { jsonBytes, parseJson, seal } from '../src/files/json.ts';
import { openModel } from '../src/index.ts';
import { LISTINGS } from '../src/listings.ts';
import { packModel } from '../src/node.ts';
import { sumBytes, tensorBytes } from '../src/pack/manifest.ts';
import { REPOSITORY, startHub } from './fake-hub.ts';
import { requireHub } from './hub.ts';
import {
  failure,
  filesOf,
  fixture,
  openFiles,
  pinnedFolder,
  readJson,
  SAMPLES,
  scratch,
  tensorHashes,
  testHost,
  withWrongByte,
} from './support.ts';
import { syntheticCheckpoint } from './synthetic.ts';

const CHECKPOINT = fixture('bart-legacy');
const sample = filesOf(fixture('pack-v1'));
const hashesOf = async (source: string, options = {}) => tensorHashes(await openModel(source, testHost(), options));

test('the sample pack of version 1 opens as the checkpoint that it was made from', async () => {
  const opened = await openModel(fixture('pack-v1'), testHost());
  expect(await tensorHashes(opened)).toEqual(await hashesOf(CHECKPOINT));
  expect(SAMPLES.map(opened.text().tokenizer.encode)).toEqual(
    readJson(join(CHECKPOINT, 'expected.json')).tokenizer.ids,
  );
  expect(opened.search.maxTokens).toBe(30);
});

test('the sample journal of version 1 is resumed from', async () => {
  const hub = await startHub(filesOf(CHECKPOINT));
  const host = testHost(hub.url);
  await openModel(REPOSITORY, host);
  const folder = join(host.modelsPath, readdirSync(host.modelsPath)[0]);
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  writeFileSync(join(folder, 'journal.json'), readFileSync(fixture('journal-v1.json')));
  writeFileSync(join(folder, 'weights-000.bin'), sample['weights-000.bin']);
  const { ino } = statSync(join(folder, 'weights-000.bin'));
  expect(await tensorHashes(await openModel(REPOSITORY, host))).toEqual(await hashesOf(CHECKPOINT));
  expect(statSync(join(folder, 'weights-000.bin')).ino).toBe(ino);
});

test.each(WEIGHT_FORMATS)(
  'a pack in %s holds what its checkpoint gives, from a folder, the hub or another pack',
  async (weights) => {
    const hub = await startHub(filesOf(CHECKPOINT));
    const [first, second, third] = [scratch(), scratch(), scratch()];
    for (const [source, out] of [
      [CHECKPOINT, first],
      [REPOSITORY, second],
      [first, third],
    ]) {
      expect(await packModel(source, out, testHost(hub.url), { weights })).toMatchObject({ weights });
      expect(await hashesOf(out)).toEqual(await hashesOf(CHECKPOINT, { weights }));
    }
    expect(readJson(join(first, 'manifest.json'))).toMatchObject({ name: 'bart-legacy', checkpoint: 'bart-legacy' });
  },
);

test('no shard is over 16 MiB, and packing again leaves nothing of the earlier pack', async () => {
  const out = scratch();
  await packModel(scratch(syntheticCheckpoint()), out, testHost(), { weights: 'f32' });
  expect(Math.max(...Object.values(filesOf(out)).map(({ length }) => length))).toBe(16 * 2 ** 20);
  await packModel(CHECKPOINT, out, testHost());
  expect(readdirSync(out).sort()).toEqual(['config.json', 'manifest.json', 'tokenizer.json', 'weights-000.bin']);
});

test('packing that was killed within its first shard can be run again', async () => {
  const out = scratch({ [`weights-000.bin.${crypto.randomUUID()}.tmp`]: 'half' });
  await packModel(CHECKPOINT, out, testHost());
  expect(readdirSync(out).sort()).toEqual(['config.json', 'manifest.json', 'tokenizer.json', 'weights-000.bin']);
});

test('a folder that holds anything else is not written over', async () => {
  const out = scratch({ 'config.json': 'mine' });
  await expect(packModel(CHECKPOINT, out, testHost())).rejects.toEqual(failure('option-invalid', /other files/));
  expect(Object.keys(filesOf(out))).toEqual(['config.json']);
});

test('a pack that is damaged, newer than us or names other files is refused', async () => {
  const { checksum: _, ...manifest } = readJson(fixture('pack-v1/manifest.json'));
  const outside = { ...manifest.files, '../secret': { bytes: 1, sha256: '' } };
  for (const [changes, code, message] of [
    [{ 'weights-000.bin': undefined }, 'checkpoint-invalid', /weights-000\.bin is missing/],
    [{ 'weights-000.bin': withWrongByte(sample['weights-000.bin']) }, 'checksum-mismatch', /weights-000\.bin/],
    [{ 'manifest.json': jsonBytes({ ...manifest, version: 3 }) }, 'format-unsupported', /version 3/],
    [{ 'manifest.json': await seal({ ...manifest, files: outside }) }, 'checkpoint-invalid', /secret/],
    [{ 'manifest.json': await seal({ ...manifest, weights: 'q4' }) }, 'checkpoint-invalid', /lacks/],
  ] as const) {
    await expect(openFiles({ ...sample, ...changes }).then(tensorHashes)).rejects.toEqual(failure(code, message));
  }
});

test.for(NAMED.filter(({ revision }) => revision))(
  'the catalog has the true download sizes of $name',
  async ({ name, revision, downloadBytes }, context) => {
    await requireHub(context);
    const folder = await pinnedFolder(name);
    const config = await folder.read('config.json');
    const { tensors, role } = describeModel(parseJson(config ?? new Uint8Array(), name));
    const files = LISTINGS[revision];
    const all = sumBytes(Object.values(files));
    // An instruction model's pack has chat.json in place of tokenizer_config.json.
    const spared = role === 'causal' ? files['tokenizer_config.json'].bytes - (await readChatFiles(folder)).length : 0;
    const small = all - files['model.safetensors'].bytes - spared;
    const packs = WEIGHT_FORMATS.map((weights) => [
      weights,
      tensors.reduce((sum, spec) => sum + tensorBytes({ ...spec, format: storedFormat(spec, weights) }), small),
    ]);
    expect(downloadBytes).toEqual({ hub: all, ...Object.fromEntries(packs) });
  },
);
