// Kernels one at a time against the reference's plain loops, with guard values after each output.
import { afterAll, describe, expect, test } from 'vitest';
import { linear, logSoftmax, norm } from '../src/backends/reference/ops.ts';
import { withBuffers } from '../src/backends/webgpu/buffers.ts';
import { Device } from '../src/backends/webgpu/device.ts';
import { addLinear, strideOf } from '../src/backends/webgpu/lower.ts';
import { compiler } from '../src/backends/webgpu/pipelines.ts';
import {
  compileProduct,
  fewRowVariants,
  LANE_CHOICES,
  MANY_ROW_CHOICES,
  PORTABLE,
} from '../src/backends/webgpu/products.ts';
import { Program } from '../src/backends/webgpu/program.ts';
import { topTokens } from '../src/backends/webgpu/top-tokens.ts';
import { pairWithGates, uploadPieces } from '../src/backends/webgpu/weights.ts';
import { compileKernels } from '../src/backends/webgpu/writer-kernels.ts';
import { quantize } from '../src/index.ts';
import { bestTokens } from '../src/seam/best-tokens.ts';
import { randomFloats, syntheticTensor } from '../src/weights/synthetic.ts';
import { STORED_FORMATS } from '../src/weights/tensor.ts';
import { largestGap, openTiny } from './fixtures.ts';

const device = await Device.open(navigator.gpu);
const compile = compiler(device);
const kernels = await compileKernels(compile, 'f32', (await openTiny('tiny-bart')).model, PORTABLE);
afterAll(() => device.raw.destroy());

const GUARD = 12_345;
const GUARDS = 1024;
const onDevice = (work) => device.checked(() => withBuffers(device, (buffers) => work(buffers, new Program(buffers))));

/** Runs what `add` adds, and gives the `length` values that it writes. */
function outputOf(rows, length, add) {
  return onDevice(async (buffers, program) => {
    const from = buffers.upload('out', new Float32Array(length + GUARDS).fill(GUARD));
    const bytes = 4 * (length + GUARDS);
    const to = buffers.readable('read', bytes);
    add(buffers, program, from);
    program.submit({ rows, position: 0 }, { copy: { from, to, bytes } });
    const values = await device.read(to, bytes);
    expect(new Set(values.subarray(length))).toEqual(new Set([GUARD]));
    return values.subarray(0, length);
  });
}

const PRODUCTS = [
  { rows: 1, inputs: 32, columns: 1, activation: 'none' },
  // Weights so small that their scales are subnormal in f16.
  { rows: 2, inputs: 32, columns: 7, activation: 'none', spread: 3e-4, scale: 1000 },
  { rows: 5, inputs: 544, columns: 131, activation: 'gelu', biased: true, pieceRows: 48 },
  { rows: 9, inputs: 96, columns: 136, activation: 'gelu-tanh', gated: true, scale: 2, pieceRows: 72 },
  { rows: 3, inputs: 32, columns: 8, activation: 'silu', gated: true },
  // Arguments whose exponential is beyond f32.
  { rows: 1, inputs: 32, columns: 16, activation: 'silu', scale: 100 },
  { rows: 65, inputs: 64, columns: 68, activation: 'relu', added: true, biased: true },
];
const VARIANTS = new Map(
  [...LANE_CHOICES.flatMap(fewRowVariants), ...MANY_ROW_CHOICES].map((variant) => [variant.name, variant]),
);

describe.each([...VARIANTS.keys()])('the product %s', (name) => {
  test.each(STORED_FORMATS)('agrees with the reference in %s', async (format) => {
    const product = await compileProduct(compile, VARIANTS.get(name), format);
    for (const { rows, inputs, columns, spread = 0.3, pieceRows = columns + 4, biased, added, ...rest } of PRODUCTS) {
      const weight = syntheticTensor(randomFloats(columns * inputs, 1, spread), columns, inputs, format);
      const bias = biased && quantize(randomFloats(columns, 2), 1, columns, 'f32');
      const width = rest.gated ? columns / 2 : columns;
      const x = randomFloats(rows * inputs, 3);
      const residual = added && randomFloats(rows * width, 4);
      const op = { weight, bias, out: { width }, scale: 1, gated: false, ...rest };
      const stride = strideOf(width);
      const padded = await outputOf(rows, rows * stride, (buffers, program, out) => {
        const pieceBytes = (pieceRows * weight.data.length) / columns;
        const pieces = uploadPieces(buffers, 'weight', op.gated ? pairWithGates(weight) : weight, pieceBytes);
        const upload = (values) => values && buffers.upload('input', values);
        addLinear(program, () => product, op, pieces, {
          x: upload(x),
          bias: upload(bias?.data),
          residual: upload(residual),
          out,
        });
      });
      const found = padded.filter((_, i) => i % stride < width);
      // Sums of up to 544 terms in f32.
      expect(
        largestGap(
          found,
          linear(op, (tensor) => tensor, x, residual),
        ),
      ).toBeLessThan(1e-4);
    }
  });
});

test.each([
  [1, 32, true],
  [3, 160, false],
  [7, 1056, true],
])('norm of %i rows of %i agrees with the reference (centered: %s)', async (rows, width, centered) => {
  // Values whose squares would overflow f16, far from zero.
  const x = randomFloats(rows * width, 1, 500).map((value) => value + 2000);
  const [gain, bias] = [2, 3].map((seed) => quantize(randomFloats(width, seed), 1, width, 'f32'));
  const found = await outputOf(rows, x.length, (buffers, program, out) => {
    const inputs = [x, gain.data, bias.data].map((values) => buffers.upload('input', values));
    program.add(kernels.norm, [width / 4, { float: 1e-5 }, centered], [...inputs, out], () => ({ workgroups: [rows] }));
  });
  const op = { out: { width }, gain, bias: centered ? bias : undefined, epsilon: 1e-5 };
  expect(
    largestGap(
      found,
      norm(op, (tensor) => tensor, x),
    ),
  ).toBeLessThan(1e-4);
});

function rank(logits, vocabulary, rows, top, suppressed) {
  return onDevice(async (buffers, program) => {
    const words = buffers.upload('rows', Uint32Array.from(rows.flatMap(({ probe = 0 }) => [0, 0, 0, probe])));
    const ranker = topTokens(kernels, program, words, {
      vocabulary,
      capacity: rows.length,
      top,
      suppressed,
      maxBanned: 8,
      submitSteps: 1,
    });
    ranker.add(buffers.upload('logits', logits));
    ranker.prepare(rows);
    const copy = { from: ranker.best, to: buffers.readable('read', ranker.best.size), bytes: ranker.best.size };
    program.submit({ rows: rows.length, position: 0 }, { copy });
    const values = await device.read(copy.to, copy.bytes);
    return rows.map((_, row) => ranker.read(values, row));
  });
}

test.each([
  [5, 8],
  [307, 1],
  [4097, 8],
  [50_264, 33],
])('the best of %i tokens, up to %i, agree with the reference under bans and ties', async (vocabulary, top) => {
  const stride = strideOf(vocabulary);
  const logits = randomFloats(3 * stride, 5, 40).map((value) => Math.round(value * 8) / 8);
  const logProbs = [0, 1, 2].map((row) => logSoftmax(logits.subarray(row * stride, row * stride + vocabulary)));
  const free = logProbs.map((row) => bestTokens(row, { banned: [] }, 3, new Set()).best.map(({ token }) => token));
  const rows = [{ banned: [], probe: 4 }, { banned: free[1], probe: free[1][0] }, { banned: [free[2][1]] }];
  const found = await rank(logits, vocabulary, rows, top, [free[0][0]]);
  for (const [index, row] of rows.entries()) {
    const expected = bestTokens(logProbs[index], row, top, new Set([free[0][0]]));
    const values = ({ best, probeLogProb }) => [
      probeLogProb,
      ...best.flatMap(({ token, logProb }) => [token, logProb]),
    ];
    expect(largestGap(values(found[index]), values(expected))).toBeLessThan(1e-4);
  }
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY])(
  'a logit of %d gives no result',
  async (value) => {
    const logits = randomFloats(308, 1).with(200, value);
    expect(await rank(logits, 307, [{ banned: [] }], 2)).toEqual([undefined]);
  },
);
