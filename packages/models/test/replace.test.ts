// A good model stays until another is complete, and what is published tells nothing of where it came from.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonBytes } from '../src/files/json.ts';
import { listModels, openModel } from '../src/index.ts';
import { nodeHost, packModel } from '../src/node.ts';
import { publicName } from '../src/public-name.ts';
import { REPOSITORY, startHub } from './fake-hub.ts';
import {
  failure,
  filesOf,
  fixture,
  golden,
  readJson,
  scratch,
  tensorHashes,
  testHost,
  withWrongByte,
} from './support.ts';

const TINY = golden('tiny-bart');
const good = () => filesOf(fixture('pack-v1'));
const tiny = filesOf(TINY);
const withNaN = new Uint8Array(tiny['model.safetensors']).fill(255, -4);

test.each([
  ['a value that is no number', { ...tiny, 'model.safetensors': withNaN }],
  ['no tokenizer', { ...tiny, 'tokenizer.json': undefined }],
  ['a damaged shard', { ...good(), 'weights-000.bin': withWrongByte(good()['weights-000.bin']) }],
])('packing a model with %s leaves the earlier pack as it was', async (_, files) => {
  const out = scratch(good());
  await expect(packModel(scratch(files), out, testHost())).rejects.toMatchObject({ name: 'GistlensError' });
  expect(filesOf(out)).toEqual(good());
});

test('a kill at any report of progress leaves the earlier pack, and the next run clears up', async () => {
  const [out, copies] = [scratch({ ...good(), '.htaccess': 'mine' }), scratch()];
  let count = 0;
  await packModel(TINY, out, testHost(), {
    onProgress: () =>
      cpSync(out, join(copies, `${count++}`), { recursive: true, filter: (path) => !/lock$/.test(path) }),
  });
  expect(count).toBeGreaterThan(5);
  for (const copy of readdirSync(copies)) {
    for (const [name, bytes] of Object.entries(good()))
      expect(readFileSync(join(copies, copy, name)).equals(bytes)).toBe(true);
  }
  const last = join(copies, `${count - 1}`);
  expect(readdirSync(last)).toContain('.gistlens-draft');
  await packModel(TINY, last, testHost());
  expect(filesOf(last)).toEqual(filesOf(out));
  expect(readFileSync(join(out, '.htaccess'), 'utf8')).toBe('mine');
});

test('a kill between the renames is made good by the next run, even one that fails', async () => {
  const [out, fresh] = [scratch(good()), scratch()];
  await packModel(TINY, fresh, testHost());
  cpSync(fresh, join(out, '.gistlens-ready'), { recursive: true });
  renameSync(join(out, '.gistlens-ready/weights-000.bin'), join(out, 'weights-000.bin'));
  await expect(packModel(scratch(), out, testHost())).rejects.toEqual(failure('model-unknown'));
  expect(filesOf(out)).toEqual(filesOf(fresh));
});

test('two packs into one folder take turns, a pack may be its own source, and a failure makes no folder', async () => {
  const out = join(scratch(), 'pack');
  await expect(packModel(scratch(), out, testHost())).rejects.toEqual(failure('model-unknown'));
  expect(existsSync(out)).toBe(false);
  await Promise.all([TINY, fixture('bart-legacy')].map((source) => packModel(source, out, testHost())));
  const before = await tensorHashes(await openModel(out, testHost()));
  await packModel(out, out, testHost());
  expect(await tensorHashes(await openModel(out, testHost()))).toEqual(before);
});

test("a stored pack outlives a failed download of its site's new one", async () => {
  const [hub, host, out] = [await startHub(good()), testHost(), scratch()];
  await openModel(hub.plainUrl, host);
  await packModel(TINY, out, testHost(), { weights: 'f16' });
  hub.files = { ...filesOf(out), 'weights-000.bin': new Uint8Array(1) };
  await expect(openModel(hub.plainUrl, host, { weights: 'f16' })).rejects.toEqual(failure('checksum-mismatch'));
  expect(await listModels(host)).toMatchObject([{ weights: 'q8' }]);
});

test.each([
  ['t5-small', 't5-small'],
  ['owner/name', 'owner/name'],
  ['/home/ana/clients/my-bart/', 'my-bart'],
  ['C:\\Users\\ana\\my bart', 'my bart'],
  ['\\\\server\\share\\bart', 'bart'],
  ['../runs/bart', 'bart'],
  ['/home/ana/.cache/hub/models--owner--name/snapshots/0123abcd', 'models--owner--name'],
  ['https://ana:secret@models.corp.example:8443/team/bart/?token=a/b#c', 'bart'],
  ['https://mirror.corp.example/owner/name/resolve/main/', 'name'],
  ['http://models.corp.example/', 'model'],
  ['/data/CTRLsum/final', 'ctrlsum/final'],
])('%s is called %s in public', (place, name) => {
  expect([publicName(place), publicName(name)]).toEqual([name, name]);
});

test('a pack names no folder, host or token, from any source', async () => {
  const config = jsonBytes({ ...readJson(join(TINY, 'config.json')), _name_or_path: '/home/ana/ctrlsum/run-7' });
  const files = { ...tiny, 'config.json': config };
  const folder = join(scratch(), 'my-bart');
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const hub = await startHub(files);
  for (const [source, name] of [
    [folder, 'my-bart'],
    [`${hub.plainUrl}ana/my-bart/?token=secret`, 'my-bart'],
    [REPOSITORY, REPOSITORY],
  ]) {
    const out = join(scratch(), 'q8');
    expect(await packModel(source, out, testHost(hub.url))).toMatchObject({ name });
    for (const file of ['manifest.json', 'config.json'])
      expect(readFileSync(join(out, file), 'utf8')).not.toMatch(/\bana\b|127\.0|secret|gistlens-\w{6}\b/);
    const opened = await openModel(out, testHost());
    expect([opened.publicName, opened.text().expectsAspects]).toEqual([name, true]);
  }
});

test('the notice that a model was not stored names neither its address nor the cache folder', async () => {
  const hub = await startHub(tiny);
  const { notices } = await openModel(hub.plainUrl, nodeHost(join(scratch({ file: '' }), 'file')));
  expect(notices).toEqual([failure('model-not-stored', /^plain could not be stored[^/\\]*not a directory\.$/)]);
});
