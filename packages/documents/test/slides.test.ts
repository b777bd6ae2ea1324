import { expect, it } from 'vitest';
import { box, placeOf, point, related, slidesOf, told } from './files.ts';
import { read } from './read.ts';
import { readFault, shape } from './structure.ts';

const readSlides = (...file: Parameters<typeof slidesOf>) => read('a.pptx', slidesOf(...file));
const frame = (content: string) =>
  `<p:graphicFrame><a:graphic><a:graphicData>${content}</a:graphicData></a:graphic></p:graphicFrame>`;

it('reads a real presentation, and names its slide', async () => {
  const document = await readFault('format.pptx');
  expect(shape(document)).toMatch(/^h1\{Harbour plan\} ¶ item\{The harbour trust met on Tuesday/);
  expect(placeOf(document, 'two more wardens')).toBe('slide 1');
});

it('follows the order of the show, with titles first, notes after their slide, and a footer once', async () => {
  const furniture = box('ftr', 'Draft, not for release') + box('sldNum', '7');
  const document = await readSlides(
    [
      box('', 'Fees rise.') + box('title', 'Fees') + furniture,
      `<p:grpSp>${box('', 'The quay shuts.')}</p:grpSp>${furniture}`,
    ],
    {
      'ppt/_rels/s2.xml.rels': related('notesSlide n.xml'),
      'ppt/n.xml': `<p:notes>${box('body', 'Only for visitors.')}</p:notes>`,
    },
  );
  expect(shape(document)).toBe('h1{Fees} ¶ Fees rise. ¶ Only for visitors. ¶ The quay shuts. ¶ Draft, not for release');
  expect(['rise', 'visitors', 'quay'].map((words) => placeOf(document, words))).toEqual([
    'slide 1',
    'slide 1, notes',
    'slide 2',
  ]);
});

it('tells of a hidden slide, which keeps its number', async () => {
  const document = await readSlides([`<p:sld show="0">${box('', 'Old price.')}</p:sld>`, box('', 'New price.')]);
  expect([document.text, placeOf(document, 'New'), told(document)]).toEqual([
    'New price.',
    'slide 2',
    ['Hidden slide 1 was not read.'],
  ]);
});

it('keeps points under their lead-ins, with their numbers, powers and no struck words', async () => {
  const numbered = '<a:pPr lvl="1"><a:buAutoNum type="alphaLcParenBoth"/></a:pPr>';
  const runs =
    '<a:r><a:t>pump 10</a:t></a:r><a:r><a:rPr baseline="30000"/><a:t>3</a:t></a:r><a:r><a:rPr strike="sngStrike"/><a:t> cold</a:t></a:r><a:r><a:t> litres</a:t></a:r>';
  const document = await readSlides([box('body', 'Do not:', point('moor here', numbered), point(runs, numbered))]);
  expect(shape(document)).toBe('item{Do not: ¶ item{«(a)» moor here} ¶ item{«(b)» pump 10³ litres}}');
});

it('keeps ticks that differ, and drops a box that is only a bullet', async () => {
  const marked = (text: string, sign: string) => point(text, `<a:pPr><a:buChar char="${sign}"/></a:pPr>`);
  const document = await readSlides([
    box('', marked('Water', '✓'), marked('Power', '✗')),
    box('', marked('Paid', '❑')),
  ]);
  expect(document.text).toBe('✓ Water\n\n✗ Power\n\nPaid');
});

it('reads tables, and charts as the figures that they show', async () => {
  const cell = (text: string, attributes = '') => `<a:tc ${attributes}><a:txBody>${point(text)}</a:txBody></a:tc>`;
  const table = `<a:tbl><a:tblPr firstRow="1"/><a:tr>${cell('Berth') + cell('Fee')}</a:tr><a:tr>${cell('Free', 'gridSpan="2"') + cell('x', 'hMerge="1"')}</a:tr></a:tbl>`;
  const points = (...values: unknown[]) =>
    values.map((value, at) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`).join('');
  const series = `<c:ser><c:tx><c:v>Full</c:v></c:tx><c:cat>${points('May', 'June')}</c:cat><c:val><c:formatCode>0%</c:formatCode>${points(0.4, 0.75)}</c:val></c:ser>`;
  const document = await readSlides([frame(table) + frame('<c:chart r:id="c.xml"/>') + frame('<p:oleObj/>')], {
    'ppt/_rels/s1.xml.rels': related('chart c.xml'),
    'ppt/c.xml': `<c:chartSpace><c:chart>${series}</c:chart></c:chartSpace>`,
  });
  expect(shape(document)).toBe(
    'table{Ha1{Berth} | Hb1{Fee} ¶ a2:1x2{Free}} ¶ table{a1{} | Hb1{Full} ¶ a2{May} | b2{40%} ¶ a3{June} | b3{75%}}',
  );
  expect(told(document)).toEqual(['1 embedded object was not read.']);
});

it("reads what is written on a chart: its categories' title, a typed label and a text box", async () => {
  const label = `<c:dLbls><c:dLbl><c:idx val="0"/><c:tx>${point('estimate')}</c:tx></c:dLbl></c:dLbls>`;
  const series = `<c:ser>${label}<c:cat><c:pt idx="0"><c:v>May</c:v></c:pt></c:cat><c:val><c:pt idx="0"><c:v>40</c:v></c:pt></c:val></c:ser>`;
  const axis = `<c:catAx><c:title><c:tx>${point('Month')}</c:tx></c:title></c:catAx>`;
  const document = await readSlides([frame('<c:chart r:id="c.xml"/>')], {
    'ppt/_rels/s1.xml.rels': related('chart c.xml'),
    'ppt/c.xml': `<c:chartSpace><c:chart><c:plotArea>${series + axis}</c:plotArea></c:chart></c:chartSpace>`,
    'ppt/_rels/c.xml.rels': related('chartUserShapes d.xml'),
    'ppt/d.xml': `<c:userShapes>${box('', 'Before tax.')}</c:userShapes>`,
  });
  expect(shape(document)).toBe('table{Ha1{Month} | Hb1{Value} ¶ a2{May} | b2{40 (estimate)}} ¶ Before tax.');
});

it("reads the text that a slide's layout and master put on it, without their prompts", async () => {
  const parts = {
    'ppt/_rels/s1.xml.rels': related('slideLayout l.xml'),
    'ppt/l.xml': `<p:sldLayout>${box('title', 'Click to edit') + box('', 'Prices exclude tax.')}</p:sldLayout>`,
    'ppt/_rels/l.xml.rels': related('slideMaster m.xml'),
    'ppt/m.xml': `<p:sldMaster>${box('', 'Draft, not for release')}</p:sldMaster>`,
  };
  const { text } = await readSlides([box('', 'Fees rise.')], parts);
  expect(text).toBe('Fees rise.\n\nPrices exclude tax.\n\nDraft, not for release');
  expect((await readSlides([`<p:sld showMasterSp="0">${box('', 'Fees rise.')}</p:sld>`], parts)).text).toBe(
    'Fees rise.',
  );
});
