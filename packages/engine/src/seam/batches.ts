// Short sequences go through an encoder together, as the rows of one batch, so that its weights are read once for all.
import type { Sequence } from './runtime.ts';

export const positionsOf = ({ tokens, positions }: Sequence): readonly number[] => positions ?? [...tokens.keys()];

/** In order. A sequence of more than `rows` tokens is a batch by itself. */
export function batchesOf<S extends Sequence>(sequences: readonly S[], rows: number): S[][] {
  const batches: S[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const sequence of sequences) {
    filled += sequence.tokens.length;
    if (filled <= rows) batches[batches.length - 1].push(sequence);
    else {
      batches.push([sequence]);
      filled = sequence.tokens.length;
    }
  }
  return batches;
}

/** Each sequence's first row. */
export function startsOf(batch: readonly Sequence[]): number[] {
  let rows = 0;
  return batch.map(({ tokens: { length } }) => {
    rows += length;
    return rows - length;
  });
}

/** A batch's `[rows, width]` as a view for each sequence. */
export const bySequence = (batch: readonly Sequence[], values: Float32Array, width: number): Float32Array[] =>
  startsOf(batch).map((start, index) => values.subarray(start * width, (start + batch[index].tokens.length) * width));
