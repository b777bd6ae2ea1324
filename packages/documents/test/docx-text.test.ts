// The words of a Word document: figures, strikes, fields, and what is embedded in it or stands beside it.
import { expect, it } from 'vitest';
import { outline, read } from './read.ts';
import { paragraph, readWord, run, shape, wordFile } from './structure.ts';

const STYLES = `<w:styles>
  <w:style w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style><w:style w:styleId="Old"><w:basedOn w:val="Gone"/></w:style>
  <w:style w:styleId="Up"><w:basedOn w:val="Up"/><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style></w:styles>`;
const styled = (text: string, id: string) => run(text, `<w:rStyle w:val="${id}"/>`);
const m = (name: string, ...content: string[]) =>
  `<m:${name}>${content.map((each) => (each.startsWith('<') ? each : `<m:r><m:t>${each}</m:t></m:r>`)).join('')}</m:${name}>`;
const third = m('f', m('num', '1'), m('den', '3'));
const mark = (type: string, data = '') =>
  `<w:r><w:fldChar w:fldCharType="${type}"><w:ffData>${data}</w:ffData></w:fldChar></w:r>`;
const field = (code: string, result = '', data = '') =>
  mark('begin', data) +
  (code.startsWith('<') ? code : `<w:r><w:instrText>${code}</w:instrText></w:r>`) +
  (result && mark('separate') + run(result)) +
  mark('end');
const control = (settings: string, text: string) =>
  `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
const drawing = (content: string, pixels = 400, description = '') =>
  `<w:r><w:drawing><wp:extent cx="${pixels * 9525}" cy="${pixels * 9525}"/><wp:docPr descr="${description}"/>${content}</w:drawing></w:r>`;

it.each([
  ['10⁻³ 2nd', run('10') + styled('-', 'Up') + styled('3', 'Up') + run(' 2') + styled('nd', 'Up')],
  [
    '10⁶ H₂O',
    run('10') +
      run('6', '<w:position w:val="8"/>') +
      run(' H') +
      run('2', '<w:vertAlign w:val="subscript"/>') +
      run('O'),
  ],
  ['5 µg ≤', run('5 ') + run('m', '<w:rFonts w:ascii="Symbol"/>') + run('g ') + field('SYMBOL 163 \\f "Symbol"')],
  ['2 1/3 or 2 1/3', run('2') + m('oMath', third) + run(' or ') + m('oMath', '2', third)],
  [
    '(a+b)²/(2c)',
    m('oMath', m('f', m('num', m('sSup', m('e', m('d', m('e', 'a+b'))), m('sup', '2'))), m('den', '2c'))),
  ],
  ['√(x+1)', m('oMath', m('rad', m('deg'), m('e', 'x+1')))],
  ['∑ᵢ₌₁ⁿ x', m('oMath', m('nary', m('naryPr', '<m:chr m:val="∑"/>'), m('sub', 'i=1'), m('sup', 'n'), m('e', 'x')))],
  ['2 3/4', run('2') + field('EQ \\f(3,4)')],
  ['Dogs are allowed', run('Dogs are') + run(' not ', '<w:dstrike/>') + run('allowed') + styled(' here', 'Old')],
  [
    'Live',
    run('Live', '<w:rStyle w:val="Old"/><w:strike w:val="0"/><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>'),
  ],
  [
    '☒ Worn ☐ Safe',
    `${control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', 'T') + run('Worn ')}<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>${run(' Safe')}`,
  ],
  ['☒ Worn', field('FORMCHECKBOX', '', '<w:checkBox><w:default w:val="1"/></w:checkBox>') + run('Worn')],
  [
    'None',
    field(
      'FORMDROPDOWN',
      'None',
      '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Full"/><w:listEntry w:val="None"/></w:ddList>',
    ),
  ],
  ['Ann, aged ___', control('', 'Ann') + run(', aged ') + control('<w:showingPlcHdr/>', 'Click here')],
  ['Unpaid', field(field('MERGEFIELD paid', 'Paid'), 'Unpaid')],
])('reads a line as %s', async (expected, runs) => {
  expect((await readWord(paragraph(runs), { 'styles/s.xml': STYLES })).text).toBe(expected);
});

it('leaves out a paragraph in a struck style with its footnote, and joins one whose mark is deleted', async () => {
  const note = (id: number) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`;
  const body =
    paragraph(run('Gone.') + note(1), '<w:pStyle w:val="Old"/>') +
    paragraph('Do not', '<w:rPr><w:del/></w:rPr>') +
    paragraph(run('pay £250') + note(2));
  const notes = ['Old note.', 'Net.'].map((text, at) => `<w:footnote w:id="${at + 1}">${paragraph(text)}</w:footnote>`);
  const document = await readWord(body, {
    'styles/s.xml': STYLES,
    'footnotes/f.xml': `<w:footnotes>${notes.join('')}</w:footnotes>`,
  });
  expect(shape(document)).toBe('Do not pay £250 ¶ Net.');
});

it('gives headers, footers and comments as asides, without page numbers', async () => {
  const document = await readWord(paragraph('Fees rise.'), {
    'header/h.xml': `<w:hdr>${paragraph('DRAFT')}${paragraph('Page 1 of 3')}</w:hdr>`,
    'footer/f.xml': `<w:ftr>${paragraph('Prices exclude VAT. Page 1')}${paragraph('DRAFT')}</w:ftr>`,
    'comments/c.xml': `<w:comments><w:comment w:author="Ann">${paragraph('They fall.')}</w:comment></w:comments>`,
  });
  expect(outline(document)).toEqual([
    'Fees rise.',
    'aside: DRAFT',
    'aside: Prices exclude VAT.',
    'aside: Comment by Ann: They fall.',
  ]);
});

it.each([
  ['c.html', '<p>Fees <s>never </s>rise to €5.'],
  ['c.txt', 'Fees rise\r\nto €5.'],
  [
    'c.mht',
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n<p>Fees ri=\nse to =E2=82=AC5.\n--b--\n',
  ],
  ['c.docx', wordFile(paragraph('Fees rise to €5.'))],
])('reads the poured-in file %s in its place', async (name, content) => {
  const document = await readWord(`${paragraph('First.')}<w:altChunk r:id="${name}"/>${paragraph('Last.')}`, {
    [`aFChunk/${name}`]: content,
  });
  expect(shape(document)).toBe('First. ¶ Fees rise to €5. ¶ Last.');
});

it.each([
  ['object', '<w:altChunk r:id="c.rtf"/>'],
  ['object', paragraph(drawing('<c:chart r:id="x"/>'))],
  ['object', paragraph('<w:r><w:object><v:imagedata/><o:OLEObject/></w:object></w:r>')],
  ['picture', paragraph(drawing('<pic:pic/>'))],
  ['characters', paragraph('<w:r><w:sym w:font="Unknown" w:char="F06D"/></w:r>')],
  [undefined, paragraph(drawing('<pic:pic/>', 20) + drawing('<pic:pic/>', 200, 'Company logo'))],
])('says what was not read: %s (%#)', async (kind, body) => {
  const { unread } = await readWord(paragraph('Fees rise.') + body, { 'aFChunk/c.rtf': '{\\rtf1 Fees fall.}' });
  expect(unread?.map((each) => each.kind).join()).toBe(kind);
});

it('reads SmartArt as a list, and a small picture as the sign that it stands for', async () => {
  const points = ['Never', 'drive'].map(
    (text) => `<dgm:pt modelId="${text}"><dgm:t><a:p><a:r><a:t>${text}</a:t></a:r></a:p></dgm:t></dgm:pt>`,
  );
  const model = `<dgm:dataModel><dgm:ptLst>${points.join('')}</dgm:ptLst><dgm:cxnLst><dgm:cxn srcId="Never" destId="drive"/></dgm:cxnLst></dgm:dataModel>`;
  const body =
    paragraph(drawing('<dgm:relIds r:dm="d.xml"/>')) + paragraph(run('Nuts: ') + drawing('<pic:pic/>', 16, 'No'));
  expect(shape(await readWord(body, { 'diagramData/d.xml': model }))).toBe('item{Never ¶ item{drive}} ¶ Nuts: No');
});

it('refuses a file of pictures for what it is', async () => {
  const refusal = { code: 'file-scanned', message: expect.stringContaining('only pictures') };
  await expect(readWord(paragraph(drawing('<pic:pic/>')))).rejects.toMatchObject(refusal);
});

it('never takes an attachment for the document, even when the file is cut short after it', async () => {
  const file = wordFile(
    paragraph('The letter.'),
    { 'package/a.docx': wordFile(paragraph('The attachment.'), {}, 0) },
    0,
  );
  expect((await read('a.docx', file)).text).toBe('The letter.');
  await expect(read('a.docx', file.subarray(0, -100))).rejects.toMatchObject({ code: 'file-damaged' });
});
