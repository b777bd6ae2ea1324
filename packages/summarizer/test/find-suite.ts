// The finder's and the checker's machinery, on tiny random encoders, in Node and across the worker.
import { createSummarizer } from 'gistlens';
import { expect, onTestFinished, test } from 'vitest';
import { encoderFiles } from '../../engine/test/fixtures.ts';
import { coded, REPORTS, TINY_BART } from './tiny.ts';

const [FINDER, CHECKER] = await Promise.all(['tiny-bert', 'tiny-bert-nli'].map(encoderFiles));
const QUOTES = { style: 'quotes', focus: 'the river' };
/** About 3,000 words, no sentence twice. */
const LONG = Array.from(
  { length: 300 },
  (_, i) => `Boat ${i} took the ${i === 280 ? 'river' : 'canal'} to the old mill today.`,
).join(' ');

export function findSuite() {
  async function create(options = {}) {
    const summarizer = await createSummarizer({ model: 'none', finder: FINDER, backend: 'cpu', ...options });
    onTestFinished(() => summarizer.dispose());
    return summarizer;
  }

  async function reads(summarizer, documents, options = QUOTES) {
    const done = [];
    const onProgress = (progress) => progress.stage === 'find' && done.push(progress.done);
    const { timings: _, ...summary } = await summarizer.summarize(documents, { ...options, onProgress });
    return { summary, done };
  }

  test('a document is embedded once, whatever the focus and the other documents', async () => {
    const summarizer = await create();
    expect([summarizer.model, summarizer.finder === 'none', summarizer.checker]).toEqual(['none', false, 'none']);
    const { done } = await reads(summarizer, REPORTS);
    expect([done[0], done.at(-1)]).toEqual([0, 1]);
    expect((await reads(summarizer, REPORTS, { ...QUOTES, focus: 'boats' })).done).toEqual([]);
    expect((await reads(summarizer, [REPORTS[2], REPORTS[0]])).done).toEqual([]);
  });

  test('kept vectors spare another summarizer the reading, and give the same summary', async () => {
    const first = await create();
    const [vectors] = await first.index(REPORTS[0]);
    expect(await reads(await create(), { text: REPORTS[0], vectors })).toEqual(await reads(first, REPORTS[0]));
  });

  test.each([
    ['of another finder', (bytes) => bytes.with(9, bytes[9] ^ 1)],
    ['of a later version', (bytes) => bytes.with(4, 2)],
    ['damaged', (bytes) => bytes.with(40, bytes[40] ^ 1)],
    ['cut short', (bytes) => bytes.subarray(0, -5)],
    ['empty', () => new Uint8Array()],
  ])('vectors that are %s are made again', async (_, spoil) => {
    const first = await create();
    const [vectors] = await first.index(REPORTS[0]);
    const { summary, done } = await reads(await create(), { text: REPORTS[0], vectors: spoil(vectors) });
    expect([summary, done[0]]).toEqual([(await reads(first, REPORTS[0])).summary, 0]);
  });

  test('a long document is answered at once by words, and a stop keeps what was read', async () => {
    const summarizer = await create();
    let draft;
    for await (const event of summarizer.stream(LONG, QUOTES)) {
      draft ??= event.summary;
      if (event.stage === 'find' && event.done > 0.3) break;
    }
    expect(draft).toMatchObject({ text: expect.stringContaining('Boat 280'), notices: [{ code: 'finder-partial' }] });
    const { summary, done } = await reads(summarizer, LONG);
    expect(done[0] ?? 1).toBeGreaterThan(0.3);
    expect(summary.notices.map(({ code }) => code)).not.toContain('finder-partial');
  });

  test("the end of a statement that is beyond the finder's window counts", async () => {
    const summarizer = await create();
    const [a, b] = await summarizer.index(['river', 'flood'].map((end) => `The ${'boat, '.repeat(60)}${end} rose.`));
    expect(a.subarray(32)).not.toEqual(b.subarray(32));
  });

  test('a model in the wrong role is refused, and a named one that is missing fails the load', async () => {
    for (const options of [{ finder: CHECKER }, { checker: FINDER }, { finder: TINY_BART }, { model: FINDER }]) {
      await expect(create(options)).rejects.toMatchObject(coded('model-unsupported'));
    }
    await expect(create({ finder: 'nowhere' })).rejects.toMatchObject({ code: 'model-unknown', message: /The finder/ });
    await expect((await create({ finder: 'none' })).index('Some text.')).rejects.toMatchObject(coded('model-required'));
  });

  test('check leaves out marks and rules, but not a figure that opens a wrapped line', async () => {
    const summarizer = await create({ finder: 'none' });
    const text = '## Toll\r\nThe toll rose to\r\n45. Police came.\r\n\r\n---\r\n1. Roads shut\r\n2. Rain fell';
    const { sentences } = await summarizer.check(text, 'The toll rose to 12. Police came.');
    const expected = ['Toll', 'The toll rose to\r\n45.', 'Police came.', 'Roads shut', 'Rain fell'];
    expect(sentences.map((sentence) => sentence.text)).toEqual(expected);
  });

  test('check takes bullets apart, and says when it has only words to go by', async () => {
    const summarizer = await create({ finder: 'none' });
    const source = 'The fare will rise to £11. The crossing takes 35 minutes.';
    const { sentences, notices } = await summarizer.check(
      '- The fare will rise to £12\n- The crossing takes 35 minutes',
      source,
    );
    expect(
      sentences.map(({ text, sources, warnings }) => [text, sources[0].start, warnings.map(({ code }) => code)]),
    ).toEqual([
      ['The fare will rise to £12', 0, ['unsupported-number']],
      ['The crossing takes 35 minutes', 27, []],
    ]);
    expect(notices).toMatchObject([{ code: 'checker-missing' }]);
    await expect(summarizer.check(' ', source)).rejects.toMatchObject(coded('input-empty'));
    await expect(summarizer.check('a '.repeat(60_000), source)).rejects.toMatchObject(coded('input-too-large'));
  });

  test('a checker judges a sentence and a source that are both beyond its window, beside a writer', async () => {
    const summarizer = await create({ model: TINY_BART, checker: CHECKER });
    const stages = new Set();
    const onProgress = ({ stage }) => stages.add(stage);
    const { sentences, notices } = await summarizer.check(
      `The ${'ferry, '.repeat(50)}fell.`,
      `The ${'ferry, '.repeat(70)}rose.`,
      { onProgress },
    );
    expect([sentences.length, notices, stages.has('check')]).toEqual([1, [], true]);
  });
}
