// The lists, headings, quotations and tables that a PDF's layout shows.
import { describe, expect, it } from 'vitest';
import { at, box, line, lines, readPdf, shapeOf, textOf } from './pdf-file.ts';

const indented = (y: number, ...entries: [number, string][]) =>
  entries.map(([x, text], row) => at(x, y + 12 * row, text)).join('');

describe('a list', () => {
  it('nests by indent, keeps wrapped lines, and ends where the text returns to the margin', async () => {
    const page = indented(
      200,
      [72, 'Do not:'],
      [90, '• give the tablets to children under'],
      [102, 'twelve'],
      [90, '• take them with:'],
      [108, '– aspirin'],
      [108, '– wine'],
      [90, '• drive'],
      [72, 'Keep them dry.'],
    );
    expect(await shapeOf(page)).toBe(
      'Do not: ¶ item{give the tablets to children under twelve} ¶ item{take them with: ¶ item{aspirin} ¶ item{wine}} ¶ item{drive} ¶ Keep them dry.',
    );
  });

  it('nests by its numbers where nothing is indented', async () => {
    const page = lines(
      72,
      200,
      '1. The tenant must not:',
      '(a) keep:',
      '(i) fuel; or',
      '(ii) gas;',
      '(b) sublet.',
      '2. Rent is due.',
      '2.1 It is £40.',
    );
    expect(await shapeOf(page)).toBe(
      'item{«1.» The tenant must not: ¶ item{«(a)» keep: ¶ item{«(i)» fuel; or} ¶ item{«(ii)» gas;}} ¶ item{«(b)» sublet.}} ¶ item{«2.» Rent is due. ¶ item{«2.1» It is £40.}}',
    );
  });

  it('goes on over a footnote and a page, which starts at its label', async () => {
    const first =
      indented(500, [72, '4. The insurer will not pay for:'], [90, '(a) wear and tear;']) +
      at(72, 640, 'See the schedule.', 'U', 7);
    const pages = [first, at(90, 200, '(b) theft.')];
    expect(await shapeOf(pages)).toMatch(/^item\{«4\.».* ¶ item\{«\(b\)» theft\.\}\}$/);
    const { text, pages: starts } = await readPdf(pages);
    expect(text.slice(starts[1])).toBe('(b) theft.');
  });

  it('may have bullets that are drawn, and a minus sign is none', async () => {
    const page =
      at(72, 200, 'Never:') + box(78, 207, 3, 3, 'f') + at(90, 212, 'smoke') + at(72, 240, '– 20 °C is too cold.');
    expect(await shapeOf(page)).toBe('Never: ¶ item{smoke} ¶ – 20 °C is too cold.');
  });
});

it('gives headings their depth by size, and then by number', async () => {
  const headings = [
    at(72, 150, 'Lease', 'Bold', 18),
    at(72, 200, '1 Rent', 'Bold', 12),
    at(72, 250, '1.1 Arrears', 'Bold', 12),
    at(72, 300, '2 Repairs', 'Bold', 12),
  ];
  const page = headings
    .map((heading, index) => heading + at(72, 170 + 50 * index, 'Some words of the lease follow.'))
    .join('');
  expect((await shapeOf(page)).match(/h\d\{.*?\}/g)).toEqual([
    'h1{Lease}',
    'h2{1 Rent}',
    'h3{1.1 Arrears}',
    'h2{2 Repairs}',
  ]);
});

it('knows a quotation that is set in on both sides', async () => {
  const lead = lines(72, 200, 'The minister wrote to the board in the spring of', 'that year, and said:');
  const page =
    lead +
    lines(102, 232, 'There is no danger from the sea wall,', 'which will stand for years.') +
    at(72, 264, 'That is false.');
  expect(await shapeOf(page)).toContain(
    'said: ¶ quote{There is no danger from the sea wall, which will stand for years.} ¶ That is false.',
  );
});

describe('a table', () => {
  const left = (y: number, cells: string[], font = 'U') =>
    cells.map((text, column) => at(72 + 150 * column, y, text, font)).join('');
  /** All but the first cell end at the right of their columns. */
  const right = (y: number, cells: string[]) =>
    cells.map((text, column) => at(column ? 212 + 150 * column - 6 * text.length : 72, y, text)).join('');
  const header = (y: number) => left(y, ['Account', 'Owed to us', 'Owed by us'], 'Bold');
  const HEADER = 'Ha1{Account} | Hb1{Owed to us} | Hc1{Owed by us}';
  const BODY = 'a2{Ferry} | b2{} | c2{£9,000} ¶ a3{Council} | b3{£40} | c3{}';
  const body = (row: typeof right) => row(216, ['Ferry', '', '£9,000']) + row(232, ['Council', '£40', '']);
  const rules = (ys: number[]) =>
    ys.map((y) => line(68, y, 518, y)).join('') + [68, 218, 368, 518].map((x) => line(x, ys[0], x, ys.at(-1))).join('');

  it.each([
    ['set on the left', body(left)],
    ['set on the right, clear of their headers', body(right)],
    ['in ruled cells', body(right) + rules([188, 204, 220, 236])],
    ['in ruled columns', body(right) + rules([188, 204, 236])],
  ])('keeps figures under their headers when they are %s', async (_, page) => {
    expect(await shapeOf(header(200) + page)).toBe(`table{${HEADER} ¶ ${BODY}}`);
  });

  it('is left as lines when a figure could belong to either of two headers', async () => {
    const document = await readPdf(header(200) + right(216, ['Ferry', '£9,000']) + right(232, ['Council', '£40']));
    expect(document.parts).toBeUndefined();
    expect(document.blocks).toEqual([{ kind: 'table', start: 0, end: document.text.length }]);
  });

  it.each([
    ['a sentence', at(72, 252, 'Our staff are these.')],
    ['nothing', ''],
  ])('keeps its own columns when %s parts it from another', async (_, between) => {
    const y = between ? 272 : 252;
    const other =
      at(72, y, 'Name', 'Bold') + at(290, y, 'Duty', 'Bold') + at(72, y + 16, 'Ann') + at(290, y + 16, 'Locks');
    const result = await shapeOf(header(200) + body(right) + between + other);
    expect(result).toContain(`table{${HEADER} ¶ ${BODY}}`);
    expect(result).toContain('table{Ha1{Name} | Hb1{Duty} ¶ a2{Ann} | b2{Locks}}');
  });

  it('joins the lines of a wrapped cell, whichever of them the figures stand on', async () => {
    const page =
      header(200) +
      left(212, ['Ferry company of', '£5', '']) +
      left(224, ['the islands']) +
      left(236, ['Repairs to the']) +
      left(248, ['north quay', '', '£7']);
    expect(await shapeOf(page)).toContain(
      'a2{Ferry company of the islands} | b2{£5} | c2{} ¶ a3{Repairs to the north quay} | b3{} | c3{£7}',
    );
  });

  it('is read row by row when its cells hold prose', async () => {
    const row = (y: number, sign: string[], action: string[]) => lines(72, y, ...sign) + lines(300, y, ...action);
    const page =
      row(200, ['Swelling of the face or', 'of the throat'], ['Stop taking the tablets', 'and go to a hospital']) +
      row(230, ['Headache in the first days'], ['Carry on as usual and', 'drink more water']) +
      row(260, ['Rash on the arms or legs'], ['Tell your doctor next time']);
    expect(await shapeOf(page)).toContain('a1{Swelling of the face or of the throat}');
    expect(await shapeOf(page)).toContain(
      'a2{Headache in the first days} | b2{Carry on as usual and drink more water}',
    );
  });

  it('has cells that span, and a shaded header', async () => {
    const frame = `0.8 g ${box(68, 188, 450, 16, 'f')} 0 G 0 g ${box(68, 188, 450, 48)}`;
    const inner =
      line(68, 204, 518, 204) + line(218, 220, 518, 220) + line(218, 188, 218, 236) + line(368, 204, 368, 236);
    const page =
      frame + inner + left(200, ['Boat', 'Fees']) + left(216, ['Skiff', 'May', '£4']) + left(232, ['', 'June', '£5']);
    expect(await shapeOf(page)).toBe(
      'table{Ha1{Boat} | Hb1:1x2{Fees} ¶ a2:2x1{Skiff} | b2{May} | c2{£4} ¶  | b3{June} | c3{£5}}',
    );
  });

  it.each([
    ['repeats its header', header(60)],
    ['has no header, and an empty column', ''],
  ])('goes on over a page that %s', async (_, top) => {
    const pages = [
      header(60) + left(76, ['Ferry', '£1', '£2']) + left(92, ['Council', '£3', '']),
      top + left(76, ['Yard', '', '£4']),
    ];
    expect(await shapeOf(pages)).toBe(
      `table{${HEADER} ¶ a2{Ferry} | b2{£1} | c2{£2} ¶ a3{Council} | b3{£3} | c3{} ¶ a4{Yard} | b4{} | c4{£4}}`,
    );
  });

  it('may lead the eye with dots', async () => {
    expect(await shapeOf(lines(72, 200, 'Rent ............ 400', 'Heating .......... 55'))).toBe(
      'table{a1{Rent} | b1{400} ¶ a2{Heating} | b2{55}}',
    );
  });
});

describe("at a page's edge", () => {
  const pagesWith = (edge: (page: number) => string) =>
    [1, 2, 3].map((page) => edge(page) + at(72, 300, `The tide turned at ${'abc'[page - 1]}.`));

  it.each([
    [
      'a title that counts up in ordinary type',
      (page) => at(72, 60, `Question ${page}`),
      /Question 1.*Question 2.*Question 3/s,
    ],
    ['the title of several slides', () => at(72, 60, 'Risks', 'Bold', 24), /(Risks.*){3}/s],
    [
      'a sentence that counts up',
      (page) => at(72, 750, `Payment ${page} is due on time.`),
      /Payment 1.*Payment 2.*Payment 3/s,
    ],
  ])('%s stays', async (_, edge, expected) => {
    expect(await textOf(pagesWith(edge))).toMatch(expected);
  });

  it('a warning on every page is read once', async () => {
    const text = await textOf(pagesWith(() => at(72, 750, 'Do not exceed the stated dose.', 'U', 8)));
    expect(text.match(/Do not exceed/g)).toHaveLength(1);
  });

  it.each([
    (page) => at(72, 60, `Lease, page ${page} of 3`),
    (page) => at(480, 60, `Smith ${page}`),
    (page) => at(72, 60, `Annual report ${page}`, 'U', 8),
    (page) => at(72, 750, `HARB-00012${page}`),
  ])('running head %# goes', async (edge) => {
    expect(await textOf(pagesWith(edge))).toBe(
      'The tide turned at a.\n\nThe tide turned at b.\n\nThe tide turned at c.',
    );
  });
});
