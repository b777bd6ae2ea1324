import { describe } from 'vitest';
import { commands } from 'vitest/browser';
import { browserHost } from '../../models/src/browser.ts';
import { openModel } from '../../models/src/index.ts';
import { createWasmBackend } from '../src/backends/wasm/index.ts';
import { createGpuBackend } from '../src/backends/webgpu/index.ts';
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
