// Learning through the public interface, in Node and through a browser's worker alike.
import { createSummarizer, describeAdapter } from 'gistlens';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { goldenFile } from '../../engine/test/fixtures.ts';
import { COURSE, EXAMPLES, USING } from './examples.ts';
import { ALONE, coded, NOTES, REPORTS, TINY_BART } from './tiny.ts';

/** Only the last of the examples mentions their focus. */
const NO_TOWN = { code: 'focus-not-found' };

export function learningSuite() {
  const create = (options = {}) =>
    createSummarizer({ model: TINY_BART, ...ALONE, weights: 'f32', backend: 'cpu', ...options });
  let summarizer;
  let learned;
  const stages = new Set();
  const checkpoints = [];
  beforeAll(async () => {
    summarizer = await create();
    learned = await summarizer.learn(EXAMPLES, {
      ...COURSE,
      onProgress: ({ stage }) => stages.add(stage),
      onEpoch: ({ checkpoint }) => checkpoints.push(checkpoint),
    });
  }, 60_000);
  afterAll(() => summarizer.dispose());
  const summarize = (options, by = summarizer) => by.summarize(NOTES[2], { ...USING, focus: 'town', ...options });

  test('an adapter learns what the examples say, and is compared with none on those held out', async () => {
    const { adapter, epochs, bestEpoch, comparisons, scores, notices } = learned;
    expect([...stages]).toEqual(['encode', 'learn', 'compare']);
    expect(epochs[bestEpoch].validationLoss).toBeLessThan(epochs[0].validationLoss / 2);
    expect(comparisons.map(({ example }) => example)).toEqual([2, 3]);
    expect(scores.after).toBeGreaterThan(scores.before + 20);
    expect(notices).toMatchObject([NO_TOWN]);
    expect(await describeAdapter(adapter)).toMatchObject({ steering: 'relattn', examples: 2, scores });
    expect((await summarize({ adapter })).text).toBe(comparisons[0].after);
    expect((await summarize({})).text).toBe(comparisons[0].before);
  });

  test('accents saved apart from their letters, in a document, a focus or a summary, teach the same', async () => {
    const lossesIn = async (form) => {
      const [documents, focus, summary] = ['The café in Liège opened.', 'café', 'Liège'].map((t) => t.normalize(form));
      const examples = [{ documents, focus, summary }, EXAMPLES[0]];
      const { epochs } = await summarizer.learn(examples, { epochs: 1, compare: false });
      return epochs.map(({ trainingLoss, validationLoss }) => [trainingLoss, validationLoss]);
    };
    expect(await lossesIn('NFD')).toEqual(await lossesIn('NFC'));
  });

  test('learning goes on from a checkpoint as if it had never stopped, unless the examples have changed', async () => {
    const epochs = [];
    const resume = checkpoints.at(-3);
    const again = await summarizer.learn(EXAMPLES, { ...COURSE, resume, onEpoch: ({ epoch }) => epochs.push(epoch) });
    expect(epochs).toEqual([checkpoints.length - 2, checkpoints.length - 1]);
    expect(again.adapter).toEqual(learned.adapter);
    for (const file of [resume, resume.slice(0, 900)]) {
      const other = await summarizer.learn(EXAMPLES.toReversed(), {
        ...COURSE,
        epochs: 1,
        compare: false,
        resume: file,
      });
      expect(other.notices).toMatchObject([{ code: 'learning-restarted' }, NO_TOWN]);
    }
  });

  test('examples whose focus is absent, or which are not in English, are named', async () => {
    const french =
      'Le fleuve a débordé dans la vieille ville, et les habitants ont quitté leurs maisons pour une semaine.';
    const examples = [{ ...EXAMPLES[0], focus: 'volcano' }, { documents: french, summary: 'the river' }, EXAMPLES[3]];
    const { notices } = await summarizer.learn(examples, { epochs: 1, compare: false });
    expect(notices).toMatchObject([
      { code: 'focus-not-found', message: expect.stringMatching(/example 1\.$/) },
      { code: 'language-unsupported', message: expect.stringMatching(/example 2\.$/) },
    ]);
  });

  test('a run in which no epoch helps says so', async () => {
    const examples = [EXAMPLES[3], { ...EXAMPLES[3], summary: 'Nobody came.' }];
    const { bestEpoch, notices } = await summarizer.learn(examples, {
      ...COURSE,
      epochs: 1,
      rate: 100,
      compare: false,
    });
    expect([bestEpoch, notices]).toMatchObject([0, [{ code: 'nothing-learned' }]]);
  });

  test('an adapter learned without a focus leaves the focus its effect', async () => {
    const unfocused = EXAMPLES.map(({ focus: _, ...rest }) => rest);
    const { adapter } = await summarizer.learn(unfocused, { ...USING, epochs: 1, rate: 1e-6, compare: false });
    const tokens = async (options) =>
      (await summarizer.summarize(REPORTS[0], { ...USING, strength: 1, focus: 'hospital', ...options })).tokens;
    const biased = await tokens({ steering: 'bias' });
    expect(biased).not.toEqual(await tokens({ steering: 'none' }));
    expect(await tokens({ adapter })).toEqual(biased);
  });

  test('learning stops when told, and the model is as it was', async () => {
    const stop = new AbortController();
    const stopped = summarizer.learn(EXAMPLES, { ...COURSE, signal: stop.signal, onEpoch: () => stop.abort() });
    await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
    expect((await summarize({})).text).toBe(learned.comparisons[0].before);
  });

  test('an adapter that does worse than none says so, when learned and when used', async () => {
    // What the model writes by itself validates, and something else trains.
    const [documents, focus] = [REPORTS[0], 'town'];
    const examples = [
      EXAMPLES[0],
      { documents, focus, summary: (await summarizer.summarize(documents, { focus })).text },
    ];
    const { adapter, notices } = await summarizer.learn(examples, { epochs: 1 });
    expect(notices).toMatchObject([NO_TOWN, { code: 'adapter-worse' }]);
    expect((await summarize({ adapter })).notices).toContainEqual(notices[1]);
  });

  test('an adapter fits its model in any weight format and under the default method, and no other model', async () => {
    const { adapter } = learned;
    const packed = await create({ weights: 'q8' });
    const summary = await packed.summarize(REPORTS[0], { focus: 'town', adapter: new Blob([adapter]) });
    // The default method drops the tiny model's nonsense, but keeps to the examples' length.
    expect(summary.sentences).toHaveLength(1);
    expect((await packed.summarize(REPORTS[0], { focus: 'town' })).sentences).toHaveLength(2);
    await packed.dispose();

    const weights = new Uint8Array(await (await goldenFile('tiny-bart/model.safetensors')).arrayBuffer());
    const start = 8 + new DataView(weights.buffer).getUint32(0, true);
    const header = JSON.parse(new TextDecoder().decode(weights.subarray(8, start)));
    weights[start + header['model.decoder.layers.0.fc1.bias'].data_offsets[0]] ^= 1;
    const model = TINY_BART.map((file) => (file.name === 'model.safetensors' ? new File([weights], file.name) : file));
    const tuned = await create({ model });
    await expect(summarize({ adapter }, tuned)).rejects.toMatchObject(coded('adapter-mismatch'));
    await tuned.dispose();
  });

  test('a damaged file, another kind of file and a later version are each refused', async () => {
    const { adapter } = learned;
    const version = new TextDecoder('latin1').decode(adapter).indexOf('"version":"1"') + 11;
    const cases = [
      [adapter.slice(0, -4), 'adapter-invalid'],
      [adapter.with(-1, adapter.at(-1) ^ 1), 'adapter-invalid'],
      [new Uint8Array(), 'adapter-invalid'],
      [checkpoints[0], 'adapter-invalid'],
      [adapter.with(version, '2'.charCodeAt(0)), 'format-unsupported'],
      ['a.adapter', 'option-invalid'],
    ];
    for (const [file, code] of cases) await expect(summarize({ adapter: file })).rejects.toMatchObject(coded(code));
    await expect(summarize({ adapter, steering: 'prefix' })).rejects.toMatchObject(coded('option-invalid'));
  });

  test('with questions, each example gains unrelated documents, and the shares learn to pass over them', async () => {
    const topics = ['river', 'hospital', 'bridge', 'school', 'insurance', 'council'];
    const using = { ...USING, steering: 'question' };
    // The tiny model copies nothing, so a document helps it only towards what it would write from that one alone.
    const examples = [];
    for (const focus of topics) {
      const documents = `The ${focus} is closed.`;
      examples.push({ documents, focus, summary: (await summarizer.summarize(documents, { ...using, focus })).text });
    }
    const { adapter } = await summarizer.learn(examples, { ...using, epochs: 2, learnShares: true, compare: false });
    const documents = examples.slice(0, 3).map((example) => example.documents);
    const { coverage } = await summarizer.summarize(documents, { ...using, focus: 'hospital', adapter });
    const [first, own, last] = coverage.map(({ share }) => share);
    expect(first + own + last).toBeCloseTo(1, 5);
    expect(first).toBeCloseTo(last, 6);
    // Each starts with a third.
    expect(own).toBeGreaterThan(first + last);
    await expect(summarizer.learn(examples.slice(2), using)).rejects.toThrow(/each need 3 on different documents/);
  });

  test('PPLM changes what is written, by its mix, and only with a focus', async () => {
    const tokens = async (options) => (await summarize(options)).tokens;
    const plain = await tokens({ steering: 'none' });
    expect(await tokens({ steering: 'pplm', stepSize: 0.5, mix: 0.95 })).not.toEqual(plain);
    expect(await tokens({ steering: 'pplm', stepSize: 0.5, mix: 0 })).toEqual(plain);
    expect(await tokens({ steering: 'pplm', stepSize: 0.5, focus: [] })).toEqual(plain);
  });

  test.each([
    [EXAMPLES.slice(0, 1), {}, 'input-invalid', /two examples/],
    [[EXAMPLES[0], { documents: 'Text.', summary: ' ' }], {}, 'input-invalid', /^Example 2: .*summary/],
    [[{ documents: '', summary: 'Text.' }, EXAMPLES[0]], {}, 'input-empty', /^Example 1/],
    [[EXAMPLES[0], { documents: 'Text.', summary: 'word '.repeat(400) }], {}, 'input-too-large', /^Example 2/],
    [Array(1001).fill(EXAMPLES[0]), {}, 'input-too-large', /examples/],
    [EXAMPLES, { validation: 4 }, 'option-invalid', /none of the 4/],
    [EXAMPLES, { steering: 'online' }, 'option-invalid', /online/],
    [EXAMPLES, { style: 'quotes' }, 'option-invalid', /quotes/],
    [EXAMPLES.map(({ focus: _, ...rest }) => rest), { rank: 0 }, 'option-invalid', /no example has a focus/],
    [EXAMPLES, { epoch: 3 }, 'option-invalid', /epoch/],
  ])('bad examples or options, case %#, are refused', async (examples, options, code, message) => {
    const refusal = summarizer.learn(examples, options);
    await expect(refusal).rejects.toMatchObject({ ...coded(code), message: expect.stringMatching(message) });
  });
}
