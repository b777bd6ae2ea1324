// What the WebGPU backend refuses, and how it keeps its submits short and stoppable.
import { expect, onTestFinished, test } from 'vitest';
import { beamSearch, dequantize, describeModel, forceTokens, quantize } from '../src/index.ts';
import { syntheticTensors } from '../src/weights/synthetic.ts';
import { createGpuBackend } from './alone.ts';
import { someTokens } from './fixtures.ts';
import { faultyGpu } from './gpu.ts';

const t5 = (config = {}) =>
  describeModel({
    model_type: 't5',
    vocab_size: 53,
    d_model: 32,
    d_kv: 32,
    d_ff: 32,
    num_heads: 1,
    num_layers: 3,
    ...config,
  });
const MODEL = t5();
const TENSORS = syntheticTensors(MODEL, 'f16');
const SEARCH = { beams: 2, minTokens: 4, maxTokens: 4, lengthPenalty: 1, noRepeatNgram: 2, startToken: 0, endToken: 1 };

async function create(tensors = TENSORS, options = {}) {
  const backend = await createGpuBackend(MODEL, tensors, { gpu: navigator.gpu, ...options });
  onTestFinished(() => backend.dispose());
  return backend;
}

test.each([
  ['a source token', 'decoder.block.0.layer.1.EncDecAttention.k.weight'],
  ['a beam', 'decoder.block.2.layer.0.SelfAttention.v.weight'],
])('a key or value of %s that f16 cannot hold is an error, and is not clamped', async (_, spoilt) => {
  async function read(name) {
    const tensor = await TENSORS.read(name);
    if (name !== spoilt) return tensor;
    return quantize(
      dequantize(tensor).map((value) => 2e5 * value),
      tensor.rows,
      tensor.columns,
      'f16',
    );
  }
  const backend = await create({ format: 'f16', read });
  const run = async () =>
    forceTokens(backend, { channels: await backend.encode([[5, 6, 7]]), candidates: [{}] }, [0, 9]);
  await expect(run()).rejects.toMatchObject({ code: 'backend-failed', message: expect.stringMatching(/not finite/) });
});

test('beams whose step is more than one submit may hold are stepped in parts, and write the same', async () => {
  async function search(submitFlops) {
    const backend = await create(TENSORS, { submitFlops });
    const channels = await backend.encode([someTokens(70, 53)]);
    const before = backend.counters.submits;
    const found = await beamSearch(backend, { channels, candidates: [{}] }, { ...SEARCH, beams: 16, maxTokens: 2 });
    return { found, maxRows: backend.maxRows(channels, 1), submits: backend.counters.submits - before };
  }
  const [whole, parts] = [await search(), await search(2e5)];
  expect(parts.maxRows).toBeLessThan(16);
  expect(parts.found).toEqual(whole.found);
  expect(whole.submits).toBe(1);
  // The products alone are 0.85 million operations.
  expect(parts.submits).toBeGreaterThan(5);
});

test.each([
  ['feed-forward layer', { d_ff: 32_768, n_positions: 2048 }],
  ['set of heads', { num_heads: 128, d_kv: 128 }],
  ['window', { d_ff: 8224, n_positions: 4096 }],
])('a model whose %s is beyond one binding is refused before a weight is read', async (_, config) => {
  const read = [];
  const tensors = { ...TENSORS, read: async (name) => read.push(name) };
  const loading = createGpuBackend(t5(config), tensors, { gpu: faultyGpu() });
  await expect(loading).rejects.toMatchObject({ code: 'backend-unavailable' });
  expect(read).toEqual([]);
});

/** `run(work)` aborts `work` just after its `limit`th submit, and gives how many more went out. */
function abortable() {
  let onSubmit = () => {};
  const gpu = faultyGpu(({ queue }) => {
    const submit = queue.submit.bind(queue);
    queue.submit = (commands) => [submit(commands), onSubmit()];
  });
  async function run(limit, work) {
    const controller = new AbortController();
    let submits = 0;
    onSubmit = () => ++submits === limit && controller.abort('stopped');
    const outcome = await work(controller.signal).catch((error) => void expect(error).toBe('stopped'));
    await gpu.devices
      .at(-1)
      .queue.onSubmittedWorkDone()
      .catch(() => {});
    return { outcome, submits, late: submits - limit };
  }
  return { gpu, run };
}

test.each([
  ['in parts', 1e5],
  ['whole', undefined],
])(
  'an abort at any submit of a call whose steps go out %s lets at most one more go, and spoils nothing',
  async (_, submitFlops) => {
    const { gpu, run } = abortable();
    // Two pages, which must both be rebuilt.
    const backend = await create(TENSORS, { gpu, submitFlops, bindingBytes: 16 * 128 });
    const kept = await backend.encode([someTokens(9, 53), someTokens(10, 53)]);
    async function call(signal) {
      const added = await backend.encode([someTokens(7, 53), someTokens(5, 53)], { signal });
      const steering = { channels: [...kept, ...added], aspect: [4], candidates: [{ blend: 0.2 }] };
      return beamSearch(backend, steering, SEARCH, { signal }).finally(() => added.forEach(backend.release));
    }
    const whole = await run(0, call);
    const { liveBuffers } = backend.counters;
    expect(whole.submits).toBeGreaterThan(15);
    for (let limit = 1; limit < whole.submits; limit++) {
      const { outcome, late } = await run(limit, call);
      expect(outcome, `at submit ${limit}`).toBeUndefined();
      expect(late, `at submit ${limit}`).toBeLessThanOrEqual(1);
    }
    expect((await run(0, call)).outcome).toEqual(whole.outcome);
    expect(backend.counters.liveBuffers).toBe(liveBuffers);
  },
);

test.each([
  ['timing the products', t5({ d_model: 256, num_layers: 1 })],
  ['the start-up test', MODEL],
])('an abort while %s lets at most one more submit go', async (_, model) => {
  const { gpu, run } = abortable();
  const load = (signal) => createGpuBackend(model, syntheticTensors(model, 'f16'), { gpu, signal });
  expect(await run(2, load)).toMatchObject({ outcome: undefined, late: expect.toBeOneOf([0, 1]) });
  expect((await gpu.devices[0].lost).reason).toBe('destroyed');
});

test('kernels are compiled while the weights load, and products are timed at the first load alone', async () => {
  const model = t5({ d_model: 256, num_layers: 1 });
  const tensors = syntheticTensors(model, 'q8');
  let text;
  const tuningFile = { read: async () => text, write: async (written) => (text = written) };
  async function load() {
    let onCompiled;
    let isCompiled = false;
    const compiled = new Promise((resolve) => (onCompiled = resolve)).then(() => (isCompiled = true));
    let timings = 0;
    const gpu = faultyGpu((device) => {
      const [compile, create] = [device.createComputePipelineAsync.bind(device), device.createBuffer.bind(device)];
      device.createComputePipelineAsync = (descriptor) => compile(descriptor).finally(onCompiled);
      device.createBuffer = (descriptor) => {
        if (descriptor.label === 'timing input') timings++;
        return create(descriptor);
      };
    });
    let readEarly;
    async function read(name) {
      readEarly ??= !isCompiled;
      await compiled;
      return tensors.read(name);
    }
    const backend = await createGpuBackend(model, { ...tensors, read }, { gpu, tuningFile });
    await backend.dispose();
    return { readEarly, timings, tuning: backend.tuning, submitFlops: backend.resident.submitFlops };
  }
  const first = await load();
  expect(first).toMatchObject({ readEarly: true, timings: 2 });
  expect(await load()).toEqual({ ...first, timings: 0 });
});
