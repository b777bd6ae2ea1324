import { expect, test } from 'vitest';
import { keyOf, plan } from '../src/state/plan.ts';
import { fromSaved, toSaved } from '../src/state/saved-format.ts';
import sample from './fixtures/saved-work-1.json';
import taught from './fixtures/saved-work-1-taught.json';
import second from './fixtures/saved-work-2.json';
import third from './fixtures/saved-work-3.json';

const NO_JOB = { job: 'auto', older: 0, newer: 0 };

const withSummary = (change: object, cell = {}) => ({
  ...sample,
  cells: [{ ...sample.cells[0], ...cell, summary: { ...sample.cells[0].summary, ...change } }],
});

test('the sample of version 1 opens whole, but for the name in its warning', () => {
  const renamed = JSON.parse(JSON.stringify(sample).replace('harbour.txt gives', 'Another source gives'));
  const { sources, settings, cells } = fromSaved(sample);
  expect([sources, settings, cells]).toEqual([sample.sources, { ...sample.settings, ...NO_JOB }, renamed.cells]);
});

const bytesOf = (learned) => ({ ...learned, adapter: new Uint8Array(Buffer.from(learned.adapter, 'base64')) });

test('the examples, the adapter and the earlier summaries of version 1 open whole', () => {
  const { corrections, learned } = taught.teaching;
  expect(fromSaved({ ...taught, teaching: { corrections, learned: bytesOf(learned) } })).toMatchObject({
    corrections,
    adapters: [bytesOf(learned)],
    cells: taught.cells,
    earlier: taught.earlier,
  });
});

test('the sample of version 2 opens whole, and gains only an empty thread and no job', () => {
  const { revision: _, ...record } = { ...second, adapters: second.adapters.map(bytesOf) };
  expect(toSaved(fromSaved(record))).toEqual({
    ...record,
    version: 3,
    thread: [],
    settings: { ...record.settings, ...NO_JOB },
  });
});

test('a table of questions from version 2 still shows the summaries that were saved', () => {
  const foci = ['What does it cost?'];
  const old = { ...second, adapters: [], earlier: [], settings: { ...second.settings, view: 'table', foci } };
  const { length, style, strength, steering, combine } = old.settings;
  const options = { focus: foci, length, style, strength, steering, combine };
  const cells = old.sources.flatMap(({ id, included }) =>
    included ? { title: foci[0], documents: [id], options, model: 'bart' } : [],
  );
  const opened = fromSaved({ ...old, cells });
  expect(opened.cells.map(keyOf)).toEqual(plan(opened.sources, opened.settings, 'bart').map(keyOf));
});

test('the sample of version 3 opens whole, and is saved again as it was', () => {
  const { revision: _, ...record } = third;
  expect(toSaved(fromSaved(record))).toEqual(record);
});

const ENGLISH = 'not seem to be in English, which the model needs. Such text is quoted, not rewritten.';
const cut = (what: string) => `This method left out part of ${what}. The default method reads everything.`;

test.each([
  ['language-unsupported', `harbour.txt does ${ENGLISH}`, `This source does ${ENGLISH}`, 1],
  ['language-unsupported', `gazette.md and 1 more do ${ENGLISH}`, `This source and 1 more do ${ENGLISH}`, 0],
  ['language-unsupported', `Its old name does ${ENGLISH}`, `One source does ${ENGLISH}`, undefined],
  ['input-truncated', cut('Its old. name'), cut('this source'), 1],
  ['input-truncated', cut('2 documents'), cut('2 documents'), undefined],
])('version 1’s %s notice “%s” names no source', (code, old, message, document) => {
  const coverage = [1, 0.5].map((encoded, document) => ({ document, read: 1, encoded, share: 0.5 }));
  const [{ summary }] = fromSaved(withSummary({ notices: [{ code, message: old }], coverage })).cells;
  expect(summary.notices).toEqual([{ code, message, document }]);
});

test('a summary of version 1 no longer names its model by an address, which an export would send on', () => {
  expect(fromSaved(withSummary({ model: 'https://intranet.example/models/tiny/' })).cells[0].summary.model).toBe(
    'tiny',
  );
});

test('a summary of version 1 that lost its candidate’s number gets it back, and no candidate keeps a name', () => {
  const { text, sentences } = sample.cells[0].summary;
  const candidates = [
    { text: 'Another.', tokens: [], sentences, blend: 0.01, verdict: 'chosen' },
    { text, tokens: [], sentences, blend: 0.02, verdict: 'kept' },
  ];
  const [cell] = fromSaved(withSummary({ candidates })).cells;
  expect(cell.picked).toBe(1);
  expect(JSON.stringify(cell)).not.toContain('harbour.txt');
});

test('structure, what was not read, statements and notices’ documents are saved and opened whole', () => {
  const work = fromSaved(sample);
  Object.assign(work.sources[0].content, {
    parts: [{ kind: 'item', start: 16, end: 68, label: { start: 16, end: 19 } }],
    unread: [{ kind: 'scan', message: 'Page 2 was not read.', share: 0.5, pages: [2] }],
  });
  const { summary } = work.cells[0];
  Object.assign(summary.sentences[0].sources[0], { page: 1, lastPage: 2, statement: 'Costs: all.', governs: false });
  summary.notices.push({ code: 'input-unread', message: 'Page 2 was not read.', document: 0 });
  expect(fromSaved(structuredClone(toSaved(work)))).toEqual(work);
});

test('work from a newer version is refused as such', () => {
  expect(() => fromSaved({ version: 4 })).toThrow(/newer/);
});

test.each([
  ['is no record', 'work'],
  ['has no sources', { ...sample, sources: undefined }],
  ['has an unknown view', { ...sample, settings: { ...sample.settings, view: 'cloud' } }],
  ['summarizes a source that is gone', { ...sample, sources: sample.sources.slice(1) }],
  [
    'has a sentence under a heading that it lacks',
    withSummary({ sentences: [{ text: 'A.', sources: [], warnings: [], section: 0 }] }),
  ],
  ['cites a document that its summary lacks', { ...sample, cells: [{ ...sample.cells[0], documents: [1] }] }],
])('work that %s is refused as damaged', (_, record) => {
  expect(() => fromSaved(record)).toThrow(/damaged/);
});
