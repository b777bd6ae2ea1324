import { readFileSync } from 'node:fs';
import { createSummarizer } from 'gistlens';
import { expect, test, vi } from 'vitest';
import { startHub } from '../../models/test/fake-hub.ts';
import { golden, scratch } from '../../models/test/support.ts';
import { findSuite } from './find-suite.ts';
import { REPORTS } from './tiny.ts';

findSuite();

test('where the default finder cannot be had, words are matched and the reader is told', async ({ onTestFinished }) => {
  vi.stubEnv('GISTLENS_CACHE', scratch());
  onTestFinished(() => vi.unstubAllEnvs());
  const summarizer = await createSummarizer({ model: 'none', finder: 'auto', hub: (await startHub({})).url });
  const codes = async (focus) =>
    (await summarizer.summarize(REPORTS, { style: 'quotes', focus })).notices.map(({ code }) => code);
  expect([summarizer.finder, await codes('insurance'), await codes([])]).toEqual(['none', ['finder-missing'], []]);
  expect(JSON.stringify(await summarizer.summarize(REPORTS, { style: 'quotes', focus: 'rain' }))).not.toContain(
    '127.0.0.1',
  );
  await summarizer.dispose();
});

test('the sample of version 1 of kept vectors is used', async () => {
  const summarizer = await createSummarizer({ model: 'none', finder: golden('tiny-bert'), backend: 'cpu' });
  const vectors = new Uint8Array(readFileSync(new URL('fixtures/v1.vectors', import.meta.url)));
  const onProgress = vi.fn();
  const [again] = await summarizer.index({ text: 'The ferry rose. The river fell.', vectors }, { onProgress });
  await summarizer.dispose();
  expect(again).toEqual(vectors);
  expect(onProgress).not.toHaveBeenCalledWith(expect.objectContaining({ stage: 'find' }));
});
