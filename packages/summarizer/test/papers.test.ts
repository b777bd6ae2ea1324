// The published methods, by what each asks the model to read and by what it gives back.
import { createSummarizer } from 'gistlens';
import { afterAll, describe, expect, test } from 'vitest';
import { openModel } from '../../models/src/index.ts';
import { scoreSentences } from '../src/find/by-words.ts';
import { checkRequest } from '../src/options.ts';
import { summarizeAsPublished } from '../src/papers/index.ts';
import { selectOnline } from '../src/papers/online-selection.ts';
import { readDocuments } from '../src/text/reading.ts';
import { ALONE, NOTES, QUICK, REPORTS, TINY_BART } from './tiny.ts';

const model = (await openModel(TINY_BART, {})).text();
const { encode, decode } = model.tokenizer;
const framed = (text) => [0, ...encode(text), 2];

/** Runs a method on a model that writes "Gist 1.", "Gist 2." and so on. */
async function asked(documents, options, changes = {}) {
  const jobs = [];
  const write = async (job) => [[{ tokens: [2, ...encode(`Gist ${jobs.push(job)}.`)] }]];
  const run = {
    pause: async () => {},
    progress() {},
    draft() {},
    writer: { ...model, maxSourceTokens: 9999, write, ...changes },
  };
  const request = checkRequest(documents, options);
  const reading = await readDocuments(request.documents, run);
  const outcome = await summarizeAsPublished(request, reading, scoreSentences(reading, request.foci), run);
  return { jobs, ...outcome, codes: outcome.notices.map(({ code }) => code) };
}

test('a question opens every channel of the mean, and a concatenation once, tokenized with what follows', async () => {
  const documents = ['Rain fell.', 'Boats came.'];
  const channels = async (combine) =>
    (await asked(documents, { steering: 'question', combine, focus: 'Who came?' })).jobs[0].channels;
  expect(await channels('mean')).toEqual(documents.map((text) => framed(`Who came?<||||>${text}`)));
  expect(decode((await channels('concat'))[0])).toMatch(/^Who came\?<\|\|\|\|>Rain fell\.\s*Boats came\.$/);
});

test('the mean gives each document as it is a channel and an equal share, and blank ones none', async () => {
  const { jobs, coverage, codes } = await asked([` ${NOTES[0]}\n`, '\u200b', 'Two  spaces,\r\nkept.'], {
    ...QUICK,
    focus: ['river', 'town'],
    blend: 0.12,
  });
  expect(jobs).toMatchObject([
    {
      channels: [framed(NOTES[0]), framed('Two  spaces,\r\nkept.')],
      candidates: [{ shares: [0.5, 0.5], blend: 0.12 }],
    },
  ]);
  expect(jobs[0].aspect).toEqual(encode(' river town'));
  expect(coverage.map(({ share }) => share)).toEqual([0.5, 0, 0.5]);
  expect(codes).not.toContain('input-truncated');
});

test('the mean cuts a long document at the window, and says how much it kept', async () => {
  const { jobs, coverage, codes } = await asked(REPORTS[0], { steering: 'none', combine: 'mean' });
  expect(jobs[0].channels).toEqual([[0, ...encode(REPORTS[0]).slice(0, 254), 2]]);
  expect(coverage[0].encoded).toBe(254 / encode(REPORTS[0]).length);
  expect(codes).toEqual(['input-truncated']);
});

test('with no way of combining named, a long document becomes channels that divide its share', async () => {
  const { jobs, codes } = await asked([REPORTS[0], NOTES[1]], { steering: 'relattn' });
  const [{ channels, candidates }] = jobs;
  const pieces = channels.slice(0, -1).map((tokens) => decode(tokens).trim());
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join(' ')).toBe(REPORTS[0].replace(/\s+/g, ' '));
  expect(candidates[0].shares.slice(0, -1).reduce((a, b) => a + b)).toBeCloseTo(0.5);
  expect(codes).toEqual([]);
  expect((await asked(REPORTS, { steering: 'relattn' }, { maxSourceTokens: 300 })).codes).toEqual(['input-truncated']);
});

test('concatenation joins documents with the opening mark, and reports those that it cut', async () => {
  const { jobs, coverage, codes } = await asked(['First.', REPORTS[1], 'Last.'], {
    steering: 'none',
    combine: 'concat',
  });
  expect(jobs[0].channels).toEqual([[...[0, ...encode('First.'), 0, ...encode(REPORTS[1])].slice(0, 255), 2]]);
  expect(coverage.map(({ encoded }) => Math.ceil(encoded) + Math.floor(encoded))).toEqual([2, 1, 0]);
  expect(codes).toEqual(['input-truncated']);
});

test('hierarchical summarizes each document, and then their summaries', async () => {
  const { jobs, text } = await asked(NOTES, { steering: 'none', combine: 'hierarchical', maxTokens: 77 });
  expect(jobs.map(({ channels }) => channels)).toEqual(
    [...NOTES, 'Gist 1. Gist 2. Gist 3.'].map((each) => [framed(each)]),
  );
  expect(jobs.map(({ search }) => search.maxTokens === 77)).toEqual([false, false, false, true]);
  expect(text).toBe('Gist 4.');
});

test('segments reads every token, divides the length, and joins the results', async () => {
  const { jobs, text, codes } = await asked(REPORTS[0], { steering: 'none', combine: 'segments', maxTokens: 120 });
  expect(jobs.flatMap(({ channels }) => channels[0].slice(1, -1))).toEqual(encode(REPORTS[0]));
  expect(jobs[0].search.maxTokens).toBe(Math.floor(120 / jobs.length));
  expect(text).toBe(jobs.map((_, index) => `Gist ${index + 1}.`).join(' '));
  expect(codes).toEqual([]);
});

test('the prefix baseline puts the aspects before each document, as CTRLsum gets them under RelAttn too', async () => {
  const options = { combine: 'mean', focus: ['river', 'town'] };
  const channels = [framed(`river town => ${NOTES[0]}`)];
  expect((await asked(NOTES[0], { ...options, steering: 'prefix' })).jobs[0].channels).toEqual(channels);
  const { jobs } = await asked(NOTES[0], { ...options, steering: 'relattn' }, { expectsAspects: true });
  expect(jobs).toMatchObject([{ channels, candidates: [{ blend: 0.1 }] }]);
});

test('a bias falls on the tokens of the sentence that fits the focus', async () => {
  const { jobs } = await asked('Rain fell all day. The bridge was shut. Nobody came.', {
    steering: 'bias',
    combine: 'mean',
    focus: 'bridge',
  });
  const [{ channels, candidates }] = jobs;
  expect(decode(channels[0].filter((_, index) => candidates[0].biases[0][index] === 4)).trim()).toBe(
    'The bridge was shut.',
  );
});

describe('online selection', () => {
  test('drops duplicates, distracted and repetitive summaries, and picks the most central', () => {
    const texts = [
      'river floods the old town',
      'river floods the old town',
      'river floods the new bridge',
      'storm closes the new bridge floods',
      'cats like fish',
      'river river river floods floods',
    ];
    expect(selectOnline(texts)).toEqual(['kept', 'duplicate', 'chosen', 'kept', 'distracted', 'repetitive']);
  });

  test('gives a tie, and the lack of any survivor, to the smallest weight', () => {
    expect(selectOnline(['river floods town', 'river floods city'])).toEqual(['chosen', 'kept']);
    expect(selectOnline(['洪水', '大雨'])).toEqual(['chosen', 'distracted']);
  });

  const loading = createSummarizer({ model: TINY_BART, ...ALONE, weights: 'f32', backend: 'cpu' });
  afterAll(async () => (await loading).dispose());

  test('lists 30 candidates from one encoding, each what RelAttn gives at its weight', async () => {
    const summarizer = await loading;
    const online = await summarizer.summarize(NOTES[0], { ...QUICK, steering: 'online' });
    expect(online.candidates.map(({ blend }) => blend)).toEqual(
      Array.from({ length: 30 }, (_, index) => (index + 1) / 100),
    );
    expect(online.timings.encodedTokens).toBe(framed(NOTES[0]).length);
    expect(online.candidates.filter(({ verdict }) => verdict === 'chosen')).toMatchObject([{ text: online.text }]);
    for (const { blend, tokens } of [online.candidates[0], online.candidates[29]]) {
      expect((await summarizer.summarize(NOTES[0], { ...QUICK, blend })).tokens).toEqual(tokens);
    }
  });
});
