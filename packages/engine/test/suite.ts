// What every backend must do. `create(model, tensors)` makes the one under test.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { beamSearch, forceTokens } from '../src/index.ts';
import { randomFloats } from '../src/weights/synthetic.ts';
import { createReferenceBackend } from './alone.ts';
import { goldenCases, largestGap, openTiny, searchOf, someTokens, TINY } from './fixtures.ts';

/** f32 sums in another order differ by about 1e-5; a wrong term differs by far more than this. */
const LOG_PROB_TOLERANCE = 1e-3;

const encoded = new WeakMap();

/** Cases share channels, and a backend encodes each once. */
async function steeringOf(backend, { channels, aspect, shares, biases, blend }) {
  const known = encoded.get(backend) ?? new Map();
  encoded.set(backend, known);
  const missing = channels.filter((tokens) => !known.has(tokens.join()));
  for (const channel of await backend.encode(missing)) known.set(channel.tokens.join(), channel);
  return {
    channels: channels.map((tokens) => known.get(tokens.join())),
    aspect,
    candidates: [{ shares, biases, blend }],
  };
}

async function expectGolden(backend, defaults, golden) {
  const { expected } = golden;
  const steering = await steeringOf(backend, golden);
  const [[best]] = await beamSearch(backend, steering, searchOf(defaults, golden.search));
  expect(best.tokens, golden.name).toEqual(expected.tokens);
  const [forced] = await forceTokens(backend, steering, expected.tokens);
  expect(largestGap(forced.logProbs, expected.logProbs), golden.name).toBeLessThan(LOG_PROB_TOLERANCE);
  expect(forced.best, golden.name).toEqual(expected.best);
  for (const [channel, relevance] of expected.relevance.entries()) {
    expect(largestGap(await backend.relevance(golden.channels[channel], golden.aspect), relevance)).toBeLessThan(1e-3);
  }
}

/** `open(weights, context)` opens the real checkpoint `name`. */
export function realModelSuite(name, open, create) {
  async function load(weights, context) {
    const opened = await open(weights, context);
    const backend = await create(opened.model, opened.tensors);
    await opened.close();
    onTestFinished(() => backend.dispose());
    return { backend, defaults: opened.search, cases: await goldenCases(name) };
  }

  test(`${name} in f32 gives the expected tokens and log-probabilities`, async (context) => {
    const { backend, defaults, cases } = await load('f32', context);
    expect(cases).toHaveLength(4);
    for (const golden of cases) await expectGolden(backend, defaults, golden);
  });

  // Nonsense agrees at almost no step. The large model's other formats are measured by the evaluation.
  const least = name === 't5-small' ? { f16: 97, q8: 97, q4: 80 } : { q8: 97 };
  test.for(Object.entries(least))(
    `${name} in %s picks the reference's best token at %i percent of steps`,
    async ([format, percent], context) => {
      const { backend, cases } = await load(format, context);
      const agreed = [];
      for (const golden of cases) {
        const [{ best }] = await forceTokens(backend, await steeringOf(backend, golden), golden.expected.tokens);
        agreed.push(...best.map((token, step) => token === golden.expected.best[step]));
      }
      console.log(`${name} in ${format}: ${agreed.filter(Boolean).length} of ${agreed.length} steps`);
      expect(agreed.filter(Boolean).length / agreed.length).toBeGreaterThanOrEqual(percent / 100);
    },
  );
}

function properties(loaded) {
  const output = someTokens(6, 307);
  const score = async (steering) =>
    (await forceTokens(loaded.backend, steering, output)).flatMap((each) => each.logProbs);
  const encode = (...lengths) => loaded.backend.encode(lengths.map((length) => someTokens(length, 307)));
  const aspect = [5, 99];

  test('one channel with no blend is the plain model, whatever the aspect', async () => {
    const channels = await encode(33);
    const plain = await score({ channels, candidates: [{}] });
    const biases = [new Float32Array(33).fill(3)];
    expect(
      largestGap(await score({ channels, aspect, candidates: [{ blend: 0, shares: [1], biases }] }), plain),
    ).toBeLessThan(1e-4);
    expect(largestGap(await score({ channels, aspect, candidates: [{ blend: 0.3 }] }), plain)).toBeGreaterThan(1e-2);
  });

  test('the order of channels does not matter', async () => {
    const [a, b, c] = await encode(65, 1, 17);
    const one = await score({ channels: [a, b, c], aspect, candidates: [{ blend: 0.2, shares: [0.5, 0.2, 0.3] }] });
    const other = await score({ channels: [c, a, b], aspect, candidates: [{ blend: 0.2, shares: [0.3, 0.5, 0.2] }] });
    expect(largestGap(one, other)).toBeLessThan(1e-4);
  });

  test('n copies of a document equal one', async () => {
    const copies = await encode(41, 41, 41);
    const rest = { aspect, candidates: [{ blend: 0.2 }] };
    const one = await score({ channels: [copies[0]], ...rest });
    expect(largestGap(await score({ channels: [...copies, copies[0]], ...rest }), one)).toBeLessThan(1e-4);
  });

  test('a candidate gives the same alone as in a batch, or in several, as others finish', async () => {
    const { backend, search: defaults } = loaded;
    const channels = await encode(20, 70);
    const candidates = [{ blend: 0.3 }, { shares: [1, 0] }, { shares: [0.1, 0.9], blend: 0.05 }, { shares: [0, 1] }];
    const search = { ...defaults, beams: 3, minTokens: 0, maxTokens: 12, noRepeatNgram: 2, earlyStopping: true };
    const run = async (on, indices) => {
      const forced = (tokens, candidate) =>
        tokens.length === 4 + 3 * indices[candidate] ? search.endToken : undefined;
      const steering = { channels, aspect, candidates: indices.map((index) => candidates[index]) };
      return (await beamSearch(on, steering, search, { constraints: { forced } })).map(([best]) => best.tokens);
    };
    const alone = [];
    for (const index of candidates.keys()) alone.push(...(await run(backend, [index])));
    expect(await run(backend, [0, 1, 2, 3])).toEqual(alone);
    expect(await run({ ...backend, maxRows: () => 6 }, [0, 1, 2, 3])).toEqual(alone);
  });

  test('suppressed and banned tokens are never written', async () => {
    const steering = { channels: await encode(9), candidates: [{}] };
    const search = { ...loaded.search, beams: 2, minTokens: 8, maxTokens: 9, noRepeatNgram: 0 };
    const written = async (constraints) =>
      (await beamSearch(loaded.backend, steering, search, { constraints }))[0][0].tokens.slice(2, -1);
    const suppressed = await written({});
    const banned = await written({ suppressed });
    const rest = await written({ suppressed, banned: () => banned });
    expect(rest).toHaveLength(6);
    expect(banned.filter((token) => suppressed.includes(token))).toEqual([]);
    expect(rest.filter((token) => [...suppressed, ...banned].includes(token))).toEqual([]);
  });
}

export function backendSuite(create) {
  describe.each(TINY)('%s', (name) => {
    const loaded = {};
    beforeAll(async () => {
      const opened = await openTiny(name);
      Object.assign(loaded, opened, {
        backend: await create(opened.model, opened.tensors),
        cases: await goldenCases(name),
      });
    });
    afterAll(() => loaded.backend?.dispose());

    test.each([0, 1, 2, 3, 4, 5, 6])('case %i gives the expected tokens and log-probabilities', (index) =>
      expectGolden(loaded.backend, loaded.search, loaded.cases[index]),
    );
    if (name === 'tiny-bart' || name === 'tiny-flan-t5') properties(loaded);
  });
}

function someLearned({ heads, encode }, lists, rank) {
  const inner = heads.count * heads.size;
  const lowRank = (seed) => ({
    down: randomFloats(rank * inner, seed, 0.2),
    up: randomFloats(rank * inner, seed + 1, 0.2),
  });
  const positive = (length, seed) => randomFloats(length, seed).map(Math.abs);
  return {
    relevance: lists.map(({ length }, seed) => positive(length, seed).map((value) => (2 * value) / length)),
    layers: encode.outputs.map((_, layer) => ({
      blends: positive(heads.count, layer),
      biasScales: positive(heads.count, 9 + layer).map((value) => 0.1 + 2 * value),
      updates: rank > 0 ? { queries: lowRank(4 * layer), results: lowRank(4 * layer + 2) } : undefined,
    })),
  };
}

/** Holds a backend to the reference on the same weights, with every term of the formula in play. */
export async function expectLikeReference(backend, tensors, lengths, tolerance, steps = 4) {
  const { model } = backend;
  const lists = lengths.map((length, seed) => someTokens(length, model.vocabulary, seed));
  const biases = lists.map((tokens) => tokens.map((token) => token % 3));
  const total = lengths.reduce((a, b) => a + b);
  const candidates = [{}, { blend: 0.25, biases }, { shares: lengths.map((length) => length / total), blend: 1 }];
  async function run(on) {
    const channels = await on.encode(lists);
    const found = [];
    for (const learned of [undefined, someLearned(model, lists, 3), someLearned(model, lists, 0)]) {
      const results = await forceTokens(
        on,
        { channels, candidates, aspect: [3, 1, 4], learned },
        someTokens(steps, model.vocabulary),
      );
      found.push(...results.flatMap(({ logProbs }) => logProbs));
    }
    return found;
  }
  expect(largestGap(await run(backend), await run(await createReferenceBackend(model, tensors)))).toBeLessThan(
    tolerance,
  );
}
