import * as ort from 'onnxruntime-node';
import { describe } from 'vitest';
import { openEncoder, openModel } from '../../models/src/index.ts';
import { nodeHost } from '../../models/src/node.ts';
import { requireHub } from '../../models/test/hub.ts';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { realEncoderSuite } from './real-encoders.ts';
import { realModelSuite } from './suite.ts';

const onCpu = createNativeRuntime(ort, 1).writer;

export function realModelInNode(name: string, create = onCpu) {
  async function open(weights, context) {
    await requireHub(context);
    return openModel(name, nodeHost(), { weights });
  }
  realModelSuite(name, open, create);
}

export function realEncoderInNode(name: string, formats: string[], source = name) {
  async function open(weights, context) {
    await requireHub(context);
    return openEncoder(source, nodeHost(), { weights });
  }
  describe('native', () => realEncoderSuite(name, formats, open, () => createNativeRuntime(ort, 1)));
  describe('WebAssembly', () => realEncoderSuite(name, formats, open, createWasmRuntime));
}
