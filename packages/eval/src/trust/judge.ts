// Asks an entailment model (python/entailment.py) whether each sentence follows from the passages that it cites.
import { rougeWords } from '@gistlens/summarizer/rouge/tokens';
import type { SummarySentence } from 'gistlens';
import * as v from 'valibot';
import { callPython } from '../metrics/python.ts';
import { MEAN, PLAIN } from '../papers/systems.ts';
import { type Bench, type Experiment, rowsOf } from '../runs/runner.ts';
import { addScores, readOutputs, readScores } from '../runs/store.ts';
import { AUTO, TRUST_EXPERIMENTS } from './experiments.ts';

const of = (name: keyof typeof TRUST_EXPERIMENTS, ...others: Experiment['systems']): Experiment => ({
  ...TRUST_EXPERIMENTS[name],
  systems: [AUTO, ...others],
});

export const JUDGED = [
  of('auto-macdoc', PLAIN),
  of('auto-newts', PLAIN),
  of('auto-duc', MEAN),
  of('auto-squality'),
  of('auto-opinosis'),
];

/** The main source's document comes first, and each document's passages are in their own order. */
function premiseOf({ sources }: SummarySentence): string {
  const documents = sources.map(({ document }) => document);
  return sources
    .filter(({ governs }) => !governs)
    .toSorted((a, b) => documents.indexOf(a.document) - documents.indexOf(b.document) || a.start - b.start)
    .map(({ text, statement = text }) => statement.replace(/\s+/g, ' '))
    .join(' ');
}

const wordsOf = (text: string) => rougeWords(text).join(' ');
const isWholeSource = ({ text, sources }: SummarySentence) =>
  sources.some((source) => wordsOf(source.statement ?? source.text) === wordsOf(text));

export function judge(bench: Bench, experiments: readonly Experiment[]): void {
  const wanting = experiments.flatMap((experiment) =>
    experiment.systems.flatMap(({ name }) => {
      const { set } = experiment;
      const scores = readScores(bench.store, set, name);
      const outputs = readOutputs(bench.store, set, name);
      return rowsOf(bench, experiment).flatMap((row) => {
        const sentences = outputs.get(row.id)?.summary?.sentences;
        return sentences && scores.get(row.id)?.figures.sentences === undefined ? [{ set, name, row, sentences }] : [];
      });
    }),
  );
  const pairs = wanting.flatMap(({ sentences }) =>
    sentences.filter((s) => !isWholeSource(s)).map((s) => ({ premise: premiseOf(s), hypothesis: s.text })),
  );
  bench.log(`Judging ${pairs.length} sentences`);
  const verdicts = callPython('entailment.py', pairs, v.array(v.boolean()));
  for (const { set, name, row, sentences } of wanting) {
    // A sentence that is its source needs no judge.
    const entailed = sentences.map((sentence) => isWholeSource(sentence) || verdicts.shift() === true);
    const unflagged = entailed.filter((_, i) => sentences[i].warnings.length === 0);
    addScores(bench.store, set, name, row, {
      sentences: sentences.length,
      whole: sentences.filter(isWholeSource).length,
      entailed: entailed.filter(Boolean).length,
      flagged: sentences.length - unflagged.length,
      unflagged: unflagged.length,
      unflaggedEntailed: unflagged.filter(Boolean).length,
    });
  }
}
