// The words and figures of a PDF, however they are drawn.
import { describe, expect, it } from 'vitest';
import { at, box, composite, from, hex, line, lines, readPdf, rect, shapeOf, show, textOf } from './pdf-file.ts';

describe('text that is drawn more than once', () => {
  const sentence = 'Bill 1100 is still due.';
  const words = (draw: (x: number, word: string) => string) =>
    [...sentence.matchAll(/\S+/g)].map(({ 0: word, index }) => draw(72 + 6 * index, word)).join('');
  const glyphs = [...sentence];

  it.each([
    ['line by line', at(72, 300, sentence) + at(72.3, 300, sentence)],
    ['four times', [0, 1, 2, 3].map((copy) => at(72 + 0.3 * (copy % 2), 300 + 0.3 * (copy >> 1), sentence)).join('')],
    ['as a shadow', at(73.5, 301.5, sentence) + at(72, 300, sentence)],
    ['word by word', words((x, word) => at(x, 300, word) + at(x + 0.4, 300, word))],
    ['once whole and once word by word', at(72, 300, sentence) + words((x, word) => at(x + 0.4, 300, word))],
    [
      'glyph by glyph',
      glyphs.map((one, index) => at(72 + 6 * index, 300, one) + at(72.3 + 6 * index, 300, one)).join(''),
    ],
    ['with steps back', from(72, 300, `[${glyphs.map((one) => `${hex(one)} 570 ${hex(one)} 30`).join(' ')}] TJ`)],
  ])('%s is read once', async (_, page) => {
    expect(await textOf(page)).toBe(sentence);
  });

  it('is not confused with narrow letters that are set tightly, one by one', async () => {
    const page = from(
      72,
      300,
      `/H 10 Tf -0.6 Tc ${[...'Illicit skiing, 1111.'].map((one) => `(${one}) Tj`).join(' ')}`,
    );
    expect(await textOf(page)).toBe('Illicit skiing, 1111.');
  });
});

describe('raised and lowered text', () => {
  /** ^{…} is raised and _{…} lowered. */
  const set = (text: string, y = 300) =>
    from(
      72,
      y,
      text
        .split(/([\^_]\{.*?\})/)
        .map((piece, index) =>
          index % 2 ? `${piece[0] === '^' ? 4 : -2} Ts ${show(piece.slice(2, -1), 'U', 6.5)} 0 Ts ` : show(piece),
        )
        .join(''),
    );

  it.each([
    ['It held 10^{6} germs in 10^{−3} m^{3}.', 'It held 10⁶ germs in 10⁻³ m³.'],
    ['It is 2.5 × 10^{12} or 2^{32} or 256^{4}.', 'It is 2.5 × 10¹² or 2³² or 256⁴.'],
    ['Divide by height^{2}, in mg kg^{-1}.', 'Divide by height², in mg kg⁻¹.'],
    ['Add H_{2}O and Ca^{2+} to ^{14}C.', 'Add H₂O and Ca²⁺ to ¹⁴C.'],
    ['It is due on the 1^{st} of May.', 'It is due on the 1st of May.'],
    ['It costs £250^{3} a day, as in 2019^{4}.', 'It costs £250 a day, as in 2019.'],
    ['It costs $4^{99} a day.', 'It costs $4⁹⁹ a day.'],
    ['Take 2^{1}/_{2} tablets.', 'Take 2 1/2 tablets.'],
  ])('in "%s" keeps its meaning', async (text, expected) => {
    expect(await textOf(set(text))).toBe(expected);
  });

  it("is a note's mark if the page has that note, unless it is a power", async () => {
    const page = set('We have 250^{2} boats on 10^{2} m^{2}.') + set('^{2}Counted in May.', 500);
    expect(await textOf(page)).toBe('We have 250 boats on 10² m².\n\nCounted in May.');
  });

  it('finds its place when it is drawn after the rest of the page', async () => {
    const page = at(72, 300, 'It held 10') + at(142, 300, 'germs.') + at(132, 296, '6', 'U', 6.5);
    expect(await textOf(page)).toBe('It held 10⁶ germs.');
  });

  it('makes a stacked fraction, which a total under a rule is not', async () => {
    const fraction = at(133, 295, '1', 'U', 7) + line(132, 297, 138, 297) + at(133, 304, '3', 'U', 7);
    expect(await textOf(at(72, 300, 'Each gets') + fraction + at(142, 300, 'of it.'))).toBe('Each gets 1/3 of it.');
    const sum = lines(72, 300, 'Rent 40', 'Sum  55') + line(102, 302, 114, 302);
    expect(await textOf(sum)).toMatch(/^Rent 40\s+Sum 55$/);
  });
});

describe('a symbol font', () => {
  it('gives its signs, whether by its own codes or by private ones', async () => {
    const own = from(
      72,
      300,
      `${show('Give ')} /Symbol 10 Tf (\\243) Tj ${show('50 ')} /Symbol 10 Tf (m) Tj ${show('g.')}`,
    );
    expect(await textOf(own)).toBe('Give ≤50 µg.');
    const moved =
      show('At ') + show('\uf02d', 'Sym') + show('20 ') + show('\uf0b0', 'Sym') + show('C, 2 ') + show('×', 'Sym');
    expect(await textOf(from(72, 300, moved + show(' 5 ') + show('\uf06d', 'Sym') + show('g.')))).toBe(
      'At −20 °C, 2 × 5 µg.',
    );
  });

  it('gives boxes and ticks, and only bullets are left out', async () => {
    const marks = [
      show('\uf0a8', 'Wing'),
      show('\uf0fe', 'Wing'),
      '/Zapf 10 Tf (8) Tj',
      show('\uf0a7', 'Wing'),
      show('\uf0b7', 'Sym'),
    ];
    const page = marks.map((mark, row) => from(72, 300 + 12 * row, `${mark} ${show(' Safe')}`)).join('');
    expect(await shapeOf(page)).toBe('item{☐ Safe} ¶ item{☑ Safe} ¶ item{✘ Safe} ¶ item{Safe} ¶ item{Safe}');
  });
});

describe('a line', () => {
  const page = at(72, 300, 'Dogs are not allowed for £4055.');

  it.each([
    ['that is stroked', line(126, 297, 144, 297), 'Dogs are allowed for £4055.'],
    ['that is a thin rectangle', box(126, 296.5, 24, 0.6, 'f'), 'Dogs are allowed for £4055.'],
    ['that is doubled', line(126, 296, 144, 296) + line(126, 298, 144, 298), 'Dogs are allowed for £4055.'],
    ['through half of a figure', line(228, 297, 240, 297), 'Dogs are not allowed for £55.'],
    ['through the last words', line(198, 297, 252, 297), 'Dogs are not allowed.'],
    ['in a scaled space', 'q 0.1 0 0 0.1 0 0 cm 1260 4950 m 1440 4950 l S Q', 'Dogs are allowed for £4055.'],
  ])('%s strikes out what it goes through', async (_, strike, expected) => {
    expect(await textOf(page + strike)).toBe(expected);
  });

  it.each([
    ['under the words', line(126, 301.5, 144, 301.5)],
    ['over the words', line(72, 291, 258, 291)],
    ['of a grid behind the text', line(20, 297, 590, 297)],
    ['that is white', `1 G ${line(126, 297, 144, 297)}`],
    ['as thick as a highlight', `1 1 0 rg ${box(126, 291, 18, 11, 'f')} 0 g`],
    ['that only clips', box(126, 296.5, 24, 0.6, 'n')],
  ])('%s strikes nothing', async (_, mark) => {
    expect(await textOf(mark + page)).toBe('Dogs are not allowed for £4055.');
  });

  it('that is wholly struck out leaves its sentence in one piece', async () => {
    const text = lines(
      72,
      300,
      'The owner shall never allow',
      'a guest or any other person',
      'Mr Lee to moor at the quay.',
    );
    expect(await textOf(text + line(72, 309, 234, 309))).toBe(
      'The owner shall never allow Mr Lee to moor at the quay.',
    );
  });

  it('in an annotation strikes too, and a caret brings the new words', async () => {
    const annotations = [
      `/Subtype /StrikeOut ${rect(72, 280, 200, 40)} /QuadPoints [228 501 240 501 228 490 240 490]`,
      `/Subtype /StrikeOut ${rect(126, 291, 18, 11)} /QuadPoints [126 501 144 501 126 490 144 490]`,
      `/Subtype /Caret ${rect(141, 297, 6, 6)} /Contents (now)`,
      `/Subtype /Underline ${rect(72, 291, 24, 11)} /QuadPoints [72 501 96 501 72 490 96 490]`,
    ];
    expect(await textOf(page, { annotations })).toBe('Dogs are now allowed for £55.');
  });

  it('through all of the text is named as the cause of a refusal', async () => {
    await expect(readPdf(page + line(72, 297, 258, 297))).rejects.toThrow(/struck out/);
  });
});

it('leaves out a layer that is switched off', async () => {
  const page = `/OC /Old BDC ${at(72, 300, 'The fee is £40.')} EMC ${at(72, 320, 'The fee is £55.')}`;
  const extras = {
    objects: ['<< /Type /OCG /Name (Old) >>'],
    catalog: '/OCProperties << /OCGs [6 0 R] /D << /OFF [6 0 R] >> >>',
    resources: '/Properties << /Old 6 0 R >>',
  };
  expect(await textOf(page, extras)).toBe('The fee is £55.');
});

it.each([
  ['GBK-EUC-H', 'GB1', '<b4f3c7c5b9d8b1d5>', '大桥关闭'],
  ['ETen-B5-H', 'CNS1', '<a46abef4c3f6b3ac>', '大橋關閉'],
  ['90ms-RKSJ-H', 'Japan1', '<8bb482f095c282b682e9>', '橋を閉じる'],
  ['UniJIS-UCS2-V', 'Japan1', hex('橋を閉じる。'), '橋を閉じる。'],
  ['KSCms-UHC-H', 'Korea1', '<b4d9b8ae20c6f3bce2>', '다리 폐쇄'],
  ['Identity-H', 'Japan1', '<034b034d>', 'あい'],
])('reads a font that only names the map %s', async (encoding, ordering, codes, expected) => {
  const fonts = { K: composite('Ming', encoding, ordering) };
  expect(await textOf(from(300, 300, `/K 10 Tf ${codes} Tj`), { fonts })).toBe(expected);
});

describe('text that runs from right to left', () => {
  /** Reverses all but the {pieces} that run from left to right, and ends at `right`. */
  const shown = (text: string) => (text.match(/\{.*?\}|./g) ?? []).reverse().join('').replace(/[{}]/g, '');
  const flush = (right: number, y: number, text: string, font = 'U') =>
    at(right - 6 * shown(text).length, y, shown(text), font);

  it.each([
    'המחיר הוא {1,200.50} שקלים מאז {12.05.2024}.',
    'חברת {Acme Ltd} שילמה {50%} בלבד.',
    'הגשר (הישן) נסגר.',
    'أغلق الجسر لمدة {١٢} يوما.',
  ])('comes in reading order: %s', async (text) => {
    expect(await textOf(flush(540, 300, text))).toBe(text.replace(/[{}]/g, ''));
  });

  it('may be drawn letter by letter from the right, or stand within English', async () => {
    const letters = [...'הגשר נסגר היום'].map((letter, index) => at(540 - 6 * index, 300, letter)).join('');
    expect(await textOf(letters)).toBe('הגשר נסגר היום');
    expect(await textOf(at(72, 300, `The sign says ${shown('הגשר סגור')} in red.`))).toBe(
      'The sign says הגשר סגור in red.',
    );
  });

  it('has its first column, and its first cell, on the right', async () => {
    const column = (right: number, word: string) =>
      [0, 1, 2].map((row) => flush(right, 300 + 12 * row, `${word} של הגשר הישן בעיר`)).join('');
    expect((await textOf(column(280, 'סופו') + column(540, 'ראשו'))).match(/ראשו|סופו/g).join(' ')).toBe(
      'ראשו ראשו ראשו סופו סופו סופו',
    );
    const table =
      flush(540, 300, 'שם', 'Bold') + flush(400, 300, 'חוב', 'Bold') + flush(540, 314, 'דוד') + flush(400, 314, '{40}');
    expect(await shapeOf(table)).toBe('table{Ha1{שם} | Hb1{חוב} ¶ a2{דוד} | b2{40}}');
  });
});
