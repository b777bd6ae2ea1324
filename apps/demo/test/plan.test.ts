import { expect, test } from 'vitest';
import { keyOf, plan, planThread } from '../src/state/plan.ts';
import { NO_WORK } from '../src/state/work.ts';

const texts = ['The fee is £5 a month.', 'Seals breed in autumn.', 'The fee is £6 a month.'];
const sources = texts.map((text, index) => ({ id: index + 1, name: `${index}`, included: true, content: { text } }));
const planned = (settings: object, some = sources) =>
  plan(some, { ...NO_WORK.settings, ...settings }, 'bart', 'taught');

test('a table’s questions get short answers, which no setting or model changes, and its topics get summaries', () => {
  const table = { view: 'table', foci: ['Fee?', 'how much is due', 'monthly fee'] };
  const cells = planned(table).slice(0, 3);
  expect(cells.map(({ options, model }) => [options.job, model])).toEqual([
    ['fact', undefined],
    ['fact', undefined],
    [undefined, 'bart'],
  ]);
  expect(keyOf(planned({ ...table, length: 'long', style: 'quotes' })[0])).toBe(keyOf(cells[0]));
});

test.each([
  ['two foci', { job: 'duties', foci: ['a', 'b'] }],
  ['a paper’s method', { job: 'duties', steering: 'relattn' }],
  ['no question', { job: 'fact' }],
  ['one source a row', { job: 'changes', view: 'table' }],
])('a job is not asked for with %s, which the library would refuse', (_, settings) => {
  expect(planned(settings)[0].options.job).toBeUndefined();
});

test('only an answer takes the adapter', () => {
  expect(['auto', 'answer', 'duties'].map((job) => planned({ job })[0].adapter)).toEqual([
    'taught',
    'taught',
    undefined,
  ]);
});

test('the library is left to find two versions, unless the visitor has chosen two that are still there', () => {
  const compared = (settings: object, some?) => planned({ job: 'changes', ...settings }, some)[0].documents;
  expect(compared({})).toEqual([1, 2, 3]);
  expect(compared({ older: 3, newer: 2 })).toEqual([3, 2]);
  expect(compared({ older: 3, newer: 9 })).toEqual([1, 2, 3]);
  expect(planned({ job: 'changes' }, sources.slice(0, 1))[0].options.job).toBeUndefined();
});

test('a turn that lost a source is answered from the rest, in quotes without its model, and goes with its last source', () => {
  const turn = (focus: string, documents: number[]) => ({
    id: 0,
    documents,
    model: 'bart',
    options: { focus: [focus], style: 'prose' },
  });
  const thread = [turn('Gone?', [9]), turn('Fee?', [1, 9]), turn('Seals?', [2])];
  expect(planThread(thread, sources, ({ title }) => title === 'Seals?')).toEqual([
    { title: 'Fee?', documents: [1], options: { focus: ['Fee?'], style: 'quotes' } },
    { title: 'Seals?', documents: [2], options: thread[2].options, model: 'bart', after: ['Fee?'] },
  ]);
});
