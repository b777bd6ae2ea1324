// A decoder-only model wholly on our kernels, where they beat onnxruntime's: with x86's dot product of bytes, which
// WebAssembly reaches from Node 24 on. On a Zen 5 a step then takes half the time, and a prefill about the same.
import type { CausalModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import type { CausalBackend } from '../../seam/causal.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { wasmCausal } from '../wasm/causal-layers.ts';
import { type Machine, startMachine, type Threads } from '../wasm/machine.ts';
import { dotOf } from '../wasm/tiles.ts';
import { placeWeights } from '../wasm/weights.ts';

/** In q8, these leave a pass room within WebAssembly's 4 GiB. */
const MOST_WEIGHTS = 3.5e9;

async function isFaster(model: CausalModel, source: TensorSource): Promise<boolean> {
  if (process.arch !== 'x64') return false;
  const matrices = model.tensors.filter(({ quantized }) => quantized);
  if (matrices.reduce((sum, { rows, columns }) => sum + rows * columns, 0) > MOST_WEIGHTS) return false;
  if (matrices.some(({ name }) => (source.formatOf?.(name) ?? source.format) !== 'q8')) return false;
  const machine = await startMachine({ relaxed: true });
  const dot = dotOf(machine);
  machine.dispose();
  return dot !== 'words';
}

/** Nothing, where onnxruntime is the better choice. Keys and values get a memory of their own, as they do beside it. */
export async function loadOnOwnProducts(
  threads: Threads,
  model: CausalModel,
  source: TensorSource,
  work: Work,
): Promise<CausalBackend | undefined> {
  if (!(await isFaster(model, source))) return undefined;
  const machines: Machine[] = [];
  function dispose() {
    for (const machine of machines) machine.dispose();
  }
  try {
    while (machines.length < 2) machines.push(await startMachine({ threads, relaxed: true }));
    const [machine, keeper] = machines;
    const weights = await placeWeights(machine, machine.scope(), model, source, work);
    return wasmCausal({ machine, model, weights }, dispose, keeper);
  } catch (error) {
    dispose();
    throw error;
  }
}
