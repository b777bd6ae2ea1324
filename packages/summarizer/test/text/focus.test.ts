import { describe, expect, it } from 'vitest';
import { scoreSentences } from '../../src/find/by-words.ts';
import { highlightsOf } from '../../src/find/relevance.ts';
import { suggestFoci } from '../../src/text/suggest.ts';
import { CHESS, FLOOD, ORCHARD, read } from './support.ts';

const reading = await read(FLOOD.join(' '));

describe('a focus', () => {
  it.each([
    ['hospitals', 3],
    ['IAN BRANDT', 1],
    ['u.s', 1],
    ['$', 6],
    ['Who falsified the records?', 5],
    ['What was the impact on small shops?', 6],
  ])('%j finds sentence %i', (focus, index) => {
    const { scores, notices } = scoreSentences(reading, [focus]);
    expect(scores[index]).toBe(1);
    expect(notices).toEqual([]);
  });

  it.each(['volcano', 'Ruth Smith', 'quantum computing', 'What did Napoleon say about taxes?', '🦊'])(
    '%j is not found',
    (focus) => {
      expect(scoreSentences(reading, [focus])).toMatchObject({ found: false, notices: [{ code: 'focus-not-found' }] });
    },
  );

  it('is named when it alone of several is absent', () => {
    const { found, notices } = scoreSentences(reading, ['hospital', 'volcano']);
    expect(found).toBe(true);
    expect(notices[0].message).toMatch(/^Nothing was found on “volcano”\./);
  });

  it('that only asks for a summary is no focus, and the reader is told', () => {
    expect(scoreSentences(reading, ['What are the main points?'])).toMatchObject({
      foci: [],
      found: true,
      notices: [{ code: 'focus-general' }],
    });
  });

  it('that words cannot match is never dropped in silence', () => {
    const told = (focus) =>
      scoreSentences(reading, [focus])
        .notices.map(({ message }) => message)
        .join();
    expect(told('Can I get out of it?')).toMatch(/could not be matched by its words/);
    expect(told('What is it about?')).toMatch(/so the summary is a general one/);
    expect(told('volcano')).toMatch(/Nothing was found.*Only words were matched/);
    expect(told('Did the hospital patients have wifi?')).toMatch(/do not mention “wifi”/);
  });

  it('carries over to a sentence that goes on with "she"', () => {
    const marked = highlightsOf(reading, scoreSentences(reading, ['Okafor']).scores);
    expect(marked.map(({ start, end }) => FLOOD.join(' ').slice(start, end))).toEqual([FLOOD[1], FLOOD[2], FLOOD[7]]);
  });

  it('prefers its own form to another word with its stem', async () => {
    const { scores } = scoreSentences(await read('The rooms are sealed. A seal swam by. Seals bask here.'), ['seals']);
    expect(scores[0]).toBeLessThan(1);
    expect([scores[1], scores[2]]).toEqual([1, 1]);
  });

  it('is found in a script without spaces, and without its accents', async () => {
    const other = await read('今天下雨了。医院转移了病人。', 'Le café est fermé.');
    expect([...scoreSentences(other, ['医院']).scores]).toEqual([0, 1, 0]);
    expect([...scoreSentences(other, ['cafe']).scores]).toEqual([0, 0, 1]);
  });

  it('that is suggested recurs in the documents, and is found in them', async () => {
    const all = await read(FLOOD.join(' '), ORCHARD, CHESS);
    const foci = suggestFoci(all);
    expect(foci).toEqual(expect.arrayContaining(['apples', 'Varga', 'pumps']));
    for (const focus of foci) expect(scoreSentences(all, [focus]).notices).toEqual([]);
  });
});
