// SmolLM2-135M-Instruct against transformers.
import * as ort from 'onnxruntime-node';
import { expect, onTestFinished, test } from 'vitest';
import { openWriter } from '../../models/src/index.ts';
import { nodeHost } from '../../models/src/node.ts';
import { requireHub } from '../../models/test/hub.ts';
import { createNativeRuntime } from '../src/backends/onnx/index.ts';
import { createWasmRuntime } from '../src/backends/wasm/index.ts';
import { nodeThreads } from '../src/backends/wasm/node-threads.ts';
import { dialogues } from '../src/decoding/dialogue.ts';
import { expectGolden } from './causal-suite.ts';
import { goldenCases } from './fixtures.ts';

const RUNTIMES = {
  native: () => createNativeRuntime(ort, 1),
  WebAssembly: () => createWasmRuntime({ threads: nodeThreads(2) }),
};

test.for(Object.keys(RUNTIMES))(
  '%s writes with smollm2-135m in f32 what transformers writes',
  async (name, context) => {
    await requireHub(context);
    const opened = await openWriter('smollm2-135m', nodeHost(), { weights: 'f32' });
    const runtime = await RUNTIMES[name]();
    onTestFinished(() => runtime.dispose().then(opened.close));
    const backend = await runtime.causal(opened.model, opened.tensors);
    onTestFinished(() => backend.dispose());
    const chat = await opened.chat();
    const [plain, channels] = await goldenCases('smollm2-135m');
    const { prefix, suffix } = chat.prompt(plain.messages, '');
    expect([...prefix, ...suffix]).toEqual(plain.suffix);
    for (const golden of [plain, channels]) {
      await expectGolden(dialogues(backend, 1000), golden, chat);
      expect(chat.tokenizer.decode(golden.expected.tokens)).toBe(golden.expected.text);
    }
  },
);
