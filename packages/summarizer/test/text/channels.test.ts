import { describe, expect, it } from 'vitest';
import { packChannels, tokenBiases } from '../../src/text/channels.ts';
import { scriptedWriter } from '../auto/scripted-writer.ts';
import { FLOOD, read } from './support.ts';

const { sentences } = await read(FLOOD.join(' '));

describe('channels', () => {
  it.each([8, 31, 64, 150, 500])('hold every word once, within a window of %i', (window) => {
    const { writer } = scriptedWriter(String, { window, prefix: 'summarize: ' });
    const channels = packChannels(sentences, writer);
    for (const { tokens } of channels) {
      expect(tokens.length).toBeLessThanOrEqual(window);
      expect(writer.tokenizer.decode(tokens)).toMatch(/^summarize: /);
    }
    const parts = channels.flatMap(({ tokens, parts }) =>
      parts.map(({ start, end }) => writer.tokenizer.decode(tokens.slice(start, end))),
    );
    expect(parts.join(' ')).toBe(FLOOD.join(' '));
    if (window > 30) expect(parts).toEqual(FLOOD);
  });

  it('are of like size, without a scrap left for the last', () => {
    const sizes = packChannels(sentences, scriptedWriter(String, { window: 150 }).writer).map(
      ({ tokens }) => tokens.length,
    );
    expect(sizes).toHaveLength(2);
    expect(Math.abs(sizes[0] - sizes[1])).toBeLessThan(20);
  });

  it('give each token the bias of its sentence, and the marks the whole of it', async () => {
    const [channel] = packChannels((await read('Rain fell. Roads closed.')).sentences, scriptedWriter(String).writer);
    expect([...tokenBiases(channel, [0, 0.5], 4)]).toEqual([4, 0, 0, 2, 2, 4]);
  });
});
