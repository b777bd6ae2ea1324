import { createSummarizer } from 'gistlens';
import { afterAll, expect, it } from 'vitest';

const summarizer = await createSummarizer({ model: 'none' });
afterAll(() => summarizer.dispose());

const TEXT = 'Ruth Okafor will pay 2,400 pounds for the boat. The harbour charges 75 pounds for a berth.';

function scanOf(text: string, ...doubted: string[]) {
  const doubtful = doubted.map((word) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length }));
  return { text, recognised: [{ start: 0, end: text.length }], doubtful };
}

const flagged = (sentences: { text: string; warnings: { code: string; start: number; end: number }[] }[]) =>
  sentences.flatMap(({ text, warnings }) =>
    warnings.filter(({ code }) => code === 'reading-unsure').map(({ start, end }) => text.slice(start, end)),
  );

it.each([
  [['2,400'], ['2,400']],
  [
    ['Okafor', '75'],
    ['Okafor', '75'],
  ],
  [['Ruth'], ['Ruth']],
  [['boat.', 'The'], []],
  [[], []],
])('of the doubted words %j, a quotation warns of the figures and names', async (doubted, warned) => {
  const { sentences } = await summarizer.summarize(scanOf(TEXT, ...doubted), { style: 'quotes', length: 'long' });
  expect(sentences.map(({ sources }) => sources[0].isRecognised)).toEqual([true, true]);
  expect(flagged(sentences)).toEqual(warned);
});

it('warns of a doubted figure in other words, and not where it is left out or was read well', async () => {
  const scan = scanOf(`${TEXT} The crane costs 2,400 pounds to hire.`, '2,400');
  const check = async (text: string) => flagged((await summarizer.check(text, scan)).sentences);
  expect(await check('For the boat, Ruth Okafor will pay 2400 pounds.')).toEqual(['2400']);
  expect(await check('Ruth Okafor will pay for the boat.')).toEqual([]);
  expect(await check('The crane costs 2,400 pounds to hire.')).toEqual([]);
});

it.each([
  ['The fee is £1,250.50, due at once.', '£1,250.50,'],
  ['The rate rose to 4.5% in the spring.', '4.5%'],
  ['The tenant must give ninety days of notice.', 'ninety'],
  ['The lease ends on 03/04/2031 at noon.', '03/04/2031'],
  ['The boat is owned by O’Neill’s brother.', 'O’Neill’s'],
])('warns in %j', async (text, word) => {
  const { sentences } = await summarizer.summarize(scanOf(text, word), { style: 'quotes' });
  expect(flagged(sentences)).not.toEqual([]);
  for (const span of flagged(sentences)) expect(word).toContain(span);
});
