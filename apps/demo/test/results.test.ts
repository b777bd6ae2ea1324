import type { Summary } from 'gistlens';
import { expect, test } from 'vitest';
import { Results } from '../src/state/results.ts';
import { fromSaved } from '../src/state/saved-format.ts';
import type { Cell, Outcome } from '../src/state/work.ts';
import sample from './fixtures/saved-work-1.json';

const summary = fromSaved(sample).cells[0].summary as Summary;
const cell = (focus: string, model = 'a'): Cell => ({
  title: focus,
  documents: [1, 2],
  options: { focus: [focus] },
  model,
});

/** Results whose summaries the test itself finishes. */
function byHand() {
  const started: string[] = [];
  const finishers: (() => void)[] = [];
  const make = ({ title, model }: Cell) => {
    started.push(`${model}:${title}`);
    return new Promise<Outcome>((resolve) => finishers.push(() => resolve({ summary })));
  };
  const finish = async (index: number) => {
    finishers[index]();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { results: new Results(make, () => {}), started, finish };
}

test('a run that the new plan still needs goes on, and fills the new plan’s cell', async () => {
  const { results, started, finish } = byHand();
  results.run([cell('cost')]);
  results.run([cell('jobs'), cell('cost')]);
  await finish(0);
  expect(results.cells.map((one) => one.summary)).toEqual([undefined, summary]);
  expect(started).toEqual(['a:cost', 'a:jobs']);
});

test('a stale run that finishes late fills nothing', async () => {
  const { results, finish } = byHand();
  results.run([cell('cost')]);
  results.run([cell('jobs')]);
  await finish(0);
  expect(results.cells[0].summary).toBeUndefined();
  expect(results.running?.cell.title).toBe('jobs');
});

test('a picked candidate comes back with its number', async () => {
  const candidates = ['chosen', 'kept'].map((verdict) => ({ ...summary, text: verdict, blend: 0.1, verdict }));
  const { results } = byHand();
  results.takeIn([{ ...cell('cost'), summary: { ...summary, candidates } }]);
  results.run([cell('cost')]);
  results.pick(results.cells[0], 1);
  results.run([cell('jobs')]);
  results.run([cell('cost')]);
  expect(results.cells[0]).toMatchObject({ picked: 1, summary: { text: 'kept' } });
});

test('a summary that is being made afresh is still saved, and comes back if that is stopped', async () => {
  const { results, finish } = byHand();
  results.run([cell('cost')]);
  await finish(0);
  results.run([cell('cost')], { afresh: true });
  expect([results.cells[0].summary, results.earlier[0].summary]).toEqual([undefined, summary]);
  results.stop();
  expect(results.cells[0].summary).toBe(summary);
});

test('a summary is reused for the model that wrote it, and not for another', async () => {
  const { results, started, finish } = byHand();
  results.run([cell('cost')]);
  await finish(0);
  results.run([cell('cost', 'b')]);
  results.run([cell('cost')]);
  expect(results.cells[0].summary).toBe(summary);
  expect(started).toEqual(['a:cost', 'b:cost']);
});
