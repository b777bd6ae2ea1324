import { checkDocuments } from '@gistlens/summarizer/options';
import { expect, it } from 'vitest';
import { readDocuments } from '../src/index.ts';
import { MAX_ENCLOSURES } from '../src/limits.ts';
import { mailOf, placeOf, told, zipOf } from './files.ts';
import { drawn, pdfOf, read } from './read.ts';

const lease = pdfOf(['The lease begins in May.', 'The rent is due in June.'].map((text) => drawn([[72, 300, text]])));
const mail = mailOf(
  'See the lease.',
  {},
  { 'lease.pdf': lease, 'old.doc': 'x', 'more.zip': zipOf({ 'a.rst': 'Fees rise.' }) },
);
const CASE = zipOf({
  'b/10.log': 'Ten.',
  'b/9.txt': 'Nine.',
  'b/': '',
  'a.eml': mail,
  'tool.exe': new Uint8Array(100).fill(1),
  '.git/config': 'x',
  '.git/HEAD': 'x',
  '__MACOSX/._a.eml': 'x',
});

it('gives each file in a zip or a mail as a document, and the cause for each of the rest', async () => {
  const done: number[] = [];
  const { documents, refused } = await readDocuments(
    { name: 'c.zip', bytes: CASE },
    { onProgress: (part) => done.push(part) },
  );
  expect(documents.map(({ name }) => name)).toEqual([
    'c.zip/a.eml',
    'c.zip/a.eml/lease.pdf',
    'c.zip/a.eml/more.zip/a.rst',
    'c.zip/b/9.txt',
    'c.zip/b/10.log',
  ]);
  expect(documents[1].pages).toHaveLength(2);
  expect(told(documents[0])).toEqual([expect.stringMatching(/^c\.zip\/a\.eml\/old\.doc .* save it as \.docx/)]);
  expect(refused).toEqual([
    { name: 'c.zip/.git', code: 'file-unsupported', message: 'c.zip/.git is hidden, so it was not read.' },
    { name: 'c.zip/tool.exe', code: 'file-unsupported', message: expect.stringContaining('binary') },
  ]);
  expect([done, done.at(-1)]).toEqual([done.toSorted((a, b) => a - b), 1]);
});

it('joins them for readDocument, where places name the files', async () => {
  const document = await read('c.zip', CASE);
  expect(['See the lease', 'The rent', 'Nine'].map((words) => placeOf(document, words))).toEqual([
    'a.eml, message from Ann Lee, 3 March 2025, 10:02',
    'a.eml/lease.pdf, page 2',
    'b/9.txt',
  ]);
  expect(told(document)).toHaveLength(3);
  expect(() => checkDocuments([document])).not.toThrow();
});

it('refuses only the member that is locked or changed', async () => {
  const bytes = Buffer.from(zipOf({ 'a.txt': 'Locked.', 'b.txt': 'Pay 40.', 'c.txt': 'Sound.' }, 0));
  bytes[6] |= 1;
  bytes.write('9', bytes.indexOf('40.'));
  const { documents, refused } = await readDocuments({ name: 'c.zip', bytes });
  expect([documents.map(({ text }) => text), refused.map(({ code }) => code)]).toEqual([
    ['Sound.'],
    ['file-encrypted', 'file-damaged'],
  ]);
});

it('reads names as Windows writes them', async () => {
  const bytes = Buffer.from(
    Buffer.from(zipOf({ 'Geb_hr.txt': 'Fees.' }, 0))
      .toString('latin1')
      .replaceAll('b_h', 'b\x81h'),
    'latin1',
  );
  expect((await readDocuments({ name: 'c.zip', bytes })).documents[0].name).toBe('c.zip/Gebühr.txt');
});

it('stops at zips that lie too deep within each other', async () => {
  let bytes = zipOf({ 'a.txt': 'Deep.' });
  for (let depth = 0; depth < MAX_ENCLOSURES; depth++) bytes = zipOf({ 'a.zip': bytes });
  expect(await readDocuments({ name: 'a.zip', bytes })).toMatchObject({
    documents: [],
    refused: [{ code: 'file-too-large' }],
  });
});

it("stops between members with the signal's reason", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort('enough') };
  await expect(readDocuments({ name: 'c.zip', bytes: CASE }, options)).rejects.toBe('enough');
});
