// Runs systems over rows and stores what they score. Rows that have a score are skipped, so a run resumes.
import type { SummarizeOptions, Summarizer, Summary } from 'gistlens';
import { type DataSet, type Part, type Row, readPart } from '../data/rows.ts';
import { textScores } from '../metrics/text-scores.ts';
import { addOutput, addScores, type Output, readOutputs, readScores, type Store } from './store.ts';

/** What a command works with. */
export interface Bench {
  dataFolder: string;
  store: Store;
  /** As `createSummarizer` takes it. */
  model: string;
  /** Loads the model at the first call. */
  summarizer(): Promise<Summarizer>;
  /** Overrules each experiment's own number of rows. */
  rows?: number;
  /** Also runs the scored rows that still lack BERTScore and whose summaries are not on this machine. */
  needsTexts?: boolean;
  log(line: string): void;
}

export interface Turn {
  bench: Bench;
  set: DataSet;
  row: Row;
  /** Summarizes the row's documents. A call that repeats one for the same documents is not run again, unless with an adapter. */
  summarize(options: SummarizeOptions): Promise<Output & { summary: Summary }>;
  /** What another system has written for this row, if it has. */
  stored(system: System): Output | undefined;
}

export interface System {
  /** Names the file of its scores. */
  name: string;
  run(turn: Turn): Output | Promise<Output>;
}

export interface Experiment {
  set: DataSet;
  part: Part | 'all';
  /** How many rows to take from the start of the part. Default: all. */
  rows?: number;
  systems: readonly System[];
}

export const rowsOf = (bench: Bench, { set, part, rows }: Experiment): Row[] =>
  readPart(bench.dataFolder, set, part).slice(0, bench.rows ?? rows);

/** A row's systems run back to back, since the library keeps the documents that it has just encoded. */
export async function runExperiment(bench: Bench, experiment: Experiment): Promise<void> {
  const { set, systems } = experiment;
  const rows = rowsOf(bench, experiment);
  const summaries = new Map<string, Summary>();
  for (const [index, row] of rows.entries()) {
    if (row.group !== rows[index - 1]?.group) summaries.clear();
    const turn: Turn = {
      bench,
      set,
      row,
      async summarize(options) {
        const key = options.adapter ? '' : JSON.stringify([row.documents, options]);
        const summary = summaries.get(key) ?? (await (await bench.summarizer()).summarize(row.documents, options));
        if (key) summaries.set(key, summary);
        return { text: summary.text, summary };
      },
      stored: (system) => readOutputs(bench.store, set, system.name).get(row.id),
    };
    for (const system of systems) {
      const scored = readScores(bench.store, set, system.name).get(row.id);
      if (scored && (!bench.needsTexts || 'bertScore' in scored.figures || turn.stored(system))) continue;
      const startMs = performance.now();
      const output = await system.run(turn);
      const scores = textScores(output.text, row);
      addOutput(bench.store, set, system.name, row, output);
      addScores(bench.store, set, system.name, row, { ...scores, ...output.figures });
      const seconds = ((performance.now() - startMs) / 1000).toFixed(1);
      bench.log(`${set.name} ${index + 1}/${rows.length} ${system.name}: ${scores.rouge1.toFixed(1)} in ${seconds} s`);
    }
  }
}
