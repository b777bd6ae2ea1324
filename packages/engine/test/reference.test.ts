import { expect, test } from 'vitest';
import { createReferenceBackend } from './alone.ts';
import { goldenCases, largestGap, openTiny, TINY } from './fixtures.ts';
import { backendSuite } from './suite.ts';

backendSuite(createReferenceBackend);

test.each(TINY)("%s's encoder takes in and gives out the expected states", async (name) => {
  const { model, tensors } = await openTiny(name);
  const [{ channels, expected }] = await goldenCases(name);
  const [{ values }] = await (await createReferenceBackend(model, tensors)).encode(channels);
  const lastToken = ({ id }) => values[id].subarray(-model.width).subarray(0, 8);
  // The expected values have six significant digits.
  expect(largestGap(lastToken(model.input.outputs[0]), expected.encoderInput)).toBeLessThan(1e-4);
  expect(largestGap(lastToken(model.encode.ops.at(-1).x), expected.encoderOutput)).toBeLessThan(1e-4);
});
