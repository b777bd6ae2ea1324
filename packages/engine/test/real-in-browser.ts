import { describe } from 'vitest';
import { commands } from 'vitest/browser';
import { browserHost } from '../../models/src/browser.ts';
import { openEncoder, openModel } from '../../models/src/index.ts';
import { createGpuRuntime } from '../src/backends/webgpu/index.ts';
import { createGpuBackend, createWasmBackend } from './alone.ts';
import { realEncoderSuite } from './real-encoders.ts';
import { realModelSuite } from './suite.ts';

const CREATE = {
  webgpu: (model, tensors) => createGpuBackend(model, tensors, { gpu: navigator.gpu }),
  cpu: createWasmBackend,
};

export function realModelInBrowser(name: string, backends: string[]) {
  async function open(weights, context) {
    const { url, skip } = await commands.packModel(name, weights);
    if (skip) context.skip(skip);
    return openModel(new URL(url, location.href).href, browserHost());
  }
  describe.each(backends)('%s', (backend) => realModelSuite(name, open, CREATE[backend]));
}

export function realEncoderOnGpu(name: string, formats: string[]) {
  async function open(weights, context) {
    const { url, skip } = await commands.packModel(name, weights);
    if (skip) context.skip(skip);
    return openEncoder(new URL(url, location.href).href, browserHost());
  }
  realEncoderSuite(name, formats, open, () => createGpuRuntime(navigator.gpu));
}
