// A decoder-only model on a device, behind the seam.
import type { CausalModel } from '../../../models/model.ts';
import { type CausalBackend, keptValues } from '../../../seam/causal.ts';
import { Buffers } from '../buffers.ts';
import { foldNorms } from '../fold-norms.ts';
import type { Placed } from '../lower.ts';
import { channelRelevance } from '../relevance.ts';
import { openContinuation } from './continuation.ts';
import type { CausalKernels } from './kernels.ts';
import { type GpuHeld, heldPages } from './pages.ts';

/** `buffers` holds the weights, and is freed with the backend. The device is not. */
export async function causalBackend(
  placed: Placed<CausalModel, CausalKernels>,
  buffers: Buffers,
): Promise<CausalBackend> {
  const { device, model, kernels, bindingBytes } = placed;
  const step = await device.checked(() => foldNorms(placed, buffers, model.step));
  const last = step.ops.findIndex(({ out }) => out === model.prefill.ops.at(-1)?.out);
  const resident = { ...placed, step, prefill: { ...model.prefill, ops: step.ops.slice(0, last + 1) } };
  const bytesPerToken = keptValues(model) * kernels.cacheValueBytes;
  const pages = heldPages(buffers, model.layers, bytesPerToken / model.layers, bindingBytes);
  /** The open continuation's, but for its keys and values. */
  const scratch = new Buffers(device);
  return {
    model,
    bytesPerToken,
    async open(plan) {
      await pages.gather([...plan.channels, ...(plan.prefix ? [plan.prefix] : [])] as GpuHeld[]);
      return openContinuation(resident, plan, pages, scratch);
    },
    release: (held) => pages.release(held as GpuHeld),
    relevance: (tokens, aspect) => device.checked(() => channelRelevance(placed, tokens, aspect)),
    async dispose() {
      scratch.freeAll();
      buffers.freeAll();
    },
  };
}
