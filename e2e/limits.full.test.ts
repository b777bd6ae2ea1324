// Past a limit, the built command refuses within a small heap, a gigabyte in all and a minute, or is killed.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LIMITS } from 'gistlens';
import { afterAll, expect, test } from 'vitest';
import { deflateBomb, zipBomb } from '../packages/documents/test/bombs.ts';
import { pdfOf } from '../packages/documents/test/read.ts';

const folder = mkdtempSync(join(tmpdir(), 'gistlens-limits-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text, size) {
  writeFileSync(join(folder, name), text);
  if (size) truncateSync(join(folder, name), size);
  return name;
}

function capped(...args) {
  const command = ['--max-old-space-size=384', resolve('dist/node/cli.js'), 'summarize', '--style', 'quotes', ...args];
  // Buffers lie outside the heap.
  const shell = ['-c', 'ulimit -d 1048576 && exec "$@"', 'sh', process.execPath, ...command];
  return spawnSync('sh', shell, { cwd: folder, timeout: 60_000, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

const note = file('note.txt', 'The river rose on Monday.');

test.each([
  ['documents', () => Array(LIMITS.documents + 1).fill(note), /10,001 files.*limit/],
  [
    'total text',
    () => Array(11).fill(file('long.txt', 'The river rose. '.repeat(62_500))),
    /long\.txt.*10,000,000 characters/,
  ],
  ['file size', () => [file('huge.pdf', '%PDF-1.7', 2 ** 32)], /huge\.pdf/],
  ['unpacked size, in Word', () => [file('bomb.docx', zipBomb(4000))], /bomb\.docx.*unpacks/],
  [
    'unpacked size, in PDF',
    () => [file('bomb.pdf', pdfOf([deflateBomb(4000)], '/Filter /FlateDecode'))],
    /bomb\.pdf.*unpacks/,
  ],
  ['nesting', () => [file('deep.html', `${'<div>'.repeat(200_000)}Text.`)], /deep\.html/],
  ['focus length', () => [note, '--focus', 'a'.repeat(LIMITS.focusCharacters + 1)], /focus/],
])('past the limit on %s, the refusal names the cause', (_, args, cause) => {
  expect(capped(...args())).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('a megabyte with no space or full stop is read under the same cap', () => {
  const { status, stdout } = capped(file('solid.txt', 'abcdefghij'.repeat(100_000)), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout).text).toMatch(/^[a-j]{20}/);
});
