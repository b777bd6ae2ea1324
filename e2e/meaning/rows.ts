// The model-written and model-labelled rows of fixtures/faults/meaning.jsonl, and the faults that a model once made.
import { readFileSync } from 'node:fs';
import { createSummarizer } from 'gistlens';
import { type ReadOptions, readDocument } from 'gistlens/documents';
import { afterAll, expect, test } from 'vitest';
import { requireHub } from '../../packages/models/test/hub.ts';

const fault = (name: string) => readFileSync(new URL(`../../fixtures/faults/${name}`, import.meta.url));
export const readFault = (name: string, options?: ReadOptions) => readDocument({ name, bytes: fault(name) }, options);

/** These need the finder. */
const BY_MEANING = ['finding', 'absent', 'language'];
const ROWS = String(fault('meaning.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const pattern = (python: string) => new RegExp(python.replace('(?i)', ''), python.startsWith('(?i)') ? 'i' : '');

export function meaningSuite(model: string, finder = 'auto') {
  let loading;
  afterAll(async () => (await loading)?.dispose());
  async function summarize(context, documents, focus) {
    if (finder !== 'none') await requireHub(context);
    loading ??= createSummarizer({ model, finder, backend: 'cpu' });
    return (await loading).summarize(documents, { focus, style: model === 'none' ? 'quotes' : 'prose' });
  }

  test.for(ROWS.filter(({ kind }) => finder !== 'none' || !BY_MEANING.includes(kind)))(
    '$id keeps its $kind',
    async (row, context) => {
      const { text, sentences, notices } = await summarize(context, row.documents, row.aspects);
      const warnings = sentences.flatMap((sentence) => sentence.warnings);
      const told = [text, ...warnings.flatMap(({ message, source }) => [message, source?.text])].join(' ');
      const unwarned = sentences.flatMap((sentence) => (sentence.warnings.length > 0 ? [] : sentence.text)).join(' ');
      for (const must of row.must) expect(told).toMatch(pattern(must));
      for (const never of row.never) expect(unwarned).not.toMatch(pattern(never));
      expect(notices.some(({ code }) => code === 'focus-not-found')).toBe(row.absent === true);
      if (row.warnings === false) expect(warnings).toEqual([]);
    },
  );

  test.for([
    ['list-negation.txt', 'sublet', 'A berth holder must not: sublet the berth to another boat owner'],
    ['zoom-speakers.vtt', 'deposit', 'Cora Vale (she/her): I will pay the deposit'],
    ['teams-speakers.vtt', 'contract', 'Vale, Cora: I refuse to sign the contract'],
    ['transcript-timestamps.txt', 'deposit', 'Cora Vale: I will pay the deposit'],
  ])('%s on "%s" says "%s"', async ([name, focus, expected], context) => {
    const { text, sentences } = await summarize(context, await readFault(name), focus);
    // An instruction model reports speech: its sentence must have the same speaker, and rest on the same words.
    const [speaker] = expected.split(': ');
    const reports = ({ isWritten, text, sources }) =>
      isWritten && text.startsWith(`${speaker} `) && text.includes(focus) && sources[0].statement?.includes(expected);
    if (!sentences.some(reports)) expect(text).toContain(expected);
  });
}
