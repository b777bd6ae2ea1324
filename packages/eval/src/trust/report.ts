// The tables of docs/results.md that concern the default method.
import { mean } from '../metrics/statistics.ts';
import { CONCAT, MEAN, ONLINE, PLAIN } from '../papers/systems.ts';
import { type Bench, type Experiment, rowsOf, type System } from '../runs/runner.ts';
import type { Scored } from '../runs/store.ts';
import { formatGain, gainOf, markdownTable, scoredRows, valuesOf } from '../runs/tables.ts';
import { plantedScores } from './checks.ts';
import { AUTO, LIKE_MATCHING, LIKE_OPENING, QUOTES, TRUST_EXPERIMENTS } from './experiments.ts';
import { JUDGED } from './judge.ts';
import { PLANTERS } from './plant.ts';
import { formatRate, rateOf, scored } from './rates.ts';
import { SCALE } from './scale.ts';
import { targetsTable } from './targets.ts';

const rate = (rows: readonly Scored[], part: string, whole: string) => formatRate(rateOf(rows, part, whole));

function rougeLines(bench: Bench, experiment: Experiment, rivals: readonly System[]): string[][] {
  const { set } = experiment;
  return [AUTO, ...rivals, LIKE_OPENING, LIKE_MATCHING, QUOTES].flatMap((system) => {
    const rows = scoredRows(bench, { ...experiment, systems: [AUTO, system] });
    if (rows.length === 0) return [];
    const means = ['rouge1', 'rouge2', 'words', 'copiedSentences', 'newPairs'].map((figure, i) =>
      mean(valuesOf(bench, set, rows, system, figure) ?? []).toFixed(i < 2 ? 1 : 0),
    );
    const gain = (figure: string) =>
      system === AUTO ? '' : formatGain(gainOf(bench, set, rows, AUTO, system, figure));
    return [[system === AUTO ? set.name : '', system.name, `${rows.length}`, ...means, gain('rouge1'), gain('rouge2')]];
  });
}

function rougeTable(bench: Bench): string {
  const header = [
    'Set',
    'System',
    'Rows',
    'R-1',
    'R-2',
    'Words',
    'Copied, %',
    'New, %',
    'R-1, auto less this',
    'R-2, auto less this',
  ];
  return markdownTable(header, [
    ...rougeLines(bench, TRUST_EXPERIMENTS['auto-macdoc'], [PLAIN, ONLINE]),
    ...rougeLines(bench, TRUST_EXPERIMENTS['auto-newts'], [PLAIN, ONLINE]),
    ...rougeLines(bench, TRUST_EXPERIMENTS['auto-duc'], [MEAN, CONCAT]),
    ...rougeLines(bench, TRUST_EXPERIMENTS['auto-squality'], [MEAN]),
    ...rougeLines(bench, TRUST_EXPERIMENTS['auto-opinosis'], [MEAN, CONCAT]),
  ]);
}

function supportTable(bench: Bench): string {
  const line = (labels: string[], rows: Scored[]) => [
    ...labels,
    rate(rows, 'flagged', 'sentences'),
    rate(rows, 'unflaggedEntailed', 'unflagged'),
    rate(rows, 'entailed', 'sentences'),
    rate(rows, 'whole', 'sentences'),
  ];
  const lines = JUDGED.flatMap((experiment) => {
    const ids = new Set(rowsOf(bench, experiment).map(({ id }) => id));
    const { set, systems } = experiment;
    return systems.map(({ name }) =>
      line(
        [set.name, name],
        scored(bench, set, name).filter(({ id }) => ids.has(id)),
      ),
    );
  });
  return markdownTable(
    [
      'Set',
      'System',
      'Flagged, %',
      'Unflagged that are entailed, %',
      'All that are entailed, %',
      'Whole source sentences, %',
    ],
    lines,
  );
}

function plantedTable(bench: Bench): string {
  const bases = ['planted-in-sources', 'planted-in-summaries'].map((name) => plantedScores(bench, name));
  const lines = [...Object.keys(PLANTERS), 'Unchanged'].map((kind) => [
    kind,
    ...bases.map((rows) => rate(rows, `${kind} caught`, kind)),
  ]);
  return markdownTable(['Error', 'Warned in source sentences, %', 'Warned in summary sentences, %'], lines);
}

function scaleTable(bench: Bench): string {
  const columns = ['documents', 'words', 'encodedTokens', 'seconds'];
  const lines = scored(bench, SCALE, 'large').map(({ id, figures }) => [
    id,
    ...columns.map((name) => figures[name].toFixed(0)),
  ]);
  return markdownTable(['Input', 'Documents', 'Words', 'Tokens encoded', 'Processor seconds'], lines);
}

export const TRUST_REPORTS = {
  'auto-targets': targetsTable,
  'auto-rouge': rougeTable,
  'auto-support': supportTable,
  'auto-planted': plantedTable,
  'auto-scale': scaleTable,
};
