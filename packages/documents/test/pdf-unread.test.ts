// What a PDF shows and the reader cannot read.
import { expect, it } from 'vitest';
import { at, box, from, hex, lines, picture, readPdf, rect, stream } from './pdf-file.ts';

const PROSE = Array.from({ length: 5 }, (_, row) => `The harbour trust met on day ${row} to agree its plans.`);
const text = lines(72, 200, ...PROSE);
const scan = picture(0, 0, 612, 792);
/** A row of letters of several widths, each a filled curve. */
const outlines = Array.from({ length: 30 }, (_, index) => {
  const [x, width] = [72 + 7 * index, 4.5 + 0.5 * (index % 5)];
  return `${x} 300 m ${x} 304 ${x} 307 ${x + 2} 307 c ${x + width} 307 ${x + width} 304 ${x + width} 300 c f`;
}).join('\n');
const numbered = from(72, 500, `/Bare 10 Tf ${hex('7KH\u0003WLGH\u0003WXUQHG\u0011')} Tj`);

it.each([
  ['a scan among pages of text', [text, scan, text], 'scan', [2]],
  [
    'a scan in strips',
    [text, Array.from({ length: 99 }, (_, strip) => picture(0, 8 * strip, 612, 8)).join('')],
    'scan',
    [2],
  ],
  ['a scan with a page number', [text, scan + at(300, 760, 'Page 2')], 'scan', [2]],
  ['a scan under a long stamp', [text, scan + lines(72, 30, ...PROSE)], 'picture', [2]],
  ['a large picture on a page of text', [text + picture(72, 400, 400, 200)], 'picture', [1]],
  ['letters drawn as outlines', [text, text + outlines], 'characters', [2]],
  ['glyphs that have only numbers', [text + numbered], 'characters', [1]],
])('says that it has not read %s', async (_, pages, kind, numbers) => {
  const document = await readPdf(pages);
  expect(document.unread).toMatchObject([{ kind, pages: numbers }]);
  expect(document.text).not.toMatch(/WLGH|\ufffd/);
});

it('shows where a single glyph is unknown', async () => {
  const document = await readPdf(at(72, 300, 'Give 50 \ue123g a day.'));
  expect(document).toMatchObject({ text: 'Give 50 \ufffdg a day.', unread: [{ kind: 'characters' }] });
});

it('counts attached files', async () => {
  const objects = [stream('/Type /EmbeddedFile', 'Terms'), '<< /F (terms.txt) /EF << /F 6 0 R >> >>'];
  const catalog = '/Names << /EmbeddedFiles << /Names [(terms.txt) 7 0 R] >> >>';
  const annotations = [`/Subtype /FileAttachment ${rect(72, 400, 20, 20)} /FS 7 0 R`];
  for (const extras of [{ catalog }, { annotations }]) {
    expect((await readPdf(text, { objects, ...extras })).unread).toMatchObject([{ kind: 'object' }]);
  }
});

it.each([
  ['blank pages', [text, '', '', '', '', box(50, 50, 500, 700)]],
  ['a logo and a letterhead', [text + picture(450, 600, 90, 60) + picture(0, 0, 612, 100, 'B')]],
  ['a background', [scan + text]],
  ['the background of slides', ['Aims', 'Costs', 'Risks'].map((word) => scan + at(72, 300, word))],
  ['a scan under recognized text', [`${scan} 3 Tr ${at(72, 300, 'Signed in May by both.')}`]],
  ['an ornament on every page', [1, 2, 3].map(() => text + picture(72, 400, 200, 200))],
  [
    'a picture that is clipped to an icon',
    [`${text} q ${box(72, 400, 20, 20, 'W n')} ${picture(72, 400, 400, 300)} Q`],
  ],
])('misses nothing in %s', async (_, pages) => {
  expect((await readPdf(pages)).unread).toBeUndefined();
});

it.each([
  [
    [text, ...[1, 2, 3, 4, 5, 6, 7].map((page) => scan + at(72, 770, `Scanned copy, sheet ${page}`))],
    'file-scanned',
    /only 1 of its 8 pages: .* a scan/,
  ],
  [[outlines], 'file-scanned', /letters are shapes/],
  [[numbered], 'file-scanned', /does not say what they stand for/],
  [['', ''], 'file-empty', /holds no text/],
])('names the cause when there is too little text (%#)', async (pages, code, message) => {
  await expect(readPdf(pages)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

it('refuses a page that draws without end', async () => {
  const form = (content: string, inner = 6) =>
    stream(`/Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /X ${inner} 0 R >> >>`, content);
  const objects = [form('0 w '.repeat(5000)), form('/X Do '.repeat(1000)), form('/X Do '.repeat(1000), 7)];
  await expect(readPdf(`${text} /X Do`, { objects, resources: '/XObject << /X 8 0 R >>' })).rejects.toMatchObject({
    code: 'file-too-large',
  });
});
