// A decoder-only model's start-up test.
import type { CausalModel } from '../../../models/model.ts';
import type { CausalBackend, Held } from '../../../seam/causal.ts';
import { randomFloats, syntheticTensors } from '../../../weights/synthetic.ts';
import type { StoredFormat, TensorSource } from '../../../weights/tensor.ts';
import { referenceRuntime } from '../../reference/backend.ts';
import type { Device } from '../device.ts';
import { allNear, ids, miniatureOf, withMiniature } from '../self-test.ts';
import { causalBackend } from './backend.ts';
import type { CausalFormats, CausalKernels } from './kernels.ts';

/** Random weights, where the products take their formats in turn. */
function mixedTensors(model: CausalModel, { table, products }: CausalFormats): TensorSource {
  const formats = new Map<string, StoredFormat>();
  let turn = 0;
  for (const op of model.step.ops) {
    if (op.kind !== 'embed' && op.kind !== 'linear') continue;
    const [weight, format] = op.kind === 'embed' ? [op.table, table] : [op.weight, products[turn++ % products.length]];
    for (const { name } of weight.source.parts) formats.set(name, format);
  }
  return syntheticTensors(model, table, (name) => formats.get(name) ?? table);
}

/** Each number of rows takes another of the four products. */
async function answers(backend: CausalBackend, signal?: AbortSignal): Promise<Float32Array[]> {
  async function hold(capacity: number, prefix?: Held) {
    const run = await backend.open({ prefix, channels: [], position: prefix?.length ?? 0, capacity, writes: false });
    await run.prefill(ids(capacity), 0, { signal });
    return run.keep();
  }
  const prefix = await hold(3);
  const channels = [await hold(67, prefix), await hold(9, prefix)];
  const found: Float32Array[] = [(await backend.relevance(ids(9), ids(2))).map(Math.log)];
  const [biases, weights, steer] = [randomFloats(76, 1), Float32Array.of(0.5, 0.3), randomFloats(76, 2, 0.1)];
  for (const terms of [{ biases }, { weights, steer }]) {
    const run = await backend.open({ prefix, channels, ...terms, position: 70, capacity: 4, writes: true });
    found.push(await run.step(ids(3), 0), await run.step(ids(1), 3));
    run.dispose();
  }
  return found;
}

export async function passesSelfTest(device: Device, kernels: CausalKernels, real: CausalModel, signal?: AbortSignal) {
  const model = await miniatureOf(real);
  const source = mixedTensors(model, kernels.formats);
  const expected = await answers(await referenceRuntime.causal(model, source));
  return withMiniature({ device, model, kernels }, source, signal, async (placed, buffers) => {
    const backend = await causalBackend(placed, buffers);
    return allNear(await answers(backend, signal).finally(backend.dispose), expected);
  });
}
