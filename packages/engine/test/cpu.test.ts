import * as ort from 'onnxruntime-node';
import { describe } from 'vitest';
import { createCpuBackend, nativeRuntime } from '../src/backends/onnx/index.ts';
import { createWasmBackend } from '../src/backends/wasm/index.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { cpuSuite } from './cpu-suite.ts';

describe('native', () =>
  cpuSuite((model, tensors) => createCpuBackend(model, tensors, { runtime: nativeRuntime(ort, 1) })));
describe('WebAssembly', () =>
  cpuSuite((model, tensors) => createWasmBackend(model, tensors, { threads: nodeThreads(2) })));
