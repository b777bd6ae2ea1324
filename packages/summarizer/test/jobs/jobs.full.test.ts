// The jobs with the named finder, checker and answerer.
import { createSummarizer } from 'gistlens';
import { afterAll, expect, test } from 'vitest';
import { requireHub } from '../../../models/test/hub.ts';
import { codes } from '../auto/summarize.ts';
import { LEASE, MEETING, REVIEWS } from './texts.ts';

let loading;
afterAll(async () => (await loading)?.dispose());
async function ask(context, documents, options) {
  await requireHub(context);
  loading ??= createSummarizer({ model: 'none', finder: 'auto', checker: 'auto', backend: 'cpu' });
  return (await loading).summarize(documents, { style: 'quotes', ...options });
}

test.for([
  ['what am I committing myself to here', [LEASE], 'duties'],
  ['Can I keep a dog?', [LEASE], 'answer'],
  ['so who ended up with which tasks', [MEETING], 'minutes'],
  ['What is wrong with the hall?', [MEETING], 'answer'],
  ['what are buyers unhappy about', REVIEWS, 'themes'],
  ['anything different in the second draft?', [LEASE, LEASE.replace('48', '96')], 'changes'],
])('%j is recognised by its meaning', async ([focus, documents, job], context) => {
  expect((await ask(context, documents, { focus })).job).toBe(job);
});

test.for([
  ['what do I need to send them?', 'answer'],
  ['and what are all my obligations?', 'duties'],
])('%j after a question is taken for %s', async ([focus, job], context) => {
  const earlier = [await ask(context, LEASE, { focus: 'How do I give notice?' })];
  expect((await ask(context, LEASE, { focus, earlier })).job).toBe(job);
});

test.for(['Should I sign this lease?', 'Add up everything that I would pay'])(
  '%j is told that no job serves it',
  async (focus, context) => {
    expect(codes(await ask(context, LEASE, { focus }))).toContain('request-unserved');
  },
);

test('complaints are counted without the praise', async (context) => {
  const { sections, sentences } = await ask(context, REVIEWS, { focus: 'What are the main complaints?' });
  expect(sections.map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Battery.*: 3 of 9 complain$/),
    expect.stringMatching(/^Fan.*: 2 of 9 complain$/),
  ]);
  expect(sentences.map(({ sources }) => sources.map(({ document }) => document).sort())).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

test('complaints that share no word are one theme, and the commonest subject is not taken for the product', async (context) => {
  const reviews = [
    ...REVIEWS,
    'It runs so hot that I cannot keep it on my lap.',
    'Overheats during video calls.',
    'Gets too hot to touch near the hinge.',
    'Customer service never answered my emails.',
    'Support kept me on hold for two hours and solved nothing.',
    'No problems with the battery at all.',
  ];
  const { sections } = await ask(context, reviews, { focus: 'What are the main complaints?' });
  expect(sections.map(({ title }) => title.replace(/ \w+:/, ':')).sort()).toEqual([
    'Battery: 3 of 15 complain',
    'Fan: 2 of 15 complain',
    'Heat: 3 of 15 complain',
    'Service: 2 of 15 complain',
  ]);
});

test('a date that is moved under another name leaves the old one in doubt', async (context) => {
  const talk = `${MEETING}\nAna Ruiz: Last week we agreed to ship on the 12th of March.\nBen Cole: Let's push the release to the 26th.`;
  expect((await ask(context, talk, { job: 'minutes' })).text).toMatch(/26th\.\n- \[Perhaps replaced\] .*12th of March/);
  const mail = 'Change of plan: we now have until 27 March.\n\nOn Monday, Eli wrote:\n> The report is due on 13 March.';
  expect((await ask(context, mail, { focus: 'When is the report due?' })).text).toMatch(/replaced\] .*13 March/i);
});

test('a sentence that praises one thing and faults another counts only against that', async (context) => {
  const mixed = [
    'The screen is gorgeous, but the fan is terribly noisy.',
    'The screen is superb but the fan is awful.',
  ];
  const { sections } = await ask(context, [...REVIEWS, ...mixed], {
    focus: 'What do people dislike about the laptop?',
  });
  expect(sections.map(({ title }) => title)).toEqual([
    'Fan: 4 of 11 complain',
    expect.stringMatching(/^Battery.*: 3 of 11 complain$/),
  ]);
});

test('long sentences on one event are at odds only where a clause of each is', async (context) => {
  const documents = [
    'Two people were hurt in Friday’s blast at the market, for which the Northern Front claimed responsibility, police in the capital said.',
    'The Harbour League claimed responsibility on Saturday for the blast at the market, and promised that more would follow before the coming election.',
    'Stallholders swept up glass at the market on Sunday, two days after the blast, while police in the capital kept the streets around it closed.',
  ];
  const { sentences } = await ask(context, documents, { job: 'disputes' });
  expect(sentences.map(({ sources }) => sources[0].document)).toEqual([0, 1]);
});

test('brief accounts are at odds though they share no word', async (context) => {
  const documents = ['I was driving north. It was raining.', 'I was at the bus stop. The road was dry.'];
  expect((await ask(context, documents, { job: 'disputes' })).sentences.map(({ sources }) => sources[0].text)).toEqual([
    'It was raining.',
    'The road was dry.',
  ]);
});

test('a fact comes after the later message that moves it, and is not called sure', async (context) => {
  const mail = (day, text) => `From: Gary\nDate: ${day} March 2025\nSubject: Kitchen\n\n${text}`;
  const thread = [mail(3, 'The total for the kitchen is £7,400.'), mail(5, 'With the worktop it comes to £8,950.')];
  const summary = await ask(context, thread, { focus: 'What is the total for the kitchen?', job: 'fact' });
  expect([summary.sentences[0].text, codes(summary)]).toEqual([expect.stringContaining('£8,950'), ['focus-uncertain']]);
});

test('reports that contradict each other in other words are set side by side', async (context) => {
  const documents = [
    'The harbour bridge reopened to traffic on Monday. Buses run as usual.',
    'The harbour bridge was still shut to traffic on Monday. It rained.',
  ];
  const { sentences } = await ask(context, documents, { job: 'disputes' });
  expect(sentences.map(({ sources, section }) => [sources[0].document, sources[0].start, section])).toEqual([
    [0, 0, 0],
    [1, 0, 0],
  ]);
});

test.for([
  ['How much does the tenant pay each month?', '£950 by the fifth day of each month'],
  ['Where is the flat?', '4 Mill Lane'],
  ['Can the tenant keep a dog?', expect.stringContaining('must not: keep a dog')],
  ['Who is the guarantor?', ''],
  ['How much is the deposit?', ''],
])('the fact %j is brief only where that changes nothing', async ([focus, text], context) => {
  const summary = await ask(context, LEASE, { focus, job: 'fact' });
  expect([summary.text, codes(summary).includes('focus-not-found')]).toEqual([text, text === '']);
});

test('a model that does not answer questions is refused as the answerer', async () => {
  const summarizer = await createSummarizer({
    model: 'none',
    answerer: 'fixtures/golden/tiny-bert-nli',
    backend: 'cpu',
  });
  const asked = summarizer.summarize(LEASE, { focus: 'rent', job: 'fact', style: 'quotes' });
  await expect(asked).rejects.toMatchObject({ code: 'model-unsupported' }).finally(summarizer.dispose);
});
