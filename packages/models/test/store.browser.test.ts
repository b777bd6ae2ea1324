// The store in a real browser: its file system, its locks, and workers that die.
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { browserHost } from '../src/browser.ts';
import { eraseModels, listModels, openModel, openWriter, removeModel } from '../src/index.ts';
import type { Order, Report } from './tab.worker.ts';

const TINY = '/fixtures/golden/tiny-bart/';
const host = browserHost();

function openTab(order: Order = {}) {
  const worker = new Worker(new URL('./tab.worker.ts', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  worker.postMessage(order);
  const report = new Promise<Report>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = () => reject(new Error('The worker did not start.'));
  });
  return { worker, report };
}

beforeEach(() => eraseModels(host));

test('a page stores a model, opens it again with no request, and removes it', async () => {
  const first = await (await openModel(TINY, host)).tensors.read('shared.weight');
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetched.mockRestore());
  const again = await openModel(TINY, host);
  expect(await again.tensors.read('shared.weight')).toEqual(first);
  expect([again.notices, fetched.mock.calls]).toEqual([[], []]);
  const [stored] = await listModels(host);
  expect(stored).toMatchObject({ name: location.origin + TINY, weights: 'q8' });
  await removeModel(host, stored.id);
  expect(await host.store.list()).toEqual([]);
});

test('a GGUF file gives the same model when it is picked and when it is stored', async () => {
  const path = '/packages/models/test/fixtures/instruct/llama3/model.gguf';
  const picked = await openWriter([new File([await (await fetch(path)).blob()], 'model.gguf')], host);
  expect(await listModels(host)).toEqual([]);
  const stored = await openWriter(path, host);
  expect(await listModels(host)).toMatchObject([{ name: location.origin + path }]);
  const name = 'layers.1.self_attn.q_proj.weight';
  expect(await stored.tensors.read(name)).toEqual({ ...(await picked.tensors.read(name)), format: 'k4' });
  const answers = await Promise.all(
    [picked, stored].map(async (one) => (await one.chat()).prompt([{ role: 'user', content: "It'S" }], '')),
  );
  expect(answers[1]).toEqual(answers[0]);
});

test('when a tab is killed in mid-download, one that was waiting carries on from its last shard', async () => {
  const { digest } = await openTab().report;
  await eraseModels(host);
  const killed = openTab({ stallAt: 36e6 });
  expect(await killed.report).toEqual({ stalled: true });
  const waiting = openTab();
  await expect.poll(async () => (await navigator.locks.query()).pending?.length, { timeout: 60_000 }).toBe(1);
  await expect(eraseModels(host)).rejects.toMatchObject({
    code: 'storage-failed',
    message: expect.stringContaining('another tab'),
  });
  killed.worker.terminate();
  const report = await waiting.report;
  expect(report).toMatchObject({ digest, notices: [] });
  expect(report.starts?.at(-1)).toBeGreaterThan(30e6);
  expect(await listModels(host)).toHaveLength(1);
});

test('two tabs share one download', async () => {
  const reports = await Promise.all([openTab().report, openTab().report]);
  expect(reports[0].digest).toBe(reports[1].digest);
  expect(reports.filter(({ starts }) => starts?.length)).toHaveLength(1);
});

test('with no room a model runs, says so and leaves nothing behind', async () => {
  const { digest, notices } = await openTab({ full: true }).report;
  expect([notices, await host.store.list()]).toEqual([['model-not-stored'], []]);
  expect(digest).toBe((await openTab().report).digest);
});

test('where storage and locks are blocked a model runs, and says so', async () => {
  const blocked = new DOMException('Access is denied.', 'SecurityError');
  vi.spyOn(navigator.storage, 'getDirectory').mockRejectedValue(blocked);
  vi.spyOn(navigator.locks, 'request').mockRejectedValue(blocked);
  onTestFinished(() => void vi.restoreAllMocks());
  const opened = await openModel(TINY, host);
  expect(opened.notices).toMatchObject([{ code: 'model-not-stored' }]);
  expect((await opened.tensors.read('shared.weight')).rows).toBe(307);
  expect(await listModels(host)).toEqual([]);
});

test.each([
  ['written', (folder) => folder.write('a.bin', Uint8Array.of(9)), Uint8Array.of(9)],
  ['deleted', (folder) => folder.delete('a.bin'), undefined],
  ['removed with its model', () => host.store.remove('shared'), undefined],
])('a file that two tabs are reading is %s once they pause', async (_, change, after) => {
  const folder = host.store.folder('shared');
  onTestFinished(() => host.store.remove('shared'));
  await folder.write('a.bin', Uint8Array.of(1, 2, 3, 4));
  const readers = [0, 1].map(() => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }));
  onTestFinished(() => readers.map((worker) => worker.terminate()));
  const heard = readers.map((worker) => {
    const messages = [];
    worker.onmessage = ({ data }) => messages.push(data);
    worker.postMessage({ id: 'shared', name: 'a.bin', ms: 300 });
    return messages;
  });
  await expect.poll(() => heard.every(({ length }) => length > 0), { timeout: 60_000, interval: 10 }).toBe(true);
  await change(folder);
  expect(await folder.read('a.bin')).toEqual(after);
  await expect.poll(() => heard).toEqual(readers.map(() => ['reading', [2, 3]]));
});
