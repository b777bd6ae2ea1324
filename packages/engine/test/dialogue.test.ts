// What a dialogue decides by itself, over a backend with fixed logits. causal-suite.ts has it with real ones.
import { expect, test } from 'vitest';
import { dialogues } from '../src/decoding/dialogue.ts';
import { PREFILL_ROWS, STEP_ROWS } from '../src/seam/causal.ts';
import { someTokens } from './fixtures.ts';

function scripted(logits = [0, 0, 0, 0]) {
  const calls = { prefills: [], steps: [], positions: [] };
  const backend = {
    model: { vocabulary: logits.length, window: 1000 },
    open: async ({ capacity, position }) => ({
      async prefill(tokens, at, { onProgress }) {
        calls.prefills.push({ at, tokens });
        onProgress(1);
      },
      async step(tokens) {
        calls.steps.push(tokens);
        calls.positions.push(position);
        return Float32Array.from(tokens.flatMap(() => logits));
      },
      keep: async () => ({ length: capacity }),
      dispose() {},
    }),
  };
  return { open: dialogues(backend, 10_000), ...calls };
}

const PROMPT = { prefix: [], channels: [], suffix: [0], maxTokens: 8 };

test('the window limits the longest channel, and not their sum', async () => {
  const { open } = scripted();
  const channels = [0, 1, 2].map((seed) => someTokens(989, 99, seed));
  await open({ ...PROMPT, prefix: [1, 2], channels });
  await expect(open({ ...PROMPT, prefix: [1, 2, 3], channels })).rejects.toMatchObject({
    code: 'input-too-large',
    message: expect.stringMatching(/1001 positions.*1000/),
  });
});

test.each([
  [false, 100, 102],
  [true, 100, 302],
  [true, 400, 991],
])('with isSpaced %s, the suffix after three channels of %i begins at %i', async (isSpaced, length, position) => {
  const { open, positions } = scripted();
  const channels = [0, 1, 2].map((seed) => someTokens(length, 99, seed));
  await (await open({ ...PROMPT, prefix: [1, 2], channels, isSpaced })).next([]);
  expect(positions).toEqual([position]);
});

test('no more can be written than the dialogue was opened for', async () => {
  const dialogue = await scripted().open({ ...PROMPT, maxTokens: 2 });
  await dialogue.next([1, 1]);
  await expect(dialogue.next([1, 1, 1])).rejects.toThrow(RangeError);
});

test('a token that costs too much gives way to the next best, for that call only', async () => {
  const dialogue = await scripted([1, 4, 2, 3]).open(PROMPT);
  expect([await dialogue.next([], (token) => ([1, 3].includes(token) ? 100 : 0)), await dialogue.next([])]).toEqual([
    2, 1,
  ]);
});

test.each([
  ['above', [9, 8, 7, 6, 5, 1]],
  ['below', [-5, -6, -7, -8, -9, -20]],
])('the penalty lowers logits %s zero, once, for every token of the prompt and the answer', async (_, logits) => {
  const prompt = { prefix: [0], channels: [[1]], suffix: [2], maxTokens: 8, repetitionPenalty: 2 };
  const dialogue = await scripted(logits).open(prompt);
  expect([await dialogue.next([]), await dialogue.next([3]), await dialogue.next([0, 0, 3, 4])]).toEqual([3, 4, 0]);
  expect([...(await dialogue.logits([3]))]).toEqual(logits);
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY])(
  'a logit of %f is an error, even for a token that costs too much',
  async (value) => {
    const dialogue = await scripted([1, 2, value]).open(PROMPT);
    await expect(dialogue.next([], (token) => (token === 2 ? 100 : 0))).rejects.toMatchObject({
      code: 'backend-failed',
    });
  },
);

test('a long channel is prefilled in even chunks, and progress rises to 1 over what is new', async () => {
  const { open, prefills } = scripted();
  const long = someTokens(2 * PREFILL_ROWS + 1, 99);
  await open({ ...PROMPT, channels: [[1, 2]] });
  const reports = [];
  await open(
    { ...PROMPT, channels: [[1, 2], long, someTokens(171, 99)] },
    { onProgress: (done) => reports.push(done) },
  );
  expect(prefills.slice(1, 4)).toEqual([0, 171, 342].map((at) => ({ at, tokens: long.slice(at, at + 171) })));
  expect(reports.map((done) => Math.round(100 * done))).toEqual([25, 50, 75, 100]);
});

test('a draft follows the longest match, is shorter after a match of one token, and goes only as far as there is room', async () => {
  const { open, steps } = scripted();
  const channels = [
    [2, 3, 10, 11, 12, 13],
    [1, 2, 3, 20, 21, 22, 23],
  ];
  const dialogue = await open({ ...PROMPT, channels });
  for (const written of [[7], [3], [9, 2, 3], [1, 2, 3], [9, 9, 9, 9, 9, 2, 3]]) await dialogue.logits(written);
  expect(steps).toEqual([[7], [3, 10, 11], [3, 10, 11, 12], [3, 20, 21, 22], [3, 10]]);
  expect(steps[2]).toHaveLength(STEP_ROWS);
});
