import { expect, test } from 'vitest';
import { secondsLeft } from '../src/state/pace.ts';

const waiting = { model: 'a' };
const made = (totalMs, model = 'a', steps = 9) => ({ model, summary: { timings: { totalMs, steps } } });

test('a run is timed by what its model has written here, and before that by the usual answer', () => {
  const cells = [made(4000), waiting, waiting, { ...waiting, error: 'It failed.' }, {}];
  expect(secondsLeft(cells, [made(8000), made(90_000, 'b'), made(10, 'a', 0), ...cells], 50)).toBe(12);
  expect(secondsLeft([waiting, waiting], [made(90_000, 'b')], 50)).toBe(100);
});

test('there is no estimate when nothing was timed, or nothing is left to write', () => {
  expect([secondsLeft([waiting], []), secondsLeft([made(4000), {}], [made(4000)], 50)]).toEqual([undefined, undefined]);
});
