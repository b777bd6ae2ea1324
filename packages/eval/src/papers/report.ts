// The tables of docs/results.md that concern the two papers.
import { rouge1 } from '@gistlens/summarizer/rouge/rouge-n';
import { type DataSet, readRows } from '../data/rows.ts';
import { DUC, MACDOC, NEWTS, REPORT_ROWS } from '../data/sets.ts';
import { mean } from '../metrics/statistics.ts';
import { MATCHING, OPENING } from '../runs/baselines.ts';
import { type Bench, rowsOf, type System } from '../runs/runner.ts';
import { comparison, formatGain, gainOf, markdownTable, scoredRows } from '../runs/tables.ts';
import { ONLINE_ROWS, PAPER_EXPERIMENTS, STAGED_CLUSTERS } from './experiments.ts';
import { CONCAT, HIERARCHICAL, MEAN, ONLINE, ORACLE, PLAIN, PREFIX, SEGMENTS } from './systems.ts';
import { VAL } from './val.ts';

function channelTables(bench: Bench): string[] {
  const gains = ['rouge2', 'rougeL', 'bertScore'];
  const columns = { means: ['rouge1', ...gains, 'words', 'newPairs'], gains, base: MEAN };
  const systems = [OPENING, MEAN, CONCAT];
  const staged = [...systems, HIERARCHICAL, SEGMENTS];
  return [
    comparison(bench, { set: DUC, part: 'all', systems }, columns),
    comparison(bench, { set: DUC, part: 'all', rows: STAGED_CLUSTERS, systems: staged }, columns),
  ];
}

function steeringTables(bench: Bench, set: DataSet): string[] {
  const means = ['rouge1', 'rouge2', 'rougeLsum', 'bertScore', 'aspectSimilarity', 'words', 'newPairs'];
  const columns = { means, gains: ['rouge1'], base: PLAIN };
  // Val is run last, and must not hold the other systems' rows back.
  const hasVal = scoredRows(bench, { set, part: 'report', rows: REPORT_ROWS, systems: [VAL] }).length === REPORT_ROWS;
  const systems = [OPENING, MATCHING, PLAIN, PREFIX, ...(hasVal ? [VAL] : [])];
  return [
    comparison(bench, { set, part: 'report', rows: REPORT_ROWS, systems }, columns),
    comparison(bench, { set, part: 'report', rows: ONLINE_ROWS, systems: [...systems, ONLINE, ORACLE] }, columns),
  ];
}

/** Gains on MAC-Doc by how like the article's generic references a row's focused ones are. */
function likenessTable(bench: Bench, systems: readonly System[]): string {
  const generic = readRows(bench.dataFolder, MACDOC.file).filter((row) => row.aspects.length === 0);
  const lines = systems.flatMap((system) => {
    const rows = scoredRows(bench, { set: MACDOC, part: 'report', rows: REPORT_ROWS, systems: [PLAIN, system] });
    const ranked = rows
      .map((row) => {
        const others = generic.find(({ group }) => group === row.group)?.references ?? [];
        return { row, likeness: 100 * mean(row.references.flatMap((own) => others.map((to) => rouge1(own, to)))) };
      })
      .sort((a, b) => a.likeness - b.likeness);
    // Thirds of fewer rows say nothing.
    if (ranked.length < 15) return [];
    const cells = [0, 1, 2].map((third) => {
      const part = ranked.filter((_, rank) => Math.floor((3 * rank) / ranked.length) === third);
      const gain = gainOf(
        bench,
        MACDOC,
        part.map(({ row }) => row),
        system,
        PLAIN,
        'rouge1',
      );
      return `${formatGain(gain)} at ${mean(part.map(({ likeness }) => likeness)).toFixed(0)}`;
    });
    return [[system.name, `${rows.length}`, ...cells]];
  });
  return markdownTable(['R-1 over plain, at mean likeness', 'Rows', 'Least alike', 'Middle', 'Most alike'], lines);
}

const progressTable = (bench: Bench): string =>
  markdownTable(
    ['Experiment', 'Systems', 'Rows run'],
    Object.entries(PAPER_EXPERIMENTS).map(([name, experiment]) => [
      name,
      experiment.systems.map((system) => system.name).join(', '),
      `${scoredRows(bench, experiment).length} of ${rowsOf(bench, experiment).length}`,
    ]),
  );

export const PAPER_REPORTS: Record<string, (bench: Bench) => string> = {
  progress: progressTable,
  duc: (bench) => channelTables(bench).join('\n\n'),
  newts: (bench) => steeringTables(bench, NEWTS).join('\n\n'),
  macdoc: (bench) => steeringTables(bench, MACDOC).join('\n\n'),
  likeness: (bench) => likenessTable(bench, [PREFIX, VAL, ONLINE, ORACLE, MATCHING]),
};
