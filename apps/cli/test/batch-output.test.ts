// A batch knows its own output, touches no other, and is not stopped by one row or by who is listening.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GistlensError } from '../../../packages/base/src/errors.ts';
import { Session } from '../../../packages/summarizer/src/session/session.ts';
import { ALONE, gistlens, PLAIN_SEARCH, scratch, TINY } from './support.ts';

const QUOTES = [...ALONE, '--style', 'quotes', '--length', 'short'];
const ROWS = ['a', 'b', 'c'].map((id) => ({ id, documents: [`The ferry ${id} stopped running on Monday.`] }));
const sample = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const lines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

function setUp(input = lines(ROWS), output?: string) {
  const folder = scratch({ 'rows.jsonl': input, 'out.jsonl': output });
  const [rows, out] = [join(folder, 'rows.jsonl'), join(folder, 'out.jsonl')];
  const read = () => readFileSync(out, 'utf8');
  const results = () =>
    read()
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  const args = ['batch', rows, '--out', out, ...QUOTES];
  return { folder, rows, out, read, results, args, batch: () => gistlens(args) };
}

/** Runs `before` with each row's request, ahead of its summary. */
function onRow(before: (request) => unknown) {
  const { summarize } = Session.prototype;
  const spy = vi.spyOn(Session.prototype, 'summarize').mockImplementation(async function (request, call) {
    await before(request);
    return summarize.call(this, request, call);
  });
  onTestFinished(() => spy.mockRestore());
}
const isRow = (id: string, { documents }) => documents[0].text.includes(`ferry ${id}`);

test.each([
  '{"id":"b","text":"my only copy","error":null}\n{"id":"a","text":"another"}\n',
  '{"id":"b","text":"my only copy"}',
  '{"id":"z","text":"not among the rows"}\n',
  '{"id":"b","error":"disk full"}\n',
  '{"id":"b","error":{"code":"E42","message":"mine"}}\n',
  '{"id":"b","error":{"code":"input-empty","message":"Empty."},"note":"mine"}\n',
  '{"id":"b","text":"mine","request":"0123456789abcdef"}\n',
  '{"id":"b","text":"my only copy, "badly" quoted"}\n',
  '{"id":"b","text":"my only co',
  '{\n  "id": "b"\n}\n',
  'null\n',
])('a file that holds %j is refused and left as it is', async (own) => {
  const { folder, read, batch } = setUp(undefined, own);
  expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringMatching(/line 1 is not a result/) });
  expect([read(), readdirSync(folder).sort()]).toEqual([own, ['out.jsonl', 'rows.jsonl']]);
});

test("a user's line after the results, or a line of a later version, stops the batch before a failed row is dropped", async () => {
  const { out, read, batch } = setUp(lines([{ id: 'empty', documents: [' '] }, ...ROWS]));
  await batch();
  const ours = read();
  for (const [added, message] of [
    ['{"id":"mine","text":"A note', /line 5 is not a result/],
    ['{"format":"gistlens-batch","version":3,"id":"d"}\n', /version 3/],
  ]) {
    writeFileSync(out, ours + added);
    expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(read()).toBe(ours + added);
  }
});

test('each line has its format and version, and a kill within the first is resumed from', async () => {
  const { out, read, results, batch } = setUp();
  await batch();
  const [first] = read().split('\n');
  for (const cut of [3, 60, first.length - 1, first.length]) {
    writeFileSync(out, first.slice(0, cut));
    expect((await batch()).status).toBe(0);
    expect(results()).toMatchObject(ROWS.map(({ id }) => ({ format: 'gistlens-batch', version: 2, id })));
  }
});

test('output of version 1 resumes: with a failed row, a cut line, and documents whose structure it did not read', async () => {
  const [report, failed, last] = sample('results-v1-mixed.jsonl').split('\n');
  const rows = sample('rows-mixed.jsonl').replace('[" "]', '["It is mended."]');
  for (const [output, kept] of [
    [`${report}\n${failed}\n${last}\n`, [report, last]],
    [`${report}\r\n${failed}\r\n${last.slice(0, 25)}`, [`${report}\r`]],
    [report.slice(0, -9), []],
  ]) {
    const { read, results, batch } = setUp(rows, output);
    expect((await batch()).status).toBe(0);
    expect(read().split('\n').slice(0, kept.length)).toEqual(kept);
    expect(
      results()
        .map(({ id, error }) => error ?? id)
        .sort(),
    ).toEqual([7, 'empty', 'report']);
  }
});

test("a document's structure reaches the summarizer, and a key that a row uses for its own ends is passed over", async () => {
  const structured = {
    text: 'Fares\n\nTickets cost $4.',
    pages: [0, 7],
    blocks: [{ start: 0, end: 5, kind: 'heading' }],
    parts: [{ start: 0, end: 5, kind: 'heading', depth: 1 }],
    unread: [{ kind: 'scan', message: 'Page 3 is a scan.', share: 0.5 }],
  };
  const own = [
    { text: 'Rain fell.', pages: 12 },
    { text: 'Snow fell.', pages: [3, 4], parts: ['a'] },
  ];
  const { rows, args, batch } = setUp(lines([{ id: 1, documents: [structured, ...own] }]));
  const seen = [];
  onRow(({ documents }) => seen.push(...documents));
  expect(await batch()).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/line 1: "pages" is not.*\n.*"parts"/),
  });
  expect(seen).toEqual([structured, { text: 'Rain fell.' }, { text: 'Snow fell.' }]);
  writeFileSync(rows, lines([{ id: 1, documents: [{ ...structured, pages: [0] }, ...own] }]));
  expect((await gistlens(args)).stderr).toContain('other documents or options');
});

test('a second batch on the same file, by any name, is refused while the first is at work', async () => {
  const { folder, rows, out, results, batch } = setUp();
  const link = join(folder, 'link.jsonl');
  symlinkSync(out, link);
  const others = [];
  onRow(async (request) => {
    if (!isRow('b', request) || others.length > 0) return;
    others.push(await batch(), await gistlens(['batch', rows, '--out', link, ...QUOTES]));
  });
  expect((await batch()).status).toBe(0);
  expect(others).toMatchObject([1, 2].map(() => ({ status: 2, stderr: expect.stringContaining('another gistlens') })));
  expect(results().map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test('a batch whose file was taken over while it was suspended writes no more', async () => {
  const { folder, results, batch } = setUp();
  onRow((request) => isRow('b', request) && writeFileSync(join(folder, '.out.jsonl.gistlens-lock'), '1 elsewhere'));
  expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringContaining('another gistlens') });
  expect(results().map(({ id }) => id)).toEqual(['a']);
});

test.each([
  [new RangeError('Maximum call stack size exceeded'), ['a', 'internal', 'c']],
  [new GistlensError('out-of-memory', 'No room.'), ['a', 'out-of-memory', 'c']],
  [new GistlensError('backend-failed', 'Wrong answers.'), ['a']],
])('after %s in one row, the output is %j', async (error, expected) => {
  const { results, batch } = setUp();
  onRow((request) => isRow('b', request) && Promise.reject(error));
  expect(await batch()).toMatchObject({ status: 1, stderr: expect.stringContaining(error.message) });
  expect(results().map(({ id, error }) => error?.code ?? id)).toEqual(expected);
});

test('the built command finishes a batch although standard error is closed', async () => {
  const { args, results } = setUp(lines([{ id: 'empty', documents: [' '] }, ...ROWS]));
  const child = spawn(process.execPath, ['dist/node/cli.js', ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([2, null]);
  expect(results().map(({ id }) => id)).toEqual(['empty', 'a', 'b', 'c']);
});

test('results name the model without its path', async () => {
  const { stdout } = await gistlens(['batch', setUp().rows, ...TINY, ...PLAIN_SEARCH]);
  expect(JSON.parse(stdout.split('\n')[0]).model).toBe('tiny-bart');
  expect(stdout).not.toContain('golden');
});
