import * as ort from 'onnxruntime-node';
import { describe, expect, test } from 'vitest';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { loadEncoder, referenceRuntime } from '../src/index.ts';
import { openTiny, openTinyEncoder } from './fixtures.ts';
import { runtimeSuite } from './runtime-suite.ts';

// Activations are rounded to 8 bits by onnxruntime, and to 16 by our kernels. A wrong scale moves a value by about 1.
describe('reference', () => runtimeSuite(() => referenceRuntime, 1e-6));
describe('native', () => runtimeSuite(() => createNativeRuntime(ort, 1), 0.1));
describe('WebAssembly', () => runtimeSuite(() => createWasmRuntime({ threads: nodeThreads(2) }), 0.01));

test('a disposed model leaves nothing in the memory that it shared', async () => {
  const runtime = await createWasmRuntime();
  const [bert, bart] = [await openTinyEncoder('tiny-bert'), await openTiny('tiny-bart')];
  const encoder = await loadEncoder(runtime, bert.model, bert.tensors);
  const alone = runtime.usedBytes();
  const writer = await runtime.writer(bart.model, bart.tensors);
  await writer.encode([[4, 5, 6]]);
  await encoder.run([{ tokens: [2, 9, 3] }]);
  await writer.dispose();
  expect(runtime.usedBytes()).toBe(alone);
  await encoder.dispose();
  expect([alone > 0, runtime.usedBytes()]).toEqual([true, 0]);
});
