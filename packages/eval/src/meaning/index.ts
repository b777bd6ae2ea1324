// Runs the finder's and the checker's sets, with those models and by words alone, and makes their table.
import { createSummarizer } from 'gistlens/node';
import type { DataSet, Part } from '../data/rows.ts';
import { type Estimate, estimate } from '../metrics/statistics.ts';
import type { Bench } from '../runs/runner.ts';
import { addScores, forget, type Scored } from '../runs/store.ts';
import { markdownTable } from '../runs/tables.ts';
import { formatRate, rateOf, scored } from '../trust/rates.ts';
import { scoreFoci } from './foci.ts';
import { scoreClaims, scoreMeetings } from './sets.ts';

const MEANING: Pick<DataSet, 'name'> = { name: 'meaning' };
const SETS = { qmsum: scoreMeetings, foci: scoreFoci, qags: scoreClaims };
const SYSTEMS = { words: 'none', models: 'auto' };

export async function runMeaning({ store, dataFolder, log }: Bench, part: Part): Promise<void> {
  for (const [system, choice] of Object.entries(SYSTEMS)) {
    const summarizer = await createSummarizer({ model: 'none', finder: choice, checker: choice, backend: 'cpu' });
    for (const [set, score] of Object.entries(SETS)) {
      const name = `${set}-${system}`;
      log(name);
      forget(store, MEANING, name);
      for await (const row of score(summarizer, dataFolder, part)) addScores(store, MEANING, name, row, row.figures);
    }
    await summarizer.dispose();
  }
}

const ofRows = (figure: Estimate) => formatRate({ ...figure, count: figure.rows });

/** The mean of unsupported caught and supported passed: each claim weighs by the size of its class. */
function balanced(rows: readonly Scored[], warned: string): string {
  const size = (supported: number) => rows.filter(({ figures }) => figures.supported === supported).length;
  const weighed = rows.map(({ group, figures }) => ({
    group,
    value: figures[warned] === figures.supported ? 0 : (50 * rows.length) / size(figures.supported),
  }));
  return ofRows(estimate(weighed));
}

const ofClass = (rows: readonly Scored[], supported: number) =>
  ofRows(
    estimate(
      rows.flatMap(({ group, figures }) =>
        figures.supported === supported ? { group, value: 100 * +(figures.warned !== supported) } : [],
      ),
    ),
  );

export function meaningTable(bench: Bench): string {
  const line = (what: string, target: string, set: keyof typeof SETS, cell: (rows: Scored[]) => string) => [
    what,
    target,
    ...Object.keys(SYSTEMS).map((system) => {
      const rows = scored(bench, MEANING, `${set}-${system}`);
      return rows.length > 0 ? cell(rows) : '';
    }),
  ];
  const foci = (what: string, target: string, part: string, whole: string) =>
    line(`Foci: ${what}`, target, 'foci', (rows) => formatRate(rateOf(rows, part, whole)));
  return markdownTable(
    ['Measure, %', 'Target', 'By words alone', 'With finder and checker'],
    [
      line('QMSum: quoted text inside the marked passages', 'at least 40', 'qmsum', (rows) =>
        ofRows(estimate(rows.map(({ group, figures }) => ({ group, value: figures.share })))),
      ),
      foci('a right passage is quoted', 'at least 85', 'found', 'present'),
      foci('absent, and said to be', 'at least 80', 'absentNotFound', 'absent'),
      foci('absent, and said to be or doubted', '', 'absentTold', 'absent'),
      foci('present, but said to be absent', 'at most 5', 'presentNotFound', 'present'),
      foci('present, but said to be absent or doubted', '', 'presentTold', 'present'),
      line('QAGS: unsupported caught', '', 'qags', (rows) => ofClass(rows, 0)),
      line('QAGS: supported passed', '', 'qags', (rows) => ofClass(rows, 1)),
      line('QAGS: the mean of those', 'at least 80', 'qags', (rows) => balanced(rows, 'warned')),
      line('QAGS: that, without `attribution-lost`', '', 'qags', (rows) => balanced(rows, 'warnedOfContent')),
    ],
  );
}
