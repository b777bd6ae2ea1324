// The library with an instruction model. What the tiny Llama writes is nonsense, so the default method quotes.
import { readFileSync } from 'node:fs';
import { createSummarizer, describeAdapter } from 'gistlens';
import { afterAll, describe, expect, test } from 'vitest';
import { FLOOD } from './text/support.ts';
import { ALONE, coded, NOTES, TINY_BART } from './tiny.ts';

const summarizer = await createSummarizer({ model: 'fixtures/golden/tiny-llama', backend: 'cpu', ...ALONE });
afterAll(() => summarizer.dispose());
const flood = FLOOD.join(' ');

test('sentences stream before the writing ends, and add up to the summary', async () => {
  expect(summarizer.followsInstructions).toBe(true);
  const events = [];
  for await (const event of summarizer.stream(flood, { focus: ['hospital', 'volunteers'] })) events.push(event);
  const { summary } = events.at(-1);
  const texts = events.filter(({ type }) => type === 'text');
  expect(texts.map(({ text }) => text.trim())).toEqual(summary.sentences.map(({ text }) => text));
  expect(texts.map(({ text }) => text).join('')).toBe(summary.text);
  expect(events.indexOf(texts[0])).toBeLessThan(
    events.findLastIndex(({ stage, done }) => stage === 'decode' && done < 1),
  );
  expect(summary.notices.map(({ code }) => code)).toEqual(['model-unused']);
});

test('a second question on the same passages prefills none of them', async () => {
  const encoded = async (focus) =>
    (await summarizer.summarize(flood, { focus, length: 'short' })).timings.encodedTokens;
  expect([(await encoded('Marlow')) > 0, await encoded('Aldine')]).toEqual([true, 0]);
});

describe('the published methods', () => {
  const tokensOf = async (options) =>
    (await summarizer.summarize(NOTES, { focus: 'river', minTokens: 12, maxTokens: 12, ...options })).tokens;

  test('each change what is written, and RelAttn with no weight does not', async () => {
    const mean = await tokensOf({ combine: 'mean', steering: 'none' });
    expect(mean).toHaveLength(10);
    expect(await tokensOf({ combine: 'mean', steering: 'relattn', blend: 0 })).toEqual(mean);
    expect(await tokensOf({ combine: 'mean', steering: 'relattn', blend: 0.9 })).not.toEqual(mean);
    expect(await tokensOf({ combine: 'concat', steering: 'none' })).not.toEqual(mean);
  });

  test.for([{ steering: 'pplm' }, { beams: 4 }, { earlyStopping: false }])(
    '%j is refused, naming BART',
    async (options) => {
      await expect(tokensOf(options)).rejects.toMatchObject({
        ...coded('option-invalid'),
        message: expect.stringContaining('BART'),
      });
    },
  );
});

describe('teaching', () => {
  const examples = [3, 6, 9, 8].map((at) => ({
    documents: flood,
    focus: FLOOD[at].split(' ')[1],
    summary: `Bottom line: ${FLOOD[at]}`,
  }));

  test('gives the examples’ label to every summary, and says that the file holds their text', async () => {
    const { adapter, notices, comparisons, epochs } = await summarizer.learn(examples);
    expect([epochs, notices[0].code]).toEqual([[], 'adapter-holds-text']);
    expect(
      comparisons.map(({ before, after }) => [before, after].map((text) => text.startsWith('Bottom line: '))),
    ).toEqual([
      [false, true],
      [false, true],
    ]);
    expect(new TextDecoder().decode(adapter)).toContain(FLOOD[3]);
    expect(await describeAdapter(adapter)).toMatchObject({ steering: 'auto', examples: 2, holdsText: true });
  });

  test('a file of version 1 opens, for its own model and method only', async () => {
    const adapter = readFileSync(new URL('fixtures/v1.teaching', import.meta.url));
    expect((await summarizer.summarize(flood, { focus: 'pumps', adapter })).text).toMatch(/^Bottom line: The pumps/);
    await expect(summarizer.summarize(flood, { adapter, combine: 'mean' })).rejects.toMatchObject(
      coded('option-invalid'),
    );
    const bart = await createSummarizer({ model: TINY_BART, backend: 'cpu', ...ALONE });
    await expect(bart.summarize(flood, { adapter }).finally(bart.dispose)).rejects.toMatchObject(
      coded('adapter-mismatch'),
    );
  });

  test('an encoder-decoder’s adapter is refused, naming its model', async () => {
    const adapter = readFileSync('apps/cli/test/fixtures/v1.adapter');
    await expect(summarizer.summarize(flood, { adapter })).rejects.toMatchObject(coded('adapter-mismatch'));
  });
});
