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
