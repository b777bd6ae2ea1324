// Gradients, adapters and PPLM, on any backend that has them. fixtures/golden/make_gradients.py made the expected values.
import { expect, onTestFinished, test } from 'vitest';
import {
  cachedIn,
  countOf,
  freshTraining,
  learnedTerms,
  objective,
  openPplm,
  shelve,
  startingAdapter,
  train,
} from '../src/gradients/index.ts';
import { parametersOf } from '../src/gradients/parameters.ts';
import { beamSearch, dequantize, forceTokens, quantize } from '../src/index.ts';
import { goldenCases, largestGap, openTiny, searchOf, TINY } from './fixtures.ts';

const PARTS = { relevance: true, bias: true, rank: 2, shareFeatures: 2 };
const lengthOf = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
const relativeGap = (found, expected) => lengthOf(expected.map((value, i) => value - found[i])) / lengthOf(expected);

const unpacked = (tensors) => ({
  format: 'f32',
  read: (name) => tensors.read(name).then((one) => quantize(dequantize(one), one.rows, one.columns, 'f32')),
});

export function gradientSuite(create, { splitsWeights = false } = {}) {
  async function load(name, weights, { alter = (tensors) => tensors, ...options } = {}) {
    const { model, tensors: stored, search } = await openTiny(name, weights);
    const tensors = alter(stored);
    const backend = await create(model, tensors, options);
    const arithmetic = await backend.arithmetic(tensors);
    onTestFinished(async () => {
      await arithmetic.dispose();
      await backend.dispose();
    });
    return { model, backend, arithmetic, search };
  }

  async function loadCase(name, weights, options) {
    const loaded = await load(name, weights, options);
    const { model, backend } = loaded;
    const golden = (await goldenCases('gradients')).find((each) => each.model === name);
    const encoded = await backend.encode(golden.channels);
    const channels = encoded.map((channel, index) => ({
      tokens: channel.tokens,
      keysValues: (layer) => cachedIn(channel, model.heads, layer),
      share: golden.shares[index],
      features: golden.features[index],
      biases: Float32Array.from(golden.biases[index]),
    }));
    const values = new Float32Array(countOf(model, PARTS)).map((_, i) => 0.1 * Math.sin((i * i) % 1009));
    return {
      ...loaded,
      golden,
      encoded,
      adapter: { parts: PARTS, values },
      source: { channels, aspect: golden.aspect },
      target: { tokens: golden.target, forced: golden.forced },
    };
  }

  test.each(TINY)("each gradient of %s is within 0.1% of PyTorch's", async (name) => {
    const { model, arithmetic, golden, adapter, source, target } = await loadCase(name);
    const { loss, gradient } = await (await objective(arithmetic, model)).gradient(adapter, source, target);
    expect(loss).toBeCloseTo(golden.loss, 4);
    const parameters = parametersOf(model, PARTS);
    expect(parameters.map(({ name }) => name)).toEqual(Object.keys(golden.gradients));
    for (const { name, start, end } of parameters) {
      expect(relativeGap(gradient.subarray(start, end), golden.gradients[name]), name).toBeLessThan(1e-3);
    }
  });

  // Rounding the weights to 8 bits moves this gradient by a few percent. Unpacking them wrongly leaves nothing of it.
  test('packed weights give nearly the same gradient', async () => {
    const { model, arithmetic, golden, adapter, source, target } = await loadCase('tiny-flan-t5', 'q8');
    const { gradient } = await (await objective(arithmetic, model)).gradient(adapter, source, target);
    expect(relativeGap(gradient, Object.values(golden.gradients).flat())).toBeLessThan(0.1);
  });

  async function gradientWith(weights, options) {
    const { model, arithmetic, adapter, source, target } = await loadCase('tiny-flan-t5', weights, options);
    return (await (await objective(arithmetic, model)).gradient(adapter, source, target)).gradient;
  }

  // What is left is the rounding of what meets the weights: to f16 in a GPU's cache, to 8 bits in the native runtime.
  test.each([
    ['f16', 0.01],
    ['q4', 0.1],
  ])('weights in %s give the gradient of the same values in f32', async (weights, tolerance) => {
    const expected = await gradientWith(weights, { alter: unpacked });
    expect(relativeGap(await gradientWith(weights), expected)).toBeLessThan(tolerance);
  });

  test.runIf(splitsWeights)('a weight that is split over bindings gives the same gradient', async () => {
    const expected = await gradientWith('f32');
    expect(relativeGap(await gradientWith('f32', { bindingBytes: 40_960 }), expected)).toBeLessThan(1e-3);
  });

  test.each(['tiny-bart', 'tiny-flan-t5'])(
    "%s's own decoder, given an adapter, has the loss that was learned from",
    async (name) => {
      const { model, backend, arithmetic, golden, encoded, adapter, source } = await loadCase(name);
      const { learned, shares } = await learnedTerms(arithmetic, model, adapter, source);
      const steering = { channels: encoded, learned, candidates: [{ shares, biases: golden.biases }] };
      const scored = (await forceTokens(backend, steering, golden.target))[0].logProbs.slice(golden.forced - 1);
      expect(-scored.reduce((a, b) => a + b) / scored.length).toBeCloseTo(golden.loss, 4);
    },
  );

  test('an adapter starts as RelAttn at its blend', async () => {
    const { model, backend, arithmetic, golden, encoded, source } = await loadCase('tiny-pegasus');
    const { learned, shares } = await learnedTerms(arithmetic, model, startingAdapter(model, PARTS, 0.07, 1), source);
    const score = async (steering) =>
      (await forceTokens(backend, { channels: encoded, ...steering }, golden.target))[0].logProbs;
    const plain = await score({ aspect: golden.aspect, candidates: [{ shares: golden.shares, blend: 0.07 }] });
    expect(largestGap(await score({ learned, candidates: [{ shares }] }), plain)).toBeLessThan(1e-3);
  });

  test.each([0, 1, 2])("PPLM writes the tokens of PyTorch's in case %i", async (index) => {
    const golden = (await goldenCases('pplm'))[index];
    const { model, backend, arithmetic, search } = await load(golden.model);
    const steered = { ...backend, open: (plan) => openPplm(arithmetic, model, plan, golden) };
    const steering = { channels: await backend.encode([golden.channel]), candidates: [{}] };
    const [[best]] = await beamSearch(steered, steering, searchOf(search, golden.search));
    expect(best.tokens).toEqual(golden.tokens);
  });

  test('a tiny model learns a planted task: to answer an unseen source with the two tokens that its aspect stands for', async () => {
    const { model, backend, arithmetic, search } = await load('tiny-bart');
    const answers = { 40: [2, 0, 111, 222], 90: [2, 0, 250, 17] };
    async function lesson(seed) {
      const aspect = [seed % 2 ? 40 : 90];
      const [channel] = await backend.encode([[0, ...aspect, ...aspect, 100 + seed, ...aspect, 2]]);
      const keysValues = await shelve(arithmetic, model, channel);
      const source = { channels: [{ tokens: channel.tokens, keysValues, share: 1 }], aspect };
      return { channel, source, targets: [{ tokens: answers[aspect[0]], forced: 2 }] };
    }
    const lessons = [];
    for (let seed = 0; seed < 16; seed++) lessons.push(await lesson(seed));
    const parts = { ...PARTS, rank: 8 };
    const course = {
      parts,
      training: lessons.slice(0, 10),
      validation: lessons.slice(10, 12),
      epochs: 6,
      rate: 2.4,
      seed: 1,
    };
    const state = freshTraining(startingAdapter(model, parts, 0.07, 1));
    async function written({ channel, source }) {
      const { learned } = await learnedTerms(arithmetic, model, { parts, values: state.best }, source);
      const steering = { channels: [channel], learned, candidates: [{}] };
      return (
        await beamSearch(backend, steering, {
          ...search,
          beams: 1,
          minTokens: 0,
          maxTokens: 4,
          forcedLastToken: undefined,
        })
      )[0][0].tokens;
    }
    const unseen = lessons.slice(12);
    for (const each of unseen) expect(await written(each)).not.toEqual(each.targets[0].tokens);
    await train(arithmetic, model, course, state);
    for (const each of unseen) expect(await written(each)).toEqual(each.targets[0].tokens);
  });
}
