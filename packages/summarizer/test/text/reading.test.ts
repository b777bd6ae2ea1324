import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clean } from '../../src/text/clean.ts';
import { layoutOf } from '../../src/text/layout/paragraphs.ts';
import { sourceOf } from '../../src/text/reading.ts';
import { FLOOD, read } from './support.ts';

const split = async (text: string) => (await read(text)).sentences.map((sentence) => sentence.own);
const wrap = (text: string, width: number) => text.replace(new RegExp(`(.{1,${width}})(?: |(?<=-)|$)`, 'g'), '$1\n');

describe('reading', () => {
  const whole = FLOOD.join(' ');
  it.each([
    ['one paragraph', whole],
    ['one sentence a line', FLOOD.join('\n')],
    ...[35, 50, 64, 72, 80, 100, 120].map((width) => [`wrapped at ${width}`, wrap(whole, width)]),
    ['wrapped with CRLF', wrap(whole, 60).replaceAll('\n', '\r\n')],
    ['indented', wrap(whole, 60).replaceAll('\n', '\n    ')],
    ['colour codes', whole.replaceAll('pumps', '\u001b[1;32mpumps\u001b[0m')],
    ['doubled spaces', whole.replaceAll(' ', '  ')],
    ['non-breaking spaces', whole.replaceAll(' ', '\u00a0')],
    ['a byte-order mark and soft hyphens', `\ufeff${whole.replaceAll('flood', 'flo\u00adod')}`],
  ])('finds the same sentences in %s', async (_, text) => {
    expect(await split(text)).toEqual(FLOOD);
  });

  it.each([
    [['He moved to the U.S.', 'The rest stayed.']],
    [['See Fig. 3 and No. 5 by J. R. Hale et al. for more.', 'It rose 2.5 percent.']],
    [['"Who is there?" Hale asked.', '"Nobody!" she said.']],
    [['the screen is dim .', 'the battery is fine.', 'buy it.']],
    [['今天下雨了。', '明天会放晴。']],
  ])('splits %j', async (sentences) => {
    expect(await split(sentences.join(' '))).toEqual(sentences);
  });

  it('keeps titles, datelines and the items of a list out of sentences', async () => {
    const text = `Flood report\nLEEDS (Wire) - ${wrap(whole, 72)}- Boil all water\n- Stay indoors\n\nEnd of report`;
    expect(await split(text)).toEqual([
      'Flood report',
      'LEEDS (Wire) -',
      ...FLOOD,
      'Boil all water',
      'Stay indoors',
      'End of report',
    ]);
  });

  it('does not take the labels of a list of credits for speakers', async () => {
    const { sentences } = await read('Music: Ann Reed.\nLyrics: Bea Cole.\nMusic: Ian Brandt.\nLyrics: Ruth Okafor.');
    expect(sentences.map(({ speaker }) => speaker)).toEqual([undefined, undefined, undefined, undefined]);
  });

  it('does not take them for speakers when a title in a long list says "You"', async () => {
    const credits = `Music: ${'Ann Reed, Ian Brandt, '.repeat(30)}for "Wish You Well".\nLyrics: ${'Bea Cole, '.repeat(200)}Al Day.\n`;
    expect((await read(credits.repeat(2))).sentences.filter(({ speaker }) => speaker)).toEqual([]);
  });

  it('ends a sentence at a block, and gives sources their page', async () => {
    const text = 'Costs by\nyear\nrent | 4\nfuel | 9\nrent rose again.';
    const blocks = [
      { kind: 'heading', start: 0, end: 13 },
      { kind: 'table', start: 14, end: 31 },
    ] as const;
    const reading = await read({ text, blocks: [...blocks], pages: [0, 32] });
    expect(
      reading.sentences.map((sentence) => [sentence.own, sentence.kind, sourceOf(reading, sentence).page]),
    ).toEqual([
      ['Costs by year', 'heading', 1],
      ['rent | 4', 'table', 1],
      ['fuel | 9', 'table', 1],
      ['rent rose again.', 'prose', 2],
    ]);
  });

  it.each(['a', '😀', '.', '"', '1,', 'a.', '\u0301', 'word ', '字'])(
    'divides a megabyte of %j into bounded pieces',
    async (unit) => {
      const text = unit.repeat(1e6 / unit.length);
      const pieces = await split(text);
      expect(pieces.every((piece) => piece.length <= 1000)).toBe(true);
      expect(pieces.join('').replaceAll(' ', '') === text.replaceAll(' ', '')).toBe(true);
    },
  );

  it('selects each sentence by its offsets and loses no word, whatever the text', async () => {
    const odd = [
      'Dr.',
      ' ',
      ' ',
      '\n',
      '\r\n',
      '. ',
      '?',
      '"',
      '-',
      'Word',
      'word',
      '7',
      '😀',
      '\ud83d',
      'שלום',
      '\0',
      '\u00ad',
      '</s>',
      '。',
      '(AP)',
    ];
    const texts = fc.array(fc.oneof(fc.constantFrom(...odd), fc.string({ unit: 'binary', maxLength: 3 })), {
      size: 'large',
    });
    const property = fc.asyncProperty(texts, async (parts) => {
      const text = parts.join('');
      const { sentences } = await read(text);
      sentences.forEach((sentence, i) => {
        // A row has its headers woven in.
        if (sentence.kind !== 'table' && sentence.kind !== 'label')
          expect(clean(layoutOf({ text }).text, sentence).text).toBe(sentence.own);
        expect(sentence.start).toBeGreaterThanOrEqual(sentences[i - 1]?.end ?? 0);
      });
      const count = (within: string) => within.match(/word/gi)?.length ?? 0;
      expect(count(sentences.map(({ start, end }) => text.slice(start, end)).join(' '))).toBe(count(text));
    });
    await fc.assert(property, {
      numRuns: Number(process.env.FUZZ_RUNS ?? 300),
      seed: Number(process.env.FUZZ_SEED ?? 1),
    });
  });
});
