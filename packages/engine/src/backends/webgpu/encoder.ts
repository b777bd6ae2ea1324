// An encoder on a device, behind the seam.
import type { EncoderModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { batchesOf, bySequence } from '../../seam/batches.ts';
import type { EncoderBackend, Sequence } from '../../seam/runtime.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { type Buffers, withBuffers } from './buffers.ts';
import { BATCH_ROWS, fullPass } from './full-pass.ts';
import type { Placed } from './lower.ts';
import { paced, unlessAborted } from './paced.ts';
import { Program } from './program.ts';

async function statesOf(placed: Placed<EncoderModel>, buffers: Buffers, sequences: readonly Sequence[], work: Work) {
  const { device, model } = placed;
  const { signal, onProgress } = work;
  const batches = batchesOf(sequences, BATCH_ROWS);
  const capacity = Math.max(1, ...batches.map(tokensIn));
  let from!: GPUBuffer;
  // They are the last op's result, so nothing writes over them.
  const submit = fullPass(placed, new Program(buffers), capacity, (_, states) => {
    from = states;
  });
  // One batch is read back while the next is computed.
  const readable = [0, 1].map(() => buffers.readable('states, read', 4 * capacity * model.width));
  const reads: Promise<Float32Array[]>[] = [];
  for (const [index, batch] of batches.entries()) {
    if (index >= 2) await unlessAborted(reads[index - 2], signal);
    const copy = { from, to: readable[index % 2], bytes: 4 * tokensIn(batch) * model.width };
    const report = (done: number) => onProgress?.((index + done) / batches.length);
    await paced(device, submit(batch, 0, copy), { signal, onProgress: report });
    reads.push(device.read(copy.to, copy.bytes).then((values) => bySequence(batch, values, model.width)));
    // A failure is reported when its turn comes.
    reads[index].catch(() => {});
  }
  return (await unlessAborted(Promise.all(reads), signal)).flat();
}

/** `weights` is freed with the encoder. */
export function residentEncoder(placed: Placed<EncoderModel>, weights: Buffers): EncoderBackend {
  const { device, model } = placed;
  return {
    model,
    states: (sequences, work = {}) =>
      device.checked(() => withBuffers(device, (buffers) => statesOf(placed, buffers, sequences, work))),
    dispose: async () => weights.freeAll(),
  };
}
