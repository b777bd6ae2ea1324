// Runs a writer's encoder, and keeps its channels' keys and values.
import type { Work } from '../../seam/backend.ts';
import { batchesOf } from '../../seam/batches.ts';
import { notFinite } from '../../seam/best-tokens.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { byPage, type GpuChannel, type Page } from './arena.ts';
import { type Buffers, withBuffers } from './buffers.ts';
import { BATCH_ROWS, fullPass } from './full-pass.ts';
import type { Resident } from './lower.ts';
import { paced, unlessAborted } from './paced.ts';
import { type Copy, Program } from './program.ts';

/** Gives a function that submits one batch, whose channels lie end to end in the page. */
function pageEncoder(resident: Resident, buffers: Buffers, page: Page, capacity: number, fault: Copy) {
  const { model, kernels } = resident;
  const program = new Program(buffers);
  const submit = fullPass(resident, program, capacity, (layer, keysValues) => {
    const octets = model.encode.outputs[layer].width / 8;
    program.add(kernels.append, [octets], [page.layers[layer], keysValues, fault.from], (frame) => ({
      workgroups: [Math.ceil(octets / 64), frame.rows],
      bytes: frame.rows * 8 * octets * (4 + kernels.cacheValueBytes),
    }));
  });
  return (batch: readonly GpuChannel[]) => submit(batch, batch[0].start, fault);
}

/** Fills channels that the arena has just placed. */
export async function encodeChannels(
  resident: Resident,
  channels: readonly GpuChannel[],
  { signal, onProgress }: Work,
  lend = withBuffers,
): Promise<void> {
  const { device } = resident;
  const total = tokensIn(channels);
  let before = 0;
  signal?.throwIfAborted();
  for (const [page, own] of byPage(channels)) {
    await lend(device, async (buffers) => {
      const batches = batchesOf(own, BATCH_ROWS);
      const fault = { from: buffers.create('fault', 4), to: buffers.readable('fault, read', 4), bytes: 4 };
      const submit = pageEncoder(resident, buffers, page, Math.max(...batches.map(tokensIn)), fault);
      function* parts() {
        for (const batch of batches) {
          for (const done of submit(batch)) yield (before + done * tokensIn(batch)) / total;
          before += tokensIn(batch);
        }
      }
      await paced(device, parts(), { signal, onProgress });
      const words = await unlessAborted(device.read(fault.to, fault.bytes), signal);
      if (new Uint32Array(words.buffer)[0] !== 0) throw notFinite();
    });
  }
}
