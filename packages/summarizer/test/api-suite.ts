// What the public interface promises, in Node and through a browser's worker alike.
import { createSummarizer, LIMITS } from 'gistlens';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALONE, coded, NOTES, QUICK, TINY_BART } from './tiny.ts';

export function apiSuite() {
  const create = (options = {}) =>
    createSummarizer({ model: TINY_BART, ...ALONE, weights: 'f32', backend: 'cpu', ...options });
  let summarizer;
  let alone;
  beforeAll(async () => {
    summarizer = await create();
    alone = await summarizer.summarize(NOTES, QUICK);
  });
  afterAll(() => summarizer.dispose());
  const expectSound = async () => expect((await summarizer.summarize(NOTES, QUICK)).tokens).toEqual(alone.tokens);

  test('a stream gives progress and drafts, then text that adds up to the summary', async () => {
    const events = [];
    for await (const event of summarizer.stream([...NOTES, 'One more note.'], QUICK)) events.push(event);
    const of = (type) => events.filter((event) => event.type === type);
    const { summary } = events.at(-1);
    expect([...new Set(of('progress').map(({ stage }) => stage))]).toEqual(['read', 'encode', 'decode']);
    expect(of('draft')).toHaveLength(summary.timings.steps);
    expect(
      of('text')
        .map(({ text }) => text)
        .join(''),
    ).toBe(summary.text);
    expect(summary).toMatchObject({ backend: 'cpu', text: expect.stringMatching(/\S/) });
  });

  test('a new focus encodes nothing, and a new document only itself', async () => {
    const encoded = async (documents, focus) =>
      (await summarizer.summarize(documents, { ...QUICK, focus })).timings.encodedTokens;
    expect(await encoded(NOTES, 'hospital')).toBe(0);
    expect(await encoded([...NOTES, 'x'], 'hospital')).toBe(3);
  });

  test.each([
    [[], {}, 'input-empty'],
    [[' \n', '\u200b\0'], {}, 'input-empty'],
    ['- ', { steering: 'relattn' }, 'input-empty'],
    [
      {
        text: 'Text.',
        blocks: [
          { kind: 'code', start: 0, end: 4 },
          { kind: 'code', start: 2, end: 5 },
        ],
      },
      {},
      'input-invalid',
    ],
    [[42], {}, 'input-invalid'],
    [null, {}, 'input-invalid'],
    [Array(LIMITS.documents + 1).fill('a'), {}, 'input-too-large'],
    ['a'.repeat(LIMITS.characters + 1), {}, 'input-too-large'],
    ['Text.', { focus: 'a'.repeat(LIMITS.focusCharacters + 1) }, 'input-too-large'],
    ['Text.', { foccus: 'typo' }, 'option-invalid'],
    ['Text.', { length: 'huge' }, 'option-invalid'],
    ['Text.', { blend: 0.2 }, 'option-invalid'],
    ['Text.', { minTokens: 9, maxTokens: 8 }, 'option-invalid'],
    ['Text.', { ...QUICK, maxTokens: 9999 }, 'option-invalid'],
  ])('bad input %# is refused with its code, and the next call is sound', async (documents, options, code) => {
    await expect(summarizer.summarize(documents, options)).rejects.toMatchObject(coded(code));
    await expectSound();
  });

  test.each([null, { signal: 'stop' }])('suggest refuses the options %j', async (options) => {
    await expect(summarizer.suggest(NOTES, options)).rejects.toMatchObject(coded('option-invalid'));
  });

  test.each(['packs', 'hub'])('an address that is none, in %s, is refused', async (name) => {
    const creation = createSummarizer({ model: 't5-small', [name]: 'http://[' });
    await expect(creation).rejects.toMatchObject(coded('option-invalid'));
  });

  test.each(['read', 'encode', 'decode'])('an abort at the %s stage rejects with its reason', async (stage) => {
    const controller = new AbortController();
    const onProgress = (progress) => progress.stage === stage && controller.abort('stopped');
    const call = summarizer.summarize([`A note for the ${stage} stage.`], {
      ...QUICK,
      signal: controller.signal,
      onProgress,
    });
    await expect(call).rejects.toBe('stopped');
    await expectSound();
  });

  test('leaving a stream stops its search', async () => {
    let steps = 0;
    const options = {
      ...QUICK,
      minTokens: 250,
      maxTokens: 250,
      onProgress: ({ stage }) => (steps += Number(stage === 'decode')),
    };
    for await (const event of summarizer.stream(NOTES, options)) if (event.type === 'draft') break;
    await expectSound();
    expect(steps).toBeLessThan(249);
  });

  test('fifty calls at once, with aborts and bad input among them, each give what they give alone', async () => {
    const call = (index, signal) =>
      summarizer.summarize(index % 7 === 3 ? '' : NOTES.slice(index % 3), { ...QUICK, signal });
    const expected = [];
    for (const index of [0, 1, 2]) expected.push((await call(index)).tokens);
    const signalFor = (index) => (index % 5 === 4 ? AbortSignal.timeout(3 * index) : undefined);
    const results = await Promise.allSettled(Array.from({ length: 50 }, (_, index) => call(index, signalFor(index))));
    for (const [index, { value, reason }] of results.entries()) {
      if (index % 7 === 3) expect(reason).toMatchObject(coded('input-empty'));
      else if (index % 5 === 4 && reason) expect(reason.name).toBe('TimeoutError');
      else expect(value.tokens).toEqual(expected[index % 3]);
    }
  });

  test('disposing in mid-run rejects what is pending and what comes later, and another can be created', async () => {
    const own = await create();
    const running = own.summarize(NOTES, { ...QUICK, onProgress: ({ stage }) => stage === 'decode' && own.dispose() });
    const reasons = (await Promise.allSettled([running, own.summarize(NOTES, QUICK)])).map(({ reason }) => reason);
    expect(reasons).toMatchObject([coded('disposed'), coded('disposed')]);
    await own.dispose();
    await expect(own.suggest(NOTES)).rejects.toMatchObject(coded('disposed'));
    const next = await create();
    expect((await next.summarize(NOTES, QUICK)).tokens).toEqual(alone.tokens);
    await next.dispose();
  });

  test('loading can be aborted', async () => {
    const controller = new AbortController();
    await expect(create({ signal: controller.signal, onProgress: () => controller.abort('stopped') })).rejects.toBe(
      'stopped',
    );
  });

  test('a broken checkpoint is refused with its code', async () => {
    const model = TINY_BART.map((file) =>
      file.name === 'model.safetensors' ? new File([file.slice(0, 99_999)], file.name) : file,
    );
    await expect(create({ model })).rejects.toMatchObject(coded('checkpoint-invalid'));
  });

  test('without a model it quotes, and refuses to write', async () => {
    const quoter = await createSummarizer({ model: 'none' });
    const { sentences } = await quoter.summarize(NOTES, { style: 'quotes' });
    expect(NOTES).toContain(sentences[0].text);
    await expect(quoter.summarize(NOTES)).rejects.toMatchObject(coded('model-required'));
    await quoter.dispose();
  });
}
