// The tables that say what each row of a step is. The host writes them, or select_beams does in its place.
import type { DecoderPlan, StepRow } from '../../seam/backend.ts';
import { MASKED } from '../../seam/steering.ts';
import type { Buffers } from './buffers.ts';
import { ROW_WORDS } from './program.ts';

export function beamRows(buffers: Buffers, { candidates: all, beams, steps }: DecoderPlan) {
  const { queue } = buffers.device.raw;
  const capacity = all.length * beams;
  const rowWords = new Uint32Array(capacity * ROW_WORDS);
  const ancestorWords = new Uint32Array(2 * steps * capacity);
  const rows = buffers.create('rows', rowWords.byteLength);
  const ancestors = buffers.create('ancestors', ancestorWords.byteLength);
  const sums = buffers.create('sums', 4 * capacity);

  /** `[candidates][beams][positions]`: the row that each ancestor had in its step, and its token. */
  const lines: [row: number, token: number][][][] = all.map(() => []);

  return {
    rows,
    ancestors,
    sums,

    /** Gives the tables of a step that has rows for `candidates` alone. */
    write(position: number, candidates: readonly number[], stepRows: readonly (readonly StepRow[])[]): void {
      const flat = stepRows.flat();
      for (const [row, { token, parent, probe = 0 }] of flat.entries()) {
        const candidate = candidates[Math.floor(row / beams)];
        rowWords.set([token, position, candidate, probe], row * ROW_WORDS);
        for (const [at, ancestor] of [...(lines[candidate][parent] ?? []), [row, token]].entries())
          ancestorWords.set(ancestor, 2 * (at * flat.length + row));
      }
      const sumValues = Float32Array.from(flat, ({ sum = MASKED }) => sum);
      queue.writeBuffer(rows, 0, rowWords);
      queue.writeBuffer(ancestors, 0, ancestorWords, 0, 2 * (position + 1) * flat.length);
      queue.writeBuffer(sums, 0, sumValues);
    },

    /** Notes a step that was taken, in which the candidate was the `place`th. */
    extend(candidate: number, place: number, own: readonly StepRow[]): void {
      lines[candidate] = own.map(({ token, parent }, beam) => [
        ...(lines[candidate][parent] ?? []),
        [place * beams + beam, token],
      ]);
    },
  };
}

export type BeamRows = ReturnType<typeof beamRows>;
