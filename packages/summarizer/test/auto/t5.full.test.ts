import { createSummarizer } from 'gistlens';
import { expect, test } from 'vitest';
import { requireHub } from '../../../models/test/hub.ts';
import { REPORTS } from '../tiny.ts';

/** A model may cut only such things as a day, a place or a description, and only from a plain report. */
const PLAIN_REPORTS =
  `On Monday, Ruth Okafor, 54, opened the new flood barrier in Marlow Ferry. However, engineers found a crack in
the north gate on Tuesday morning. Meanwhile, Ian Brandt, a retired surveyor, sent a letter to the council last week. But the
council closed the old bridge on Wednesday evening. On Friday, volunteers built a wall of sandbags around the school.`.replaceAll(
    '\n',
    ' ',
  );

test('t5-small writes cased, sourced sentences of its own, and a new focus encodes nothing', async (context) => {
  await requireHub(context);
  const summarizer = await createSummarizer({ model: 't5-small', backend: 'cpu' });
  const general = await summarizer.summarize(REPORTS);
  const focused = await summarizer.summarize(REPORTS, { focus: 'insurance' });
  const shortened = await summarizer.summarize(PLAIN_REPORTS, { length: 'long' });
  await summarizer.dispose();

  for (const { text, sources } of [...general.sentences, ...focused.sentences]) {
    expect(text).toMatch(/^["A-Z\d].*\S[.!?]"?$/);
    expect(text).not.toMatch(/marlow|aldine/);
    expect(REPORTS[sources[0].document].slice(sources[0].start, sources[0].end)).toBe(sources[0].text);
  }
  expect(shortened.sentences.some(({ text }) => !PLAIN_REPORTS.includes(text))).toBe(true);
  expect(focused.text).toContain('insurance');
  expect([general.timings.encodedTokens > 0, focused.timings.encodedTokens]).toEqual([true, 0]);
});
