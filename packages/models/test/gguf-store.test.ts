// GGUF files from a hub or a server: stored, packed and removed like other models.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eraseModels, listModels, lookUp, openWriter } from '../src/index.ts';
import { packModel } from '../src/node.ts';
import { REPOSITORY, send, sendUpTo, startHub } from './fake-hub.ts';
import { ggufBytes, ggufPath, withType } from './gguf-edits.ts';
import { failure, filesOf, scratch, tensorHashes, testHost, withWrongByte } from './support.ts';

const FILE = 'tiny-Q4_K_M.gguf';
const ID = `${REPOSITORY}/${FILE}`;
const LLAMA = ggufBytes('llama3');

async function contentOf(opened) {
  const { model, tensors } = opened;
  const { prompt, endTokens } = await opened.chat();
  const formats = model.tensors.map(({ name }) => tensors.formatOf(name));
  return [await tensorHashes(opened), formats, model.rotary, endTokens, prompt([{ role: 'user', content: 'Hi' }], '')];
}

const fromDisk = async (name: string) => contentOf(await openWriter(ggufPath(name), testHost()));

test.each([
  ['a hub id', () => ID, ID],
  ['a hub id with a subfolder', () => `${REPOSITORY}/small/${FILE}`, `${REPOSITORY}/small/${FILE}`],
  ["the hub's page", () => `https://huggingface.co/${REPOSITORY}/blob/main/${FILE}`, ID],
  ["the hub's link", () => `https://huggingface.co/${REPOSITORY}/resolve/main/${FILE}?download=true`, ID],
  ['a URL', (hub) => `${hub.plainUrl}${FILE}?key=1`, FILE],
])('a file named by %s is stored, opens offline, and is erased', async (_, sourceOn, publicName) => {
  const hub = await startHub({ [FILE]: LLAMA, [`small/${FILE}`]: LLAMA });
  const [host, source] = [testHost(hub.url), sourceOn(hub)];
  expect((await lookUp(source, host, {})).isStored).toBe(false);
  expect((await openWriter(source, host)).publicName).toBe(publicName);
  expect(hub.paths.some((path) => path.endsWith('/small'))).toBe(source.includes('/small/'));
  const { name, isStored } = await lookUp(source, host, {});
  expect([isStored, await listModels(host)]).toMatchObject([true, [{ name, weights: 'q8' }]]);

  hub.paths.length = 0;
  expect(await contentOf(await openWriter(source, host))).toEqual(await fromDisk('llama3'));
  expect(hub.paths).toEqual([]);
  await eraseModels(host);
  expect(await host.store.list()).toEqual([]);
});

test.each([FILE, `models/${FILE}`, `./a/b/${FILE}`])('in a browser, %s is relative to the page', async (source) => {
  const hub = await startHub({ [FILE]: LLAMA });
  const { name } = await openWriter(source, { store: testHost().store, hub: hub.url, baseUrl: hub.plainUrl });
  expect(name).toBe(new URL(source, hub.plainUrl).href);
});

test('each file of a repository is its own model, stored once for each format', async () => {
  const hub = await startHub({ 'q4.gguf': ggufBytes('qwen2'), 'f16.gguf': ggufBytes('smollm') });
  const host = testHost(hub.url);
  const formatOf = async (file, weights?) =>
    (await openWriter(`${REPOSITORY}/${file}`, host, { weights })).tensors.format;
  expect([await formatOf('q4.gguf', 'q4'), await formatOf('q4.gguf')]).toEqual(['q4', 'q4']);
  expect([await formatOf('f16.gguf', 'q8'), await formatOf('f16.gguf')]).toEqual(['q8', 'f16']);
  await expect(formatOf('q4.gguf', 'q8')).rejects.toEqual(failure('option-invalid'));
  expect((await listModels(host)).map(({ weights }) => weights)).toEqual(['f16', 'q8', 'q4']);
});

test('a pack of a file holds the same model, from a folder and from a server', async () => {
  const out = join(scratch(), 'pack');
  expect(await packModel(ggufPath('llama3'), out, testHost())).toMatchObject({ name: 'model.gguf', weights: 'q8' });
  const expected = await fromDisk('llama3');
  expect(await contentOf(await openWriter(out, testHost()))).toEqual(expected);
  const hub = await startHub(filesOf(out));
  expect(await contentOf(await openWriter(hub.plainUrl, testHost()))).toEqual(expected);
});

test('a file that is refused costs one read of its header, and leaves nothing', async () => {
  const large = Buffer.concat([withType(LLAMA, 'token_embd.weight', 13), Buffer.alloc(3 * 2 ** 20)]);
  const hub = await startHub({ [FILE]: large });
  hub.fault = (asked) => sendUpTo(asked, 2 ** 20, 'stall');
  const host = testHost(hub.url);
  await expect(openWriter(ID, host)).rejects.toEqual(failure('format-unsupported', /Q5_K/));
  expect([hub.asked.length, await host.store.list()]).toEqual([1, []]);
});

test("a file that does not match the hub's hash is not kept", async () => {
  const hub = await startHub({ [FILE]: LLAMA });
  hub.fault = (asked) => send({ ...asked, bytes: withWrongByte(LLAMA) });
  const host = testHost(hub.url);
  await expect(openWriter(ID, host)).rejects.toEqual(failure('checksum-mismatch'));
  expect(await host.store.list()).toEqual([]);
});

test.each([
  [`${REPOSITORY}/other.gguf`, /has no other.gguf/],
  [REPOSITORY, /name its file/],
  ['missing.gguf', /GGUF file/],
])('%s is unknown', async (source, message) => {
  const hub = await startHub({ [FILE]: LLAMA });
  await expect(openWriter(source, testHost(hub.url))).rejects.toEqual(failure('model-unknown', message));
});
