// The tables of docs/results.md that concern learning and PPLM.
import type { DataSet } from '../data/rows.ts';
import { MACDOC, NEWTS } from '../data/sets.ts';
import { estimate, mean } from '../metrics/statistics.ts';
import { ONLINE, PLAIN, PREFIX } from '../papers/systems.ts';
import { VAL } from '../papers/val.ts';
import type { Bench, System } from '../runs/runner.ts';
import { readScores } from '../runs/store.ts';
import { comparison, formatGain, markdownTable, scoredRows, valuesOf } from '../runs/tables.ts';
import { AUTO } from '../trust/experiments.ts';
import { TRAINING } from './adapters.ts';
import {
  ADAPTER_ROWS,
  ADAPTERS,
  AUTO_ADAPTED,
  LEARNING_EXPERIMENTS,
  PPLM,
  PREFIX_TRAINED,
  TUNED_CONCAT,
  TUNED_MEAN,
  TUNED_SHARES,
} from './experiments.ts';

const COLUMNS = { means: ['rouge1', 'rouge2', 'rougeLsum', 'words', 'newPairs'], gains: ['rouge1'] };

const fewShot = (set: DataSet, systems: readonly System[] = [PLAIN, VAL, ...ADAPTERS, PREFIX_TRAINED, AUTO]) =>
  ({
    set,
    part: 'report',
    rows: ADAPTER_ROWS,
    systems,
  }) as const;

/** Each side is the mean of its systems, row by row. */
function gain(bench: Bench, experiment: Parameters<typeof scoredRows>[1], ours: readonly System[], base: System) {
  const rows = scoredRows(bench, experiment);
  if (rows.length === 0) return '';
  const [theirs, ...own] = [base, ...ours].map((one) => valuesOf(bench, experiment.set, rows, one, 'rouge1') ?? []);
  const differences = rows.map(({ group }, at) => ({ group, value: mean(own.map((each) => each[at])) - theirs[at] }));
  return formatGain(estimate(differences));
}

function gainsTable(bench: Bench): string {
  const pairs: [string, System[], System][] = [
    ['The three adapters over zero-shot RelAttn', ADAPTERS, VAL],
    ['The three adapters over `auto`', ADAPTERS, AUTO],
    ['The first adapter over the prefix trained on its examples', [ADAPTERS[0]], PREFIX_TRAINED],
    ['`auto` with each of the three adapters over `auto`', AUTO_ADAPTED, AUTO],
  ];
  return markdownTable(
    ['R-1', 'MAC-Doc', 'NEWTS'],
    pairs.map(([title, ours, base]) => [
      title,
      ...[MACDOC, NEWTS].map((set) => gain(bench, fewShot(set, [base, ...ours]), ours, base)),
    ]),
  );
}

function questionTables(bench: Bench): string {
  const { question } = LEARNING_EXPERIMENTS;
  const table = comparison(bench, question, { ...COLUMNS, base: TUNED_CONCAT });
  const added = gain(bench, question, [TUNED_SHARES], TUNED_MEAN);
  return added ? `${table}\n\nLearned shares add ${added} to the tuned mean's R-1.` : table;
}

const trainingTable = (bench: Bench): string =>
  markdownTable(
    ['Set', 'Adapter', 'Validation loss', 'Best epoch', 'Processor time', 'Peak memory'],
    [MACDOC, NEWTS].flatMap((set) =>
      [...readScores(bench.store, set, TRAINING).values()].map(({ id, figures }) => [
        set.name,
        id,
        `${figures.lossBefore.toFixed(2)} to ${figures.lossAfter.toFixed(2)}`,
        `${figures.bestEpoch}`,
        `${figures.seconds.toFixed(0)} s`,
        `${(figures.peakMegabytes / 1000).toFixed(1)} GB`,
      ]),
    ),
  );

export const LEARNING_REPORTS: Record<string, (bench: Bench) => string> = {
  'adapter-gains': gainsTable,
  adapters: (bench) =>
    [MACDOC, NEWTS].map((set) => comparison(bench, fewShot(set), { ...COLUMNS, base: VAL })).join('\n\n'),
  training: trainingTable,
  question: questionTables,
  pplm: (bench) =>
    comparison(
      bench,
      { ...LEARNING_EXPERIMENTS.pplm, systems: [PLAIN, PREFIX, VAL, ONLINE, PPLM] },
      { ...COLUMNS, base: PLAIN },
    ),
};
