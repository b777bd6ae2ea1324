import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Buffers } from '../src/backends/webgpu/buffers.ts';
import { Device } from '../src/backends/webgpu/device.ts';
import { compiler } from '../src/backends/webgpu/pipelines.ts';
import { Program } from '../src/backends/webgpu/program.ts';
import { beamSearch, describeModel, forceTokens } from '../src/index.ts';
import { syntheticTensors } from '../src/weights/synthetic.ts';
import { createGpuBackend } from './alone.ts';
import { largestGap, openTiny, someTokens } from './fixtures.ts';
import { backendSuite, expectLikeReference } from './suite.ts';

async function create(model, tensors, options = {}) {
  const backend = await createGpuBackend(model, tensors, { gpu: navigator.gpu, ...options });
  expect(backend.fallback).toBeUndefined();
  return backend;
}

async function forTest(model, tensors, options) {
  const backend = await create(model, tensors, options);
  onTestFinished(() => backend.dispose());
  return backend;
}

backendSuite(create);

// Keys and values in f16 move these log-probabilities by about 1e-3.
test.each([
  [16, 10, 'f32', 1e-4],
  [32, 3, 'f16', 1e-2],
  [64, 9, 'q8', 1e-2],
  [128, 1, 'q4', 1e-2],
])(
  'attention with heads of %i (%i of them) in %s agrees with the reference on awkward lengths',
  async (size, heads, format, tolerance) => {
    const config = {
      model_type: 't5',
      vocab_size: 53,
      d_model: 32,
      d_kv: size,
      d_ff: 32,
      num_heads: heads,
      num_layers: 1,
    };
    const model = describeModel({ ...config, relative_attention_max_distance: 20 });
    const tensors = syntheticTensors(model, format);
    // 1, a prime, and one over a tile and a chunk; and one step more than a tile of the cache.
    await expectLikeReference(await forTest(model, tensors), tensors, [1, 13, 65, 129], tolerance, size / 2 + 2);
  },
);

test('weights and channels beyond one binding are split, and give the same', async () => {
  const { model, tensors } = await openTiny('tiny-bart');
  // Room for 80 tokens' keys and values, and for 160 of the vocabulary's 307 rows.
  await expectLikeReference(await forTest(model, tensors, { bindingBytes: 40_960 }), tensors, [70, 5, 67, 80, 2], 1e-4);
});

test('channels keep their keys and values as others come and go', async () => {
  const { model, tensors } = await openTiny('tiny-t5');
  const backend = await forTest(model, tensors);
  const idle = backend.counters.liveBytes;
  const score = async (channel) =>
    (await forceTokens(backend, { channels: [channel], candidates: [{}] }, [0, 7, 9]))[0].logProbs;
  const [first, second] = await backend.encode([someTokens(30, 307), someTokens(11, 307)]);
  const before = await score(second);
  backend.release(first);
  const [third] = await backend.encode([someTokens(5, 307)]);
  expect(largestGap(await score(second), before)).toBe(0);
  expect(backend.counters.liveBytes - idle).toBe(16 * backend.bytesPerToken);
  [second, third].forEach(backend.release);
  expect(backend.counters.liveBytes).toBe(idle);
});

test.each(['tiny-bart', 'tiny-flan-t5'])(
  'a step of %s has 9 dispatches a layer, reads each weight once, and creates nothing',
  async (name) => {
    const { model, tensors, search } = await openTiny(name);
    const backend = await forTest(model, tensors);
    const steering = {
      channels: await backend.encode([someTokens(70, 307), [4, 2]]),
      aspect: [9],
      candidates: [{ blend: 0.1 }],
    };
    const seen = [];
    const onStep = () => seen.push({ ...backend.counters });
    await beamSearch(backend, steering, { ...search, beams: 4, minTokens: 13, maxTokens: 13 }, { onStep });
    // The first step's results came with eight steps sent. The other four went out in one submit.
    const rest = Object.fromEntries(Object.entries(seen[4]).map(([name, value]) => [name, value - seen[0][name]]));
    const weightBytes = model.step.ops.reduce(
      (sum, op) => sum + (op.kind === 'linear' ? 4 * op.weight.rows * op.weight.columns : 0),
      0,
    );
    // Outside the layers: the embedding, a norm at each end, the head, the two halves of top-k, and the choice of beams.
    expect(rest).toMatchObject({
      submits: 1,
      readBacks: 1,
      pipelines: 0,
      bindGroups: 0,
      buffers: 0,
      dispatches: 4 * (2 * 9 + 7),
      readBackBytes: 4 * 4 * 11 * 8,
      weightBytesRead: 4 * weightBytes,
    });
  },
);

describe('running ahead of the host', () => {
  const LONG = { beams: 4, minTokens: 30, maxTokens: 30, noRepeatNgram: 2, earlyStopping: true };
  let backend;
  let defaults;
  let channels;
  beforeAll(async () => {
    const { model, tensors, search } = await openTiny('tiny-bart');
    [backend, defaults] = [await create(model, tensors), search];
    channels = await backend.encode([someTokens(20, 307), someTokens(9, 307)]);
  });
  afterAll(() => backend?.dispose());

  /** The steps that were wasted, and the result, which must be that of a search that always waits for the host. */
  async function searched(search, constraints = {}, candidates = [{}]) {
    async function run(on) {
      const kernels = [];
      let steps = 0;
      backend.resident.device.onDispatch = ({ pipeline }) => kernels.push(pipeline.kernel.name);
      const hooks = { constraints, onStep: () => steps++ };
      const found = await beamSearch(on, { channels, candidates }, { ...defaults, ...LONG, ...search }, hooks);
      return { found, wasted: kernels.filter((name) => name === 'topMerge').length - steps };
    }
    const ahead = await run(backend);
    const waiting = await run({ ...backend, open: (plan) => backend.open({ ...plan, lookahead: undefined }) });
    // Another number of rows may take another product, which sums in another order.
    const near = ({ tokens, score }) => ({ tokens, score: expect.closeTo(score, 5) });
    expect(waiting).toEqual({ found: ahead.found.map((beams) => beams.map(near)), wasted: 0 });
    return ahead;
  }

  test.each([
    { beams: 1, noRepeatNgram: 1 },
    { beams: 4, noRepeatNgram: 3, forcedFirstToken: 0 },
    { beams: 16, noRepeatNgram: 0, minTokens: 9, maxTokens: 9 },
  ])('guesses every step of the search %o', async (search) => {
    expect((await searched(search)).wasted).toBe(0);
  });

  test('has more work queued whenever the host waits, but for the last time', async () => {
    const { device } = backend.resident;
    const { submits } = device.counters;
    const read = device.read.bind(device);
    const queued = [];
    const spy = vi.spyOn(device, 'read').mockImplementation((...args) => {
      queued.push(device.counters.submits - submits - queued.length - 1);
      return read(...args);
    });
    onTestFinished(() => spy.mockRestore());
    await beamSearch(backend, { channels, candidates: [{}] }, { ...defaults, ...LONG, maxTokens: 21 });
    expect(queued).toEqual([1, 1, 1, 1, 0]);
  });

  test('takes a step again when a ban or a forced token was not foreseen', async () => {
    const [[{ tokens }]] = (await searched({})).found;
    const banned = (sofar) => (sofar.length % 11 === 3 ? tokens : []);
    const forced = (sofar) => (sofar.length === 20 ? 77 : undefined);
    const { found, wasted } = await searched({}, { banned, forced });
    expect(found[0][0].tokens[20]).toBe(77);
    expect(wasted).toBeGreaterThan(0);
  });

  test('keeps the steps that it has taken for the other candidates when one finishes', async () => {
    const forced = (tokens, candidate) =>
      candidate < 2 && tokens.length === 3 + 11 * candidate ? defaults.endToken : undefined;
    const candidates = [{ shares: [1, 0] }, {}, { shares: [0.2, 0.8] }];
    expect((await searched({ beams: 2 }, { forced }, candidates)).wasted).toBe(0);
  });
});

test('work is submitted in parts that keep to a budget, and a costlier dispatch goes alone', async () => {
  const device = await Device.open(navigator.gpu);
  onTestFinished(() => device.raw.destroy());
  const program = new Program(new Buffers(device));
  const pipeline = await compiler(device)({
    name: 'idle',
    code: '@compute @workgroup_size(1) fn main() {}',
    bindings: '',
  });
  for (const flops of [4, 6, 1, 30, 5, 5, 0, 2]) program.add(pipeline, [0], [], () => ({ workgroups: [1], flops }));
  const sent = await device.checked(() =>
    Array.from(program.submitInParts({ rows: 1, position: 0 }, 10), () => device.counters.dispatches),
  );
  expect(sent).toEqual([2, 3, 4, 7, 8]);
});
