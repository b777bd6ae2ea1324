// The WebAssembly backend's own promises: its tiles' edges, its threads and its memory. cpu.test.ts has the rest.
import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Heap } from '../src/backends/wasm/heap.ts';
import { startMachine } from '../src/backends/wasm/machine.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { linear } from '../src/backends/wasm/ops.ts';
import { beamSearch, describeModel, forceTokens, STORED_FORMATS } from '../src/index.ts';
import { dequantize } from '../src/weights/formats.ts';
import { randomFloats, syntheticTensor, syntheticTensors } from '../src/weights/synthetic.ts';
import { createWasmBackend } from './alone.ts';
import { largestGap, openTiny, someTokens } from './fixtures.ts';
import { expectLikeReference } from './suite.ts';
import { tilesSuite } from './tiles-suite.ts';

async function forTest({ model, tensors }, options = {}) {
  const backend = await createWasmBackend(model, tensors, options);
  onTestFinished(() => backend.dispose());
  return backend;
}

async function score(backend, lengths = [150, 9]) {
  const channels = await backend.encode(lengths.map((length) => someTokens(length, 307)));
  const found = await forceTokens(backend, { channels, candidates: [{}] }, someTokens(5, 307));
  for (const channel of channels) backend.release(channel);
  return found;
}

function watchedThreads(count) {
  const started = [];
  const start = (setup) => started[started.push(nodeThreads(count).start(setup)) - 1];
  return { count, start, started };
}

// Packed weights meet activations in 16 bits, which moves these log-probabilities by about 1e-3.
test.each([
  [16, 10, 'f32', 1e-4],
  [32, 3, 'f16', 1e-4],
  [64, 3, 'q8', 1e-2],
  [128, 1, 'q4', 1e-2],
])('heads of %i (%i of them) in %s agree with the reference on awkward lengths', async (size, heads, format, gap) => {
  const shape = { vocab_size: 67, d_model: 32, d_kv: size, d_ff: 96, num_heads: heads, num_layers: 1 };
  const model = describeModel({ model_type: 't5', ...shape, feed_forward_proj: 'gated-gelu' });
  const tensors = syntheticTensors(model, format);
  await expectLikeReference(await forTest({ model, tensors }), tensors, [1, 13, 129], gap);
});

async function expectProduct(format, rows, x, values, skippedBytes = 0) {
  const inputs = x.length / rows;
  const outputs = values.length / inputs;
  const machine = await startMachine({});
  const scope = machine.scope();
  scope.allocate(skippedBytes);
  const stored = syntheticTensor(values, outputs, inputs, format);
  const weight = { ...stored, data: machine.put(scope, stored.data), scales: machine.put(scope, stored.scales) };
  const out = linear(machine, scope, machine.put(scope, x, new Float32Array(3 * inputs)), rows, weight);
  const exact = dequantize(stored);
  const expected = Array.from({ length: rows * outputs }, (_, i) => {
    const [row, output] = [Math.floor(i / outputs), i % outputs];
    return x
      .subarray(row * inputs, (row + 1) * inputs)
      .reduce((sum, value, j) => sum + value * exact[output * inputs + j], 0);
  });
  // A value is rounded to 1 in 1,000 of a typical one, or finer.
  const peak = Math.max(...expected.map(Math.abs));
  expect(largestGap(machine.floats(out, rows * outputs), expected) / peak).toBeLessThan(2e-3);
}

const PRODUCTS = STORED_FORMATS.flatMap((format) => [1, 3, 5].map((rows) => [format, rows]));

test.each(PRODUCTS)(
  'a product in %s of %i rows does not overflow when all its terms are at their largest',
  (format, rows) =>
    expectProduct(format, rows, new Float32Array(rows * 4096).fill(-3e4), new Float32Array(3 * 4096).fill(-7)),
);

test.each(PRODUCTS)(
  'a product in %s of %i rows is right at addresses that a signed integer cannot hold',
  (format, rows) => expectProduct(format, rows, randomFloats(rows * 96, 1), randomFloats(67 * 96, 2), 2 ** 31),
);

describe('in tiles', () => tilesSuite({}));

test('threads change no bit, and end when the backend is disposed', async () => {
  const opened = await openTiny('tiny-bart', 'q8');
  const threads = watchedThreads(3);
  const backend = await forTest(opened, { threads });
  const ended = threads.started.map((worker) => once(worker, 'exit'));
  const expected = await score(await forTest(opened));
  for (let run = 0; run < 10; run++) expect(await score(backend)).toEqual(expected);
  expect(threads.started.filter(({ threadId }) => threadId > 0)).toHaveLength(2);
  await backend.dispose();
  await Promise.all(ended);
  await expect(score(backend)).rejects.toMatchObject({ code: 'disposed' });
});

test('the tasks of threads that cannot start fall to the caller', async () => {
  const opened = await openTiny('tiny-t5');
  const start = vi
    .fn()
    .mockReturnValueOnce({ terminate() {} })
    .mockImplementation(() => {
      throw new Error('Refused by a policy.');
    });
  expect(await score(await forTest(opened, { threads: { count: 3, start } }))).toEqual(
    await score(await forTest(opened)),
  );
});

test('a load that is aborted, or finds no memory, leaves no thread', async () => {
  const { model, tensors } = await openTiny('tiny-bart');
  const controller = new AbortController();
  const aborting = { signal: controller.signal, onProgress: (done) => done > 0.5 && controller.abort() };
  for (const [options, error] of [
    [aborting, { name: 'AbortError' }],
    [{ mostBytes: 2 ** 18 }, { code: 'out-of-memory' }],
  ]) {
    const threads = watchedThreads(2);
    await expect(createWasmBackend(model, tensors, { threads, ...options })).rejects.toMatchObject(error);
    await vi.waitFor(() => expect(threads.started.map(({ threadId }) => threadId)).toEqual([-1]), 10_000);
  }
});

test('after a lack of memory or an abort, nothing stays allocated and the next call gives the same', async () => {
  const opened = await openTiny('tiny-bart');
  const backend = await forTest(opened, { mostBytes: 2 ** 22 });
  const idleBytes = backend.usedBytes();
  const expected = await score(backend);
  const outOfMemory = { code: 'out-of-memory', message: expect.stringMatching(/MB of memory\. Try less text/) };
  await expect(score(backend, new Array(30).fill(200))).rejects.toMatchObject(outOfMemory);

  const channels = await backend.encode([[5, 2]]);
  const steering = { channels, candidates: new Array(30).fill({}) };
  await expect(beamSearch(backend, steering, { ...opened.search, beams: 4, maxTokens: 200 })).rejects.toMatchObject(
    outOfMemory,
  );
  backend.release(channels[0]);

  const controller = new AbortController();
  const work = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(backend.encode([someTokens(99, 307)], work)).rejects.toMatchObject({ name: 'AbortError' });
  expect(backend.usedBytes()).toBe(idleBytes);
  expect(await score(backend)).toEqual(expected);
});

test('allocations never overlap, and what is freed is one gap again', () => {
  const actions = fc.array(fc.record({ bytes: fc.nat(5000), freed: fc.nat(20) }), { maxLength: 60, size: 'max' });
  const memory = new WebAssembly.Memory({ initial: 1 });
  fc.assert(
    fc.property(actions, (list) => {
      const heap = new Heap(memory);
      const first = heap.allocate(0);
      const live = [{ start: first, end: first + 1 }];
      for (const { bytes, freed } of list) {
        const start = heap.allocate(bytes);
        expect(live.filter((other) => other.start <= start + bytes && start < other.end)).toEqual([]);
        live.push({ start, end: start + bytes + 1 });
        for (const gone of live.splice(freed, 1)) heap.free(gone.start);
      }
      for (const { start } of live) heap.free(start);
      expect(heap.allocate(1e6)).toBe(first);
    }),
  );
});
