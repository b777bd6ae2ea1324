// The CPU backend of browsers, and of Node without onnxruntime-node: our own SIMD kernels, on weights as they are stored.
import type { Model } from '../../models/model.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import type { Backend, Work } from '../backend.ts';
import { channelRelevance } from '../reference/interpreter.ts';
import { tokensIn, valuesPerToken } from '../sizes.ts';
import type { WasmChannel } from './channel.ts';
import { openDecoder } from './decoder.ts';
import { encode } from './encode.ts';
import { type MachineOptions, startMachine } from './machine.ts';
import { placeWeights } from './weights.ts';

/** What the beams' own keys and values, their logits and their candidates' biases may take. */
const ROW_BUDGET_BYTES = 2 ** 28;

export interface WasmBackend extends Backend {
  /** What is allocated in the kernels' memory, which itself never shrinks. */
  usedBytes(): number;
}

export async function createWasmBackend(
  model: Model,
  source: TensorSource,
  options: Work & MachineOptions = {},
): Promise<WasmBackend> {
  const machine = await startMachine(options);
  const weights = await placeWeights(machine, model, source, options).catch((error) => {
    machine.dispose();
    throw error;
  });
  const loaded = { machine, model, weights };
  const bytesPerToken = 4 * valuesPerToken(model);
  const backend: WasmBackend = {
    model,
    bytesPerToken,
    usedBytes: machine.usedBytes,
    encode: (channels, work = {}) => encode(loaded, channels, work),
    release: (channel) => (channel as WasmChannel).scope.freeAll(),
    relevance: async (tokens, aspect) => channelRelevance(model, weights.tensors, tokens, aspect),
    maxRows(channels, steps) {
      const sourceTokens = tokensIn(channels);
      return Math.floor(ROW_BUDGET_BYTES / (steps * bytesPerToken + 4 * model.vocabulary + 8 * sourceTokens));
    },
    open: (plan) => openDecoder(backend, loaded, plan),
    arithmetic: async () => (await import('./arithmetic.ts')).wasmArithmetic(loaded),
    dispose: async () => machine.dispose(),
  };
  return backend;
}
