import { crc32 } from 'node:zlib';
import { checkDocuments } from '@gistlens/summarizer/options';
import { type ZipOptions, zipSync } from 'fflate';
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

/** One file, whose name is given as its bytes in Latin-1. */
function zipWith(name: string, options: ZipOptions = {}): Buffer {
  const blank = 'Q'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [blank]: [Buffer.from('Fees.'), { level: 0, ...options }] }));
  return Buffer.from(zip.toString('latin1').replaceAll(blank, name), 'latin1');
}

function copyOf(name: string, written: string): ZipOptions {
  const head = Buffer.alloc(5, 1);
  head.writeUInt32LE(crc32(Buffer.from(written, 'latin1')), 1);
  return { extra: { 28789: Buffer.concat([head, Buffer.from(name)]) } };
}

it.each([
  ['in\\S\x9bren \xb5vila.txt', {}, 'in/Søren Ávila.txt'],
  ['\x80\xaa\xe2.txt', copyOf('Акт.txt', '\x80\xaa\xe2.txt'), 'Акт.txt'],
  ['new.txt', copyOf('old.txt', 'old.txt'), 'new.txt'],
  ['\x95\\.txt', {}, 'ò_.txt'],
])('reads the file that a zip names %j', async (written, options, name) => {
  const { documents } = await readDocuments({ name: 'c.zip', bytes: zipWith(written, options) });
  expect(documents).toEqual([{ name: `c.zip/${name}`, text: 'Fees.' }]);
});

it('names the cause for a link, for a rare way of packing, and for a document that is called a zip', async () => {
  const refusalOf = async (bytes: Uint8Array) => (await readDocuments({ name: 'c.zip', bytes })).refused;
  expect(await refusalOf(zipWith('a.txt', { os: 3, attrs: 0o120777 * 2 ** 16 }))).toMatchObject([
    { code: 'file-unsupported', message: 'c.zip/a.txt is a link, so it was not read.' },
  ]);
  const deflate64 = zipWith('a.txt');
  deflate64[8] = deflate64[deflate64.indexOf('PK\x01\x02') + 10] = 9;
  expect(await refusalOf(deflate64)).toMatchObject([
    { code: 'file-unsupported', message: expect.stringContaining('Unpack it first') },
  ]);
  await expect(read('c.zip', zipOf({ '[Content_Types].xml': '<Types/>' }))).rejects.toMatchObject({
    code: 'file-unsupported',
    message: expect.stringContaining('its own extension'),
  });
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
