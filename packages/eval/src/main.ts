// The entry of `npm run eval`, which runs in the repository's root.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { createSummarizer, type Summarizer, type Weights } from 'gistlens/node';
import { COMMANDS, pick } from './commands.ts';
import type { Bench } from './runs/runner.ts';

const USAGE = `npm run eval -- COMMAND [NAME]... --data DIR [options]

${Object.entries(COMMANDS)
  .map(([name, { about }]) => `  ${name.padEnd(16)}${about}`)
  .join('\n')}

  --data DIR      The folder of data sets (docs/results.md)
  --model MODEL   A name, hub id or folder. Default: bart-large-cnn
  --weights W     f32, f16, q8 or q4. Default: q8
  --rows N        Only the first N rows of each experiment
  --fresh SYSTEM  Drop this system's stored rows first. May be repeated
  --texts         Run scored rows again where BERTScore needs a summary that is not on this machine
  --scratch NAME  Keep the scores in .cache/eval-scratch/NAME, out of the repository`;

const WEIGHTS: Record<string, Weights> = { f32: 'f32', f16: 'f16', q8: 'q8', q4: 'q4' };

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      data: { type: 'string' },
      model: { type: 'string', default: 'bart-large-cnn' },
      weights: { type: 'string', default: 'q8' },
      rows: { type: 'string' },
      fresh: { type: 'string', multiple: true, default: [] },
      texts: { type: 'boolean' },
      scratch: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const [command, ...names] = positionals;
  if (!command || !values.data) throw new GistlensError('option-invalid', USAGE);
  if (values.rows !== undefined && !/^[1-9]\d*$/.test(values.rows)) {
    throw new GistlensError('option-invalid', `--rows takes a whole number above 0, not "${values.rows}".`);
  }
  const { model, scratch } = values;
  const weights = pick(WEIGHTS, values.weights);
  const run = `${basename(model)}-${weights}`;
  let loading: Promise<Summarizer> | undefined;
  const bench: Bench = {
    dataFolder: values.data,
    model,
    store: {
      scoresFolder: join(scratch ? `.cache/eval-scratch/${scratch}/scores` : 'packages/eval/results', run),
      outputsFolder: join(scratch ? `.cache/eval-scratch/${scratch}/outputs` : '.cache/eval', run),
    },
    summarizer: () => (loading ??= createSummarizer({ model, weights, backend: 'cpu' })),
    rows: values.rows === undefined ? undefined : Number(values.rows),
    needsTexts: values.texts,
    log: console.error,
  };
  try {
    await pick(COMMANDS, command).run({ bench, names, fresh: values.fresh });
  } finally {
    await (await loading)?.dispose();
  }
}

main().catch((error) => {
  console.error(error instanceof GistlensError ? messageOf(error) : error);
  process.exitCode = 1;
});
