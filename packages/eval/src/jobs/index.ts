// Runs the jobs' measurements, and makes their tables.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSummarizer, type Summarizer } from 'gistlens/node';
import type { Part } from '../data/rows.ts';
import { estimate, mean } from '../metrics/statistics.ts';
import type { Bench } from '../runs/runner.ts';
import { addScores, forget, type Scored } from '../runs/store.ts';
import { formatGain, markdownTable } from '../runs/tables.ts';
import { scored } from '../trust/rates.ts';
import { casesOf, type Opened, scoreCase } from './cases.ts';
import { scoreEdits } from './edits.ts';
import { scoreRequests } from './requests.ts';
import { scorePlots, scoreThemes } from './sets.ts';

const JOBS = { name: 'jobs' };
const LICENCES = {
  dev: ['Apache-2.0', 'GFDL-1.3', 'Artistic', 'GPL-3', 'LGPL-2.1', 'MPL-2.0', 'GPL-2', 'MPL-1.1'],
  report: ['GPL-1', 'LGPL-3', 'LGPL-2', 'GFDL-1.2', 'CC0-1.0'],
};

type Scorer = (summarizer: Summarizer, folder: string, part: Part) => AsyncGenerator<Scored>;

export const JOB_SETS: Record<string, Scorer> = {
  async *cases(summarizer, folder, part) {
    for await (const opened of casesOf(folder, part))
      yield scoreCase(opened, summarizer, ({ focus, text }) =>
        console.log(`\n## ${opened.name}: ${focus ?? ''}\n${text}`),
      );
  },
  async *requests(summarizer, folder, part) {
    const cases: Opened[] = [];
    for await (const opened of casesOf(folder, part)) cases.push(opened);
    yield* scoreRequests(summarizer, cases, part);
  },
  async *edits(summarizer, _, part) {
    for (const group of LICENCES[part]) {
      const text = readFileSync(join('/usr/share/common-licenses', group), 'utf8');
      for (let seed = 0; seed < 12; seed++)
        yield { id: `${group}-${seed}`, group, figures: await scoreEdits(text, seed, summarizer) };
    }
  },
  themes: scoreThemes,
  plots: scorePlots,
};

export async function runJobs({ store, dataFolder, log }: Bench, part: Part, names: readonly string[]): Promise<void> {
  const summarizer = await createSummarizer({ model: 'none', finder: 'auto', checker: 'auto', backend: 'cpu' });
  for (const [name, score] of Object.entries(JOB_SETS).filter(([each]) => names.length === 0 || names.includes(each))) {
    log(name);
    forget(store, JOBS, name);
    for await (const row of score(summarizer, dataFolder, part)) addScores(store, JOBS, name, row, row.figures);
  }
  await summarizer.dispose();
}

const total = (rows: readonly Scored[], figure: string) =>
  rows.reduce((sum, { figures }) => sum + (figures[figure] ?? 0), 0);
const outOf = (rows: readonly Scored[], part: string, whole: string) =>
  total(rows, whole) > 0 ? `${total(rows, part)} of ${total(rows, whole)}` : '';

function pointsTable(bench: Bench): string {
  const rows = scored(bench, JOBS, 'cases').filter(({ group }) => group !== 'table');
  const lines = [...new Set(rows.map(({ group }) => group))].map((job) => {
    const own = rows.filter(({ group }) => group === job);
    const share = `${((100 * total(own, 'present')) / total(own, 'points')).toFixed(0)}%`;
    return [
      job,
      own.map((row) => outOf([row], 'present', 'points')).join(', '),
      share,
      outOf(own, 'recognised', 'asked'),
    ];
  });
  return markdownTable(['Job', 'Points present, by input', 'In all', 'Requests taken for this job'], lines);
}

function setsTable(bench: Bench): string {
  const [cases, requests, edits, themes, plots] = Object.keys(JOB_SETS).map((name) => scored(bench, JOBS, name));
  const table = cases.filter(({ group }) => group === 'table');
  function gain(rows: readonly Scored[]): string {
    if (rows.length === 0) return '';
    const [ours, words, theirs, quotesWords] = ['rouge1', 'words', 'quotesRouge1', 'quotesWords'].map((name) =>
      mean(rows.map(({ figures }) => figures[name])),
    );
    const gains = rows.map(({ group, figures }) => ({ group, value: figures.rouge1 - figures.quotesRouge1 }));
    return `${formatGain(estimate(gains))} on ${rows.length}: ${ours.toFixed(1)} in ${words.toFixed(0)} words, against ${theirs.toFixed(1)} in ${quotesWords.toFixed(0)}`;
  }
  return markdownTable(
    ['Measure', 'Target', 'Measured'],
    [
      ['Opinosis by product: R-1 of themes over quotes', '+3', gain(themes)],
      ['Counts that equal their cited reviews', 'all', outOf(themes, 'exact', 'counts')],
      ['SQuALITY plots: R-1 of the outline over quotes', '+4', gain(plots)],
      ['Plots with a source in each fifth', 'all', outOf(plots, 'whole', 'stories')],
      ['Seeded edits that `compare` reports', 'all', outOf(edits, 'reported', 'edits')],
      ['Unchanged statements among those that it lists', 'none', outOf(edits, 'unchanged', 'listed')],
      ['Requests for a job that are taken for it', '', outOf(requests, 'jobRight', 'job')],
      ['Plain questions that are left plain', '', outOf(requests, 'answerRight', 'answer')],
      ['Requests that no job serves, and are told so', '', outOf(requests, 'unservedRight', 'unserved')],
      ['Cells of a table that cite the answer, or rightly have none', '', outOf(table, 'present', 'points')],
      ['Cells that are wrong without `focus-uncertain`', '', outOf(table, 'wrongUnwarned', 'points')],
    ],
  );
}

export const JOB_REPORTS = { 'job-points': pointsTable, 'job-sets': setsTable };
