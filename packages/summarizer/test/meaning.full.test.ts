// The named finder and checker, on model-written texts.
import { readFileSync } from 'node:fs';
import { createSummarizer } from 'gistlens';
import { afterAll, expect, test } from 'vitest';
import { requireHub } from '../../models/test/hub.ts';
import { FLOOD } from './text/support.ts';

const SAMPLES = ['gazette', 'harbour-report', 'wildlife-trust'].map((name) =>
  readFileSync(`apps/demo/src/samples/${name}.txt`, 'utf8'),
);
const LEASE = `The landlord lets the office to the tenant for five years. The tenant may terminate on three months' notice.
The rent is £900 a month. Profits of the tenant fell by 4% last year. The landlord insures the building. Dogs are not allowed.
The surveyor estimated the cost of the roof at £4,000.`;

let loading;
afterAll(async () => (await loading)?.dispose());
async function loaded(context) {
  await requireHub(context);
  loading ??= createSummarizer({ model: 'none', finder: 'auto', checker: 'auto', backend: 'cpu' });
  return loading;
}
const quotes = async (context, documents, focus) =>
  (await loaded(context)).summarize(documents, { focus, style: 'quotes' });
const codesOf = (list) => list.map(({ code }) => code);

test.for([
  ['cost', FLOOD[6]],
  ['weather', FLOOD[8]],
])('%j is found in other words', async ([focus, expected], context) => {
  expect((await quotes(context, FLOOD.join(' '), focus)).text).toContain(expected);
});

test.for([
  ['tourism', /visitors/],
  ['How much are tickets?', /£11/],
])('%j is found in the samples of the page', async ([focus, expected], context) => {
  expect((await quotes(context, SAMPLES, focus)).text).toMatch(expected);
});

test('another form of a word is found where no stem joins them', async (context) => {
  const clause = 'IN NO EVENT WILL THE LANDLORD BE LIABLE FOR FLOODS, STORMS, THEFT OR LOST PROFITS.';
  expect((await quotes(context, `${LEASE} ${clause}`, 'liability')).text).toContain(clause);
});

test('an absent topic is told, with the nearest passages apart from the summary', async (context) => {
  const { text, notices, nearest } = await quotes(context, SAMPLES, 'Does the new ferry have wifi?');
  expect([text, codesOf(notices), nearest.length]).toEqual(['', ['focus-not-found'], 3]);
  expect(notices[0].message).not.toMatch(/Only words/);
  for (const { document, start, end, text: passage } of nearest)
    expect(SAMPLES[document].slice(start, end)).toBe(passage);
});

test('a word that nothing is close to is never answered without a notice', async (context) => {
  expect(codesOf((await quotes(context, SAMPLES, 'volcanoes')).notices).join()).toMatch(
    /^focus-(?:not-found|uncertain)$/,
  );
});

test.for([
  [['May'], 'focus-not-found'],
  [['What is it about?'], 'focus-general'],
  [['complaints', 'battery', 'laptop', 'volcano'], 'focus-not-found'],
])('the foci %j give the notice %s', async ([foci, code], context) => {
  const reviews = [
    'The battery died after a week.',
    'Awful battery, I sent it back.',
    'Lovely laptop, no complaints at all.',
  ];
  expect(codesOf((await quotes(context, reviews, foci)).notices)).toContain(code);
});

test('check says that it cannot judge a text in another language', async (context) => {
  const { notices } = await (await loaded(context)).check(
    'Der Mieter darf mit einer Frist von drei Monaten kündigen, und die Miete ist nicht hoch.',
    LEASE,
  );
  expect(notices).toMatchObject([{ code: 'checker-missing', message: expect.stringContaining('only English') }]);
});

test('a focus in another language than its documents is found', async (context) => {
  expect((await quotes(context, LEASE, '¿Cuánto es el alquiler?')).text).toContain('£900');
});

test('an English finder that was named is not asked about other languages, and names the one that can be', async (context) => {
  await requireHub(context);
  const summarizer = await createSummarizer({ model: 'none', finder: 'all-minilm', backend: 'cpu' });
  const german =
    'Die Kantine öffnet um acht Uhr. Der Urlaub ist mit dem Betrieb zu planen. Das Gehalt wird am Monatsende gezahlt.';
  const { text, notices } = await summarizer.summarize(german, { focus: 'Urlaub', style: 'quotes' });
  await summarizer.dispose();
  expect([text, codesOf(notices)]).toEqual([expect.stringContaining('Der Urlaub'), ['finder-language']]);
});

const inTwo = (first, second) => [`${first} The weather was mild that week.`, `Parking is free for guests. ${second}`];

test('sources that contradict each other in other words are both given', async (context) => {
  const said = ['The merger was approved by shareholders on Monday.', 'Investors voted the deal down.'];
  const { sentences } = await quotes(context, inTwo(...said), 'merger');
  expect(sentences.map(({ text, sources }) => [text, sources.length])).toEqual(said.map((text) => [text, 1]));
});

test('sources that agree in other words are cited together', async (context) => {
  const { sentences } = await quotes(
    context,
    inTwo('Nobody was hurt in the fire.', 'The blaze caused no injuries.'),
    'fire',
  );
  expect(sentences.map(({ sources }) => sources.map(({ document }) => document))).toEqual([[0, 1]]);
});

test.for([
  ['The tenant can end the lease by giving notice.', 'three months'],
  ['Dogs are forbidden.', 'Dogs'],
  ['The surveyor put the cost of the roof at £4,000.', 'surveyor'],
  ['repairs will cost $85,000,000 .', 'Repairs'],
  ['The owner takes out insurance on the building.', 'insures'],
])('check passes the rewording %j', async ([claim, passage], context) => {
  const [{ sources, warnings }] = (await (await loaded(context)).check(claim, [LEASE, FLOOD.join(' ')])).sentences;
  expect([sources[0].text, warnings]).toEqual([expect.stringContaining(passage), []]);
});

test.for([
  ['The profits of the tenant rose last year.', 'not-entailed'],
  ['Pets such as dogs are welcome.', 'not-entailed'],
  ['The office has a sea view.', 'not-entailed'],
  ['The rent is £950 a month.', 'unsupported-number'],
])('check doubts %j', async ([claim, code], context) => {
  expect(codesOf((await (await loaded(context)).check(claim, LEASE)).sentences[0].warnings)).toContain(code);
});
