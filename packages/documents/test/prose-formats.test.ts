import { describe, expect, it } from 'vitest';
import { bookOf, odtOf, placeOf, told } from './files.ts';
import { outline, read } from './read.ts';
import { shape } from './structure.ts';

describe('RTF', () => {
  const FONTS = String.raw`{\fonttbl{\f0 Times;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Gothic;}{\f3\fcharset2 Symbol;}}`;
  const readRtf = (body: string) =>
    read('a.rtf', String.raw`{\rtf1\ansi${FONTS}{\stylesheet{\s2 heading 2;}}{\info{\title x}}${body}}`);

  it.each([
    [String.raw`\'8040 \{net\}\~it\rquote s`, '€40 {net} it’s'],
    [String.raw`{\f1 \'cc\'ee\'f1\'f2} {\f2 \'8d\'60} 5 {\f3 m}g`, 'Мост 港 5 µg'],
    [`${'\\'}u8364?5 {${'\\'}uc2${'\\'}u28207\\'8d\\'60} ${'\\'}u-10180?${'\\'}u-8438?`, '€5 港 🌊'],
    [String.raw`10{\super 6} is {\strike not }{\deleted never }{\v secretly }due`, '10⁶ is due'],
    [String.raw`See {\field{\*\fldinst HYPERLINK "x"}{\fldrslt the rules}}{\*\unknown x}.`, 'See the rules.'],
    [String.raw`{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\ffres25\ffdefres1}}}{\fldrslt}} Worn`, '☒ Worn'],
    ["Café 🌊 \\'a35", 'Café 🌊 £5'],
    [String.raw`A{\*\blob\bin3 }}}}B`, 'AB'],
  ])('reads %s', async (body, text) => expect((await readRtf(body)).text).toBe(text));

  it('keeps headings, clauses, notes and comments in their places', async () => {
    const document =
      await readRtf(String.raw`{\header Not final\par}\s2 Rules\par\pard{\listtext 1.\tab}\ls1 Do not:{\footnote Ever.}\par
      {\listtext (a)\tab}\ilvl1 swim{\*\atnauthor Ann}{\*\annotation Why?}\par\pard{\pict\picwgoal9000\pichgoal9000 00ff}`);
    expect(shape(document)).toBe(
      'h2{Rules} ¶ item{«1.» Do not: ¶ item{«(a)» swim}} ¶ Ever. ¶ Not final ¶ turn{«Comment by Ann»: Why?}',
    );
    expect(told(document)).toEqual(['1 picture was not read, nor any text that it shows.']);
  });

  it('keeps cells in their columns, where one is empty, wider or merged', async () => {
    const document =
      await readRtf(String.raw`\trowd\trhdr\cellx1000\cellx2000\cellx3000\intbl Quay\cell Day\cell Night\cell\row
      \trowd\clvmgf\cellx1000\cellx3000 North\cell Free\cell\row
      \trowd\clvmrg\cellx1000\cellx2000\cellx3000\cell\cell 5\cell\row\pard After.`);
    expect(shape(document)).toBe(
      'table{Ha1{Quay} | Hb1{Day} | Hc1{Night} ¶ a2:2x1{North} | b2:1x2{Free} ¶  | b3{} | c3{5}} ¶ After.',
    );
  });

  it('does not call a box empty where the file does not say', async () => {
    const document = await readRtf(String.raw`{\field{\*\fldinst FORMCHECKBOX}{\fldrslt}} Worn`);
    expect([document.text, told(document)]).toEqual(['Worn', ['1 embedded object was not read.']]);
  });
});

describe('ODT', () => {
  const readOdt = (...file: Parameters<typeof odtOf>) => read('a.odt', odtOf(...file));
  const p = (text: string) => `<text:p>${text}</text:p>`;

  it('reads what shows, then notes and comments', async () => {
    const style = (name: string, look: string, rest = '') =>
      `<style:style style:name="${name}" style:family="text" ${rest}><style:text-properties ${look}/></style:style>`;
    const styles =
      style('up', 'style:text-position="super 58%"') +
      style('base', 'style:text-line-through-style="solid"') +
      style('out', '', 'style:parent-style-name="base"');
    const document = await readOdt(
      `<text:tracked-changes><text:deletion>${p('Gone.')}</text:deletion></text:tracked-changes><text:h text:outline-level="2">Fees</text:h>
      ${p(`10<text:span text:style-name="up">3</text:span><text:s/>is <text:span text:style-name="out">not </text:span>due.<text:note><text:note-citation>1</text:note-citation><text:note-body>${p('In May.')}</text:note-body></text:note><office:annotation><dc:creator>Ann</dc:creator>${p('Why?')}</office:annotation>`)}
      <text:section text:display="none">${p('Hidden.')}</text:section>`,
      styles,
    );
    expect(shape(document)).toBe('h2{Fees} ¶ 10³ is due. ¶ In May. ¶ turn{«Comment by Ann»: Why?}');
  });

  it('numbers clauses as they show, also where a list goes on', async () => {
    const style =
      '<text:list-style style:name="L"><x text:level="1" style:num-format="1" style:num-suffix="." text:start-value="3"/><x text:level="2" style:num-format="a" text:display-levels="2"/></text:list-style>';
    const list = (item: string, rest = '') => `<text:list ${rest}><text:list-item>${item}</text:list-item></text:list>`;
    const body =
      list(p('Do not:') + list(p('swim')), 'text:style-name="L"') +
      p('Also:') +
      list(p('Pay.'), 'text:style-name="L" text:continue-numbering="true"');
    expect(shape(await readOdt(body, style))).toBe('item{«3.» Do not: ¶ item{«3.a» swim}} ¶ Also: ¶ item{«4.» Pay.}');
  });

  it('reads tables with repeated and covered cells, and formulas', async () => {
    const cell = (text: string, rest = '') => `<table:table-cell ${rest}>${p(text)}</table:table-cell>`;
    const formula = '<draw:frame><draw:object xlink:href="./Object 1"/><draw:image/></draw:frame>';
    const table = `<table:table><table:table-header-rows><table:table-row>${cell('Fee', 'table:number-columns-spanned="2"')}<table:covered-table-cell/></table:table-row></table:table-header-rows><table:table-row>${cell('5', 'table:number-columns-repeated="2"')}</table:table-row></table:table>`;
    const document = await readOdt(table + p(`Pay ${formula} now.`), '', {
      'Object 1/content.xml': '<math><mfrac><mn>1</mn><mn>3</mn></mfrac></math>',
    });
    expect(shape(document)).toBe('table{Ha1:1x2{Fee} ¶ a2{5} | b2{5}} ¶ Pay 1/3 now.');
  });
});

describe('EPUB', () => {
  const pages = {
    'z é.xhtml': '<h1>One</h1><p>It began.</p><h1><a id="two"/>Two</h1><p>It rained.</p>',
    'a.xhtml': '<p>It ended.</p>',
  };
  const link = 'z%20%C3%A9.xhtml';
  const navPoint = (title: string, src: string) =>
    `<navPoint><navLabel><text>${title}</text></navLabel><content src="${src}"/></navPoint>`;

  it.each([
    {
      'book/nav.xhtml': `<nav epub:type="toc"><a href="${link}">Chapter 1</a><a href="${link}#two">The Flood</a></nav>`,
    },
    {
      'book/toc.ncx': `<ncx><navMap>${navPoint('Chapter 1', link)}${navPoint('The Flood', `${link}#two`)}</navMap></ncx>`,
    },
  ])('names chapters by the contents, within and across files', async (contents) => {
    const document = await read('a.epub', bookOf(pages, contents));
    expect(outline(document)).toEqual(['heading: One', 'It began.', 'heading: Two', 'It rained.', 'It ended.']);
    expect(['began', 'Two', 'ended'].map((words) => placeOf(document, words))).toEqual([
      'Chapter 1',
      'chapter “The Flood”',
      'chapter “The Flood”',
    ]);
  });

  it('follows style sheets, drops page numbers, and is not put off by a scrambled font', async () => {
    const page =
      '<link rel="stylesheet" href="../a.css"/><p>10<span class="up">6</span> <span epub:type="pagebreak">12</span>boats</p>';
    const parts = {
      'a.css': '.up { vertical-align: super; font-size: 70% }',
      'META-INF/encryption.xml': '<e><CipherReference URI="book/a.otf"/></e>',
    };
    expect((await read('a.epub', bookOf({ 'a.xhtml': page }, parts))).text).toBe('10⁶ boats');
  });
});

it.each(['notes.rst', 'server.log.1', 'main.py', 'a.unheard'])('reads %s as it is', async (name) => {
  expect(await read(name, 'Fees\n====\n\nThey rise.')).toEqual({ name, text: 'Fees\n====\n\nThey rise.' });
});

it("names a subtitle's time, within a paragraph too", async () => {
  const document = await read(
    'a.srt',
    '1\n00:59:58,000 --> 00:59:59,900\nAnn: Fees rise.\n\n2\n01:00:00,500 --> 01:00:02,000\nThe quay shuts.',
  );
  expect(['Ann', 'Fees', 'The quay'].map((words) => placeOf(document, words))).toEqual([
    'at 59:58',
    'at 59:58',
    'at 1:00:00',
  ]);
});
