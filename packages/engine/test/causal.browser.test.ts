// Decoder-only models on WebGPU: the suite of every runtime, and what only this one has to get right.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createGpuRuntime } from '../src/backends/webgpu/index.ts';
import { MANY_ROW_CHOICES } from '../src/backends/webgpu/products.ts';
import { dequantize, quantize, referenceRuntime } from '../src/index.ts';
import { randomFloats, syntheticTensors } from '../src/weights/synthetic.ts';
import { causalSuite, miniature } from './causal-suite.ts';
import { largestGap, someTokens } from './fixtures.ts';
import { faultyGpu, miscompile } from './gpu.ts';

/** Sums in another order move these logits by about 1e-5, and keys and values in f16 by about 1e-3. */
const TOLERANCE = { f32: 1e-4, half: 1e-2 };
const VOCABULARY = 53;

// Only the keys and values are rounded, as with f16 weights.
causalSuite(() => createGpuRuntime(navigator.gpu), 0.03);

const modelOf = (type = 'llama', heads = 2, keyHeads = 1, size = 16) =>
  miniature(type, heads, keyHeads, size, { vocabulary: VOCABULARY, window: 1024 });
const MODEL = modelOf();
const TENSORS = syntheticTensors(MODEL, 'f32');

async function load(model, tensors, options = {}, gpu = navigator.gpu) {
  const runtime = await createGpuRuntime(gpu, options);
  onTestFinished(() => runtime.dispose());
  return { runtime, backend: await runtime.causal(model, tensors) };
}

async function hold(backend, capacity, prefix?) {
  const run = await backend.open({ prefix, channels: [], position: prefix?.length ?? 0, capacity, writes: false });
  await run.prefill(someTokens(capacity, VOCABULARY), 0);
  return run.keep();
}

async function holdAll(backend, lengths) {
  const prefix = await hold(backend, 3);
  const channels = [];
  for (const length of lengths) channels.push(await hold(backend, length, prefix));
  return { prefix, channels };
}

/** The logits of steps of 4, 1 and 2 rows after `suffix` tokens. The last takes one back. */
async function logitsIn(backend, context, suffix = 2) {
  const run = await backend.open({ ...context, position: 300, capacity: suffix + 6, writes: true });
  try {
    await run.prefill(someTokens(suffix, VOCABULARY), 0);
    const steps = [await run.step([5, 6, 7, 8], suffix), await run.step([9], suffix + 4)];
    return [...steps, await run.step([10, 11], suffix + 4)].flatMap((logits) => [...logits]);
  } finally {
    run.dispose();
  }
}

/** In one softmax and then weighed. The first step's rows lie on both sides of a chunk's edge. */
async function expectLikeReference(backend, tensors, lengths, tolerance, suffix = 62) {
  const tokens = lengths.reduce((a, b) => a + b);
  const biases = randomFloats(tokens, 1, 2);
  const weighed = { biases, weights: randomFloats(lengths.length, 2), steer: randomFloats(tokens, 3, 0.05) };
  async function answers(on) {
    const held = await holdAll(on, lengths);
    const plain = await logitsIn(on, { ...held, biases }, suffix);
    return [...plain, ...(await logitsIn(on, { ...held, ...weighed })), ...(await on.relevance([4, 9, 2, 52], [7, 1]))];
  }
  const expected = await answers(await referenceRuntime.causal(backend.model, tensors));
  expect(largestGap(await answers(backend), expected)).toBeLessThan(tolerance);
}

test.each([
  ['llama', 18, 18, 16, 'f32'],
  ['qwen3', 10, 5, 128, 'f32'],
  ['llama', 9, 3, 64, 'q8'],
  ['qwen2', 14, 2, 32, 'f16'],
])('a %s with %i heads over %i of size %i in %s agrees with the reference on awkward lengths', async (...shape) => {
  const [model, format] = [modelOf(...shape), shape[4]];
  const tensors = syntheticTensors(model, format);
  const { backend } = await load(model, tensors);
  await expectLikeReference(backend, tensors, [1, 13, 65], format === 'f32' ? TOLERANCE.f32 : TOLERANCE.half);
});

test('a vocabulary and channels beyond one binding are split, and give the same', async () => {
  // Room for 32 tokens' keys and values, and for 32 of the vocabulary's rows.
  const { backend } = await load(MODEL, TENSORS, { bindingBytes: 4096 });
  await expectLikeReference(backend, TENSORS, [20, 5, 30, 40, 2], TOLERANCE.f32);
});

test('a prefill over more chunks than its partial results have room for goes in passes, and gives the same', async () => {
  // 42 chunks of 8 KiB a row leave room for 32 rows.
  const model = modelOf('llama', 16, 1, 128);
  const tensors = syntheticTensors(model, 'f32');
  const { backend } = await load(model, tensors);
  async function answers(on) {
    const { prefix, channels } = await holdAll(on, [1, 2]);
    return logitsIn(on, { prefix, channels: Array.from({ length: 40 }, (_, i) => channels[i % 2]) }, 35);
  }
  const expected = await answers(await referenceRuntime.causal(model, tensors));
  expect(largestGap(await answers(backend), expected)).toBeLessThan(TOLERANCE.f32);
});

describe('with a format for each weight', () => {
  const formatOf = (name) => (/embed|v_proj|down/.test(name) ? 'k8' : name.includes('o_proj') ? 'q8' : 'k4');
  const tensors = syntheticTensors(MODEL, 'k4', formatOf);

  test('it agrees with the reference, and only those formats are compiled', async () => {
    const labels = [];
    const gpu = faultyGpu((device) => {
      const create = device.createShaderModule.bind(device);
      device.createShaderModule = (descriptor) => labels.push(descriptor.label) && create(descriptor);
    });
    const { backend } = await load(MODEL, tensors, {}, gpu);
    await expectLikeReference(backend, tensors, [7, 40], TOLERANCE.half, 9);
    const formats = labels.flatMap((label) => /^([a-z]+).*"FORMAT":(\d)/.exec(label)?.slice(1).join(' ') ?? []);
    expect(new Set(formats)).toEqual(new Set(['embed 5', 'linear 2', 'linear 4', 'linear 5']));
  });

  test('the start-up test finds one product that is wrong in the rarest format, and the portable ones run', async () => {
    const tuning = { lanes: 1, manyRows: MANY_ROW_CHOICES[0] };
    const gpu = faultyGpu(miscompile('linear_tiled {"QUADS":1,"ROWS":64,"INVOCATIONS":128,"FORMAT":2}'));
    expect((await load(MODEL, tensors, { tuning }, gpu)).runtime.fallback).toMatch(/wrong answers/);
  });
});

test('a model whose attention is miscompiled is refused, and leaves nothing', async () => {
  const gpu = faultyGpu((device) => {
    const create = device.createShaderModule.bind(device);
    device.createShaderModule = ({ label, code }) =>
      create({ label, code: code.replace('select(1f,-1f,', 'select(1f,1f,') });
  });
  const runtime = await createGpuRuntime(gpu);
  onTestFinished(() => runtime.dispose());
  await expect(runtime.causal(MODEL, TENSORS)).rejects.toThrow(/wrong answers/);
  expect(runtime.counters.liveBytes).toBe(0);
});

test('a value that f16 cannot hold fails a channel and a step, and is not clamped', async () => {
  const tensors = syntheticTensors(MODEL, 'f16');
  async function read(name) {
    const tensor = await tensors.read(name);
    if (name !== 'layers.1.self_attn.v_proj.weight') return tensor;
    const values = dequantize(tensor).map((value) => 2e5 * value);
    return quantize(values, tensor.rows, tensor.columns, 'f16');
  }
  const { runtime, backend } = await load(MODEL, { format: 'f16', read });
  const idle = runtime.counters.liveBytes;
  await expect(hold(backend, 5)).rejects.toThrow(/not finite/);
  await expect(logitsIn(backend, { channels: [] })).rejects.toThrow(/not finite/);
  expect(runtime.counters.liveBytes).toBe(idle);
});

async function spentBy(runtime, work) {
  const before = { ...runtime.counters };
  await work();
  return Object.fromEntries(Object.entries(runtime.counters).map(([name, value]) => [name, value - before[name]]));
}

test('a step over 24 channels has 8 dispatches a layer, and creates nothing', async () => {
  const { runtime, backend } = await load(MODEL, TENSORS);
  const held = await holdAll(backend, new Array(24).fill(2));
  const terms = { weights: randomFloats(24, 1), steer: randomFloats(48, 2) };
  const run = await backend.open({ ...held, ...terms, position: 5, capacity: 5, writes: true });
  const spent = await spentBy(runtime, async () => [await run.step([4], 0), await run.step([5, 6, 7, 8], 1)]);
  // Outside the layers: the embedding, a norm at each end, and the head.
  const dispatches = 2 * (2 * 8 + 4);
  expect(spent).toMatchObject({ dispatches, submits: 2, readBacks: 2, pipelines: 0, bindGroups: 0, buffers: 0 });
});

describe('on one device, with small submits', () => {
  /** The buffers of keys and values that will be made before one fails. */
  let allowed = Number.POSITIVE_INFINITY;
  const gpu = faultyGpu((device) => {
    const create = device.createBuffer.bind(device);
    device.createBuffer = (wanted) =>
      create(wanted.label === 'keys and values' && allowed-- === 0 ? { ...wanted, usage: 0 } : wanted);
  });
  let runtime;
  beforeAll(async () => {
    runtime = await createGpuRuntime(gpu, { submitFlops: 3e5 });
  });
  afterAll(() => runtime?.dispose());

  async function loaded() {
    const backend = await runtime.causal(MODEL, TENSORS);
    onTestFinished(async () => {
      await backend.dispose();
      expect(runtime.counters.liveBytes).toBe(0);
    });
    const { liveBytes } = runtime.counters;
    return { backend, heldTokens: () => (runtime.counters.liveBytes - liveBytes) / backend.bytesPerToken };
  }

  test('channels keep their keys and values as others come and go, and take no more room than they need', async () => {
    const { backend, heldTokens } = await loaded();
    const { prefix, channels } = await holdAll(backend, [30, 11, 7]);
    const [first, second, third] = channels;
    const before = await logitsIn(backend, { prefix, channels: [second] });
    await logitsIn(backend, { prefix, channels });
    expect(heldTokens()).toBe(3 + 30 + 11 + 7);
    backend.release(first);
    const fourth = await hold(backend, 5);
    expect(heldTokens()).toBe(3 + 11 + 7 + 5);
    expect(await logitsIn(backend, { prefix, channels: [second] })).toEqual(before);
    [prefix, second, third, fourth].forEach(backend.release);
    expect(heldTokens()).toBe(0);
  });

  test.each([0, 1, 3])('when buffer %i of an opening fails, the next is sound and nothing is left', async (index) => {
    const { backend, heldTokens } = await loaded();
    const expected = await logitsIn(backend, await holdAll(backend, [9, 4]));
    const held = await holdAll(backend, [9, 4]);
    allowed = index;
    await expect(logitsIn(backend, held)).rejects.toMatchObject({ code: 'backend-failed' });
    expect(await logitsIn(backend, held)).toEqual(expected);
    expect(heldTokens()).toBe(2 * 16);
  });

  test('a prefill goes out in parts with progress, and none follows an abort', async () => {
    const { backend, heldTokens } = await loaded();
    const run = await backend.open({ channels: [], position: 0, capacity: 100, writes: false });
    const tokens = someTokens(100, VOCABULARY);
    const shares = [];
    const { submits } = await spentBy(runtime, () =>
      run.prefill(tokens, 0, { onProgress: (done) => shares.push(done) }),
    );
    expect(submits).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares.length, shares.at(-1)]).toEqual([submits, 1]);

    const controller = new AbortController();
    const work = { signal: controller.signal, onProgress: (done) => done === shares[1] && controller.abort('stopped') };
    const spent = await spentBy(runtime, () => expect(run.prefill(tokens, 0, work)).rejects.toBe('stopped'));
    expect(spent.submits).toBe(2);
    run.dispose();
    expect(heldTokens()).toBe(0);
  });

  test('a run that one binding cannot hold is refused', async () => {
    const { backend, heldTokens } = await loaded();
    const opening = backend.open({ channels: [], position: 0, capacity: 2 ** 20 + 1, writes: false });
    await expect(opening).rejects.toMatchObject({ code: 'input-too-large' });
    expect(heldTokens()).toBe(0);
  });
});
