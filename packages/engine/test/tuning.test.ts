// The remembered timing of the products.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eraseModels, listModels, tuningFile } from '../../models/src/index.ts';
import { nodeHost } from '../../models/src/node.ts';
import { scratch } from '../../models/test/support.ts';
import { PORTABLE } from '../src/backends/webgpu/products.ts';
import { tuningMemory } from '../src/backends/webgpu/remembered.ts';

const SAMPLE = readFileSync(new URL('fixtures/tuning-v1.json', import.meta.url), 'utf8');
const [{ key, timedAt }] = JSON.parse(SAMPLE).entries;
const TIMED = { ...PORTABLE, flopsPerSecond: 3e10 };
const recall = (text) => tuningMemory({ read: async () => text }, key).recall();

beforeEach(() => void vi.setSystemTime(timedAt));
afterEach(() => vi.useRealTimers());

test('a file of version 1 is read, for 30 days', async () => {
  expect(await recall(SAMPLE)).toMatchObject({ lanes: 8, manyRows: { name: 'tiled-8x8' }, flopsPerSecond: 2e12 });
  vi.setSystemTime(timedAt + 31 * 86_400_000);
  expect(await recall(SAMPLE)).toBeUndefined();
});

test.each([
  ['cut short', '}]}', ''],
  ['of a later version', '"version":1', '"version":2'],
  ['for another adapter', 'test,', 'other,'],
  ['of an unknown kernel', 'tiled-8x8', 'tiled-9x9'],
  ['of an impossible speed', '2e12', '0'],
])('a file that is %s is passed over', async (_, from, to) => {
  expect(await recall(SAMPLE.replace(from, to))).toBeUndefined();
});

test('timings are kept in the store side by side, are no model, and are erased with the models', async () => {
  const host = nodeHost(scratch());
  const [one, other] = ['one', 'other'].map((key) => tuningMemory(tuningFile(host), key));
  await one.keep(TIMED);
  await other.keep({ ...TIMED, lanes: 32 });
  expect([await one.recall(), (await other.recall()).lanes, await listModels(host)]).toEqual([TIMED, 32, []]);
  await one.keep();
  expect([await one.recall(), (await other.recall()).lanes]).toEqual([undefined, 32]);
  await eraseModels(host);
  expect(await host.store.list()).toEqual([]);
});

test('a store that fails is as good as none', async () => {
  const fail = () => Promise.reject(new Error('No room.'));
  const memory = tuningMemory({ read: fail, write: fail }, key);
  await memory.keep(TIMED);
  expect(await memory.recall()).toBeUndefined();
});
