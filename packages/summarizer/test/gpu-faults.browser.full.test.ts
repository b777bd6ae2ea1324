// A real WebGPU device with faults put into it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { MANY_ROW_CHOICES, PORTABLE } from '../../engine/src/backends/webgpu/products.ts';
import { describeModel } from '../../engine/src/index.ts';
import { syntheticTensors } from '../../engine/src/weights/synthetic.ts';
import { createGpuBackend } from '../../engine/test/alone.ts';
import { openTiny } from '../../engine/test/fixtures.ts';
import { faultyGpu, miscompile } from '../../engine/test/gpu.ts';
import { browserHost } from '../../models/src/browser.ts';
import { eraseModels } from '../../models/src/index.ts';
import { writers } from '../src/session/writer.ts';
import { COURSE, EXAMPLES } from './examples.ts';
import { coded, NOTES, QUICK } from './tiny.ts';
import { start } from './watched.ts';

const expectedTokens = async () => (await (await start(undefined, { backend: 'cpu' })).summarize(NOTES, QUICK)).tokens;

test('a tuned kernel that gives wrong answers is replaced by the portable one', async () => {
  const { model, tensors } = await openTiny('tiny-bart');
  const tuning = { lanes: 1, manyRows: MANY_ROW_CHOICES[0] };
  const backend = await createGpuBackend(model, tensors, { gpu: faultyGpu(miscompile('linear_tiled')), tuning });
  onTestFinished(() => backend.dispose());
  expect(backend).toMatchObject({ tuning: PORTABLE, fallback: expect.stringMatching(/wrong answers/) });
});

test('the portable kernels are not given submits sized for the tuned ones', async () => {
  const shape = { model_type: 't5', vocab_size: 53, d_kv: 32, d_ff: 32, num_heads: 1, num_layers: 1 };
  async function load(width, gpu) {
    const model = describeModel({ ...shape, d_model: width });
    const backend = await createGpuBackend(model, syntheticTensors(model, 'q8'), { gpu });
    await backend.dispose();
    return backend;
  }
  // Whichever product the timing chose, the first start-up test is given no weights.
  const failingOnce = faultyGpu(({ queue }) => {
    const write = queue.writeBuffer.bind(queue);
    let spared = true;
    queue.writeBuffer = (buffer, ...rest) => {
      if (spared && buffer.label === 'shared.weight' && buffer.size < 53 * 256) spared = false;
      else write(buffer, ...rest);
    };
  });
  const [untimed, fallen] = [await load(32, faultyGpu()), await load(256, failingOnce)];
  expect(fallen.fallback).toMatch(/wrong answers/);
  expect(fallen.resident.submitFlops).toBe(untimed.resident.submitFlops);
});

test('when the portable kernels are wrong too, auto takes the CPU and says why', async () => {
  const summary = await (await start(faultyGpu(miscompile('linear')))).summarize(NOTES, QUICK);
  expect(summary).toMatchObject({ backend: 'cpu', tokens: await expectedTokens() });
  expect(summary.notices).toContainEqual({ code: 'cpu-fallback', message: expect.stringMatching(/wrong answers/) });
});

test('with no adapter, auto takes the CPU, and WebGPU by name fails', async () => {
  const gpu = { requestAdapter: async () => null };
  expect((await start(gpu)).notices).toMatchObject([{ code: 'cpu-fallback' }]);
  await expect(start(gpu, { backend: 'webgpu' })).rejects.toMatchObject(coded('backend-unavailable'));
});

test.each(['encode', 'decode'])('a device lost in the %s stage is replaced, and the call finishes', async (lostAt) => {
  const gpu = faultyGpu();
  const summarizer = await start(gpu, { backend: 'webgpu' });
  const onProgress = ({ stage }) => stage === lostAt && gpu.devices[0].destroy();
  expect(await summarizer.summarize(NOTES, { ...QUICK, onProgress })).toMatchObject({
    backend: 'webgpu',
    tokens: await expectedTokens(),
  });
  expect(gpu.devices).toHaveLength(2);
});

test('a device lost while learning costs only the epoch under way', async () => {
  const gpu = faultyGpu();
  const summarizer = await start(gpu, { backend: 'webgpu' });
  const epochs = [];
  const onEpoch = ({ epoch }) => epochs.push(epoch) === 2 && gpu.devices[0].destroy();
  await summarizer.learn(EXAMPLES, { ...COURSE, epochs: 2, compare: false, onEpoch });
  expect(epochs).toEqual([0, 1, 2]);
  expect(gpu.devices).toHaveLength(2);
});

test('a device lost while loading is a clear error', async () => {
  const loading = start(
    faultyGpu((device) => device.destroy()),
    { backend: 'webgpu' },
  );
  await expect(loading).rejects.toMatchObject(coded('device-lost'));
});

/** At a weight of the tiny BART that the start-up test's model lacks. */
function lostInUpload(device) {
  const create = device.createBuffer.bind(device);
  device.createBuffer = (descriptor) => {
    if (descriptor.label === 'decoder.layers.1.fc1.weight') device.destroy();
    return create(descriptor);
  };
}

test('a device lost among the weights is a clear error, and auto then takes the CPU', async () => {
  await expect(start(faultyGpu(lostInUpload), { backend: 'webgpu' })).rejects.toMatchObject(coded('device-lost'));
  const summary = await (await start(faultyGpu(lostInUpload))).summarize(NOTES, QUICK);
  expect(summary).toMatchObject({ backend: 'cpu', tokens: await expectedTokens() });
  expect(summary.notices).toContainEqual({ code: 'cpu-fallback', message: expect.stringMatching(/lost/) });
});

test.each([
  ['while writing', () => {}, (gpu) => gpu.devices.at(-1)],
  ['among the weights', (device, count) => count === 2 && lostInUpload(device), (gpu) => gpu.devices[0]],
])('a second loss in one call, %s, is a clear error, and the next call is sound', async (_, spoil, victim) => {
  const gpu = faultyGpu(spoil);
  const summarizer = await start(gpu, { backend: 'webgpu' });
  const onProgress = ({ stage }) => stage === 'decode' && victim(gpu).destroy();
  await expect(summarizer.summarize(NOTES, { ...QUICK, onProgress })).rejects.toMatchObject(coded('device-lost'));
  expect(gpu.devices).toHaveLength(2);
  expect(await summarizer.summarize(NOTES, QUICK)).toMatchObject({ backend: 'webgpu', tokens: await expectedTokens() });
});

test('a downloaded model comes back from the store after a loss, with the network gone', async () => {
  const host = browserHost();
  onTestFinished(() => eraseModels(host));
  const gpu = faultyGpu();
  const summarizer = await start(gpu, { backend: 'webgpu', model: '/fixtures/golden/tiny-bart/' }, host);
  const tokens = await expectedTokens();
  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('offline'));
  onTestFinished(() => fetched.mockRestore());
  const onProgress = ({ stage }) => stage === 'decode' && gpu.devices[0].destroy();
  expect(await summarizer.summarize(NOTES, { ...QUICK, onProgress })).toMatchObject({ backend: 'webgpu', tokens });
  expect([gpu.devices.length, fetched.mock.calls]).toEqual([2, []]);
});

test('beams and channels that are more than a GPU can bind are refused before any is encoded', async () => {
  const shape = { model_type: 't5', vocab_size: 53, d_model: 32, d_ff: 32, num_layers: 1 };
  const model = describeModel({ ...shape, d_kv: 32, num_heads: 128 });
  const backend = await createGpuBackend(model, syntheticTensors(model, 'q8'), { gpu: faultyGpu() });
  onTestFinished(() => backend.dispose());
  const { writerFor } = writers({ backend, text: { maxOutputTokens: 512 }, cacheBytes: 2 ** 30, mostBytes: 2 ** 30 });
  const { submits } = backend.counters;
  // The partial results of 16 beams over 512 chunks fill a binding exactly.
  const channels = Array.from({ length: 513 }, (_, index) => [index % 50, Math.floor(index / 50)]);
  const job = { channels, candidates: [{}], search: { beams: 16, maxTokens: 8 } };
  await expect(writerFor({ emit() {} }, {}).write(job)).rejects.toMatchObject(coded('input-too-large'));
  expect(backend.counters.submits).toBe(submits);
});

test('a validation error is an error and not text, and the next call starts afresh', async () => {
  const gpu = faultyGpu();
  const summarizer = await start(gpu, { backend: 'webgpu' });
  const [device] = gpu.devices;
  const create = device.createBuffer.bind(device);
  device.createBuffer = (descriptor) =>
    create(descriptor.label === 'partials' ? { ...descriptor, size: 2 ** 30 } : descriptor);
  await expect(summarizer.summarize(NOTES, QUICK)).rejects.toMatchObject(coded('backend-failed'));
  expect((await summarizer.summarize(NOTES, QUICK)).tokens).toEqual(await expectedTokens());
});

test('a device that is out of memory says so', async () => {
  const gpu = faultyGpu();
  const summarizer = await start(gpu, { backend: 'webgpu' });
  // A software adapter cannot be made to run out, so its report of that is injected.
  const [device] = gpu.devices;
  const [push, pop] = [device.pushErrorScope.bind(device), device.popErrorScope.bind(device)];
  const kinds = [];
  device.pushErrorScope = (kind) => kinds.push(kind) && push(kind);
  device.popErrorScope = () =>
    kinds.pop() === 'out-of-memory' ? pop().then(() => new GPUOutOfMemoryError('')) : pop();
  await expect(summarizer.summarize(NOTES, QUICK)).rejects.toMatchObject(coded('out-of-memory'));
});
