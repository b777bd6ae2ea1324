// Real encoders against transformers: their tokens, and the first values of what they give.
import { expect, onTestFinished, test } from 'vitest';
import { loadEncoder } from '../src/index.ts';
import { goldenCases, largestGap } from './fixtures.ts';

/** As a part of the largest expected value. In q8, that is the rounding of weights and of activations. */
const TOLERANCES = { f32: 1e-3, q8: 0.1 };

export function realEncoderSuite(name, formats, open, create) {
  test.for(formats)(`${name} in %s gives what transformers gives`, async (weights, context) => {
    const { model, tensors, tokenizer, close } = await open(weights, context);
    const runtime = await create();
    onTestFinished(() => runtime.dispose().then(close));
    const encoder = await loadEncoder(runtime, model, tensors);
    const { encode, pair, opening, closing } = tokenizer();
    const cases = await goldenCases(name);
    const inputs = cases.map(({ texts: [first, second] }) =>
      second ? pair(encode(first), encode(second)) : { tokens: [...opening, ...encode(first), ...closing] },
    );
    expect(inputs.map(({ tokens }) => tokens)).toEqual(cases.map(({ tokens }) => tokens));
    for (const [index, found] of (await encoder.run(inputs)).entries()) {
      const { expected } = cases[index];
      const scale = Math.max(...expected.map(Math.abs));
      expect(largestGap(found.subarray(0, expected.length), expected) / scale).toBeLessThan(TOLERANCES[weights]);
    }
    await encoder.dispose();
  });
}
