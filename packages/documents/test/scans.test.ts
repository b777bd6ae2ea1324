// Text recognition: scans, pictures and the pictures within documents give the text and the structure of their print.
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import type { ReadDocument } from '../src/ocr/options.ts';
import { at, box, line, lines, picture } from './pdf-file.ts';
import { drawn, fixture, pdfOf, read } from './read.ts';
import { pdfWith, pngOf, scanned, turned } from './scan-file.ts';
import { readFault, shape } from './structure.ts';

const RENT = ['The rent is 2,400 pounds a month, and it is', 'due on the first working day of each month.'];
const SENTENCE = RENT.join(' ');
const rows = (x: number, y: number, texts: string[]) => drawn(texts.map((text, row) => [x, y + 15 * row, text, 12]));
const LETTER = rows(150, 300, RENT);
const letter = await scanned(LETTER);
const WHOLE = picture(0, 0, 612, 792, 'S0');
const PROSE = lines(72, 100, ...Array(5).fill('The harbour trust met in May to agree its plans.'));

const spansOf = ({ text }: ReadDocument, spans: { start: number; end: number }[] = []) =>
  spans.map(({ start, end }) => text.slice(start, end));

/** The page and the centre of a word, in points. */
function placeOf({ text, original }: ReadDocument, word: string): number[] {
  const words = original?.words ?? new Float32Array();
  const index = words.findIndex((start, at) => at % 8 === 0 && start === text.indexOf(word));
  return [words[index + 2], 612 * words[index + 3], 612 * words[index + 4]];
}
const near = (page: number, x: number, y: number) => [page, expect.closeTo(x, -0.7), expect.closeTo(y, -0.7)];

describe('scanned PDFs', () => {
  it.each([
    ['mixed-scan.pdf', 'The rent is 2,000 pounds a month.', 'The tenant pays for all repairs to the roof.'],
    ['scan-with-stamp.pdf', 'The auditor found that 4.2 million pounds', 'was suspended on Friday.'],
    ['docx-with-scan.docx', 'The auditor found that 4.2 million pounds', 'was suspended on Friday.'],
  ])('reads %s, and says which of its text was recognised', async (name, first, last) => {
    const document = await readFault(name);
    const recognised = spansOf(document, document.recognised).join();
    expect([recognised.startsWith(first), recognised.endsWith(last), document.unread]).toEqual([true, true, undefined]);
  });

  it.each([0, 3, -8, 90, 182, 270])(
    'reads a page that is turned by %i°, and knows where its words are',
    async (degrees) => {
      const file = pdfWith([await scanned(turned(LETTER, degrees))], [WHOLE]);
      const document: ReadDocument = await read('a.pdf', file, { keepOriginal: true });
      expect(document.text).toBe(SENTENCE);
      // Upright, "2,400" is centred 87.5 points left of the middle of the page, and 99.5 above it.
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
      expect(placeOf(document, '2,400')).toEqual(near(0, 306 - 87.5 * cos - 99.5 * sin, 396 + 87.5 * sin - 99.5 * cos));
    },
  );

  it('reads columns, headings, lists and ruled tables as it reads them in print', async () => {
    const column = (x: number, who: string) =>
      rows(x, 130, [
        `The ${who} shall keep the building in good`,
        'order, and shall mend any damage to the',
        'walls within ten days of hearing about it.',
      ]);
    const table = [
      [0, 1, 2, 3].map((row) => line(72, 300 + 24 * row, 372, 300 + 24 * row)),
      [72, 222, 372].map((x) => line(x, 300, x, 372)),
      [
        ['Service', 'Days'],
        ['Cleaning', '7'],
        ['Painting', '30'],
      ].map(([name, days], row) =>
        drawn([
          [80, 316 + 24 * row, name, 12],
          [230, 316 + 24 * row, days, 12],
        ]),
      ),
    ];
    const list = rows(72, 210, [
      'The tenant must never:',
      '\\267  keep animals in the shop;',
      '\\267  paint the front door.',
    ]);
    const page = [
      drawn([[72, 100, 'Terms of the lease', 18]]),
      column(72, 'owner'),
      column(320, 'tenant'),
      list,
      ...table.flat(),
    ].join('\n');
    const inPrint = shape(await read('a.pdf', pdfOf([page])));
    expect(inPrint).toMatch(/^h1.*owner.*about it\..*tenant.*item.*item.*table/);
    expect(shape(await read('a.pdf', pdfWith([await scanned(page, 200)], [WHOLE])))).toBe(inPrint);
  });

  it('keeps a power raised, drops the mark of a note, and does not read a note into the sentence above it', async () => {
    const raised = (text: string, digit: string, rest: string) =>
      `(${text}) Tj /F 8 Tf 4.5 Ts (${digit}) Tj /F 12 Tf 0 Ts (${rest}) Tj`;
    const page = [
      `BT /F 12 Tf 15 TL 72 600 Td ${raised('The water held 10', '6', ' bacteria in each litre of the samples.')}`,
      `T* ${raised('The cost of cleaning the basin will be 250 pounds.', '3', ' That is')} ET`,
      rows(72, 222, ['more than the trust had planned for, and so the work shall']),
      drawn([
        [72, 700, 'The figure was given by the builder, and holds until the', 10],
        [72, 712, 'end of the present year.', 10],
      ]),
    ].join('\n');
    const pictures = [
      await scanned(page, 200),
      await scanned(rows(72, 200, ['not begin before the spring of the coming year.']), 200),
    ];
    const { text } = await read('a.pdf', pdfWith(pictures, [WHOLE, picture(0, 0, 612, 792, 'S1')]));
    expect(text).toMatch(/held 10⁶ bacteria.*250 pounds\. That is more.*shall not begin/s);
  });

  it('leaves out words that are struck through, and rows of dots', async () => {
    const page = rows(72, 200, [
      'The deposit is nine hundred two thousand pounds in all.',
      '',
      `Total to be paid ${'. '.repeat(30)} 2,000`,
    ]);
    const { text } = await read('a.png', pngOf(await scanned(`${page} ${line(143, 197, 206, 197)}`, 200)));
    expect(text).toBe('The deposit is two thousand pounds in all.\n\nTotal to be paid | 2,000');
  });

  it.each([
    [
      'a long stamp',
      lines(40, 20, ...Array(3).fill('Case 4:21-cv-00512 Document 12 Filed 03/04/21 Page 1 of 1 PageID 88')),
    ],
    ['a large stamp', at(150, 305, 'CONFIDENTIAL', 'H', 40)],
    ['a stamp that cannot be seen', `3 Tr ${at(40, 780, 'Scanned with a telephone')}`],
  ])('reads a scan under %s', async (_, stamp) => {
    expect((await read('a.pdf', pdfWith([letter], [WHOLE + stamp]))).text).toContain(SENTENCE);
  });

  it('reads a picture among text in its place', async () => {
    const page = PROSE + picture(72, 170, 408, 528, 'S0') + at(72, 720, 'Nothing else was agreed.');
    const document = await read('a.pdf', pdfWith([letter], [page]));
    expect(document.text).toMatch(/its plans\.\n\nThe rent .* month\.\n\nNothing else was agreed\.$/);
    expect(spansOf(document, document.recognised)).toEqual([SENTENCE]);
  });

  it('names a page that cannot be read, and passes over a blank one', async () => {
    const blot = await scanned(box(100, 100, 300, 400, 'f'), 72);
    const pages = ['S0', 'S1', 'S2'].map((name) => picture(0, 0, 612, 792, name));
    const progress: number[] = [];
    const file = pdfWith([blot, await scanned('', 72), letter], pages);
    const document = await read('a.pdf', file, { onProgress: (done) => progress.push(done) });
    expect(document).toMatchObject({ text: SENTENCE, pages: [0, 0, 0] });
    expect(document.unread).toMatchObject([
      { kind: 'scan', pages: [1], message: expect.stringMatching(/no text could be made out/) },
    ]);
    expect(progress).toEqual([0, 1 / 3, 2 / 3, 1]);
  });

  it('does not unpack a picture of too many pixels', async () => {
    const vast = { data: new Uint8Array(1), width: 50_000, height: 50_000 };
    const { unread } = await read('a.pdf', pdfWith([vast], [PROSE, WHOLE]));
    expect(unread).toMatchObject([{ pages: [2], message: expect.stringContaining('more than 120 million pixels') }]);
  });

  it('stops in mid-page when it is aborted', async () => {
    const stop = new AbortController();
    const progress: number[] = [];
    const onProgress = (done: number) => progress.push(done) === 2 && stop.abort(new Error('Stopped'));
    const file = pdfWith([letter], Array(20).fill(WHOLE));
    await expect(read('a.pdf', file, { signal: stop.signal, onProgress })).rejects.toThrow('Stopped');
    expect(progress).toHaveLength(2);
  });

  it('keeps the text pages, and gives the cause, when recognition cannot be loaded', async () => {
    const options = { languageFiles: { eng: 'missing.traineddata' } };
    const { text, unread } = await read('a.pdf', pdfWith([letter], [PROSE, WHOLE]), options);
    expect([text.slice(0, 17), unread?.[0].message]).toEqual([
      'The harbour trust',
      expect.stringMatching(/^Page 2 .*missing/),
    ]);
    await expect(read('a.pdf', pdfWith([letter], [WHOLE]), options)).rejects.toMatchObject({ code: 'file-unreadable' });
  });
});

describe('pictures', () => {
  it.each(['rent.jpg', 'rent.webp', 'rent-palette.png', 'rent-light-on-clear.png', 'rent-in-shadow.jpg'])(
    'reads %s',
    async (name) => {
      expect(await read(name)).toMatchObject({ text: SENTENCE, recognised: [{ start: 0, end: SENTENCE.length }] });
    },
  );

  it.each([
    ['grass.jpg', fixture('grass.jpg'), 'file-scanned', /no text could be made out/],
    ['blank.png', pngOf({ data: new Uint8Array(90_000).fill(250), width: 300, height: 300 }), 'file-empty', /is blank/],
    ['cut.png', pngOf(letter).subarray(0, 300), 'file-damaged', /cannot be decoded/],
    ['notes.jpg', strToU8('These are only notes.'), 'file-damaged', /no PNG, JPEG or WebP/],
    ['vast.png', pngOf({ data: new Uint8Array(0), width: 20_000, height: 20_000 }), 'file-too-large', /million pixels/],
  ])('gives no text for %s, and names the cause', async (name, bytes, code, message) => {
    await expect(read(name, bytes)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('reads a noisy fax of an invoice, and makes no words of its signature', async () => {
    const { text, unread } = await read('invoice-fax.png');
    expect(text).toContain('Gutter cleaning | 4 | £45.50 | £182.00\n\nDiscount | 1 | -£100.00');
    expect(text).toMatch(/will not be accepted without a charge of 4\.5% a month\.\s+Signed:$/);
    expect(unread).toMatchObject([{ kind: 'picture', message: expect.stringContaining('read only in part') }]);
  });

  it('doubts a figure that a blot has fallen on', async () => {
    const document = await read('a.png', pngOf(await scanned(`${LETTER} ${box(217, 290, 8, 8, 'f')}`)));
    expect(spansOf(document, document.doubtful)).toEqual([document.text.split(' ')[3]]);
  });

  it('reads only the part of a picture that a Word document shows', async () => {
    const png = pngOf(await scanned(`${LETTER} ${rows(150, 600, ['The lowest offer that we would take is secret.'])}`));
    const drawing =
      '<wp:extent cx="5000000" cy="3000000"/><pic:pic><a:blip r:embed="p"/><a:srcRect b="40000"/></pic:pic>';
    const file = zipSync({
      'word/document.xml': strToU8(
        `<w:document><w:body><w:p><w:r><w:drawing>${drawing}</w:drawing></w:r></w:p></w:body></w:document>`,
      ),
      'word/_rels/document.xml.rels': strToU8(
        '<Relationships><Relationship Id="p" Type="image" Target="a.png"/></Relationships>',
      ),
      'word/a.png': png,
    });
    expect((await read('a.docx', file)).text).toBe(SENTENCE);
  });

  it('reads another language when it is asked to, and says how to get one that is missing', async () => {
    const png = pngOf(
      await scanned(rows(72, 200, ['Die Stra\\373e wird im Winter geschlossen und danach gebaut.']), 200),
    );
    const deu = '../../../apps/demo/node_modules/@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz';
    const languageFiles = { deu: fileURLToPath(new URL(deu, import.meta.url)) };
    expect((await read('a.png', png, { languages: ['deu'], languageFiles })).text).toContain('Die Straße wird');
    await expect(read('a.png', png, { languages: ['cym'] })).rejects.toThrow('npm install @tesseract.js-data/cym');
    await expect(read('a.png', png, { languages: ['../eng'] })).rejects.toMatchObject({ code: 'option-invalid' });
  });
});

describe('the original of a PDF in print', () => {
  it.each([
    [0, 218.5, 296.5],
    [90, 206.5, 483.5],
    [180, 393.5, 495.5],
  ])('has the place of each word on a page that is turned by %i°', async (degrees, x, y) => {
    const file = pdfOf([rows(72, 100, ['1. A first page.']), turned(LETTER, degrees)]);
    const document: ReadDocument = await read('a.pdf', file, { keepOriginal: true });
    expect(placeOf(document, '2,400')).toEqual(near(1, x, y));
    expect(document.original?.words).toHaveLength(8 * document.text.split(/\s+/).length);
    expect(document.original?.file.size).toBe(file.length);
    expect(await read('a.pdf', file)).not.toHaveProperty('original');
  });
});
