// The runs that reproduce the two papers, in an order in which each finds what it needs.
import type { DataSet } from '../data/rows.ts';
import { DUC, MACDOC, NEWTS, REPORT_ROWS } from '../data/sets.ts';
import { MATCHING, OPENING } from '../runs/baselines.ts';
import type { Experiment, System } from '../runs/runner.ts';
import { CONCAT, HIERARCHICAL, MEAN, ONLINE, ORACLE, PLAIN, PREFIX, SEGMENTS } from './systems.ts';
import { VAL, validation } from './val.ts';

export const ONLINE_ROWS = 30;
export const STAGED_CLUSTERS = 20;

const forBothSets = (suffix: string, experiment: (set: DataSet) => Experiment): Record<string, Experiment> =>
  Object.fromEntries([NEWTS, MACDOC].map((set) => [set.name + suffix, experiment(set)]));

const reported =
  (rows: number, systems: System[]) =>
  (set: DataSet): Experiment => ({ set, part: 'report', rows, systems });

export const PAPER_EXPERIMENTS: Record<string, Experiment> = {
  ...forBothSets('', reported(REPORT_ROWS, [OPENING, MATCHING, PLAIN, PREFIX])),
  ...forBothSets('-online', reported(ONLINE_ROWS, [ONLINE, ORACLE])),
  ...forBothSets('-weight', validation),
  ...forBothSets('-val', reported(REPORT_ROWS, [VAL])),
  'duc-staged': {
    set: DUC,
    part: 'all',
    rows: STAGED_CLUSTERS,
    systems: [OPENING, MEAN, HIERARCHICAL, SEGMENTS, CONCAT],
  },
  duc: { set: DUC, part: 'all', systems: [OPENING, MEAN, CONCAT] },
};
