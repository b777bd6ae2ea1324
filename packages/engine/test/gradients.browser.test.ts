import { describe } from 'vitest';
import { createGpuBackend, createWasmBackend } from './alone.ts';
import { gradientSuite } from './gradient-suite.ts';

describe('WebGPU', () =>
  gradientSuite((model, tensors, options) => createGpuBackend(model, tensors, { gpu: navigator.gpu, ...options }), {
    splitsWeights: true,
  }));
describe('WebAssembly', () => gradientSuite(createWasmBackend));
