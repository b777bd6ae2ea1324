// A Word document's numbers, lists, headings, quotations and tables.
import { expect, it } from 'vitest';
import { counter } from '../src/counters.ts';
import { outline } from './read.ts';
import { paragraph, readWord, run, shape } from './structure.ts';

const level = (at: number, format: string, text: string, more = '') =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>${more}</w:lvl>`;
const definition = (id: number, ...levels: string[]) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>${instance(id, id)}`;
const instance = (id: number, of: number, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
const style = (id: string, name: string, more = '') =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;
const listed = (id: number, at = 0) => `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`;
const indent = (left: number) => `<w:ind w:left="${left}"/>`;
const inStyle = (text: string, id: string, more = '') => paragraph(text, `<w:pStyle w:val="${id}"/>${more}`);
const entries = (...places: number[][]) => places.map(([id, at]) => paragraph('x', listed(id, at))).join('');

const PARTS = {
  'numbering/n.xml': `<w:numbering>${[
    definition(
      1,
      level(0, 'upperRoman', '%1.'),
      level(1, 'decimal', '%1.%2', '<w:isLgl/><w:pStyle w:val="Clause"/>'),
      level(2, 'lowerLetter', '(%3)', '<w:lvlRestart w:val="1"/>'),
    ),
    instance(2, 1),
    instance(3, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>'),
    instance(4, 1, `<w:lvlOverride w:ilvl="0">${level(0, 'cardinalText', 'Article %1')}</w:lvlOverride>`),
    definition(5, level(0, 'bullet', '\uf0b7', '<w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr>')),
    definition(6, level(0, 'bullet', '\uf0a8', '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>')),
    definition(7, '<w:numStyleLink w:val="List"/>'),
  ].join('')}</w:numbering>`,
  'styles/s.xml': `<w:styles>${[
    style('Clause', 'Clause', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
    style('List', 'List', `<w:pPr>${listed(1)}</w:pPr>`),
    style('Kop2', 'heading 2'),
    style('Own', 'Own', '<w:pPr><w:outlineLvl w:val="2"/></w:pPr>'),
    style('Citaat', 'Intense Quote'),
    style('Grid', 'Grid', '<w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr></w:tblStylePr>'),
  ].join('')}</w:styles>`,
};

it.each([
  ['I. 1.1 (a) 1.2 (b) II. 2.1 (a)', entries([1, 0], [1, 1], [1, 2], [1, 1], [1, 2], [1, 0], [1, 1], [1, 2])],
  ['I. II. IX. X.', entries([1], [2], [3], [3])],
  ['I. Article Two III.', entries([1], [4], [7])],
  ['I. 1.1 1.2', entries([1]) + inStyle('x', 'Clause') + inStyle('x', 'Clause', listed(0)) + inStyle('x', 'Clause')],
  [
    'II.',
    paragraph(run('x', '<w:strike/>'), listed(1)) + paragraph('', `${listed(1)}<w:rPr><w:del/></w:rPr>`) + entries([1]),
  ],
])('numbers clauses as %s', async (expected, body) => {
  const { text, parts } = await readWord(body, PARTS);
  expect(parts.map(({ label }) => text.slice(label.start, label.end)).join(' ')).toBe(expected);
});

it.each([
  [28, 'lowerLetter', 'bb'],
  [1994, 'lowerRoman', 'mcmxciv'],
  [12, 'ordinal', '12th'],
  [23, 'ordinalText', 'Twenty-third'],
  [30, 'ordinalText', 'Thirtieth'],
  [21, 'chineseCounting', '二十一'],
  [0, 'upperRoman', '0'],
])('writes %i in %s as %s', (value, format, expected) => {
  expect(counter(value, format)).toBe(expected);
});

const table = (rows: string[], more = '') =>
  `<w:tbl><w:tblPr>${more}</w:tblPr>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
const cell = (text: string, more = '') => `<w:tc><w:tcPr>${more}</w:tcPr>${paragraph(text)}</w:tc>`;
const bold = (text: string) => cell(run(text, '<w:b/>'));

it.each([
  [
    'item{«I.» Never: ¶ item{drive}} ¶ item{«II.» Rest.}',
    paragraph('Never:', listed(1)) + paragraph('drive', listed(5)) + paragraph('Rest.', listed(1)),
  ],
  [
    'item{A ¶ item{B} ¶ More.} ¶ After.',
    paragraph('A', listed(5) + indent(360)) +
      paragraph('B', listed(5) + indent(1080)) +
      paragraph('More.', indent(360)) +
      paragraph('After.'),
  ],
  ['item{☐ Safe}', paragraph('Safe', listed(6))],
  ['item{«I.» h2{Fees}} ¶ h3{Boats}', inStyle('Fees', 'Kop2', listed(1)) + inStyle('Boats', 'Own')],
  ['quote{One. ¶ Two.} ¶ False.', inStyle('One.', 'Citaat') + inStyle('Two.', 'Citaat') + paragraph('False.')],
  [
    'table{Ha1{Who} | Hb1:1x2{Owed} ¶ a2:2x1{Ferry} | b2{} | c2{9} ¶  | b3{4} | c3{} ¶ a4:1x2{} |  | c4{13}}',
    table([
      `<w:trPr><w:tblHeader/></w:trPr>${cell('Who')}${cell('Owed', '<w:gridSpan w:val="2"/>')}`,
      cell('Ferry', '<w:vMerge w:val="restart"/>') + cell('') + cell('9'),
      cell('', '<w:vMerge/>') + cell('4') + cell(''),
      `<w:trPr><w:del/></w:trPr>${cell('Old')}`,
      `<w:trPr><w:gridBefore w:val="2"/></w:trPr>${cell('13')}`,
    ]),
  ],
  ['table{Ha1{A} | Hb1{B} ¶ a2{1} | b2{2}}', table([bold('A') + bold('B'), cell('1') + cell('2')])],
  ['table{Ha1{A} | b1{1} ¶ Ha2{B} | b2{2}}', table([bold('A') + cell('1'), bold('B') + cell('2')])],
  [
    'table{Ha1{A} | Hb1{B} ¶ a2{1} | b2{2}}',
    table([cell('A') + cell('B'), cell('1') + cell('2')], '<w:tblStyle w:val="Grid"/><w:tblLook w:val="04A0"/>'),
  ],
  [
    'table{Ha1:2x1{Who} | Hb1:1x2{Owed} ¶  | Hb2{to} | Hc2{by} ¶ a3{Ferry} | b3{4} | c3{9}}',
    table([
      `<w:trPr><w:tblHeader/></w:trPr>${cell('Who', '<w:vMerge w:val="restart"/>')}${cell('Owed', '<w:gridSpan w:val="2"/>')}`,
      cell('', '<w:vMerge/>') + cell('to') + cell('by'),
      cell('Ferry') + cell('4') + cell('9'),
    ]),
  ],
  ['Never.', paragraph(run('N', '<w:position w:val="-9"/>'), '<w:framePr w:dropCap="drop"/>') + paragraph('ever.')],
  [
    'table{a1{} | b1{€} ¶ a2{Pay} | b2{900} ¶ a3{Tax} | b3{100}}',
    table([
      `<w:tc>${['', 'Pay', 'Tax'].map((line) => paragraph(line)).join('')}</w:tc>${cell(['€', '900', '100'].map((line) => run(line)).join('<w:r><w:br/></w:r>'))}`,
    ]),
  ],
  ['One. ¶ Two.', table([cell('One.'), cell('Two.')])],
])('reads the structure %s', async (expected, body) => {
  expect(shape(await readWord(body, PARTS))).toBe(expected);
});

it.each(['The tenant pays the rent each month.', 'the work will conform; and'])(
  `reads the clause "%s" in a heading's style as prose`,
  async (clause) => {
    expect(outline(await readWord(inStyle(clause, 'Kop2'), PARTS))).toEqual([clause]);
  },
);
