import { readDocument } from 'gistlens/documents';
import { expect, test } from 'vitest';
import { codes } from '../auto/summarize.ts';
import { ask, textsOf } from './ask.ts';

test('a theme counts each review once, and cites all that it counts', async () => {
  const reviews = [
    'The battery drains fast. That battery drains overnight.',
    'My battery drains quickly.',
    'Its battery drains.',
    'Nice screen.',
    'Good keys.',
  ];
  const summary = await ask(reviews, { job: 'themes' });
  expect(summary.sections).toEqual([{ title: expect.stringMatching(/^Battery.*: 3 of 5 mention it$/), count: 3 }]);
  expect(summary.sentences[0].sources.map(({ document }) => document).sort()).toEqual([0, 1, 2]);
  expect(codes(summary)).toEqual(['checker-missing']);
});

const COMMENTS = Array.from({ length: 12 }, (_, i) => (i < 3 ? `The battery drains in ${i + 2} hours.` : `Lot ${i}.`));
test.each([
  ['a.txt', COMMENTS.join('\n')],
  ['b.txt', COMMENTS.map((text) => `★★☆☆☆ Mark\n${text}`).join('\r\n\r\n')],
  ['a.md', COMMENTS.map((text) => `- ${text}`).join('\n')],
  ['a.csv', ['id,stars,date,review', ...COMMENTS.map((text, i) => `${i},2,2026-03-1${i % 10},${text}`)].join('\n')],
])('each line of %s is a review, and only its words make themes', async (name, text) => {
  const { sections, sentences } = await ask(await readDocument({ name, bytes: Buffer.from(text) }), {
    focus: 'What are the common themes?',
  });
  expect(sections.map(({ title }) => title)).toContainEqual(expect.stringMatching(/^Battery.*: 3 of 12 mention it$/));
  expect(textsOf(sentences).join()).not.toContain('stars');
});

test('disputes set figures for one thing side by side, and not those of two places', async () => {
  const documents = [
    {
      name: 'Post',
      text: 'The flood killed 12 people in Marlow. The flood killed 3 people in Henley. The bridge is closed.',
    },
    { name: 'Herald', text: 'The flood killed 15 people in Marlow. The bridge is closed.' },
  ];
  const summary = await ask(documents, { focus: 'Where do the reports disagree?' });
  expect(summary.text).toBe(`Figures differ (killed, Marlow): 12 / 15
- [Post] The flood killed 12 people in Marlow.
- [Herald] The flood killed 15 people in Marlow.`);
});

test('disputes include what a source says to be denied, and no request that was', async () => {
  const documents = ['The mayor denied that the bridge was unsafe.', 'The permit was denied. The bridge is old.'];
  expect((await ask(documents, { job: 'disputes' })).text).toBe(`Denied or disputed\n- [Document 1] ${documents[0]}`);
});
