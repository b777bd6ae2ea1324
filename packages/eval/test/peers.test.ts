// The arithmetic of the side-by-side benchmark.
import { expect, test } from 'vitest';
import { agreement, embeddingTable } from '../src/peers/embedding/results.ts';
import { MOST_WORDS, sentencesOf } from '../src/peers/embedding/text.ts';
import { ratios, table } from '../src/peers/results.ts';
import { isSound } from '../src/peers/sound.ts';

test('copied text is sound, and loops, gibberish and silence are not', () => {
  const source = 'The river rose on Tuesday, and the old market was flooded by noon.';
  expect(isSound('the river rose and the old market was flooded .', source)).toBe(true);
  for (const text of ['the river the river the river the river', 'theriverrose,andtheold', 'noon by was old', ''])
    expect(isSound(text, source), text).toBe(false);
});

test('figures are medians, and a peer is compared only on what it ran', () => {
  const run = (engine, beams, totalMs) => {
    return { engine, format: 'q8', beams, totalMs, loadMs: 500, firstTokenMs: 1, tokenMs: 1, peakBytes: Number.NaN };
  };
  const ours = [9000, 1000, 2000].map((ms) => run('gistlens', 1, ms));
  const runs = [
    ...ours,
    run('gistlens', 4, 4000),
    run('transformers.js 4', 1, 5000),
    run('transformers.js 4', 1, 7000),
  ];
  expect(table({ runs })).toMatch(/gistlens, q8, greedy .* \| 2\.00 \(1\.00–9\.00\) \| not measured/);
  expect(ratios({ runs })).toEqual({ 'transformers.js 4': { load: 1, greedy: 3, 'its greedy, our 4 beams': 1.5 } });
});

test('the text to embed has the words asked for, in sentences that never recur', () => {
  for (const words of [1, 10_000, MOST_WORDS]) {
    const sentences = sentencesOf(words);
    expect(sentences.join(' ').split(' ')).toHaveLength(words);
    expect(new Set(sentences).size).toBe(sentences.length);
  }
});

test('vectors agree whatever their lengths, but not out of order or with one missing', () => {
  const [a, b] = [
    [3, 4],
    [4, -3],
  ];
  expect(agreement([a, b], [[6, 8], b])).toEqual({ least: 1, mean: 1 });
  expect(() => agreement([a, b], [b, a])).toThrow(/not ours/);
  expect(() => agreement([a, b], [a])).toThrow(/not ours/);
});

test('embedders are compared by their best rounds', () => {
  const ours = { engine: 'gistlens', format: 'q8', timesMs: [5000, 2000] };
  const peer = { engine: 'peer', format: 'q8', batch: 16, timesMs: [3000, 4000], cosine: { least: 0.98, mean: 0.99 } };
  expect(embeddingTable({ entries: [ours, peer] })).toContain('| peer, q8, batches of 16 | 3.00 | 4.00 | 1.50 |');
});
