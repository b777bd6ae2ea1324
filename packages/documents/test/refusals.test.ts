import { setImmediate } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { LIMITS } from '@gistlens/summarizer/limits';
import { expect, it, onTestFinished } from 'vitest';
import { checkFileSize, readDocument } from '../src/index.ts';
import {
  MAX_CELLS,
  MAX_HTML_ELEMENTS,
  MAX_MESSAGES,
  MAX_NESTING,
  MAX_PAGES,
  MAX_TEXT_FILE_BYTES,
} from '../src/limits.ts';
import { deflateBomb, zipBomb } from './bombs.ts';
import { bookOf, mailboxOf, mailOf, odtOf, rowOf, slidesOf, workbookOf, zipOf } from './files.ts';
import { docxOf, drawn, fixture, pdfOf, read } from './read.ts';

const compoundFile = (stream: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

function ascii85(bytes: Buffer): string {
  const digitsOf = (value: number) => [4, 3, 2, 1, 0].map((power) => 33 + (Math.floor(value / 85 ** power) % 85));
  const groups = Array.from({ length: bytes.length >> 2 }, (_, group) => digitsOf(bytes.readUInt32BE(4 * group)));
  return `${Buffer.from(groups.flat())}~>`;
}

const deep = MAX_NESTING + 1;
const cases: [name: string, code: string, cause: RegExp, content?: () => string | Uint8Array][] = [
  ['no-text.pdf', 'file-scanned', /a drawing or a scan/],
  ['encrypted.pdf', 'file-encrypted', /password/],
  ['locked.docx', 'file-encrypted', /password/, () => compoundFile('EncryptedPackage')],
  ['old.docx', 'file-unsupported', /old \.doc/, () => compoundFile('WordDocument')],
  ['sheet.xls', 'file-unsupported', /save it as \.xlsx/, () => 'x'],
  ['really-a-pdf.txt', 'file-unsupported', /not a text file/, () => fixture('two-column.pdf')],
  ['locked.xlsx', 'file-encrypted', /password/, () => compoundFile('EncryptedPackage')],
  ['old.pptx', 'file-unsupported', /old \.ppt/, () => compoundFile('PowerPoint Document')],
  [
    'locked.odt',
    'file-encrypted',
    /password/,
    () => odtOf('', '', { 'META-INF/manifest.xml': '<m><encryption-data/></m>' }),
  ],
  [
    'locked.epub',
    'file-encrypted',
    /DRM/,
    () => bookOf({ a: 'x' }, { 'META-INF/encryption.xml': '<e><CipherReference URI="book/a"/></e>' }),
  ],
  ['locked.eml', 'file-encrypted', /encrypted/, () => mailOf('-----BEGIN PGP MESSAGE-----')],
  ['book.csv', 'file-unsupported', /office document/, () => workbookOf({})],
  ['data.bin', 'file-unsupported', /binary/, () => 'ab\0\0\x01\x02\0\x03'],
  ['tools.zip', 'file-unsupported', /no file that can be read.*a\.msg/, () => zipOf({ 'a.msg': 'x' })],
  ['nothing.zip', 'file-empty', /no text/, () => zipOf({})],
  ['cut.rtf', 'file-damaged', /breaks off/, () => '{\\rtf1 The fee is'],
  ['open.csv', 'file-damaged', /quotation mark in row 2/, () => 'a,b\n1,"x, y\n2,z'],
  ['prose.eml', 'file-damaged', /no mail headers/, () => 'Only text.'],
  ['word.xlsx', 'file-damaged', /no workbook/, () => fixture('report.docx')],
  ['wide.csv', 'file-too-large', /cells/, () => '1,2\n'.repeat(MAX_CELLS / 2 + 1)],
  [
    'sparse.csv',
    'file-too-large',
    /cells/,
    () => Array.from({ length: 800 }, (_, at) => `1${','.repeat(at + 1)}1${','.repeat(800 - at)}`).join('\n'),
  ],
  [
    'echo.xlsx',
    'file-too-large',
    /characters/,
    () =>
      workbookOf(
        { A: rowOf(Array(500).fill('<c t="s"><v>0</v></c>')) },
        { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` },
      ),
  ],
  [
    'echo.odt',
    'file-too-large',
    /cells/,
    () =>
      odtOf('<table><table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row></table>'),
  ],
  ['long.pptx', 'file-too-large', /slides/, () => slidesOf(Array(MAX_PAGES + 1).fill(''))],
  ['long.mbox', 'file-too-large', /messages/, () => mailboxOf(mailOf('a')).repeat(MAX_MESSAGES + 1)],
  [
    'many.zip',
    'file-too-large',
    /files/,
    () => zipOf(Object.fromEntries(Array.from({ length: LIMITS.documents + 1 }, (_, at) => [at, 'a'])), 0),
  ],
  ['deep.rtf', 'file-too-large', /nested/, () => `{\\rtf1${'{'.repeat(deep)}`],
  ['nothing.pdf', 'file-empty', /empty/, () => ''],
  ['blank.txt', 'file-empty', /no text/, () => '\ufeff \r\n'],
  ['blank.docx', 'file-empty', /no text/, () => docxOf('<w:p/>')],
  ['blank.vtt', 'file-empty', /no text/, () => 'WEBVTT\n'],
  ['app.html', 'file-empty', /no text/, () => '<html><body><script>start()</script></body></html>'],
  ['cut.pdf', 'file-damaged', /damaged/, () => fixture('two-column.pdf').subarray(0, 3000)],
  ['cut.docx', 'file-damaged', /damaged/, () => fixture('report.docx').subarray(0, 3000)],
  ['odd.docx', 'file-damaged', /unknown way/, () => docxOf('<w:p/>').fill(14, 8, 9)],
  ['text.docx', 'file-damaged', /damaged/, () => 'Only text.'],
  ['prose.srt', 'file-damaged', /no timed cues/, () => 'Only text.'],
  ['huge.txt', 'file-too-large', /50 MB/, () => new Uint8Array(MAX_TEXT_FILE_BYTES + 1)],
  ['bomb.docx', 'file-too-large', /unpacks/, zipBomb],
  ['bomb.pdf', 'file-too-large', /unpacks/, () => pdfOf([deflateBomb()], '/Filter /FlateDecode')],
  ['twice.pdf', 'file-too-large', /unpacks/, () => pdfOf([deflateSync(deflateBomb())], '/Filter [/Fl /Fl]')],
  ['long.pdf', 'file-too-large', /pages/, () => pdfOf(Array(MAX_PAGES + 1).fill(''))],
  ['deep.html', 'file-too-large', /nested/, () => `${'<div>'.repeat(deep)}x`],
  ['deep.md', 'file-too-large', /nested/, () => `${'>'.repeat(100 * deep)} x`],
  ['deep.docx', 'file-too-large', /nested/, () => docxOf('<w:sdt>'.repeat(deep))],
  ['wide.html', 'file-too-large', /elements/, () => '<br>x'.repeat(MAX_HTML_ELEMENTS + 1)],
  ['wide.md', 'file-too-large', /lines/, () => 'a\n\n'.repeat(1e6)],
  ['long.html', 'file-too-large', /characters/, () => `<p>${'a '.repeat(LIMITS.characters)}`],
  ['long.txt', 'file-too-large', /characters/, () => 'a'.repeat(LIMITS.characters + 1)],
  [
    'printable.pdf',
    'file-too-large',
    /unpacks/,
    () => pdfOf([ascii85(deflateBomb())], '/Filter [/ASCII85Decode /FlateDecode]'),
  ],
];

it.each(cases)('refuses %s with %s, naming the file and the cause', async (name, code, cause, content) => {
  const error = await read(name, content?.()).then(
    () => ({ message: 'It was read.' }),
    (reason) => reason,
  );
  expect(error.message).toMatch(cause);
  expect(error.message.startsWith(`${name} `)).toBe(true);
  expect(error).toMatchObject({ name: 'GistlensError', code });
});

it('refuses a file by its size alone', () => {
  expect(() => checkFileSize({ name: 'a.pdf', size: 200_000_001 })).toThrow('a.pdf is larger than 200 MB');
  expect(() => checkFileSize({ name: 'a.pdf', size: 200_000_000 })).not.toThrow();
});

it("stops in mid-file with the signal's reason, and reads the next file", async () => {
  const bytes = pdfOf(Array(2000).fill(drawn([[72, 300, 'The tide turned.']])));
  await read('two-column.pdf');
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'));
  await expect(readDocument({ name: 'a.pdf', bytes }, { signal: controller.signal })).rejects.toBe('enough');
  expect((await read('two-column.pdf')).pages).toHaveLength(3);
});

it('leaves no rejection unhandled, whichever two objects of a PDF are not where its index says', async () => {
  const unhandled = [];
  const note = (reason) => unhandled.push(reason);
  process.on('unhandledRejection', note);
  onTestFinished(() => void process.off('unhandledRejection', note));
  const original = Buffer.from(fixture('two-column.pdf'));
  const objects = [...original.toString('latin1').matchAll(/(?<=\n\d+ )0 obj/g)].map(({ index }) => index);
  const codes = new Set();
  for (const [at, first] of objects.entries()) {
    for (const second of objects.slice(at)) {
      const bytes = Buffer.from(original);
      for (const offset of [first, second]) bytes.write('1', offset);
      await read('a.pdf', bytes).catch(({ code }) => codes.add(code));
    }
  }
  await setImmediate();
  expect(unhandled).toEqual([]);
  expect(codes).toContain('file-damaged');
});
