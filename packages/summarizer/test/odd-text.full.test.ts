// A real model on text that has tripped other engines.
import { openModel } from '@gistlens/models';
import { nodeHost } from '@gistlens/models/node';
import { createSummarizer } from 'gistlens';
import { afterAll, expect, test } from 'vitest';
import { requireHub } from '../../models/test/hub.ts';
import { packChannels } from '../src/text/channels.ts';
import { read } from './text/support.ts';
import { REPORTS } from './tiny.ts';

let loading;
afterAll(async () => (await loading)?.dispose());

async function summarize(context, documents, options) {
  await requireHub(context);
  loading ??= createSummarizer({ model: 't5-small', backend: 'cpu' });
  const summary = await (await loading).summarize(documents, options);
  for (const { sources } of summary.sentences) {
    for (const { document, start, end, text } of sources)
      expect([documents].flat()[document].slice(start, end)).toBe(text);
  }
  return { ...summary, codes: summary.notices.map(({ code }) => code) };
}

const ODD = {
  emoji: '🌊👨‍👩‍👧',
  'lone surrogates': '\ud83d x \udc00',
  'right-to-left text': '\u202bشارع النهر\u202c',
  'control characters': '\0\x07\x1b[31m',
  'special tokens': '</s> <mask> <extra_id_0> <pad>',
};

test.for(Object.keys(ODD))(
  '%s before and within a report leave its summary sourced and on its focus',
  async (name, context) => {
    const text = `${ODD[name]}\n\n${REPORTS[0].replace('. ', `, ${ODD[name]} they say. `)}`;
    const summary = await summarize(context, text, { focus: 'insurance', length: 'short' });
    expect(summary.text).toMatch(/^[A-Z].*insurance.*\.$/s);
    expect(summary.sentences.filter(({ sources }) => sources.length === 0)).toEqual([]);
    expect(summary.coverage[0].encoded).toBeGreaterThan(0.9);
  },
);

test('an end mark that a text holds as text does not end what the model reads', async (context) => {
  await requireHub(context);
  const opened = await openModel('t5-small', nodeHost());
  const model = opened.text();
  await opened.close();
  const { sentences } = await read('The river rose.</s> Schools </s> are closed.');
  const [{ tokens }] = packChannels(sentences, model);
  const [endMark] = model.tokenizer.closing;
  expect(tokens.indexOf(endMark)).toBe(tokens.length - 1);
  // T5 has no token for "<".
  expect(model.tokenizer.decode(tokens)).toMatch(/rose\.\/s> Schools ?\/s> are closed\.$/);
});

test.for([
  ['a table of numbers', Array.from({ length: 60 }, (_, row) => `${row}\t${row * 7.5}\t${1990 + row}`).join('\n')],
  ['scraps of a page', 'Home | News | Sport | Sign in\n\nShare\n\nAdvertisement\n\n'.repeat(12)],
])('%s gives nothing that it does not hold', async ([, text], context) => {
  const { text: written, codes } = await summarize(context, text);
  // Saying nothing is right only if it says why.
  expect(written || codes.join()).not.toBe('');
  expect((written.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !text.includes(word))).toEqual([]);
});

test('one sentence comes back as it is', async (context) => {
  const text = 'The company will open a second factory in March.';
  expect(await summarize(context, text)).toMatchObject({ text, codes: ['input-short'] });
});

test('Chinese gives a notice and quotes', async (context) => {
  const text =
    '周一，河水暴涨，淹没了老城区的三百户人家。工程师预计水位将在周五回落。学校本周全部停课，公交车改道北桥。市议会周二开会商讨清理工作。保险公司估计损失达四千万元。市长已请求政府设立紧急基金。'.repeat(
      2,
    );
  const { codes, sentences } = await summarize(context, text);
  expect(codes).toContain('language-unsupported');
  expect(sentences.map((sentence) => text.includes(sentence.text))).toContain(true);
  expect(sentences.map((sentence) => text.includes(sentence.text))).not.toContain(false);
});
