import { expect, it } from 'vitest';
import { marksOf, turnsOf } from '../src/original/marks.ts';
import { fromSavedOriginal, toSavedOriginal } from '../src/state/originals.ts';

/** Version 1 as it is stored: "Pay now" on a line of the first page, then "or else" running up the second. */
const STORED = {
  version: 1,
  file: new Blob(['%PDF'], { type: 'application/pdf' }),
  words: Float32Array.from(
    [
      [0, 3, 0, 0.15, 0.5, 0.1, 0.02, 0],
      [4, 7, 0, 0.26, 0.5, 0.1, 0.02, 0],
      [8, 10, 1, 0.5, 0.8, 0.06, 0.02, -Math.PI / 2],
      [11, 15, 1, 0.5, 0.7, 0.12, 0.02, -Math.PI / 2],
    ].flat(),
  ),
};
const { file, words } = STORED;

const boxesOf = (start: number, end: number) =>
  marksOf(words, { start, end }).map(({ page, x, y, width }) => [page, x, y, width].map((value) => +value.toFixed(3)));

it('opens an original of version 1, and passes over one that is damaged or of a later version', () => {
  expect(fromSavedOriginal(STORED)).toEqual({ file, words });
  expect(toSavedOriginal({ file, words })).toEqual(STORED);
  for (const other of [{ version: 2 }, { file: 'lease.pdf' }, { words: [] }])
    expect(fromSavedOriginal({ ...STORED, ...other })).toBeUndefined();
});

it('marks a passage with one box for each line, whichever way that runs', () => {
  expect(boxesOf(0, 15)).toEqual([
    [0, 0.205, 0.5, 0.21],
    [1, 0.5, 0.735, 0.19],
  ]);
  expect(turnsOf(words)).toEqual([0, 1]);
});

it('marks only its share of a word that it partly holds', () => {
  expect(boxesOf(13, 15)).toEqual([[1, 0.5, 0.67, 0.06]]);
});
