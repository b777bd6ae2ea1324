import { describe, expect, test } from 'vitest';
import { createGpuRuntime } from '../src/backends/webgpu/index.ts';
import { MANY_ROW_CHOICES } from '../src/backends/webgpu/products.ts';
import { openTinyEncoder } from './fixtures.ts';
import { faultyGpu, miscompile } from './gpu.ts';
import { runtimeSuite } from './runtime-suite.ts';

describe('WebGPU', () => runtimeSuite(() => createGpuRuntime(navigator.gpu), 1e-4));

test("an encoder's start-up test finds a miscompiled product, and its disposal frees every buffer", async () => {
  const { model, tensors } = await openTinyEncoder('tiny-bert');
  const tuning = { lanes: 1, manyRows: MANY_ROW_CHOICES[0] };
  const runtime = await createGpuRuntime(faultyGpu(miscompile('linear_tiled')), { tuning });
  const encoder = await runtime.encoder(model, tensors);
  expect(runtime.fallback).toMatch(/wrong answers/);
  await encoder.states([{ tokens: [2, 9, 3] }]);
  await encoder.dispose();
  expect(runtime.counters.liveBuffers).toBe(0);
  await runtime.dispose();
});
