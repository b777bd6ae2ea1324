import * as ort from 'onnxruntime-node';
import { describe, expect, test } from 'vitest';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { wasmCausal } from '../src/backends/wasm/causal-layers.ts';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { startMachine } from '../src/backends/wasm/machine.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { placeWeights } from '../src/backends/wasm/weights.ts';
import { dialogues } from '../src/decoding/dialogue.ts';
import { describeModel, referenceRuntime } from '../src/index.ts';
import { causalSuite } from './causal-suite.ts';
import { goldenCases, goldenFile, largestGap, openTinyCausal, someTokens } from './fixtures.ts';

// onnxruntime rounds activations to 8 bits. The same rounding in the reference moves the worst of these logits by 0.44.
// Our kernels round activations and packed weights to 16 bits, for 0.02. One tensor's nibbles swapped make it 6 or more.
describe('reference', () => causalSuite(() => referenceRuntime, 1e-6));
describe('native', () => causalSuite(() => createNativeRuntime(ort, 1), 0.8));
describe('WebAssembly', () => causalSuite(() => createWasmRuntime({ threads: nodeThreads(2) }), 0.04));

test('keys and values in a memory of their own change no bit, and no pass leaves anything', async () => {
  const { model, tensors } = await openTinyCausal('tiny-qwen3', 'q8');
  const [machine, keeper] = [await startMachine({}), await startMachine({})];
  const loaded = { machine, model, weights: await placeWeights(machine, machine.scope(), model, tensors, {}) };
  const prompt = { prefix: [3], channels: [someTokens(41, 101)], suffix: [4, 5], maxTokens: 9 };
  const logitsWith = async (own) =>
    (
      await dialogues(
        wasmCausal(loaded, () => {}, own),
        99,
      )(prompt)
    ).logits([7, 8]);
  const weightBytes = machine.usedBytes();
  const apart = await logitsWith(keeper);
  expect(machine.usedBytes()).toBe(weightBytes);
  expect(apart).toEqual(await logitsWith(machine));
});

test('in WebAssembly, an abort, a dialogue and a model each give back their memory', async () => {
  const runtime = await createWasmRuntime();
  const { model, tensors } = await openTinyCausal('tiny-qwen3');
  const backend = await runtime.causal(model, tensors);
  const open = dialogues(backend, 0);
  const prompt = (seed) => ({ prefix: [3], channels: [someTokens(40, 101, seed)], suffix: [4, 5], maxTokens: 9 });
  async function bytesAfter(seed) {
    const dialogue = await open({ ...prompt(seed), blend: 0.2, aspect: [6] });
    await dialogue.next([7, 8]);
    dialogue.dispose();
    return runtime.usedBytes();
  }

  const idleBytes = runtime.usedBytes();
  const controller = new AbortController();
  const work = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(open(prompt(0), work)).rejects.toMatchObject({ name: 'AbortError' });
  expect(runtime.usedBytes()).toBe(idleBytes);
  const holdingBytes = await bytesAfter(1);
  expect(holdingBytes).toBeGreaterThanOrEqual(idleBytes + 41 * backend.bytesPerToken);
  expect(await bytesAfter(2)).toBe(holdingBytes);
  await backend.dispose();
  expect(runtime.usedBytes()).toBe(0);
});

const LLAMA = JSON.parse(await (await goldenFile('tiny-llama/config.json')).text());

describe.each(await goldenCases('rotary'))('with $name', ({ config, expected }) => {
  const newer = { rope_theta: null, rope_parameters: { ...config.rope_scaling, rope_theta: config.rope_theta } };
  test.each([
    [4, config],
    [5, { ...config, ...newer, rope_scaling: null }],
  ])('a config of transformers %i gives its frequencies', (_, own) => {
    const { frequencies, scale } = describeModel({ ...LLAMA, ...own }).rotary;
    const ratios = frequencies.map((value, pair) => value / expected.frequencies[pair]);
    // PyTorch rounds each step to f32, and we only the result.
    expect(largestGap([...ratios, scale / expected.scale], new Array(17).fill(1))).toBeLessThan(1e-6);
  });
});

test.each([
  ...['qwen3_5', 'qwen3_5_text', 'qwen3_next', 'lfm2', 'lfm2_moe', 'falcon_mamba'].map((type) => [
    { model_type: type },
    `"${type}" have recurrent layers`,
  ]),
  [{ model_type: 'qwen3_moe' }, '"qwen3_moe" are not supported'],
  [{ rope_scaling: { rope_type: 'longrope' } }, '"longrope"'],
  [{ rope_scaling: { type: 'mrope' } }, '"mrope"'],
  [{ rope_parameters: { rope_type: 'constructor' } }, '"constructor"'],
  [{ mlp_bias: true }, 'biases in its feed-forward layers'],
  [{ num_key_value_heads: 3 }, 'uneven groups'],
  [{ head_dim: 48 }, 'size 48'],
  [{ head_dim: 33, num_attention_heads: 32 }, 'size 33'],
])('a model with %j is refused', (change, words) => {
  expect(() => describeModel({ ...LLAMA, ...change })).toThrow(
    expect.objectContaining({ code: 'model-unsupported', message: expect.stringContaining(words) }),
  );
});

test('a sliding window that is in use bounds the positions', () => {
  const windowOf = (used) =>
    describeModel({ ...LLAMA, model_type: 'qwen2', sliding_window: 100, use_sliding_window: used }).window;
  expect([windowOf(true), windowOf(false)]).toEqual([100, 4096]);
});
