// What every runtime must do: run encoders as transformers does, and hold several models at once.
import { expect, onTestFinished, test } from 'vitest';
import { forceTokens, loadEncoder, referenceRuntime } from '../src/index.ts';
import { goldenCases, largestGap, openTiny, openTinyEncoder, someTokens, TINY_ENCODERS } from './fixtures.ts';

/** Sums in f32, in another order. The values are of the order of 1. */
const TOLERANCE = 1e-4;

async function encoderOn(runtime, name, weights) {
  const { model, tensors } = await openTinyEncoder(name, weights);
  return loadEncoder(runtime, model, tensors);
}

const gapOf = (found, expected) => Math.max(...expected.map((values, i) => largestGap(found[i], values)));

async function expectGolden(encoder, name) {
  const cases = await goldenCases(name);
  expect(
    gapOf(
      await encoder.run(cases),
      cases.map(({ expected }) => expected),
    ),
  ).toBeLessThan(TOLERANCE);
}

/** `packedTolerance` is for q8 and q4, whose products may round their activations. */
export function runtimeSuite(create, packedTolerance) {
  async function start() {
    const runtime = await create();
    onTestFinished(() => runtime.dispose());
    return runtime;
  }

  test.each(Object.keys(TINY_ENCODERS))('%s gives what transformers gives', async (name) => {
    await expectGolden(await encoderOn(await start(), name), name);
  });

  test.each([
    ['f16', TOLERANCE],
    ['q8', packedTolerance],
    ['q4', packedTolerance],
  ])('an encoder in %s gives what the reference gives with those weights', async (weights, tolerance) => {
    const inputs = await goldenCases('tiny-bert');
    const found = await (await encoderOn(await start(), 'tiny-bert', weights)).run(inputs);
    const expected = await (await encoderOn(referenceRuntime, 'tiny-bert', weights)).run(inputs);
    expect(gapOf(found, expected)).toBeLessThan(tolerance);
  });

  test('a sequence gives the same alone as among several batches of others', async () => {
    const encoder = await encoderOn(await start(), 'tiny-bert');
    const inputs = Array.from({ length: 270 }, (_, i) => ({ tokens: someTokens(1 + ((i * 5) % 19), 90, i) }));
    const all = await encoder.run(inputs);
    for (const at of [0, 101, 230, 269])
      expect(largestGap(all[at], (await encoder.run([inputs[at]]))[0])).toBeLessThan(TOLERANCE);
    expect(await encoder.run([])).toEqual([]);
  });

  test('a BART whose stacks differ in their heads writes between encoders, and each outlives the others', async () => {
    const runtime = await start();
    const finder = await encoderOn(runtime, 'tiny-bert');
    const { model, tensors } = await openTiny('tiny-bart-heads');
    const writer = await runtime.writer(model, tensors);
    const checker = await encoderOn(runtime, 'tiny-roberta-nli');
    const [{ source, tokens, logProbs }] = await goldenCases('tiny-bart-heads');
    const channels = await writer.encode([source]);
    await expectGolden(finder, 'tiny-bert');
    await finder.dispose();
    const [forced] = await forceTokens(writer, { channels, candidates: [{}] }, tokens);
    expect(largestGap(forced.logProbs, logProbs)).toBeLessThan(TOLERANCE);
    await writer.dispose();
    await expectGolden(checker, 'tiny-roberta-nli');
  });
}
