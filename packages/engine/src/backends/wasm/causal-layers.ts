// A decoder-only model, wholly on our kernels.
import { breathe } from '@gistlens/base/pause';
import type { CausalModel } from '../../models/model.ts';
import type { CausalBackend } from '../../seam/causal.ts';
import { causalBackend } from './causal.ts';
import { type Loaded, runGraph } from './ops.ts';

export const wasmCausal = (loaded: Loaded<CausalModel>, freeWeights: () => void): CausalBackend =>
  causalBackend(loaded.machine, loaded.model, {
    tensors: loaded.weights.tensors,
    async run({ graph, tokens, scope, attend, signal, onProgress }) {
      for (const { value, address } of runGraph(loaded, scope, graph, { tokens, positions: [], attend })) {
        if (value === graph.outputs[0]) return loaded.machine.floats(address, tokens.length * value.width).slice();
        if (graph.ops[value.id].kind === 'causal-attention') onProgress?.((value.id + 1) / graph.ops.length);
        await breathe(signal);
      }
      return new Float32Array();
    },
    dispose: freeWeights,
  });
