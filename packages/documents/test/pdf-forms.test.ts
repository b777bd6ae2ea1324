// What was entered on a PDF form, beside what it answers.
import { expect, it } from 'vitest';
import { at, box, line, lines, readPdf, rect, shapeOf, stream, textOf } from './pdf-file.ts';

let fields = 0;
const field = (place: string, entries: string) => `/Subtype /Widget /T (f${fields++}) ${place} ${entries}`;
const answer = (x: number, y: number, text: string, more = '') =>
  field(rect(x, y - 10, 90, 13), `/FT /Tx /V (${text}) ${more}`);

it('puts each answer after its label, and a blank for an empty field', async () => {
  const page =
    at(72, 300, 'First name:') + at(320, 300, 'Last name:') + at(72, 320, 'Allergies:') + at(72, 340, 'Doctor:');
  const annotations = [
    answer(400, 300, 'Lee'),
    answer(200, 300, 'Ann'),
    answer(200, 320, ''),
    answer(200, 340, 'Dr Ray'),
  ];
  expect(await textOf(page, { annotations })).toBe(
    'First name: Ann\n\nLast name: Lee\n\nAllergies: ___\n\nDoctor: Dr Ray',
  );
});

it('puts an answer after the label that stands over it', async () => {
  const page = at(72, 300, 'Town') + at(320, 300, 'County');
  expect(await textOf(page, { annotations: [answer(320, 313, 'Kent')] })).toMatch(/Town\W+County: Kent$/);
});

it('fills a blank in a sentence, from a field or from text typed over it', async () => {
  const page = at(72, 300, 'Pay within _______________ days, by ____.');
  expect(await textOf(page, { annotations: [answer(138, 300, '30')] })).toBe('Pay within 30 days, by ____.');
  expect(await textOf(page + at(160, 298, '30'))).toBe('Pay within 30 days, by ____.');
});

it('keeps answers under the headers of their columns', async () => {
  const page =
    at(72, 300, 'Item', 'Bold') +
    at(200, 300, 'Lost', 'Bold') +
    at(320, 300, 'Damaged', 'Bold') +
    at(72, 316, 'Oars') +
    at(72, 330, 'Sails');
  const annotations = [answer(200, 316, ''), answer(320, 316, '2'), answer(200, 330, '1'), answer(320, 330, '')];
  expect(await shapeOf(page, { annotations })).toContain('a2{Oars} | b2{} | c2{2} ¶ a3{Sails} | b3{1} | c3{}');
});

it('shows a choice by its name, and no password or hidden field', async () => {
  const page = lines(72, 300, 'Cover:') + at(72, 330, 'Password:') + at(72, 360, 'Score:') + at(72, 390, 'Rank:');
  const annotations = [
    field(rect(200, 290, 90, 13), '/FT /Ch /Ff 131072 /Opt [[(1) (Full)] [(2) (Fire only)]] /V (2)'),
    answer(200, 330, 'hunter2', '/Ff 8192'),
    answer(200, 360, 'hidden', '/F 2'),
    answer(200, 390, 'unseen', '/F 32'),
  ];
  expect(await textOf(page, { annotations })).toBe('Cover: Fire only\n\nPassword:\n\nScore:\n\nRank:');
});

it('ticks check boxes and radio buttons, over whatever is printed beneath them', async () => {
  const states = (on: string) => `/AP << /N << /${on} 6 0 R /Off 6 0 R >> >>`;
  const page =
    at(90, 300, 'Safe') +
    box(72, 291, 10, 10) +
    at(73, 320, '☐  Worn') +
    at(72, 340, 'Insured?') +
    at(146, 340, 'Yes') +
    at(196, 340, 'No');
  const annotations = [
    field(rect(72, 291, 10, 10), `/FT /Btn /V /Off /AS /Off ${states('Yes')}`),
    field(rect(72, 311, 10, 10), `/FT /Btn /V /On /AS /On ${states('On')}`),
    `/Subtype /Widget /Parent 7 0 R ${rect(132, 331, 10, 10)} /AS /Off ${states('Y')}`,
    `/Subtype /Widget /Parent 7 0 R ${rect(182, 331, 10, 10)} /AS /N ${states('N')}`,
  ];
  const objects = [stream('/BBox [0 0 10 10]', ''), '<< /FT /Btn /Ff 32768 /T (insured) /V /N >>'];
  expect(await shapeOf(page, { annotations, objects })).toBe('item{☐ Safe} ¶ item{☒ Worn} ¶ Insured? ☐ Yes ☒ No');
});

it("keeps the first letter of a label that its field's box covers", async () => {
  const annotations = [field(rect(72, 291, 14, 10), '/FT /Btn /V /Off')];
  expect(await textOf(at(82, 300, 'No'), { annotations })).toBe('☐ No');
});

it.each([
  ['empty', box(72, 291, 10, 10), '☐'],
  [
    'of four lines',
    line(72, 291, 82, 291) + line(82, 291, 82, 301) + line(82, 301, 72, 301) + line(72, 301, 72, 291),
    '☐',
  ],
  ['crossed', box(72, 291, 10, 10) + line(72, 291, 82, 301) + line(72, 301, 82, 291), '☒'],
  ['ticked', `${box(72, 291, 10, 10)} 74 496 m 77 492 l 84 504 l S`, '☒'],
  ['with an X typed in it', box(72, 291, 10, 10) + at(74, 299.5, 'X'), '☒'],
  ['as a glyph, and crossed by lines', at(74, 300, '☐') + line(74, 293, 80, 300) + line(74, 300, 80, 293), '☒'],
])('reads a box that is drawn %s', async (_, drawing, sign) => {
  expect(await textOf(`${drawing}\n${at(90, 300, 'The lift is safe.')}`)).toBe(`${sign} The lift is safe.`);
});

it("takes neither a chart's key nor a comb of squares for boxes", async () => {
  expect(await textOf(`1 0 0 rg ${box(72, 291, 10, 10, 'B')} 0 g ${at(90, 300, 'Sales')}`)).toBe('Sales');
  expect(await textOf(at(72, 300, 'Code') + [0, 1, 2].map((cell) => box(110 + 12 * cell, 290, 12, 12)).join(''))).toBe(
    'Code',
  );
});

it('reads typed notes, with or without an appearance, but not comments', async () => {
  const appearance = stream(
    '/BBox [0 0 90 13] /Resources << /Font << /H << /Subtype /Type1 /BaseFont /Helvetica >> >> >>',
    'BT /H 10 Tf 2 3 Td (Ann Lee) Tj ET',
  );
  const annotations = [
    `/Subtype /FreeText ${rect(110, 290, 90, 13)} /Contents (Ann Lee) /AP << /N 6 0 R >>`,
    `/Subtype /FreeText ${rect(72, 400, 200, 13)} /Contents (Signed under protest.)`,
    `/Subtype /Text ${rect(72, 500, 20, 20)} /Contents (Check this.)`,
  ];
  expect(await textOf(at(72, 300, 'Name:'), { annotations, objects: [appearance] })).toBe(
    'Name: Ann Lee\n\nSigned under protest.',
  );
});

it('says that a form in XFA alone is not read', async () => {
  const extras = { catalog: '/AcroForm << /XFA 6 0 R /Fields [] >>', objects: [stream('', '<xdp/>')] };
  await expect(readPdf(at(72, 300, 'Please upgrade to Adobe Reader.'), extras)).rejects.toMatchObject({
    code: 'file-unsupported',
    message: expect.stringContaining('XFA'),
  });
  expect((await readPdf(at(72, 300, 'Claim form.'), extras)).unread).toMatchObject([{ kind: 'object' }]);
});
