// An encoder on onnxruntime. Sequences are laid end to end, so none is padded.
import { breathe } from '@gistlens/base/pause';
import type { EncoderModel } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { batchesOf, bySequence, positionsOf, startsOf } from '../../seam/batches.ts';
import type { EncoderBackend, Sequence } from '../../seam/runtime.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { MASKED } from '../../seam/steering.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { lowerStates } from './lower.ts';
import type { Constant } from './nodes.ts';
import type { Onnx } from './onnx.ts';
import { buildProgram } from './stages.ts';
import { embedded, productFormat, tableReader } from './tables.ts';

/** Attention is computed between all rows and then masked, so a larger batch would waste more than it saves. */
const BATCH_ROWS = 128;

function maskOf(batch: readonly Sequence[]): Constant {
  const rows = tokensIn(batch);
  const data = new Float32Array(rows * rows).fill(MASKED);
  for (const [index, start] of startsOf(batch).entries()) {
    const end = start + batch[index].tokens.length;
    for (let row = start; row < end; row++) data.fill(0, row * rows + start, row * rows + end);
  }
  return { dims: [1, 1, rows, rows], data };
}

export async function loadEncoder(
  onnx: Onnx,
  model: EncoderModel,
  source: TensorSource,
  work: Work,
): Promise<EncoderBackend> {
  const { kept, tensors, read } = await tableReader(model, source, work);
  const { nodes, outputs } = lowerStates(model.encode, productFormat(source), read);
  const program = await buildProgram(onnx, nodes, outputs);
  return {
    model,
    async states(sequences, { signal, onProgress } = {}) {
      const states: Float32Array[] = [];
      for (const batch of batchesOf(sequences, BATCH_ROWS)) {
        const rows = embedded(
          model.encode,
          tensors,
          batch.flatMap(({ tokens }) => tokens),
          batch.flatMap(positionsOf),
        );
        const [values] = await program.run({ embedded: rows, attentionBias: maskOf(batch) }, () => breathe(signal));
        states.push(...bySequence(batch, values, model.width));
        onProgress?.(states.length / sequences.length);
      }
      return states;
    },
    async dispose() {
      kept.clear();
      await program.release();
    },
  };
}
