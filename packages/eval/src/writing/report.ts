// The tables of docs/results.md that concern instruction models. Each names its models, whatever `--model` says.
import { estimate, mean } from '../metrics/statistics.ts';
import { type Bench, type Experiment, rowsOf, type System } from '../runs/runner.ts';
import { readScores, type Scored, storeBeside } from '../runs/store.ts';
import { formatGain, markdownTable } from '../runs/tables.ts';
import { AUTO, QUOTES } from '../trust/experiments.ts';
import { formatRate, rateOf } from '../trust/rates.ts';
import { CHANNEL_COUNTS, CHANNELS_EXPERIMENT, layoutName } from './channels.ts';
import { WASM_EXPERIMENT, WRITING_EXPERIMENTS, WRITTEN, WRITTEN_IN_WASM } from './experiments.ts';

const [LARGE, SMALL, BART] = ['smollm2-1.7b-q8', 'smollm2-360m-q8', 'bart-large-cnn-q8'];

/** The stored rows of `experiment`, in the folder of `run`. */
function rowsIn(bench: Bench, run: string, experiment: Experiment, { name }: Pick<System, 'name'>): Scored[] {
  const scores = readScores(storeBeside(bench.store, run), experiment.set, name);
  return rowsOf(bench, experiment).flatMap(({ id }) => scores.get(id) ?? []);
}

const meanOf = (rows: readonly Scored[], figure: string, digits = 0) =>
  rows.length > 0 ? mean(rows.map(({ figures }) => figures[figure])).toFixed(digits) : '';

/** In ROUGE-1, on the rows that both have. */
function gain(ours: readonly Scored[], theirs: readonly Scored[]): string {
  const pairs = ours.flatMap(({ id, group, figures }) => {
    const other = theirs.find((row) => row.id === id);
    return other ? { group, value: figures.rouge1 - other.figures.rouge1 } : [];
  });
  return pairs.length === 0
    ? ''
    : formatGain(estimate(pairs)) + (pairs.length < ours.length ? ` on ${pairs.length}` : '');
}

function rouge(rows: readonly Scored[]): string {
  const { mean, low, high } = estimate(rows.map(({ group, figures }) => ({ group, value: figures.rouge1 })));
  return `${mean.toFixed(1)} (${low.toFixed(1)}, ${high.toFixed(1)})`;
}

/** Each set under each model that was run on it, and then in WebAssembly. */
function linesOf(bench: Bench) {
  const all = Object.values<Experiment>(WRITING_EXPERIMENTS).flatMap((experiment) => [
    { experiment, run: LARGE, system: WRITTEN, label: '1.7B' },
    { experiment, run: SMALL, system: WRITTEN, label: '360M' },
  ]);
  return [...all, { experiment: WASM_EXPERIMENT, run: LARGE, system: WRITTEN_IN_WASM, label: '1.7B, WebAssembly' }]
    .map((line) => ({ ...line, rows: rowsIn(bench, line.run, line.experiment, line.system) }))
    .filter(({ rows }) => rows.length > 0);
}

function rougeTable(bench: Bench): string {
  const lines = linesOf(bench).map(({ experiment, run, label, rows }) => {
    const quotes = rowsIn(bench, run, experiment, QUOTES);
    const words = `${meanOf(rows, 'words')} / ${meanOf(quotes, 'words')}`;
    const gains = [gain(rows, quotes), gain(rows, rowsIn(bench, BART, experiment, AUTO))];
    return [experiment.set.name, label, `${rows.length}`, rouge(rows), meanOf(rows, 'rouge2', 1), words, ...gains];
  });
  return markdownTable(
    ['Set', 'Writer', 'Rows', 'R-1', 'R-2', 'Words / in quotes', 'R-1 over quotes', 'R-1 over BART'],
    lines,
  );
}

function supportTable(bench: Bench): string {
  const lines = linesOf(bench).map(({ experiment, label, rows }) => [
    experiment.set.name,
    label,
    formatRate(rateOf(rows, 'unflaggedEntailed', 'unflagged')),
    formatRate(rateOf(rows, 'flagged', 'sentences')),
    formatRate(rateOf(rows, 'quoted', 'shown')),
    meanOf(rows, 'newPairs'),
  ]);
  return markdownTable(
    ['Set', 'Writer', 'Unflagged that are entailed, %', 'Flagged, %', 'Quoted, %', 'New pairs, %'],
    lines,
  );
}

function channelsTable(bench: Bench): string {
  const lines = CHANNEL_COUNTS.flatMap((count) => {
    const [apart, joined] = [true, false].map((isApart) =>
      rowsIn(bench, SMALL, CHANNELS_EXPERIMENT, { name: layoutName(count, isApart) }),
    );
    const both = (figure: string, digits: number) =>
      [apart, joined].map((rows) => meanOf(rows, figure, digits)).join(' / ');
    return apart.length > 0
      ? [[`${count}`, `${apart.length}`, both('rouge1', 1), gain(apart, joined), both('prefillSeconds', 2)]]
      : [];
  });
  return markdownTable(
    ['Passages', 'Rows', 'R-1, channels / concatenated', 'Difference', 'Processor seconds of prefill'],
    lines,
  );
}

export const WRITING_REPORTS = {
  'write-rouge': rougeTable,
  'write-support': supportTable,
  'write-channels': channelsTable,
};
