// The CPU runtime of browsers, and of Node without onnxruntime-node: our own SIMD kernels, on weights as they are stored.
import type { AnyModel } from '../../models/model.ts';
import type { Backend, Work } from '../../seam/backend.ts';
import type { Runtime } from '../../seam/runtime.ts';
import { tokensIn, valuesPerToken } from '../../seam/sizes.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { channelRelevance } from '../reference/interpreter.ts';
import { wasmCausal } from './causal-layers.ts';
import type { WasmChannel } from './channel.ts';
import { openDecoder } from './decoder.ts';
import { encode, statesOf } from './encode.ts';
import { type MachineOptions, startMachine } from './machine.ts';
import type { Loaded } from './ops.ts';
import { dotOf } from './tiles.ts';
import { placeWeights } from './weights.ts';

/** What the beams' own keys and values, their logits and their candidates' biases may take. */
const ROW_BUDGET_BYTES = 2 ** 28;

export interface WasmRuntime extends Runtime {
  /** What is allocated in the kernels' memory, which itself never shrinks. */
  usedBytes(): number;
  /** Whether products in tiles round their activations to 8 bits, and not to 16. */
  readonly roundsToBytes: boolean;
}

function writerOf(loaded: Loaded, freeWeights: () => void): Backend {
  const { model, weights } = loaded;
  const bytesPerToken = 4 * valuesPerToken(model);
  const held = new Set<WasmChannel>();
  const backend: Backend = {
    model,
    bytesPerToken,
    async encode(lists, work = {}) {
      const channels = await encode(loaded, lists, work);
      for (const channel of channels) held.add(channel);
      return channels;
    },
    release(channel: WasmChannel) {
      held.delete(channel);
      channel.scope.freeAll();
    },
    relevance: async (tokens, aspect) => channelRelevance(model, weights.tensors, tokens, aspect),
    maxRows(channels, steps) {
      const sourceTokens = tokensIn(channels);
      return Math.floor(ROW_BUDGET_BYTES / (steps * bytesPerToken + 4 * model.vocabulary + 8 * sourceTokens));
    },
    open: (plan) => openDecoder(backend, loaded, plan),
    arithmetic: async () => (await import('./arithmetic.ts')).wasmArithmetic(loaded),
    async dispose() {
      held.forEach(backend.release);
      freeWeights();
    },
  };
  return backend;
}

export async function createWasmRuntime(options: MachineOptions = {}): Promise<WasmRuntime> {
  const machine = await startMachine(options);

  async function load<M extends AnyModel>(model: M, source: TensorSource, work: Work = {}) {
    const scope = machine.scope();
    const free = () => scope.freeAll();
    const weights = await placeWeights(machine, scope, model, source, work).catch((error) => {
      free();
      throw error;
    });
    return { loaded: { machine, model, weights }, free };
  }

  return {
    async writer(model, source, work) {
      const { loaded, free } = await load(model, source, work);
      return writerOf(loaded, free);
    },
    async causal(model, source, work) {
      const { loaded, free } = await load(model, source, work);
      return wasmCausal(loaded, free);
    },
    async encoder(model, source, loading) {
      const { loaded, free } = await load(model, source, loading);
      return {
        model,
        states: (sequences, work = {}) => statesOf(loaded, sequences, work),
        dispose: async () => free(),
      };
    },
    usedBytes: machine.usedBytes,
    roundsToBytes: dotOf(machine) !== 'words',
    dispose: async () => machine.dispose(),
  };
}
