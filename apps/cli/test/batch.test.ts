import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALONE, FLOODS, gistlens, PLAIN_SEARCH, scratch, TINY } from './support.ts';

const QUOTES = [...ALONE, '--style', 'quotes', '--length', 'short'];
const texts = FLOODS.map((path) => readFileSync(path, 'utf8'));
const ROWS = [
  { id: 'a', documents: texts, aspects: ['insurance'], references: ['Ignored.'] },
  { id: 2, documents: [{ name: 'Second', text: texts[1] }], aspects: [] },
  { id: 'c', documents: texts[2] },
];

const lines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const parse = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function setUp(input: string | Uint8Array = lines(ROWS)) {
  const folder = scratch({ 'rows.jsonl': input });
  const [rows, out] = [join(folder, 'rows.jsonl'), join(folder, 'out.jsonl')];
  return {
    rows,
    out,
    read: () => readFileSync(out, 'utf8'),
    batch: (...flags: string[]) => gistlens(['batch', rows, '--out', out, ...QUOTES, ...flags]),
  };
}

test('each row gives a line with its id, and the summary that it gives alone', async () => {
  const { stdout, status } = await gistlens(['batch', '-', ...QUOTES], { stdin: lines(ROWS) });
  const alone = await gistlens(['summarize', ...FLOODS, ...QUOTES, '--focus', 'insurance']);
  expect([status, parse(stdout).map(({ id }) => id)]).toEqual([0, ['a', 2, 'c']]);
  expect(`${parse(stdout)[0].text}\n`).toBe(alone.stdout);
});

test('a model writes every row', async () => {
  const { stdout } = await gistlens(['batch', setUp().rows, ...TINY, ...PLAIN_SEARCH]);
  const alone = JSON.parse((await gistlens(['summarize', FLOODS[2], ...TINY, ...PLAIN_SEARCH, '--json'])).stdout);
  expect(parse(stdout)[2]).toMatchObject({ id: 'c', tokens: alone.tokens });
});

test('a run that was killed in mid-line keeps its finished lines and does the rest', async () => {
  const { out, read, batch } = setUp();
  await batch();
  const [first, second] = read().split('\n');
  for (const cut of [second.slice(0, 50), second.slice(0, 2), '']) {
    writeFileSync(out, `${first}\n${cut}`);
    expect(await batch()).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('1 of 3') });
    expect([read().split('\n')[0], parse(read()).map(({ id }) => id)]).toEqual([first, ['a', 2, 'c']]);
  }
});

test('the sample of an output file is resumed from', async () => {
  const sample = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const { out, read, batch } = setUp(sample('rows.jsonl'));
  writeFileSync(out, sample('results.jsonl'));
  expect((await batch()).stderr).toContain('2 of 2');
  expect(read()).toBe(sample('results.jsonl'));
});

test('a row with no text fails alone, and is tried again once it is mended', async () => {
  const { rows, read, batch } = setUp(lines([{ id: 'a', documents: [' '] }, ROWS[2]]));
  expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringMatching(/line 1: .*no text.*1 of 2 rows/s) });
  expect(parse(read())).toMatchObject([{ id: 'a', error: { code: 'input-empty' } }, { id: 'c' }]);
  writeFileSync(rows, lines([ROWS[0], ROWS[2]]));
  expect((await batch()).status).toBe(0);
  expect(parse(read()).map(({ id, error }) => [id, error])).toEqual([
    ['c', undefined],
    ['a', undefined],
  ]);
});

test('results of other options are not passed off as done, and no other file is written over', async () => {
  const { out, read, batch } = setUp();
  await batch();
  const before = read();
  expect(await batch('--length', 'long')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--out .*other documents or options/),
  });
  expect(read()).toBe(before);
  for (const other of [lines(ROWS), 'My notes']) {
    writeFileSync(out, other);
    expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringMatching(/line 1 is not a result/) });
    expect(read()).toBe(other);
  }
});

test('a byte-order mark, CRLF and blank lines change nothing', async () => {
  const [clean, windows] = [setUp(), setUp(`\ufeff${lines(ROWS).replaceAll('\n', '\r\n\r\n').trimEnd()}`)];
  await clean.batch();
  await windows.batch();
  const essence = (text: string) => parse(text).map(({ timings: _, ...rest }) => rest);
  expect(essence(windows.read())).toEqual(essence(clean.read()));
});

test.each([
  ['no JSON', `${lines([ROWS[0]])}{"id": "b",`, /line 2: .*one object/],
  ['one array', JSON.stringify(ROWS), /line 1: Each line/],
  ['no id', lines([{ documents: ['A.'] }]), /line 1: "id" is missing/],
  ['no documents', lines([{ id: 1, text: 'A.' }]), /line 1: "documents" is missing/],
  ['documents that are no text', lines([{ id: 1, documents: [4] }]), /line 1: "documents" must be/],
  [
    'an id that JSON cannot hold exactly',
    '{"id": 12345678901234567890, "documents": ["A."]}',
    /"id" must be put in quotes/,
  ],
  ['an id twice', lines([ROWS[1], { ...ROWS[0], id: '2' }]), /line 2: .*also on line 1/],
  ['aspects under another name', lines([{ ...ROWS[2], focus: 'rain' }]), /"focus" must be called "aspects"/],
  ['UTF-16', Buffer.from(`\ufeff${lines(ROWS)}`, 'utf16le'), /not UTF-8/],
  ['nothing', '\n', /no rows/],
])('a file with %s is refused before any row is done', async (_, input, message) => {
  const { out, batch } = setUp(input);
  expect(await batch()).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(out)).toBe(false);
});
