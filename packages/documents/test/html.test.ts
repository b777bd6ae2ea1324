import { describe, expect, it } from 'vitest';
import report from './fixtures/report.json';
import { outline, read } from './read.ts';
import { shape } from './structure.ts';

const reads = (name: string) => async (markup: string, expected: string) =>
  expect(shape(await read(name, markup))).toBe(expected);
const half = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';

describe('a web page', () => {
  it.each([
    ['10<sup>-</sup><sup>3</sup> of CO<sub>2</sub> on the 1<sup>st</sup>', '10⁻³ of CO₂ on the 1st'],
    ['2<sup>2<sup>n</sup></sup>', '2^(2ⁿ)'],
    ['<style>.n { vertical-align: super }</style>£250<span class="n">3</span>', '£250³'],
    ['10<span style="position: relative; top: -0.5em">6</span>', '10⁶'],
    ['£250<a href="#note3">3</a> and £9<sup class="reference">[4]</sup>', '£250³ and £9'],
    ['<math><mn>0.</mn><mover><mn> 3 </mn><mo> ¯ </mo></mover></math>', '0.3\u0305'],
    ['$4<span style="vertical-align: top; font-size: 60%">99</span>', '$4⁹⁹'],
    ['50 <font face="Symbol">m</font>g', '50 µg'],
    [
      `2<math>${half}</math> or <math><mn>3</mn>${half}</math> or <math>${half}<mi>x</mi></math>`,
      '2 1/2 or 3 1/2 or (1/2)x',
    ],
    ['<math><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><msqrt><mn>2</mn></msqrt></mfrac></math>', '(a+b)/(√2)'],
    [`<math><msup>${half}<mn>2</mn></msup><mo>+</mo><mroot><mn>8</mn><mn>3</mn></mroot></math>`, '(1/2)²+ ³√8'],
    [
      `It is <span><span><math><semantics>${half}<annotation>\\frac12</annotation></semantics></math></span><span aria-hidden="true">21</span></span>.`,
      'It is 1/2.',
    ],
  ])('keeps the value of %s', reads('a.html'));

  it.each([
    ['Dogs are<strike> not </strike>allowed <s>here</s>.', 'Dogs are allowed.'],
    ['In 20<del>19</del><ins>20</ins>.<p><s>All of it</s>.', 'In 2020.'],
    [
      '<style>p > .old, #x { text-decoration: red line-through }</style><p>£<i class="old">40</i>55 <b id="x">net</b>',
      '£55',
    ],
    [
      '<style>p.a { display: block } .a { display: none } @media print { p { display: none !important } }</style><p class="a">Seen.',
      'Seen.',
    ],
    [
      '<style>a:hover { text-decoration: line-through } p::before, p:odd(1) { display: none } }{</style><p>Seen <a>too</a>.',
      'Seen too.',
    ],
    [
      '<div style="visibility: hidden">No. <b style="visibility: visible">Yes.</b></div><p style="opacity: 0">No.',
      'Yes.',
    ],
    ['<p style="font-size: 0">No.<p style="position: absolute; left: -9999px">No.<p>Yes.<dialog>No.</dialog>', 'Yes.'],
    ['<body style="display: none"><p hidden><b>No.<p>Yes.<div role="navigation">No.</div>', 'Yes.'],
    ['<details><summary>Why?</summary>Tides.</details><h3><button>When?</button></h3>', 'Why? ¶ Tides. ¶ h3{When?}'],
  ])('reads only what is live and seen in %s', reads('a.html'));

  it.each([
    ['<input type="checkbox">Safe <input type="radio" checked>Worn', '☐ Safe ☒ Worn'],
    ['<div role="checkbox" aria-checked="false">Safe</div>', '☐ Safe'],
    [
      '<p>Name: <input value="Ann"><p>Age: <input placeholder="42"><input type="password" value="x">',
      'Name: Ann ¶ Age: ___',
    ],
    [
      'Cover: <select><option>Full<option selected>None</select> <textarea>A tree fell.</textarea>',
      'Cover: None A tree fell.',
    ],
    ['Cover: <select><option value="" selected>Pick one<option>Full</select>', 'Cover: ___'],
    ['<ul style="list-style-type: \'☐ \'"><li>Safe</ul>', 'item{☐ Safe}'],
  ])('keeps the answers of %s', reads('a.html'));

  it.each([
    [
      '<ol start="3"><li><p>A<ol type="a"><li>B<li value="27">C</ol><li><p>D</ol>',
      'item{«3.» A ¶ item{«a.» B} ¶ item{«aa.» C}} ¶ item{«4.» D}',
    ],
    ['<ol reversed style="list-style: upper-roman"><li>A<li hidden>B<li>C</ol>', 'item{«II.» A} ¶ item{«I.» C}'],
    ['<ol><li><s>A</s><li>B</li><ul><li>C</ul></ol>', 'item{«2.» B ¶ item{C}}'],
    ['<dl><dt>Not covered<dd>Floods<dd>Fire</dl>', 'item{Not covered ¶ item{Floods} ¶ item{Fire}}'],
    ['Do not:<br>- drive<br>- drink', 'Do not:\n- drive\n- drink'],
    ['<li style="display: flex">Do <b style="display: block">not</b> drive', 'item{Do not drive}'],
    [
      'No.<div class="gmail_quote">Ann wrote:<blockquote class="gmail_quote">Yes.</blockquote></div>',
      'No. ¶ Ann wrote: ¶ quote{Yes.}',
    ],
    ['<div class="gmail_quote">Forwarded.</div><q>So</q>', 'quote{Forwarded.} ¶ “So”'],
    [
      '<table><caption>Debts</caption><thead><tr><td><td colspan="2">Owed</thead><tr><th rowspan="2">Ferry<td><td><b>9<tr><td>4<td></table>',
      'Debts ¶ table{Ha1{} | Hb1:1x2{Owed} ¶ Ha2:2x1{Ferry} | b2{} | c2{9} ¶  | b3{4} | c3{}}',
    ],
    [
      '<table><tr><td><b>Dish</b><td><b>Nuts</b><tr><td>Tart<td><img src="t.png" alt="Yes"></table>',
      'table{Ha1{Dish} | Hb1{Nuts} ¶ a2{Tart} | b2{Yes}}',
    ],
    [
      '<table><tr><td><b>Fee</b><td>5<tr><td><b>Paid</b><td><i class="fa fa-times"></i></table>',
      'table{Ha1{Fee} | b1{5} ¶ Ha2{Paid} | b2{✗}}',
    ],
    [
      '<div role="table"><div role="row"><span role="columnheader">Fee</span></div><div role="row"><span role="cell">5</span></div></div>',
      'table{Ha1{Fee} ¶ a2{5}}',
    ],
    [
      '<table><tr bgcolor="grey"><td>A<td>1<tr><td>B<td>2<tr bgcolor="grey"><td>C<td>3</table>',
      'table{a1{A} | b1{1} ¶ a2{B} | b2{2} ¶ a3{C} | b3{3}}',
    ],
    ['<table><tr><td>Pay<br>Tax<td>900<br>100</table>', 'table{a1{Pay} | b1{900} ¶ a2{Tax} | b2{100}}'],
    ['<table role="presentation"><tr><td>A<td>B</table><table><tr><td>C<tr><td>D</table>', 'A ¶ B ¶ C ¶ D'],
    ['<table><tr><td>Menu<td><table><tr><td>A<td>1</table></table>', 'Menu ¶ table{a1{A} | b1{1}}'],
  ])('keeps the structure of %s', reads('a.html'));

  it('keeps call-outs wherever they stand, prose of the site as asides, and no lists of links', async () => {
    const [{ paragraphs }] = report.sections;
    const page = `<div class="menu"><a href="/">Home</a> <a href="/a">About</a></div><div class="alert">Closed today.</div>
      <div class="has-sidebar"><div><p>${paragraphs.join('<p>')}</p><aside>Keep cold.</aside></div>
        <div id="social-impact"><h2>Social impact</h2>Jobs go.</div><aside>Keep dry.</aside></div>
      <div id="comments"><p>The ferry was late again on Monday.</p><p>Reply</p></div><footer>Fees are not refunded.</footer>
      <div class="sidebar"><h3>Never</h3><ul><li>swim</li><li><a href="/b">More</a></li></ul></div>`;
    expect(outline(await read('a.html', page))).toEqual([
      'Closed today.',
      ...paragraphs,
      'Keep cold.',
      'heading: Social impact',
      'Jobs go.',
      'aside: Keep dry.',
      'aside: The ferry was late again on Monday.',
      'aside: Fees are not refunded.',
      'aside: Never',
      'aside: swim',
    ]);
  });

  it('says which pictures and frames were not read, and not icons or logos', async () => {
    const { unread } = await read(
      'a.html',
      '<p>Fees.<img src="fees.png"><img src="logo.png"><img src="a.png" width="16"><iframe src="a"></iframe>',
    );
    expect(unread.map(({ message }) => message)).toEqual([
      '1 picture was not read, nor any text that it shows.',
      '1 embedded object was not read.',
    ]);
    await expect(read('a.html', '<title>Scan</title><img src="page1.png">')).rejects.toMatchObject({
      code: 'file-scanned',
    });
  });

  it.each([
    ['<meta charset="shift_jis">', '8d6082cc97bf8be0', '港の料金'],
    ['<meta http-equiv="Content-Type" content="text/html; charset=gb2312">', 'b8dbbfda', '港口'],
    [`<!--${' '.repeat(2000)}--><meta charset="koi8-r">`, 'edcfd3d4', 'Мост'],
    ['<?xml version="1.0" encoding="ISO-8859-2"?>', 'a3f364bc', 'Łódź'],
    ['<meta charset="windows-1252">', '636166c3a9', 'café'],
    ['<meta charset="utf-8">', '636166e9', 'café'],
  ])('is decoded by its declaration, unless it was saved anew (%#)', async (declaration, hex, text) => {
    expect(
      (await read('a.html', Buffer.concat([Buffer.from(`${declaration}<p>`), Buffer.from(hex, 'hex')]))).text,
    ).toBe(text);
  });
});

describe('Markdown', () => {
  it.each([
    'Use List<T>, Option<S> or <b> here.',
    'A <script> or <textarea> runs until </script> ends it.',
    '<title> names the page.',
    '<script> tags are blocked.',
    '<style> opens it and </style> closes it.',
    '<!-- opens a comment.',
    'Write to <name of tenant> about the <del> tag.',
    'It is 5*10*20 cm.',
    '[^1]: Net.',
  ])('keeps "%s" as text, and what follows it', (line) => reads('a.md')(`${line}\n\n# Next\n\n`, `${line} ¶ h1{Next}`));

  it.each([
    ['£~~40~~55 per m<sup>2</sup><!-- old --> <del>net</del>', '£55 per m²'],
    ['- [ ] Safe\n- [x] Worn', 'item{☐ Safe} ¶ item{☒ Worn}'],
    ['3. Never:\n   - drive\n4. Rest', 'item{«3.» Never: ¶ item{drive}} ¶ item{«4.» Rest}'],
    ['> Yes.\n\nNo.\n\n> [!WARNING]\n> Hot.', 'quote{Yes.} ¶ No. ¶ WARNING: Hot.'],
    ['| A | B |\n|-|-|\n| | 9 |', 'table{Ha1{A} | Hb1{B} ¶ a2{} | b2{9}}'],
    [
      '<script>\nrun()\n</script>\n\n<details>\n<summary>Of List<T></summary>\n\nAll.\n\n</details>',
      'Of List<T> ¶ All.',
    ],
    ['Ann: Sign it.\nBob: No.', 'Ann: Sign it.\nBob: No.'],
  ])('reads %j', reads('a.md'));
});
