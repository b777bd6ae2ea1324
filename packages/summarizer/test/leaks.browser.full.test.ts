import { expect, onTestFinished, test, vi } from 'vitest';
import { faultyGpu } from '../../engine/test/gpu.ts';
import { QUICK } from './tiny.ts';
import { start } from './watched.ts';

// Room for a few notes, so that each new one drops another.
vi.mock(import('../src/session/channel-cache.ts'), async (original) => {
  const { channelCache } = await original();
  return { channelCache: (backend) => channelCache(backend, 48) };
});

const BRIEF = { ...QUICK, beams: 1, minTokens: 3, maxTokens: 3 };
const PLAIN = { ...BRIEF, steering: 'none', focus: undefined };

/** Counts buffers from outside the engine, so that its own counters are not taken on trust. */
function countingGpu() {
  const live = new Set();
  const gpu = faultyGpu((device) => {
    const create = device.createBuffer.bind(device);
    device.createBuffer = (descriptor) => {
      const buffer = create(descriptor);
      const destroy = buffer.destroy.bind(buffer);
      live.add(Object.assign(buffer, { destroy: () => live.delete(buffer) && destroy() }));
      return buffer;
    };
  });
  return { ...gpu, held: () => ({ buffers: live.size, bytes: [...live].reduce((sum, { size }) => sum + size, 0) }) };
}

/** A new device would spend each round compiling. This one notes its `destroy` instead, and so also frees no buffer. */
async function lendingOneDevice(gpu) {
  const adapter = await gpu.requestAdapter();
  const device = await adapter.requestDevice();
  onTestFinished(device.destroy.bind(device));
  for (const method of ['createShaderModule', 'createComputePipelineAsync']) {
    const create = device[method].bind(device);
    const made = {};
    device[method] = (descriptor) => (made[descriptor.label] ??= create(descriptor));
  }
  const calls = [];
  device.destroy = () => calls.push('destroy');
  return {
    calls,
    requestAdapter: async () => ({ ...adapter, requestDevice: async () => calls.push('request') && device }),
  };
}

test('1,000 summaries, with new notes and aborts among them, leave the buffers and bytes where they were', async () => {
  const gpu = countingGpu();
  const summarizer = await start(gpu, { backend: 'webgpu' });
  const summarize = (index, options = BRIEF) => summarizer.summarize(`Note ${index}.`, options);
  async function settle() {
    for (let index = 0; index < 12; index++) await summarize(-index);
    return gpu.held();
  }
  const settled = await settle();
  expect(settled.buffers).toBeGreaterThan(0);
  let encodings = 0;
  for (let index = 0; index < 1000; index++) {
    const { timings } = await summarize(1 + Math.floor(index / 4), index % 10 ? PLAIN : BRIEF);
    if (timings.encodedTokens > 0) encodings++;
    if (index % 40 !== 3) continue;
    const controller = new AbortController();
    const stopAt = index % 80 === 3 ? 'encode' : 'decode';
    const onProgress = ({ stage, done }) => stage === stopAt && done > 0 && controller.abort('stopped');
    await expect(summarize(1000 + index, { ...QUICK, signal: controller.signal, onProgress })).rejects.toBe('stopped');
  }
  expect(encodings).toBe(250);
  expect(await settle()).toEqual(settled);
});

test('50 rounds of create and dispose leave no buffer and no device', async () => {
  const counting = countingGpu();
  const gpu = await lendingOneDevice(counting);
  for (let round = 0; round < 50; round++) {
    const summarizer = await start(gpu, { backend: 'webgpu' });
    const controller = new AbortController();
    const onProgress = ({ stage }) => round % 2 && stage === 'encode' && controller.abort();
    await summarizer.summarize('A note.', { ...BRIEF, signal: controller.signal, onProgress }).catch(() => {});
    await summarizer.dispose();
  }
  expect(counting.held()).toEqual({ buffers: 0, bytes: 0 });
  expect(gpu.calls).toEqual(Array(50).fill(['request', 'destroy']).flat());
});
