// Apart from the other leak tests, because a worker cannot load the module that they mock.
import { createSummarizer } from 'gistlens';
import { expect, test } from 'vitest';
import { TINY_BART } from './tiny.ts';
import { watchWorkers } from './watched.ts';

test('50 rounds of create and dispose leave no worker', async () => {
  const workers = watchWorkers();
  for (let round = 0; round < 50; round++) {
    const summarizer = await createSummarizer(round % 10 ? { model: 'none' } : { model: TINY_BART, backend: 'cpu' });
    await summarizer.summarize('A note.', { style: 'quotes' });
    await summarizer.dispose();
  }
  expect(workers.map(({ ended }) => ended)).toEqual(Array(50).fill(true));
  await expect.poll(async () => (await navigator.locks.query()).held, { timeout: 20_000 }).toEqual([]);
});
