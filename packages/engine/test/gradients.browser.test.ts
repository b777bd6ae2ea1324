import { describe } from 'vitest';
import { createWasmBackend } from '../src/backends/wasm/index.ts';
import { createGpuBackend } from '../src/backends/webgpu/index.ts';
import { gradientSuite } from './gradient-suite.ts';

describe('WebGPU', () =>
  gradientSuite((model, tensors, options) => createGpuBackend(model, tensors, { gpu: navigator.gpu, ...options }), {
    splitsWeights: true,
  }));
describe('WebAssembly', () => gradientSuite(createWasmBackend));
