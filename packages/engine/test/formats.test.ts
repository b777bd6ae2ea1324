import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dequantize, describeModel, halfToFloat, quantize } from '../src/index.ts';
import { floatToHalf } from '../src/weights/half.ts';
import { goldenFile, largestGap } from './fixtures.ts';

test('every finite half survives a round trip, and a tie rounds to even', () => {
  const finite = Array.from({ length: 0x7c00 }, (_, bits) => bits);
  expect(finite.filter((bits) => floatToHalf(halfToFloat(bits)) !== bits)).toEqual([]);
  const between = (bits) => floatToHalf((halfToFloat(bits) + halfToFloat(bits + 1)) / 2);
  expect(finite.slice(0, -1).filter((bits) => between(bits) !== bits + (bits & 1))).toEqual([]);
  expect([0x3c00, 0xc000, 0x7bff, 0x0001].map(halfToFloat)).toEqual([1, -2, 65_504, 2 ** -24]);
});

// In parts of a block's largest value: half a step, with the scale's own rounding; q4 may also clip the extremes.
test.each([
  ['f32', 0],
  ['f16', 1 / 2000],
  ['q8', 1 / 230],
  ['q4', 1 / 4],
])('%s keeps each weight within its step', (format, step) => {
  const block = fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 32, maxLength: 32 });
  const holds = (whole) => {
    const values = Float32Array.from(whole, (value) => value / 100);
    expect(largestGap(dequantize(quantize(values, 1, 32, format)), values)).toBeLessThanOrEqual(
      step * Math.max(...values.map(Math.abs)),
    );
  };
  fc.assert(fc.property(block, holds), { seed: 1, examples: [[Array(32).fill(0)], [Array(32).fill(-7)]] });
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, 1e6])('a weight of %d is refused', (value) => {
  expect(() => quantize(new Float32Array(32).with(3, value), 1, 32, 'q8')).toThrow(
    expect.objectContaining({ code: 'checkpoint-invalid' }),
  );
});

test.each([
  [{ model_type: 'gpt2' }, 'model-unsupported', /gpt2/],
  [{ activation_function: 'swish' }, 'model-unsupported', /swish/],
  [{ encoder_ffn_dim: 100 }, 'model-unsupported', /100 wide/],
  [{ encoder_attention_heads: 8, decoder_attention_heads: 8 }, 'model-unsupported', /size 8/],
  [{ d_model: 'wide' }, 'checkpoint-invalid', /d_model/],
  [{ encoder_layers: 1e9 }, 'checkpoint-invalid', /encoder_layers/],
])('a config with %j is refused', async (change, code, message) => {
  const config = JSON.parse(await (await goldenFile('tiny-bart/config.json')).text());
  expect(() => describeModel({ ...config, ...change })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});
