import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../../../packages/documents/test/files.ts';
import { ALONE, gistlens, scratch } from './support.ts';

const quotes = (path: string, options = {}) =>
  gistlens(['summarize', path, '--model', 'none', '--style', 'quotes', ...ALONE], options);

test('a folder is read to its depths and into its zips, with a notice for each file that is not', async () => {
  const folder = scratch({
    'notes.rst': 'The north quay shuts in April.',
    'old.doc': 'x',
    '.env': 'KEY=1',
    '.DS_Store': 'x',
  });
  mkdirSync(join(folder, 'in'));
  writeFileSync(join(folder, 'in/a.zip'), zipOf({ 'fees.csv': 'Berth,Fee\nSouth pontoon,£40', 'b.txt': '' }));
  symlinkSync(folder, join(folder, 'in/loop'));
  const { status, stdout, stderr } = await quotes(folder);
  expect([status, stdout]).toEqual([0, expect.stringContaining('The north quay shuts in April.')]);
  expect(stderr).toContain('a.zip/fees.csv, row 2  "Berth: South pontoon; Fee: £40');
  expect(stderr.replaceAll(`${folder}/`, '').match(/(?<=notice \(input-unread\): ).*/g)).toEqual([
    '.env is hidden, so it was not read.',
    'in/a.zip/b.txt is empty.',
    'old.doc is of a type that cannot be read. Open it and save it as .docx.',
  ]);
});

test.each([
  ['summarize', (notes: string, folder: string) => [notes, folder, '--model', 'none', '--style', 'quotes']],
  [
    'ask',
    (notes: string, folder: string) => [notes, folder, '--model', 'none', '--style', 'quotes', '--focus', 'quay'],
  ],
  ['compare', (notes: string, folder: string) => [notes, folder]],
  ['check', (notes: string, folder: string) => [notes, '--against', folder, '--checker', 'none']],
])('%s has the files that were not read among the notices of --json, and tells of each once', async (command, args) => {
  const notes = join(scratch({ 'notes.txt': 'The north quay shuts in April.' }), 'notes.txt');
  const folder = scratch({ 'old.doc': 'x' });
  writeFileSync(join(folder, 'a.zip'), zipOf({ 'a.txt': 'The north quay shuts in May.', 'b.txt': '' }));
  const { stdout, stderr } = await gistlens([command, ...args(notes, folder), '--json', '--finder', 'none']);
  expect(JSON.parse(stdout).notices.slice(0, 2)).toEqual([
    { code: 'input-unread', message: `${folder}/a.zip/b.txt is empty.` },
    { code: 'input-unread', message: expect.stringContaining('old.doc is of a type that cannot be read') },
  ]);
  expect(stderr.match(/input-unread/g)).toHaveLength(2);
});

test('a folder without a readable file is refused', async () => {
  expect(await quotes(scratch({ 'old.doc': 'x' }))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/old\.doc is of a type[\s\S]*holds no file that can be read/),
  });
});

test('a terminal shows how many of the files are read', async () => {
  const folder = scratch({ 'a.txt': 'Fees rise in May.', 'b.txt': 'The quay shuts in April.', 'c.txt': 'It rained.' });
  expect((await quotes(folder, { isTTY: true })).stderr).toMatch(/Reading .* 33%\s.*Reading .* 66%/);
});
