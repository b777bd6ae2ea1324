// Pictures within documents give their text where they stand, or are told of.
import { expect, it } from 'vitest';
import { bookOf, box, mailboxOf, mailOf, odtOf, placeOf, related, rowOf, slidesOf, told, workbookOf } from './files.ts';
import { drawn, fixture, read } from './read.ts';
import { pngOf, scanned } from './scan-file.ts';

const RENT = 'The rent is 2,400 pounds a month, and it is due on the first working day of each month.';
const SECRET = 'The lowest offer that we would take is secret.';
const UNREAD = '1 picture was not read, nor any text that it shows.';
const png = fixture('rent-palette.png');
/** Its secret is in the lowest 40%. */
const page = pngOf(
  await scanned(
    drawn([
      [72, 300, RENT, 12],
      [72, 600, SECRET, 12],
    ]),
  ),
);
const encoded = (bytes: Uint8Array, as: 'hex' | 'base64') =>
  Buffer.from(bytes).toString(as).replace(/.{76}/g, '$&\r\n');

const fill = (crop = '') => `<a:blipFill><a:blip r:embed="a.png"/>${crop}</a:blipFill>`;
const slides = (second: string, picture = png) =>
  slidesOf([box('', 'Fees rise.'), second], { 'ppt/_rels/s1.xml.rels': related('image a.png'), 'ppt/a.png': picture });
const GROUPED = `<p:grpSp><p:grpSpPr><a:xfrm><a:ext cx="6000000" cy="3000000"/><a:chExt cx="600" cy="300"/></a:xfrm></p:grpSpPr><p:pic>${fill()}<p:spPr><a:xfrm><a:ext cx="600" cy="300"/></a:xfrm></p:spPr></p:pic></p:grpSp>`;
const sheet = workbookOf(
  { Fees: rowOf(['Fees rise.']), Lease: '' },
  {
    'xl/_rels/1.xml.rels': related('drawing d.xml'),
    'xl/d.xml': `<xdr:wsDr><xdr:pic>${fill()}<xdr:spPr><a:xfrm><a:ext cx="0" cy="0"/></a:xfrm></xdr:spPr></xdr:pic></xdr:wsDr>`,
    'xl/_rels/d.xml.rels': related('image a.png'),
    'xl/a.png': png,
  },
);
const odt = (properties = '') =>
  odtOf(
    '<text:p>Fees rise.<draw:frame draw:style-name="a"><draw:image xlink:href="a.png"/></draw:frame></text:p>',
    `<style:style style:name="a" style:family="graphic"><style:graphic-properties ${properties}/></style:style>`,
    { 'a.png': png },
  );
const book = (picture: string) =>
  bookOf({ '1.html': '<p>Fees rise.</p>', '2.html': `<h1>Lease</h1>${picture}` }, { 'book/a b.png': png });
const rtf = (...picture: (string | Uint8Array)[]) =>
  Buffer.concat(
    ['{\\rtf1 Fees rise.{\\*\\shppict{\\pict\\pngblip', ...picture, '}}\\par}'].map((part) => Buffer.from(part)),
  );
const mail = (html: string, own: Record<string, string> = {}, id = 'a') =>
  mailOf(
    `--cut\nContent-Type: text/html\n\n${html}\n--cut\nContent-Type: image/png\nContent-ID: <${id}>\nContent-Transfer-Encoding: base64\n\n${encoded(png, 'base64')}\n--cut--`,
    { 'Content-Type': 'multipart/related; boundary=cut', ...own },
  );
const ANN = 'message from Ann Lee, 3 March 2025, 10:02';

it.each([
  ['a slide', 'a.pptx', slides(`<p:pic>${fill()}</p:pic>`), 'slide 2'],
  [
    'a background',
    'a.pptx',
    slides(`<p:sld><p:cSld><p:bg><p:bgPr>${fill()}</p:bgPr></p:bg></p:cSld></p:sld>`),
    'slide 2',
  ],
  ["a shape's fill", 'a.pptx', slides(`<p:sp><p:spPr>${fill()}</p:spPr></p:sp>`), 'slide 2'],
  ['a scaled group', 'a.pptx', slides(GROUPED), 'slide 2'],
  ['a sheet', 'a.xlsx', sheet, 'Lease'],
  ['a frame', 'a.odt', odt('fo:clip="rect(0in, 0in, 0in, 0in)"'), undefined],
  ['a chapter', 'a.epub', book('<img src="a%20b.png"/>'), 'chapter “Lease”'],
  ["a chapter's drawing", 'a.epub', book('<svg><image xlink:href="a%20b.png"/></svg>'), 'chapter “Lease”'],
  ['hexadecimal', 'a.rtf', rtf(`{\\*\\blipuid 0abc}${encoded(png, 'hex')}`), undefined],
  ['binary', 'a.rtf', rtf(`\\bin${png.length} `, png), undefined],
  ["a message's part", 'a.eml', mail('<p>Fees rise.</p><img src="cid:a">'), ANN],
  [
    'an address',
    'a.eml',
    mailOf(`<img src="data:image/png;base64,${encoded(png, 'base64')}">`, { 'Content-Type': 'text/html' }),
    ANN,
  ],
])('reads a picture in %s of %s, and tells of it when recognition is off', async (_, name, file, place) => {
  const document = await read(name, file);
  const recognised = document.recognised?.map(({ start, end }) => document.text.slice(start, end));
  expect([recognised, placeOf(document, RENT), told(document)]).toEqual([[RENT], place, []]);
  expect(told(await read(name, file, { recognise: false }))).toEqual([UNREAD]);
});

it.each([
  ['a.pptx', slides(`<p:pic>${fill('<a:srcRect b="40000"/>')}</p:pic>`, page)],
  ['a.rtf', rtf(`\\picwgoal8500\\pichgoal11000\\piccropb4400 ${encoded(page, 'hex')}`)],
])('leaves out what %s crops away', async (name, file) => {
  expect((await read(name, file)).text).toBe(`Fees rise.\n\n${RENT}`);
});

it.each([
  ['that is cropped', 'a.odt', odt('fo:clip="rect(0in, 0in, 0.5in, 0in)"')],
  ['that is missing', 'a.epub', book('<img src="b.png"/>')],
  ['of a type that is not recognised', 'a.rtf', rtf(' 0100090000')],
  ['on the web', 'a.eml', mailOf('<img src="https://example.org/a.png">', { 'Content-Type': 'text/html' })],
])('tells of a picture %s in %s', async (_, name, file) => {
  expect(told(await read(name, file))).toEqual([UNREAD]);
});

it('reads a picture once, in the first message that shows it, with progress that never goes back', async () => {
  const reply = { From: 'Bo <bo@example.org>', Date: 'Tue, 4 Mar 2025 09:00:00 +0100', Subject: 'Re: Fees' };
  const mailbox = mailboxOf(
    mail('<p>Too much.</p><img src="cid:b">', reply, 'b'),
    mail('<p>Fees rise.</p><img src="cid:a">'),
    mailOf('See this.', { Subject: 'Quay' }, { 'a.txt': 'It shuts.', 'b.txt': 'It opens.', 'c.txt': 'It leaks.' }),
  );
  const done: number[] = [];
  const document = await read('a.mbox', mailbox, { onProgress: (part) => done.push(part) });
  expect([document.text.split(RENT).length - 1, placeOf(document, RENT), told(document)]).toEqual([1, ANN, []]);
  expect([done, done.at(-1)]).toEqual([done.toSorted((a, b) => a - b), 1]);
});

it('keeps a picture that a reply put into its copy of a message', async () => {
  const copy =
    '<p>On 3 March 2025 at 10:02, Ann Lee wrote:</p><blockquote><p>Fees rise.</p><img src="cid:a"></blockquote>';
  const reply = { From: 'Bo <bo@example.org>', Date: 'Tue, 4 Mar 2025 09:00:00 +0100', Subject: 'Re: Fees' };
  const document = await read('a.mbox', mailboxOf(mailOf('Fees rise.'), mail(`<p>See below.</p>${copy}`, reply)));
  expect(placeOf(document, RENT)).toBe('message from Bo, 4 March 2025, 09:00');
});
