import { beforeAll, describe, expect, it } from 'vitest';
import { createJoiner } from '../src/pdf/hyphens.ts';
import report from './fixtures/report.json';
import { drawn, fixture, outline, pdfOf, read } from './read.ts';

describe('a two-column PDF that is drawn across the gutter', () => {
  let document: Awaited<ReturnType<typeof read>>;
  beforeAll(async () => {
    document = await read('two-column.pdf');
  });

  it('gives back the text it was set from, without running heads, page numbers or line-end hyphens', () => {
    const [first, ...rest] = report.sections.map(({ heading, paragraphs }) => [`heading: ${heading}`, ...paragraphs]);
    expect(outline(document).filter((paragraph) => paragraph !== report.footnote)).toEqual([
      `heading: ${report.title}`,
      ...first,
      `caption: ${report.caption}`,
      ...report.table.map((row) => `table: ${row.join(' | ')}`),
      ...rest.flat(),
      'heading: References',
      ...report.references.map((entry) => `references: ${entry}`),
    ]);
  });

  it('keeps each sentence on its page, a footnote and a paragraph that runs past it too', () => {
    const pageOf = (words: string) => document.pages?.filter((start) => start <= document.text.indexOf(words)).length;
    const places = [
      report.footnote,
      'The dredging cost',
      'is under consideration',
      'Insurance premiums',
      'Mooring fees',
    ];
    expect(places.map(pageOf)).toEqual([1, 1, 2, 2, 3]);
  });

  it("leaves the caller's bytes usable", async () => {
    const bytes = new Uint8Array(fixture('two-column.pdf'));
    await read('a.pdf', bytes);
    expect(bytes).toEqual(new Uint8Array(fixture('two-column.pdf')));
  });
});

describe('a PDF', () => {
  const outlineOf = async (...pages: string[]) => outline(await read('a.pdf', pdfOf(pages)));

  it('drops a footnote mark but keeps a power', async () => {
    const raised = (digits: string) => `/F 6 Tf 4 Ts (${digits}) Tj /F 10 Tf 0 Ts`;
    const page = `BT /F 10 Tf 72 600 Td (The quay,) Tj ${raised('12')} ( once rebuilt, covers 40 m) Tj ${raised('2')} (.) Tj ET`;
    expect(await outlineOf(page)).toEqual(['The quay, once rebuilt, covers 40 m².']);
  });

  it('is read on a page that lies on its side, with a stamp in its margin set apart', async () => {
    const page =
      'BT /F 10 Tf 0 1 -1 0 300 200 Tm (The tide tables for the year are attached.) Tj 1 0 0 1 50 400 Tm (DRAFT) Tj ET';
    expect(await outlineOf(page)).toEqual(['The tide tables for the year are attached.', 'caption: DRAFT']);
  });

  it('keeps code and lists out of the sentences around them', async () => {
    const page = drawn([
      [72, 200, 'The pumps are started from the office by a script that runs each hour:'],
      [90, 220, 'start pump 1', 10, 'C'],
      [72, 240, 'It does two things, in this order, and reports any fault to the duty officer:'],
      [72, 252, '1. It opens the valve on the seaward side of the lock and waits a minute'],
      [72, 264, '2. It starts the motor'],
    ]);
    expect((await outlineOf(page)).slice(1)).toEqual([
      'code: start pump 1',
      'It does two things, in this order, and reports any fault to the duty officer:',
      '1. It opens the valve on the seaward side of the lock and waits a minute',
      '2. It starts the motor',
    ]);
  });

  it('is cut into columns when labels of a figure stand beside a heading and its text', async () => {
    const lines = Array.from({ length: 8 }, (_, row) => `and the water rose again in lock number ${row}`);
    const labels = Array.from({ length: 12 }, (_, row): [number, number, string, number] => [
      330 + 12 * row,
      200 + 9 * row,
      'Lock',
      6,
    ]);
    const page = drawn([
      [72, 200, 'Flooding', 13],
      ...lines.map((line, row): [number, number, string] => [72, 218 + 12 * row, line]),
      ...labels,
    ]);
    expect((await outlineOf(page)).slice(0, 2)).toEqual(['heading: Flooding', lines.join(' ')]);
  });

  it('of a pleading is read without the line numbers in its margin', async () => {
    const lines = Array.from({ length: 12 }, () => 'the defendant then agreed to pay to the harbour authority');
    const numbers = Array.from({ length: 25 }, (_, row): [number, number, string] => [
      50,
      100 + 24 * row,
      `${row + 1}`,
    ]);
    const page = drawn([...numbers, ...lines.map((line, row): [number, number, string] => [90, 196 + 24 * row, line])]);
    expect(await outlineOf(page)).toEqual([lines.join(' ')]);
  });

  it("keeps a table's row numbers, and its figures at the edges of pages, but not the page numbers", async () => {
    const cells = (y: number, ...texts: string[]) =>
      texts.map((text, index): [number, number, string] => [72 + 70 * index, y, text]);
    const page = (number: number, total: string) =>
      drawn([
        ...[1, 2, 3, 4, 5, 6].flatMap((row) => cells(200 + 14 * row, `${row}`, 'Timber', '40', '50')),
        ...cells(690, 'Total', total),
        ...cells(715, `${7 * number}`),
        ...cells(760, `${number}`),
      ]);
    const text = (await outlineOf(page(31, '1,200'), page(32, '3,450'))).join('\n');
    for (const kept of ['6 | Timber', '1,200', '3,450', 'Total', '217', '224']) expect(text).toContain(kept);
    expect(text).not.toMatch(/\b3[12]\b/);
  });

  it('counts a blank page, so that later pages keep their numbers', async () => {
    const { text, pages } = await read(
      'a.pdf',
      pdfOf(['', drawn([[72, 300, 'First.']]), '', drawn([[72, 300, 'Second.']])]),
    );
    expect({ text, pages }).toEqual({ text: 'First.\n\nSecond.', pages: [0, 0, 8, 8] });
  });
});

it.each([
  ['the com-', 'piler ran', 'the compiler ran'],
  ['a deep-', 'water quay', 'a deep-water quay'],
  ['the break-', 'water held', 'the breakwater held'],
  ['Anglo-', 'French talks', 'Anglo-French talks'],
  ['agreed to re-', 'sign it', 'agreed to re-sign it'],
  ['was re-', 'covered in felt', 'was re-covered in felt'],
  ['will re-', 'count them', 'will recount them'],
  ['will re-', 'member it', 'will remember it'],
  ['a non-', 'smoker', 'a non-smoker'],
  ['橋を閉鎖', 'することを', '橋を閉鎖することを'],
  ['다리를', '닫는다', '다리를 닫는다'],
  ['pages 10-', '12', 'pages 10-12'],
  ['short-', 'and long-term', 'short- and long-term'],
  ['see https://example.org/tide-', 'tables', 'see https://example.org/tide-tables'],
])('joins "%s" to "%s"', (line, next, joined) => {
  const join = createJoiner([
    'A deep-water berth lies by the breakwater, where waves break. We recount it.',
    line,
    next,
  ]);
  expect(join(line, next) + next).toBe(joined);
});
