import * as ort from 'onnxruntime-node';
import { createCpuBackend, nativeRuntime } from '../src/backends/onnx/index.ts';
import { gradientSuite } from './gradient-suite.ts';

gradientSuite((model, tensors) => createCpuBackend(model, tensors, { runtime: nativeRuntime(ort, 1) }));
