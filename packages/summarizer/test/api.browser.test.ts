import { createSummarizer } from 'gistlens';
import { expect, test } from 'vitest';
import { apiSuite } from './api-suite.ts';
import { ALONE, coded, NOTES, QUICK, TINY_BART } from './tiny.ts';
import { watchWorkers } from './watched.ts';

apiSuite();

test('when the worker dies in mid-run, another finishes the call; when that dies too, the call fails clearly', async () => {
  const workers = watchWorkers();
  const summarizer = await createSummarizer({ model: TINY_BART, ...ALONE, backend: 'cpu' });
  const long = { ...QUICK, minTokens: 200, maxTokens: 200 };
  const { tokens } = await summarizer.summarize(NOTES, long);
  const killing = (most) => ({
    ...long,
    onProgress: ({ stage }) => stage === 'decode' && workers.length <= most && workers.at(-1).terminate(),
  });
  expect((await summarizer.summarize(NOTES, killing(1))).tokens).toEqual(tokens);
  expect(workers).toHaveLength(2);
  await expect(summarizer.summarize(NOTES, killing(3))).rejects.toMatchObject(coded('worker-failed'));
  expect((await summarizer.summarize(NOTES, long)).tokens).toEqual(tokens);
  await summarizer.dispose();
  expect(workers.map(({ ended }) => ended)).toEqual([true, true, true, true]);
});

test('a worker whose script is missing is an error, not a wait', async () => {
  await expect(createSummarizer({ model: 'none', workerUrl: '/missing.js' })).rejects.toMatchObject(
    coded('worker-failed'),
  );
});

test('loading can be aborted although the worker never answers', async () => {
  const workers = watchWorkers();
  const workerUrl = URL.createObjectURL(new Blob([''], { type: 'text/javascript' }));
  await expect(createSummarizer({ workerUrl, signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  expect(workers.map(({ ended }) => ended)).toEqual([true]);
});
