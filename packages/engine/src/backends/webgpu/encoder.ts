// An encoder on a device, behind the seam, and its start-up test.
import type { EncoderModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { batchesOf, bySequence } from '../../seam/batches.ts';
import type { EncoderBackend, Sequence } from '../../seam/runtime.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { syntheticTensors } from '../../weights/synthetic.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { referenceRuntime } from '../reference/backend.ts';
import type { Place } from './backend.ts';
import { type Buffers, withBuffers } from './buffers.ts';
import type { Device } from './device.ts';
import { BATCH_ROWS, checkModel, compileEncoding, type EncodingKernels, fullPass } from './full-pass.ts';
import type { Placed } from './lower.ts';
import { paced, unlessAborted } from './paced.ts';
import { Program } from './program.ts';
import { allNear, ids, miniatureOf, withMiniature } from './self-test.ts';

type PlacedEncoder = Placed<EncoderModel, EncodingKernels>;

async function statesOf(placed: PlacedEncoder, buffers: Buffers, sequences: readonly Sequence[], work: Work) {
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
function residentEncoder(placed: PlacedEncoder, weights: Buffers): EncoderBackend {
  const { device, model } = placed;
  return {
    model,
    states: (sequences, work = {}) =>
      device.checked(() => withBuffers(device, (buffers) => statesOf(placed, buffers, sequences, work))),
    dispose: async () => weights.freeAll(),
  };
}

async function passesSelfTest(device: Device, kernels: EncodingKernels, real: EncoderModel, signal: AbortSignal) {
  const model = await miniatureOf(real);
  const source = syntheticTensors(model, kernels.format);
  const reference = await referenceRuntime.encoder(model, source);
  return withMiniature({ device, model, kernels }, source, signal, async (placed, buffers) => {
    const encoder = residentEncoder(placed, buffers);
    // Each number of rows takes another of the four products.
    for (const lengths of [[1], [3], [9], [37, 5]]) {
      const sequences = lengths.map((length) => ({ tokens: ids(length) }));
      if (!allNear(await encoder.states(sequences, { signal }), await reference.states(sequences))) return false;
    }
    return true;
  });
}

export async function loadEncoder(
  place: Place,
  model: EncoderModel,
  { format }: TensorSource,
): Promise<EncoderBackend> {
  checkModel(model);
  const { placed, buffers } = await place(
    model,
    format,
    (compile, tuning) => compileEncoding(compile, format, model, tuning),
    passesSelfTest,
  );
  return residentEncoder(placed, buffers);
}
