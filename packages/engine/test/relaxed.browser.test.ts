// The kernels' build with relaxed SIMD, which Node 20 cannot run.
import { describe, expect, test } from 'vitest';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { startMachine } from '../src/backends/wasm/machine.ts';
import { createWasmBackend } from './alone.ts';
import { causalSuite } from './causal-suite.ts';
import { cpuSuite } from './cpu-suite.ts';
import { runtimeSuite } from './runtime-suite.ts';
import { tilesSuite } from './tiles-suite.ts';

const relaxed = true;

test('it is used only when asked for', async () => {
  expect([(await startMachine({ relaxed })).isRelaxed, (await startMachine({})).isRelaxed]).toEqual([true, false]);
});

describe('in tiles', () => tilesSuite({ relaxed }));
describe('a writer', () => cpuSuite((model, tensors) => createWasmBackend(model, tensors, { relaxed })));
// It may round activations to 8 bits by blocks, as onnxruntime does, so these bounds are the native backend's.
describe('an encoder', () => runtimeSuite(() => createWasmRuntime({ relaxed }), 0.1));
describe('a decoder-only model', () => causalSuite(() => createWasmRuntime({ relaxed }), 0.8));
