import { expect, test } from 'vitest';
import { LEASE, REVIEWS } from '../../../packages/summarizer/test/jobs/texts.ts';
import { checkerFor } from '../src/summarizer.ts';

const REPORTS = ['The bridge is open.', 'The bridge is shut.'];

test.each([
  [REVIEWS, 'what gets on their nerves', { checker: 'auto' }],
  [REPORTS, 'Where do the reports disagree?', { checker: 'auto' }],
  [REPORTS, 'bridge', {}],
  [[LEASE], 'What do I have to do?', {}],
])('quotes fetch the checker only for a job that needs it: %#', async (documents, focus, flags) => {
  expect(await checkerFor(documents, { focus, style: 'quotes' })).toEqual(flags);
});
