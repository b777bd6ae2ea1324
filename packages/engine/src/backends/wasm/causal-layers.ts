// A decoder-only model, wholly on our kernels.
import { breathe } from '@gistlens/base/pause';
import type { CausalAttention } from '../../graph/graph.ts';
import type { CausalModel } from '../../models/model.ts';
import type { CausalBackend } from '../../seam/causal.ts';
import { type CausalPass, causalBackend } from './causal.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { allocateRows, type Loaded, runGraph } from './ops.ts';

/** The pass's attention, which is in `keeper`'s memory, for values that are in `machine`'s. */
function across(machine: Machine, own: Scope, keeper: Machine, { tokens, scope, attend }: CausalPass) {
  return (op: CausalAttention, x: number, values: number) => {
    const there = (address: number, width: number) => keeper.put(scope, machine.floats(address, tokens.length * width));
    const inputs = [there(x, op.x.width), there(values, op.values.width)] as const;
    const result = attend(op, ...inputs);
    const [out, length] = [allocateRows(own, tokens.length, op.out.width), tokens.length * op.out.width];
    machine.floats(out, length).set(keeper.floats(result, length));
    for (const address of [...inputs, result]) scope.free(address);
    return out;
  };
}

/** `keeper` holds the keys and values. */
export function wasmCausal(
  loaded: Loaded<CausalModel>,
  freeWeights: () => void,
  keeper = loaded.machine,
): CausalBackend {
  const { machine } = loaded;
  async function run(pass: CausalPass, scope: Scope, attend: CausalPass['attend']) {
    const { graph, tokens, signal, onProgress } = pass;
    for (const { value, address } of runGraph(loaded, scope, graph, { tokens, positions: [], attend })) {
      if (value === graph.outputs[0]) return machine.floats(address, tokens.length * value.width).slice();
      if (graph.ops[value.id].kind === 'causal-attention') onProgress?.((value.id + 1) / graph.ops.length);
      await breathe(signal);
    }
    return new Float32Array();
  }
  return causalBackend(keeper, loaded.model, {
    tensors: loaded.weights.tensors,
    async run(pass) {
      if (keeper === machine) return run(pass, pass.scope, pass.attend);
      const own = machine.scope();
      return run(pass, own, across(machine, own, keeper, pass)).finally(() => own.freeAll());
    },
    dispose: freeWeights,
  });
}
