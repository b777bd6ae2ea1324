import { describe } from 'vitest';
import { createCpuBackend, wasmRuntime } from '../src/backends/onnx/index.ts';
import { createGpuBackend } from '../src/backends/webgpu/index.ts';
import { gradientSuite } from './gradient-suite.ts';

describe('WebGPU', () => gradientSuite((model, tensors) => createGpuBackend(model, tensors, { gpu: navigator.gpu })));
describe('WebAssembly', () =>
  gradientSuite(async (model, tensors) => createCpuBackend(model, tensors, { runtime: await wasmRuntime(1) })));
