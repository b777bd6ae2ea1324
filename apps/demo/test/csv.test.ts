import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../src/csv.ts';
import { fromSaved } from '../src/state/saved-format.ts';
import sample from './fixtures/saved-work-1.json';

/** A table of one cell, with `text` as its source's name, its question and its answer. */
function tableOf(text: string, change = {}, cell = {}) {
  const work = fromSaved(sample);
  const [{ summary, documents }] = work.cells;
  const sources = [{ document: 0, start: 0, end: 1, text, page: 3 }];
  work.sources[0].name = text;
  const answered = { ...summary, sentences: [{ text, sources, warnings: [] }], ...change };
  const options = { focus: [text], job: 'fact' };
  return toCsv({
    ...work,
    cells: [{ title: text, documents: documents.slice(0, 1), options, summary: answered, ...cell }],
  });
}
const rowsOf = (csv: string) => Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data;

test('a row holds its source’s answers, their passages and its notes, marked as UTF-8', () => {
  const notices = [{ code: 'input-unread', message: 'Page 2 was not read.' }];
  expect(tableOf('Café "A", 東京', { notices })).toBe(
    '\ufeff"Source","Café ""A"", 東京","Passage: Café ""A"", 東京","Notes"\r\n' +
      '"Café ""A"", 東京","Café ""A"", 東京","“Café ""A"", 東京” (page 3)","Café ""A"", 東京: Page 2 was not read."\r\n',
  );
});

test.each([
  [{ finder: 'all-minilm' }, 'not found'],
  [{}, 'not found by its words'],
  [{ summary: undefined }, 'not made'],
])('a cell without an answer says why: %o', (cell, said) => {
  const absent = { sentences: [], notices: [{ code: 'focus-not-found', message: 'No answer.' }] };
  expect(rowsOf(tableOf('rent', absent, cell))[1]).toEqual(['rent', said, '', '']);
});

test.each(['focus-uncertain', 'answerer-missing'])('with %s, the answer’s own cell says that it is unsure', (code) => {
  expect(rowsOf(tableOf('A passage.', { notices: [{ code, message: 'It may not be.' }] }))[1][1]).toBe(
    'unsure: A passage.',
  );
});

test.each([
  '007',
  '1-2',
  '3/4',
  '2029-05-01',
  '1 May',
  'SEPT2',
  '12:30 pm',
  '1E5',
  '1.10',
  '50%',
  '£2,400',
  '(5)',
  'TRUE',
  '4111111111111111',
])('%s, which a spreadsheet would convert, follows a tab', (text) =>
  expect(rowsOf(tableOf(text))[1][1]).toBe(`\t${text}`),
);

test.each(['30', '0', '30 days', 'May', 'Flat 2'])('%s is left as it is', (text) =>
  expect(rowsOf(tableOf(text))[1][1]).toBe(text),
);

test('no text makes a formula, a row or a column, whether the separator is a comma or a semicolon', () => {
  const piece = fc.constantFrom(
    '=',
    '+',
    '-',
    '@',
    '＝',
    '1+1',
    'cmd|',
    '"',
    ',',
    ';',
    '\n',
    '\r',
    '\t',
    ' ',
    '\0',
    'word',
  );
  const holds = (pieces: string[]) => {
    const csv = tableOf(`${pieces.join('')} end`);
    const rows = rowsOf(csv);
    expect(rows.map(({ length }) => length)).toEqual([4, 4]);
    for (const cell of [...rows.flat(), ...csv.split(/[;\n]/)]) expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), holds), { seed: 3, numRuns: 500 });
});
