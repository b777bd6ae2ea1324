import { describe, expect, it } from 'vitest';
import { placeOf, related, rowOf, told, workbookOf } from './files.ts';
import { read } from './read.ts';
import { shape } from './structure.ts';

const FEES =
  'table{Ha1{Berth} | Hb1{Fee} | Hc1{Note} ¶ a2{North} | b2{1,50} | c2{Open; lit} ¶ a3{South} | b3{2,75} | c3{Shut}}';
const csv = async (text: string | Uint8Array) => shape(await read('a.csv', text));

describe('CSV', () => {
  const commas = 'Berth,Fee,Note\nNorth,"1,50",Open; lit\nSouth,"2,75",Shut\n';
  const tabs = 'Berth\tFee\tNote\nNorth\t1,50\tOpen; lit\nSouth\t2,75\tShut';

  it.each([
    ['commas', commas],
    ['semicolons', 'Berth;Fee;Note\r\nNorth;1,50;"Open; lit"\r\nSouth;2,75;Shut\r\n'],
    ['tabs in UTF-16', Buffer.from(`\ufeff${tabs}`, 'utf16le')],
    ['bars', tabs.replaceAll('\t', '|')],
    ['spaces after its commas', 'Berth, Fee, Note\nNorth, "1,50", Open; lit\nSouth, "2,75", Shut'],
    ['a line that names the separator', `sep=^\n${tabs.replaceAll('\t', '^')}`],
    ['empty rows and columns', `,,,,\n${commas.replace(/^.+$/gm, ',$&,\n')}`],
    ['line ends of three kinds', commas.replace('\n', '\r').replace('\n', '\r\r\n')],
  ])('reads the same table with %s', async (_, text) => expect(await csv(text)).toBe(FEES));

  it('sets titles and notes apart, and counts their rows', async () => {
    const document = await read('a.csv', `Fees; May\nAccount,1234\n\n${commas}\nSource: the trust.`);
    expect(shape(document)).toBe(`h2{Fees; May} ¶ Account: 1234 ¶ ${FEES} ¶ Source: the trust.`);
    expect(placeOf(document, 'South')).toBe('row 6');
  });

  it('keeps a title that gives the scale with its figures', async () => {
    expect(await csv('Costs in thousands\nItem,2024\nFuel,12')).toBe(
      'table{Ha1{Costs in thousands} ¶ Ha2{Item} | Hb2{2024} ¶ a3{Fuel} | b3{12}}',
    );
  });

  it('gives a second table its own headers, but not rows that only follow a gap', async () => {
    expect(await csv('Item,Cost\nFuel,12\n\nRope,n/a\nTar,3\n\nWarden,Hours\nAnn,30')).toBe(
      'table{Ha1{Item} | Hb1{Cost} ¶ a2{Fuel} | b2{12} ¶ a3{Rope} | b3{n/a} ¶ a4{Tar} | b4{3}} ¶ table{Ha1{Warden} | Hb1{Hours} ¶ a2{Ann} | b2{30}}',
    );
  });

  it.each(['Fuel,12\nRope,3', '2025-03-01,Ann\n2025-03-02,Bob'])('takes no data for headers in %j', async (text) => {
    expect(await csv(text)).not.toContain('Ha1');
  });

  it('sets a group of columns over its headers', async () => {
    expect(await csv(',2024,,2025,\nItem,Plan,Spent,Plan,Spent\nFuel,1,2,3,4')).toMatch(
      /^table\{a1\{\} \| Hb1:1x2\{2024\} \| {2}\| Hd1:1x2\{2025\} ¶ Ha2\{Item\}/,
    );
  });

  it('takes a line that is split between the edges of a table for its title', async () => {
    expect(await csv('In millions,,,June 2023\n,Sales,Profit,Tax\nNorth,9,2,1')).toMatch(
      /^table\{Ha1\{In millions: June 2023\} ¶ a2\{\} \| Hb2\{Sales\}/,
    );
  });

  it('takes a row of units for headers, and a missing value for none', async () => {
    expect(await csv('Item,Weight\n,kg\nRope,3')).toContain('Hb2{kg}');
    expect(await csv('Item,Weight\n,n/a\nRope,3')).toContain(' b2{n/a}');
  });

  it('puts no cell under a header where a row has too many', async () => {
    expect(await csv('Name,Town\nLee,Hull\nRay, Bob,York\nFox,Deal')).toContain('a3{Ray | Bob | York}');
  });

  it('reads quotation marks as text where a file quotes nothing', async () => {
    expect(await csv('Boat\tNote\nTern\t"Old" hull\nGull\t"New')).toContain('b2{"Old" hull} ¶ a3{Gull} | b3{"New}');
  });
});

describe('XLSX', () => {
  const readBook = (...file: Parameters<typeof workbookOf>) => read('a.xlsx', workbookOf(...file));
  const styles = (...ids: number[]) => ({
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;#,##0.00;(#,##0.00)"/><numFmt numFmtId="165" formatCode="d mmm yyyy"/></numFmts><cellXfs>${ids.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
  });

  it.each([
    [164, 1234.5, '£1,234.50'],
    [164, -20, '(20.00)'],
    [10, 0.0725, '7.25%'],
    [14, 45719, '2025-03-03'],
    [165, 45719, '3 Mar 2025'],
    [20, 0.75, '18:00'],
    [0, 123456789012345, '123456789012345'],
    [0, 0.1 + 0.2, '0.3'],
  ])('shows format %i of %d as %s', async (id, value, text) => {
    expect((await readBook({ A: rowOf([value]) }, styles(id))).text).toBe(`A\n\n${text}`);
  });

  it('counts dates from 1904 where the workbook says so', async () => {
    const { text } = await readBook({ A: rowOf([44257]) }, styles(14), '<workbookPr date1904="1"/>');
    expect(text).toBe('A\n\n2025-03-03');
  });

  it("names sheet and row, and gives formulas' saved results", async () => {
    const rows = [
      rowOf(['<c t="s"><v>0</v></c>', 'Cost', 'Paid'], 'r="4"'),
      rowOf(['Fuel', '<c><f>6*2</f><v>12</v></c>', '<c t="b"><v>0</v></c>']),
      rowOf(['Rope', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '<c r="C6"><f>A1</f><v/></c>']),
    ];
    const strings = '<sst><si><r><t>It</t></r><r><t>em_x000D_</t></r><rPh><t>x</t></rPh></si></sst>';
    const document = await readBook({ Empty: '', Costs: rows.join('') }, { 'xl/sharedStrings.xml': strings });
    expect(document.text).toBe('Costs\n\nItem | Cost | Paid\n\nFuel | 12 | FALSE\n\nRope | #DIV/0!');
    expect(placeOf(document, 'Rope')).toBe('Costs, row 6');
    expect(told(document)).toEqual(['Costs has no saved result in C6. Open the file and save it again.']);
  });

  it('leaves out what is hidden, and says so', async () => {
    const rows = rowOf(['Item', 'Margin', 'Cost']) + rowOf(['Gin', 1, 2], 'hidden="1"') + rowOf(['Fuel', 3, 4]);
    const Costs = `<cols><col min="2" max="2" hidden="1"/></cols><sheetData>${rows}</sheetData>`;
    const document = await readBook({ Costs, 'Pay" state="veryHidden': rowOf(['Secret']) });
    expect(document.text).toBe('Costs\n\nItem | Cost\n\nFuel | 4');
    expect(told(document)).toEqual([
      'Hidden row 2 of Costs was not read.',
      'Hidden column B of Costs was not read.',
      'Hidden sheet Pay was not read.',
    ]);
  });

  it('spans merged cells, and reads comments as asides', async () => {
    const rows = rowOf(['Quay', 'Fee']) + rowOf(['North', 1]) + rowOf(['Covered', 2]);
    const document = await readBook(
      { A: `<sheetData>${rows}</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>` },
      {
        'xl/_rels/0.xml.rels': related('comments c.xml'),
        'xl/c.xml':
          '<comments><commentList><comment ref="B2"><text><t>Too low.</t></text></comment></commentList></comments>',
      },
    );
    expect(shape(document)).toBe(
      'h1{A} ¶ table{Ha1{Quay} | Hb1{Fee} ¶ a2:2x1{North} | b2{1} ¶  | b3{2}} ¶ turn{«Comment»: Too low.}',
    );
    expect(placeOf(document, 'Too low')).toBe('A, comment on B2');
  });
});

it("reads a sheet's printed header, and tells of its embedded files and of pictures in its cells", async () => {
  const rows = rowOf(['Fees rise.', '<c t="e" vm="1"><v>#VALUE!</v></c>']);
  const header = '&amp;L&amp;"Arial,Bold"&amp;12&amp;KFF0000Draft: R&amp;&amp;D only &amp;P&amp;RPage &amp;P of &amp;N';
  const sheet = `<sheetData>${rows}</sheetData><headerFooter><oddHeader>${header}</oddHeader></headerFooter>`;
  const document = await read(
    'a.xlsx',
    workbookOf({ Costs: sheet }, { 'xl/_rels/0.xml.rels': related('package a.docx') }),
  );
  expect([document.text, told(document)]).toEqual([
    'Costs\n\nFees rise.\n\nDraft: R&D only',
    ['1 embedded object was not read.', 'The picture or linked data in B1 of Costs was not read.'],
  ]);
});
