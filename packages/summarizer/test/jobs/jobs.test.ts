import { expect, test } from 'vitest';
import { ask, summarizer } from './ask.ts';
import { LEASE, MEETING, REVIEWS, THREAD } from './texts.ts';

test('a heading that opens its paragraph finds what follows it, and an exception comes with its rule', async () => {
  const terms = `Ending your membership. Give us a month of notice in the app.

If you leave early, you owe half of the rest. We waive this if you lose your job.

Lockers are emptied every night.`;
  expect((await ask(terms, { focus: 'membership' })).text).toBe('Give us a month of notice in the app.');
  expect((await ask('Bring your passport. Doors open at nine.', { focus: 'passport' })).text).toContain('passport');
  expect((await ask(terms, { focus: 'job' })).text).toMatch(/^If you leave early.* We waive this/);
});

test('a question for a time is not answered by a statement without one', async () => {
  const text = 'The meeting started with a song. The meeting was opened at 7:30.';
  expect((await ask(text, { focus: 'What time did the meeting start?', job: 'fact' })).text).toContain('7:30');
});

test('a follow-up gets its answer though an earlier turn gave that too', async () => {
  const text =
    'Staff get twenty days of holiday. Unused holiday is carried into the next year. A card is carried each year.';
  const earlier = [await ask(text, { focus: 'unused holiday' })];
  expect(earlier[0].text).toContain('next year');
  expect((await ask(text, { focus: 'and is it carried to next year?', earlier })).text).toContain('Unused holiday');
});

test('a follow-up that names nothing is read with the question before it', async () => {
  const text = `Parking permits are sold at the town hall. A parking permit costs £40 a year.

The library opens at nine. It has many books on local history. It has a reading room. Its roof is new.

Fishing licences are sold at the harbour office. A fishing licence costs £15 a year.`;
  for (const [first, price, other] of [
    ['Where are fishing licences sold?', '£15', '£40'],
    ['Where are parking permits sold?', '£40', '£15'],
  ]) {
    const earlier = [await ask(text, { focus: first, length: 'short' })];
    const { text: answer, relevance } = await ask(text, { focus: 'and what does it cost?', earlier });
    const scoreOf = (words) => relevance.find(({ start, end }) => text.slice(start, end).includes(words))?.score ?? 0;
    expect(answer).toContain(price);
    expect(scoreOf(price)).toBeGreaterThan(scoreOf(other));
  }
});

test.each([
  [[LEASE], ['duties']],
  [
    [LEASE, LEASE.replace('48', '96')],
    ['changes', 'duties'],
  ],
  [[MEETING], ['minutes']],
  [[THREAD], ['latest']],
  [REVIEWS, ['themes']],
])('the jobs that suit are offered, each with a focus that asks for it: %#', async (documents, jobs) => {
  const offers = await summarizer.suggestJobs(documents);
  expect(offers.map(({ job }) => job)).toEqual(jobs);
  for (const { job, focus } of offers) expect((await ask(documents, { focus })).job).toBe(job);
});

test('a keyword, limits in tokens and the job "answer" all give a plain summary', async () => {
  const focus = 'What do I have to do, and by when?';
  for (const options of [{ focus: 'rent' }, { focus, maxTokens: 60 }, { focus, job: 'answer' }])
    expect(await ask(LEASE, options)).toMatchObject({ job: 'answer', focus: [options.focus] });
});

test.each([
  [LEASE, { job: 'sums' }, 'option-invalid'],
  [LEASE, { job: 'duties', focus: ['rent', 'dog'] }, 'option-invalid'],
  [LEASE, { job: 'fact' }, 'option-invalid'],
  [LEASE, { focus: 'rent', earlier: ['What is the rent?'] }, 'option-invalid'],
  [LEASE, { job: 'changes' }, 'input-invalid'],
])('what cannot be done is refused: %#', (documents, options, code) =>
  expect(ask(documents, options)).rejects.toMatchObject({ code }),
);

test.each(['duties', 'minutes', 'latest', 'outline', 'themes', 'disputes', 'changes', 'fact'])(
  '%s takes blank and odd documents, and cites exactly',
  async (job) => {
    const documents = ['', `${THREAD}\n\n${LEASE}\n\n${MEETING}\n\n| a | b |\n|---|---|\n| must | 😀 |`];
    const { sentences } = await ask(documents, { job, focus: job === 'fact' ? 'rent' : undefined });
    for (const { document, start, end, text } of sentences.flatMap(({ sources }) => sources))
      expect(documents[document].slice(start, end)).toBe(text);
    expect(sentences.length > 0).toBe(job !== 'disputes');
  },
);
