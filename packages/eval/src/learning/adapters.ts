// Learns the adapters that the experiments use. They are made from the data, so they stay beside the summaries, out of
// the repository; what their training cost is kept with the scores.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { shuffled } from '@gistlens/engine/gradients';
import type { Example, LearnOptions } from 'gistlens';
import { type DataSet, readPart } from '../data/rows.ts';
import type { Bench } from '../runs/runner.ts';
import { adapterPath, addScores } from '../runs/store.ts';
import { timed } from '../runs/timed.ts';

export interface Course {
  name: string;
  /** Its development part gives the examples. */
  set: DataSet;
  options: LearnOptions & { seed: number };
}

/** Half train and half validate. */
const EXAMPLES = 20;
/** A few of NEWTS's references pass learning's limit of 320 tokens. One of this many words stays within it. */
const SUMMARY_WORDS = 200;
/** Where the figures of a set's trainings are stored, as if it were a system. */
export const TRAINING = 'training';

/** One row from each of as many articles, drawn by the seed. */
function examplesOf(bench: Bench, { set, options }: Course): Example[] {
  const rows = shuffled(readPart(bench.dataFolder, set, 'dev'), options.seed);
  return [...new Map(rows.map((row) => [row.group, row])).values()]
    .filter(({ references }) => references.every((text) => text.split(/\s+/).length <= SUMMARY_WORDS))
    .slice(0, EXAMPLES)
    .map(({ documents, aspects, references }) => ({ documents, focus: aspects, summary: references }));
}

/** It is kept under the set that it is `usedOn`, where running that system afresh will find and drop it. */
export async function adapterOf(bench: Bench, usedOn: DataSet, course: Course): Promise<Uint8Array<ArrayBuffer>> {
  const { name, set, options } = course;
  const path = adapterPath(bench.store, usedOn, name);
  if (existsSync(path)) return readFileSync(path);
  const summarizer = await bench.summarizer();
  const { result, seconds } = await timed(() =>
    summarizer.learn(examplesOf(bench, course), {
      compare: false,
      ...options,
      onEpoch: ({ epoch, validationLoss }) => bench.log(`${name}, epoch ${epoch}: ${validationLoss.toFixed(3)}`),
    }),
  );
  const { adapter, epochs, bestEpoch } = result;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, adapter);
  addScores(
    bench.store,
    set,
    TRAINING,
    { id: name, group: name },
    {
      seconds,
      // Of the whole process so far, so no less than this training's.
      peakMegabytes: process.resourceUsage().maxRSS * 1024e-6,
      bestEpoch,
      lossBefore: epochs[0].validationLoss,
      lossAfter: epochs[bestEpoch].validationLoss,
    },
  );
  return adapter;
}
