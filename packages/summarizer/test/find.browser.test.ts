import { createSummarizer } from 'gistlens';
import { expect, test } from 'vitest';
import { findSuite } from './find-suite.ts';
import { NOTES, QUICK, TINY_BART } from './tiny.ts';

findSuite();

test('a page that brings its own model takes no other from the hub, and says what it lacks', async () => {
  // Asking this hub would give another message.
  const summarizer = await createSummarizer({ model: TINY_BART, backend: 'cpu', hub: `${location.origin}/no-hub/` });
  const { notices } = await summarizer.summarize(NOTES, QUICK);
  await summarizer.dispose();
  const message = expect.stringMatching(/neither stored nor among/);
  expect(notices).toEqual(
    expect.arrayContaining([
      { code: 'finder-missing', message },
      { code: 'checker-missing', message },
    ]),
  );
});
