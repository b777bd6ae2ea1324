import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { type DataSet, partOf, type Row, readPart } from '../src/data/rows.ts';
import { MACDOC } from '../src/data/sets.ts';
import { blendFigure, ONLINE } from '../src/papers/systems.ts';
import { validation, valWeight } from '../src/papers/val.ts';
import { MATCHING, matchingSentences, OPENING, openingSentences } from '../src/runs/baselines.ts';
import { updateDocs } from '../src/runs/docs.ts';
import { type Bench, runExperiment, type System } from '../src/runs/runner.ts';
import { addScores, readOutputs, readScores } from '../src/runs/store.ts';
import { comparison } from '../src/runs/tables.ts';

const ARTICLE = 'The board met today. The tide was high. Mooring fees will rise. The mayor spoke last.';
const ROWS: Row[] = Array.from({ length: 12 }, (_, index) => ({
  id: `row${index}`,
  group: `article${index % 6}`,
  documents: [ARTICLE],
  aspects: ['the fee'],
  references: ['Mooring fees will rise.'],
}));
const SET: DataSet = { name: 'harbour', file: 'harbour.jsonl', words: 4, search: {} };

let bench: Bench;
beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), 'gistlens-eval-'));
  writeFileSync(join(folder, SET.file), ROWS.map((row) => JSON.stringify(row)).join('\n'));
  bench = {
    dataFolder: folder,
    model: 'none',
    store: { scoresFolder: join(folder, 'scores'), outputsFolder: join(folder, 'outputs') },
    summarizer: () => Promise.reject(new Error('These systems need no model')),
    log() {},
  };
  return () => rmSync(folder, { recursive: true });
});

describe('the split', () => {
  it('is fixed, whatever the order of the file, and puts no group in both parts', () => {
    const groups = (rows: Row[], part: 'dev' | 'report') => [...new Set(partOf(rows, part).map((row) => row.group))];
    // By `sha256sum` of the names.
    expect(groups(ROWS, 'dev')).toEqual(['article3', 'article1', 'article4']);
    expect(groups(ROWS.toReversed(), 'report')).toEqual(['article2', 'article5', 'article0']);
  });

  it('names the file and line of a bad row', () => {
    writeFileSync(join(bench.dataFolder, SET.file), `${JSON.stringify(ROWS[0])}\n{"id": "x"}`);
    expect(() => readPart(bench.dataFolder, SET, 'dev')).toThrow(/harbour\.jsonl, line 2/);
  });
});

describe('the baselines', () => {
  it('take the opening of every document before the rest of any', () => {
    const row = { ...ROWS[0], documents: [ARTICLE, 'Rain fell all night. It stopped.'] };
    expect(openingSentences(row, 9)).toBe('The board met today. Rain fell all night.');
  });

  it('match stems, rare ones counting most, and keep the order of the text', () => {
    expect(matchingSentences(ROWS[0], 4)).toBe('Mooring fees will rise.');
    expect(matchingSentences(ROWS[0], 8)).toBe('The board met today. Mooring fees will rise.');
  });
});

describe('a run', () => {
  it('resumes after a failure without repeating a row, and keeps texts out of the scores', async () => {
    const seen: string[] = [];
    const flaky: System = {
      name: 'flaky',
      run({ row }) {
        if (seen.push(row.id) === 3) throw new Error('Power cut');
        return { text: 'Mooring fees rise.' };
      },
    };
    const experiment = { set: SET, part: 'report', systems: [flaky] } as const;
    await expect(runExperiment(bench, experiment)).rejects.toThrow('Power cut');
    await runExperiment(bench, experiment);
    expect(seen).toHaveLength(7);
    expect(readScores(bench.store, SET, 'flaky').size).toBe(6);
    expect(readOutputs(bench.store, SET, 'flaky').get(seen[0])).toEqual({ text: 'Mooring fees rise.' });
    expect(readFileSync(join(bench.store.scoresFolder, 'harbour/flaky.jsonl'), 'utf8')).not.toContain('Mooring');
  });

  it('is compared only on the rows that every system has', async () => {
    await runExperiment(bench, { set: SET, part: 'report', systems: [OPENING] });
    await runExperiment(bench, { set: SET, part: 'report', rows: 4, systems: [MATCHING] });
    const columns = { means: ['rouge1'], gains: ['rouge1'], base: OPENING };
    const table = comparison(bench, { set: SET, part: 'report', systems: [OPENING, MATCHING] }, columns);
    expect(table).toContain('4 of 6 rows');
    expect(table).toContain('| matching | 100.00 | +100.00 (+100.00, +100.00) |');
  });

  it("picks Val's weight on the validation rows alone", () => {
    for (const [part, best] of [
      ['dev', 12],
      ['report', 25],
    ] as const) {
      const sweep = Array.from({ length: 30 }, (_, i) => [blendFigure((i + 1) / 100), 50 - Math.abs(i + 1 - best)]);
      for (const row of partOf(ROWS, part)) addScores(bench.store, SET, ONLINE.name, row, Object.fromEntries(sweep));
    }
    expect(valWeight(bench, [validation(SET)])).toEqual({ blend: 0.12, rouge1: 50, rows: 6 });
  });
});

it('rewrites the marked tables of a page, and nothing else', () => {
  const page = join(bench.dataFolder, 'results.md');
  writeFileSync(page, 'A\n<!-- report duc -->\nold\n<!-- end -->\nB\n<!-- report newts --><!-- end -->');
  updateDocs(bench.dataFolder, (name) => `$& ${name}`);
  expect(readFileSync(page, 'utf8')).toBe(
    'A\n<!-- report duc -->\n$& duc\n<!-- end -->\nB\n<!-- report newts -->\n$& newts\n<!-- end -->',
  );
});

it('opens the committed scores', () => {
  const store = { ...bench.store, scoresFolder: join(import.meta.dirname, '../results/bart-large-cnn-q8') };
  expect(readScores(store, MACDOC, OPENING.name).size).toBe(60);
});
