// What `npm run eval` can do. A new experiment goes in EXPERIMENTS, a new table in REPORTS.
import { GistlensError } from '@gistlens/base/errors';
import { DIVERGENCE_SYSTEMS, divergenceReport, runDivergence } from './costs/divergence.ts';
import { DRAFT_EXPERIMENTS, draftsReport } from './costs/drafts.ts';
import { formatsReport, runFormats } from './costs/formats.ts';
import { ONLINE_COST_EXPERIMENTS, onlineCostReport } from './costs/online.ts';
import { JOB_REPORTS, JOB_SETS, runJobs } from './jobs/index.ts';
import { LEARNING_EXPERIMENTS } from './learning/experiments.ts';
import { LEARNING_REPORTS } from './learning/report.ts';
import { meaningTable, runMeaning } from './meaning/index.ts';
import { addModelScores } from './metrics/model-scores.ts';
import { checkRouge } from './metrics/rouge-check.ts';
import { PAPER_EXPERIMENTS } from './papers/experiments.ts';
import { PAPER_REPORTS } from './papers/report.ts';
import { VALIDATION, valWeight } from './papers/val.ts';
import { CHAT_REPORTS } from './peers/chat/results.ts';
import { updateDocs } from './runs/docs.ts';
import { type Bench, type Experiment, runExperiment } from './runs/runner.ts';
import { forget } from './runs/store.ts';
import { runChecks } from './trust/checks.ts';
import { TRUST_EXPERIMENTS } from './trust/experiments.ts';
import { JUDGED, judge } from './trust/judge.ts';
import { TRUST_REPORTS } from './trust/report.ts';
import { runScale } from './trust/scale.ts';
import { CHANNELS_EXPERIMENT } from './writing/channels.ts';
import { WASM_EXPERIMENT, WRITING_EXPERIMENTS } from './writing/experiments.ts';
import { WRITING_REPORTS } from './writing/report.ts';

const EXPERIMENTS: Record<string, Experiment> = {
  ...ONLINE_COST_EXPERIMENTS,
  ...DRAFT_EXPERIMENTS,
  ...PAPER_EXPERIMENTS,
  ...TRUST_EXPERIMENTS,
  ...LEARNING_EXPERIMENTS,
  ...WRITING_EXPERIMENTS,
  'write-wasm': WASM_EXPERIMENT,
  'write-channels': CHANNELS_EXPERIMENT,
};
const REPORTS: Record<string, (bench: Bench) => string> = {
  ...PAPER_REPORTS,
  formats: formatsReport,
  divergence: divergenceReport,
  drafts: draftsReport,
  'online-cost': onlineCostReport,
  ...TRUST_REPORTS,
  meaning: meaningTable,
  ...JOB_REPORTS,
  ...LEARNING_REPORTS,
  ...WRITING_REPORTS,
  ...CHAT_REPORTS,
};

export function pick<T>(table: Record<string, T>, name: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw new GistlensError('option-invalid', `"${name}" is not one of: ${Object.keys(table).join(', ')}.`);
}

/** With no name, all of them. */
const pickAll = <T>(table: Record<string, T>, names: readonly string[]): T[] =>
  names.length > 0 ? names.map((name) => pick(table, name)) : Object.values(table);

const partIn = (names: readonly string[]) => pick({ report: 'report', dev: 'dev' } as const, names[0] ?? 'report');

const firstSystem = (experiment: Experiment): Experiment => ({
  ...experiment,
  systems: experiment.systems.slice(0, 1),
});

const rewriteDocs = (bench: Bench) => updateDocs('docs', (name) => pick(REPORTS, name)(bench));

export interface Invocation {
  bench: Bench;
  names: string[];
  /** Systems whose stored rows are dropped before the run. */
  fresh: string[];
}

interface Command {
  about: string;
  run(invocation: Invocation): void | Promise<void>;
}

export const COMMANDS: Record<string, Command> = {
  run: {
    about: `Runs or resumes experiments: ${Object.keys(EXPERIMENTS).join(', ')}`,
    async run({ bench, names, fresh }) {
      const experiments = pickAll(EXPERIMENTS, names);
      for (const { set, systems } of experiments) {
        for (const { name } of systems) if (fresh.includes(name)) forget(bench.store, set, name);
      }
      for (const experiment of experiments) await runExperiment(bench, experiment);
    },
  },
  papers: {
    about: 'Runs what the published methods still lack in docs/results.md, then rewrites its tables',
    async run({ bench }) {
      const experiments = Object.values(PAPER_EXPERIMENTS);
      // The timing comes first, while no article is encoded.
      for (const experiment of [...Object.values(ONLINE_COST_EXPERIMENTS), ...experiments])
        await runExperiment(bench, experiment);
      await runFormats(bench);
      addModelScores(
        bench,
        experiments.filter(({ part }) => part !== 'dev'),
      );
      rewriteDocs(bench);
    },
  },
  'val-weight': {
    about: "Picks RelAttn's weight, from 0.01 to 0.30, on the validation rows",
    async run({ bench }) {
      for (const experiment of VALIDATION) await runExperiment(bench, experiment);
      console.log(JSON.stringify(valWeight(bench)));
    },
  },
  formats: {
    about: 'Runs f32, f16, q8 and q4 on the same articles',
    run: ({ bench }) => runFormats(bench),
  },
  divergence: {
    about: `Holds an instruction model's formats to f32: ${Object.keys(DIVERGENCE_SYSTEMS).join(', ')}`,
    run: ({ bench, names, fresh }) => runDivergence(bench, pickAll(DIVERGENCE_SYSTEMS, names), fresh),
  },
  'model-scores': {
    about: 'Adds BERTScore and aspect similarity to experiments that were run; PYTHON names the interpreter',
    run: ({ bench, names }) => addModelScores(bench, pickAll(EXPERIMENTS, names)),
  },
  checks: {
    about: 'Plants errors and asks for absent foci, on the report part or, with the name dev, the other',
    run: ({ bench, names }) => runChecks(bench, partIn(names)),
  },
  meaning: {
    about: 'Runs the finder and the checker on their sets: the report part or, with the name dev, the other',
    run: ({ bench, names }) => runMeaning(bench, partIn(names)),
  },
  jobs: {
    about: `Measures the jobs on report or dev, and prints their results: ${Object.keys(JOB_SETS).join(', ')}`,
    run: ({ bench, names }) => runJobs(bench, partIn(names), names.slice(1)),
  },
  judge: {
    about:
      'Has bart-large-mnli judge the stored summaries, or those of the experiments named, against their sources; PYTHON names the interpreter',
    run: ({ bench, names }) => judge(bench, names.length > 0 ? pickAll(EXPERIMENTS, names).map(firstSystem) : JUDGED),
  },
  scale: {
    about: 'Times the default method on articles, a book and a thousand reviews',
    run: ({ bench }) => runScale(bench),
  },
  'check-rouge': {
    about: "Compares our ROUGE with Google's recorded cases and its Python package",
    run({ bench }) {
      const { passed, report } = checkRouge(bench.dataFolder);
      console.log(report);
      if (!passed) process.exitCode = 1;
    },
  },
  docs: {
    about: 'Rewrites the tables in docs/ from the stored scores',
    run: ({ bench }) => rewriteDocs(bench),
  },
  report: {
    about: `Prints tables of the stored scores: ${Object.keys(REPORTS).join(', ')}`,
    run({ bench, names }) {
      for (const report of pickAll(REPORTS, names)) console.log(`${report(bench)}\n`);
    },
  },
};
