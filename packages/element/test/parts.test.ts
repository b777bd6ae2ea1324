import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pace } from '../src/parts/progress.ts';
import { toPieces, toRuns } from '../src/parts/spans.ts';
import { toStretches } from '../src/parts/structure.ts';

const seeded = { seed: 7, numRuns: 200 };
const longText = fc
  .array(fc.tuple(fc.constantFrom('a', '😀', ' ', '. ', '\n', 'word '), fc.nat(2500)), { maxLength: 8 })
  .map((parts) => parts.map(([part, count]) => part.repeat(count)).join(''));

test('pieces add up to the text, stay small and split no character', () => {
  const holds = (text: string) => {
    const pieces = toPieces({ text }).map(({ start, end }) => text.slice(start, end));
    expect(pieces.join('')).toBe(text);
    expect(pieces.every((piece) => piece.length > 0 && piece.length <= 3000 && piece.isWellFormed())).toBe(true);
  };
  fc.assert(fc.property(longText, holds), seeded);
});

test('each page starts a piece that bears its number, and a blank page has none', () => {
  expect(toPieces({ text: 'one three', pages: [0, 4, 4] })).toEqual([
    { start: 0, end: 4, page: 1 },
    { start: 4, end: 9, page: 3 },
  ]);
});

test('every character lands in a run under exactly the spans that hold it', () => {
  const span = fc
    .tuple(fc.nat(40), fc.integer({ min: 1, max: 20 }))
    .map(([start, size]) => ({ start, end: start + size }));
  const text = 'abcdefghij'.repeat(6);
  fc.assert(
    fc.property(span, fc.array(span), (range, spans) => {
      const runs = toRuns(text, range, spans);
      expect(runs.map((run) => run.text).join('')).toBe(text.slice(range.start, range.end));
      for (const [index, under] of runs.flatMap((run) => [...run.text].map(() => run.under)).entries()) {
        const at = range.start + index;
        expect(under).toEqual(spans.filter(({ start, end }) => start <= at && at < end));
      }
    }),
    seeded,
  );
});

test('items, quotations and asides are stretches of their own, and only an item without a label gets a bullet', () => {
  const text = 'Do not:\n\n1. run\n\nfast\n\nSaid.\n\nAdvert\n\nEnd';
  const span = (words: string) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });
  const parts = [
    { kind: 'item', ...span('1. run\n\nfast'), label: span('1.') },
    { kind: 'item', ...span('fast') },
    { kind: 'quote', ...span('Said.') },
  ];
  const stretches = toStretches({ text, parts, blocks: [{ kind: 'aside', ...span('Advert') }] }, span(text));
  expect(
    stretches.map((one) => [text.slice(one.start, one.end), one.depth, one.hasBullet, one.isQuoted, one.isAside]),
  ).toEqual([
    ['Do not:\n\n', 0, false, false, false],
    ['1. run\n\n', 1, false, false, false],
    ['fast\n\n', 2, true, false, false],
    ['Said.\n\n', 0, false, true, false],
    ['Advert\n\n', 0, false, false, true],
    ['End', 0, false, false, false],
  ]);
});

test('time left follows the pace since the first report, and starts afresh when the work does', () => {
  const pace = new Pace();
  expect(pace.timeLeft(0.5, 0)).toBeUndefined();
  expect(pace.timeLeft(0.55, 500)).toBeUndefined();
  expect(pace.timeLeft(0.75, 10_000)).toBe('about 10 s left');
  expect(pace.timeLeft(0, 20_000)).toBeUndefined();
  expect(pace.timeLeft(0.1, 40_000)).toBe('about 3 min left');
});
