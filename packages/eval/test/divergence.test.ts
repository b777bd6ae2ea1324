import { expect, it } from 'vitest';
import { divergenceOf } from '../src/costs/divergence.ts';

const logitsOf = (probabilities, shift = 0) => Float32Array.from(probabilities, (p) => Math.log(p) + shift);

it("takes the divergence under the exact distribution, whatever the logits' offset", () => {
  const exact = [logitsOf([0.9, 0.1]), logitsOf([0.2, 0.8])];
  const found = [logitsOf([0.4, 0.6], 3), logitsOf([0.2, 0.8], -5)];
  const nats = 0.9 * Math.log(0.9 / 0.4) + 0.1 * Math.log(0.1 / 0.6);
  expect(divergenceOf(exact, found)).toEqual({ millinats: expect.closeTo(500 * nats, 2), agreement: 50, steps: 2 });
});
