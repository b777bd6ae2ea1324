import * as ort from 'onnxruntime-node';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { gradientSuite } from './gradient-suite.ts';

gradientSuite(createNativeRuntime(ort, 1).writer);
