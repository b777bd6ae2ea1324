import * as ort from 'onnxruntime-node';
import { describe } from 'vitest';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { createWasmBackend } from './alone.ts';
import { cpuSuite } from './cpu-suite.ts';

describe('native', () => cpuSuite(createNativeRuntime(ort, 1).writer));
describe('WebAssembly', () =>
  cpuSuite((model, tensors) => createWasmBackend(model, tensors, { threads: nodeThreads(2) })));
