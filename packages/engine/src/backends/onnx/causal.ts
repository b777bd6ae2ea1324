// A decoder-only model with its products on onnxruntime, and its attention on our WebAssembly kernels. ONNX would need
// the chosen channels copied into one tensor for each question.
import { breathe } from '@gistlens/base/pause';
import type { CausalModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import type { CausalBackend } from '../../seam/causal.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { causalBackend } from '../wasm/causal.ts';
import { startMachine, type Threads } from '../wasm/machine.ts';
import { lowerCausal } from './lower.ts';
import type { Onnx } from './onnx.ts';
import { buildProgram } from './stages.ts';
import { embedded, productFormat, tableReader } from './tables.ts';

export async function loadCausal(
  onnx: Onnx,
  threads: Threads,
  model: CausalModel,
  source: TensorSource,
  work: Work,
): Promise<CausalBackend> {
  const { kept, tensors, read } = await tableReader(model, source, work);
  const attentions = model.step.ops.filter((op) => op.kind === 'causal-attention');
  for (const gain of attentions.flatMap(({ norms }) => (norms ? [norms.queries, norms.keys] : [])))
    kept.set(gain.name, await read(gain));
  const { nodes, outputs } = lowerCausal(model.step, productFormat(source), read);
  const program = await buildProgram(onnx, nodes, outputs);
  const machine = await startMachine({ threads }).catch(async (error) => {
    await program.release();
    throw error;
  });

  return causalBackend(machine, model, {
    tensors,
    async run({ graph, tokens, scope, attend, signal, onProgress }) {
      let layer = 0;
      function host(inputs: Float32Array[]) {
        const op = attentions[layer++];
        const [x, values] = inputs.map((input) => machine.put(scope, input));
        const out = attend(op, x, values);
        const data = machine.floats(out, tokens.length * op.out.width).slice();
        for (const address of [x, values, out]) scope.free(address);
        onProgress?.(layer / attentions.length);
        return op === graph.ops.at(-1) ? undefined : { dims: [tokens.length, op.out.width], data };
      }
      const feeds = { embedded: embedded(graph, tensors, tokens, []) };
      return (await program.run(feeds, () => breathe(signal), host))[0] ?? new Float32Array();
    },
    async dispose() {
      kept.clear();
      machine.dispose();
      await program.release();
    },
  });
}
