// What every runtime must do with decoder-only models. It runs in Node and in a browser.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { logSoftmax } from '../src/backends/reference/ops.ts';
import { dialogues } from '../src/decoding/dialogue.ts';
import { describeModel, referenceRuntime } from '../src/index.ts';
import { syntheticTensors } from '../src/weights/synthetic.ts';
import { goldenCases, goldenFile, largestGap, openTinyCausal, someTokens, TINY_CAUSAL } from './fixtures.ts';

/** f32 sums in another order move a log-probability by about 1e-5; a wrong term moves it by far more than this. */
const TOLERANCE = 1e-3;
/** With f16 weights, keys and values may be kept in f16, whose steps are a twentieth of those of 8 bits, or less. */
const HALF_TOLERANCE = 0.03;
const AMPLE_TOKENS = 10_000;

const NAMES = Object.keys(TINY_CAUSAL);
const CASES = Object.fromEntries(await Promise.all(NAMES.map(async (name) => [name, await goldenCases(name)])));
const caseOf = (model, name) => CASES[model].find((each) => each.name === name);

async function within(open, prompt, use, work?) {
  const dialogue = await open(prompt, work);
  try {
    return await use(dialogue);
  } finally {
    dialogue.dispose();
  }
}

/** Writes greedily, and gives the dialogue's counts. */
export const expectGolden = (open, { expected, ...prompt }, { endTokens = [], repetitionPenalty = 1 } = {}) =>
  within(open, { ...prompt, repetitionPenalty }, async (dialogue) => {
    const [tokens, logProbs] = [[], []];
    while (tokens.length < prompt.maxTokens && !endTokens.includes(tokens.at(-1))) {
      const token = await dialogue.next(tokens);
      logProbs.push(logSoftmax(await dialogue.logits(tokens))[token]);
      tokens.push(token);
    }
    expect(tokens).toEqual(expected.tokens);
    expect(largestGap(logProbs, expected.logProbs)).toBeLessThan(TOLERANCE);
    return dialogue.counts;
  });

/** The logits after each of `answers` in turn, end to end. */
async function logitsAfter(dialogue, answers) {
  const all = [];
  for (const written of answers) all.push(...(await dialogue.logits(written)));
  return all;
}

const along = (tokens) => tokens.map((_, length) => tokens.slice(0, length));
const forced = (open, prompt, tokens) => within(open, prompt, (dialogue) => logitsAfter(dialogue, along(tokens)));

/** Each answer is the end of a new dialogue's suffix, so nothing is drafted or taken back. */
async function afresh(open, prompt, answers) {
  const all = [];
  for (const written of answers) {
    const longer = { ...prompt, suffix: [...prompt.suffix, ...written] };
    all.push(...(await within(open, longer, (dialogue) => dialogue.logits([]))));
  }
  return all;
}

export const miniature = (type, heads, keyHeads, size, { vocabulary, window }) =>
  describeModel({
    model_type: type,
    vocab_size: vocabulary,
    hidden_size: 32,
    intermediate_size: 32,
    num_hidden_layers: 2,
    num_attention_heads: heads,
    num_key_value_heads: keyHeads,
    head_dim: size,
    max_position_embeddings: window,
  });

/** The tests that need only a sound model. */
function behaviours(loaded) {
  const three = caseOf('tiny-llama', 'three channels');
  const everyTerm = caseOf('tiny-llama', 'every term, and a long suffix');
  const opener = (budgetTokens = AMPLE_TOKENS) => dialogues(loaded.backend, budgetTokens);
  const prefilled = (open, prompt) => within(open, prompt, (dialogue) => dialogue.counts.prefilledTokens);

  test.each([three, everyTerm])('with $name, writing on after taking back is as writing afresh', async (prompt) => {
    const open = opener();
    const answers = [[5, 6, 7, 8, 9, 10], [5, 6, 7], [5, 6, 7, 20], [5, 21, 7, 20, 22, 23, 24, 25], [], [5, 21], [26]];
    const found = await within(open, prompt, (dialogue) => logitsAfter(dialogue, answers));
    expect(largestGap(found, await afresh(open, prompt, answers))).toBeLessThan(TOLERANCE);
  });

  test.each([three, everyTerm])('with $name, drafts save steps and change no logit', async (prompt) => {
    const open = opener();
    const [source] = prompt.channels;
    // It copies, leaves its source within a draft, and copies again until there is no room for a whole draft.
    const answers = along([...source.slice(0, 4), 3, ...source.slice(5, 13)]);
    const [found, { steps }] = await within(open, prompt, async (dialogue) => [
      await logitsAfter(dialogue, answers),
      dialogue.counts,
    ]);
    expect(steps).toBeLessThan(answers.length - 3);
    expect(largestGap(found, await afresh(open, prompt, answers))).toBeLessThan(TOLERANCE);
  });

  test('a new question prefills only the channels that are new, and a new prefix all of them', async () => {
    const open = opener();
    const [a, b, c] = three.channels;
    expect(await prefilled(open, { ...three, channels: [c, a], suffix: [9] })).toBe(7 + 37 + 17);
    expect((await expectGolden(open, three)).prefilledTokens).toBe(b.length);
    expect(await prefilled(open, { ...three, prefix: [4, 5], channels: [a] })).toBe(2 + 17);
    expect((await expectGolden(open, three)).prefilledTokens).toBe(0);
  });

  test('the budget evicts the channel that was used longest ago, which is then prefilled again', async () => {
    const [a, b, c] = three.channels;
    // Room for the three, their prefix, the suffix and the answer, and not one token more.
    const open = opener(7 + 55 + 5 + 12);
    await expectGolden(open, three);
    expect(await prefilled(open, { ...three, channels: [b, a] })).toBe(0);
    expect(await prefilled(open, { ...three, channels: [someTokens(20, 331)] })).toBe(20);
    expect((await expectGolden(open, three)).prefilledTokens).toBe(c.length);
  });

  test('what one question needs is held even beyond the budget', async () => {
    const open = opener(1);
    await expectGolden(open, three);
    await expectGolden(open, everyTerm);
    expect((await expectGolden(open, three)).prefilledTokens).toBe(7 + 55);
  });

  test('a channel given twice is prefilled once, and weighs double', async () => {
    const open = opener();
    const [a, , c] = three.channels;
    const twice = { ...three, channels: [a, c, a] };
    expect(await prefilled(open, twice)).toBe(7 + 17 + 37);
    const doubled = { ...three, channels: [a, c], biases: [a.map(() => Math.LN2), c.map(() => 0)] };
    const [found, expected] = [await forced(open, twice, [5, 6, 7]), await forced(open, doubled, [5, 6, 7])];
    expect(largestGap(found, expected)).toBeLessThan(TOLERANCE);
  });

  test('a channel whose bias leaves it nothing of the softmax still gets its share', async () => {
    const open = opener();
    const prompt = (bias) => ({
      ...three,
      shares: [0.5, 0.2, 0.3],
      biases: three.channels.map((tokens, channel) => tokens.map(() => (channel === 0 ? bias : 0))),
    });
    // The exponential of the first is still a number in f32, and that of the second is zero.
    const [expected, found] = [await forced(open, prompt(-40), [5, 6]), await forced(open, prompt(-200), [5, 6])];
    expect(largestGap(found, expected)).toBeLessThan(TOLERANCE);
  });

  test('after an abort within a channel, what was finished is kept and the rest is prefilled anew', async () => {
    const open = opener();
    const golden = caseOf('tiny-llama', 'a channel longer than a chunk');
    const controller = new AbortController();
    const work = { signal: controller.signal, onProgress: (done) => done > 0.2 && controller.abort() };
    await expect(open(golden, work)).rejects.toMatchObject({ name: 'AbortError' });
    expect((await expectGolden(open, golden)).prefilledTokens).toBe(263);
  });

  test('after an abort within an answer, the next dialogue is sound', async () => {
    const open = opener();
    const controller = new AbortController();
    async function write(dialogue) {
      await dialogue.next([]);
      controller.abort();
      await dialogue.next([5]);
    }
    await expect(within(open, three, write, { signal: controller.signal })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect((await expectGolden(open, three)).prefilledTokens).toBe(0);
  });
}

/** One row of a tensor becomes NaN, which all bits set is in every float format. */
const poisoned = (tensors, name, row) => ({
  format: tensors.format,
  async read(wanted) {
    const tensor = await tensors.read(wanted);
    if (wanted !== name) return tensor;
    const part = tensor.scales.length > 0 ? 'scales' : 'data';
    const bytes = tensor[part].length / tensor.rows;
    return { ...tensor, [part]: tensor[part].slice().fill(255, row * bytes, (row + 1) * bytes) };
  },
});

/** `packedTolerance` bounds the logits' gap in q8 and q4, whose products may round their activations. */
export function causalSuite(createRuntime, packedTolerance) {
  let runtime;
  beforeAll(async () => {
    runtime = await createRuntime();
  });
  afterAll(() => runtime?.dispose());

  async function opener({ model, tensors }, on = runtime) {
    const backend = await on.causal(model, tensors);
    onTestFinished(() => backend.dispose());
    return dialogues(backend, AMPLE_TOKENS);
  }

  async function expectLikeReference(opened, prompts, tolerance) {
    const [open, reference] = [await opener(opened), await opener(opened, referenceRuntime)];
    for (const prompt of prompts) {
      const tokens = prompt.channels[0].slice(0, 7);
      const [found, expected] = [await forced(open, prompt, tokens), await forced(reference, prompt, tokens)];
      expect(largestGap(found, expected)).toBeLessThan(tolerance);
    }
  }

  describe.each(NAMES)('%s', (name) => {
    const loaded = {};
    beforeAll(async () => {
      const { model, tensors } = await openTinyCausal(name);
      const generation = JSON.parse(await (await goldenFile(`${name}/generation_config.json`)).text());
      loaded.defaults = {
        endTokens: [generation.eos_token_id].flat(),
        repetitionPenalty: generation.repetition_penalty,
      };
      loaded.backend = await runtime.causal(model, tensors);
    });
    afterAll(() => loaded.backend?.dispose());

    test.each(CASES[name])('gives what transformers gives for $name', async (golden) => {
      await expectGolden(dialogues(loaded.backend, AMPLE_TOKENS), golden, loaded.defaults);
    });
    if (name === 'tiny-llama') behaviours(loaded);
  });

  const FORMATS = { f16: Math.min(HALF_TOLERANCE, packedTolerance), q8: packedTolerance, q4: packedTolerance };
  test.each(NAMES.flatMap((name) => Object.keys(FORMATS).map((weights) => [name, weights])))(
    '%s in %s gives what the reference gives with those weights',
    async (name, weights) => {
      const prompts = ['three channels', 'every term, and a long suffix'].map((each) => caseOf(name, each));
      await expectLikeReference(await openTinyCausal(name, weights), prompts, FORMATS[weights]);
    },
  );

  // The groups and sizes of SmolLM2-1.7B, Qwen2.5-0.5B and Qwen3, which the tiny checkpoints lack.
  test.each([
    ['llama', 2, 2, 64],
    ['qwen2', 7, 1, 64],
    ['qwen3', 4, 2, 128],
  ])('a %s with %i heads over %i of size %i gives what the reference gives', async (type, heads, keyHeads, size) => {
    const model = miniature(type, heads, keyHeads, size, { vocabulary: 331, window: 512 });
    const prompts = ['biases', 'a blend'].map((each) => caseOf('tiny-llama', each));
    await expectLikeReference({ model, tensors: syntheticTensors(model, 'f32') }, prompts, TOLERANCE);
  });

  describe.each(['f32', 'q8'])('in %s', (weights) => {
    const clean = { prefix: [3, 4], channels: [[5, 6, 7]], suffix: [8], maxTokens: 2 };
    const failure = { code: 'backend-failed' };
    const first = (open, prompt) => within(open, prompt, (dialogue) => dialogue.next([]));

    test.each(['layers.0.self_attn.k_proj.weight', 'layers.1.mlp.up_proj.weight', 'lm_head.weight'])(
      'a row of %s that is not finite gives an error and no token',
      async (name) => {
        const { model, tensors } = await openTinyCausal('tiny-qwen2', weights);
        const loading = opener({ model, tensors: poisoned(tensors, name, 9) });
        await expect(loading.then((open) => first(open, clean))).rejects.toMatchObject(failure);
      },
    );

    test('a token that is not finite fails the dialogues that read it, and no other', async () => {
      const { model, tensors } = await openTinyCausal('tiny-qwen2', weights);
      const backend = await runtime.causal(model, poisoned(tensors, 'embed_tokens.weight', 9));
      onTestFinished(() => backend.dispose());
      // With no budget, each dialogue takes over the memory of the one before.
      const open = dialogues(backend, 0);
      const expected = await forced(open, clean, [10, 11]);
      for (const shares of [undefined, [1]]) {
        await expect(first(open, { ...clean, channels: [[5, 6, 7, 9]], shares })).rejects.toMatchObject(failure);
        expect(await forced(open, clean, [10, 11])).toEqual(expected);
      }
    });
  });
}
