// The commands, and how a failure becomes a message and an exit status.
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAsk } from './commands/ask.ts';
import { addBatch } from './commands/batch.ts';
import { addBench } from './commands/bench.ts';
import { addCheck } from './commands/check.ts';
import { addCompare } from './commands/compare.ts';
import { addLearn } from './commands/learn.ts';
import { addModels } from './commands/models.ts';
import { addPack } from './commands/pack.ts';
import { addSummarize } from './commands/summarize.ts';
import { explain, isCallersFault } from './failure.ts';
import { createTerminal, inert, type Streams } from './terminal.ts';

const BAD_USAGE = 2;

/** Gives the exit status: 2 for bad usage or input, 1 for any other failure. */
export async function run(args: string[], streams: Streams): Promise<number> {
  const terminal = createTerminal(streams);
  const program = new Command('gistlens')
    .description('Focused, sourced summaries of any number of documents, made on this machine.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(inert(text)),
    });
  for (const add of [addSummarize, addAsk, addCompare, addCheck, addBatch, addLearn, addPack, addModels, addBench])
    add(program, terminal);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    terminal.note(`gistlens: ${explain(error)}`);
    return isCallersFault(error) ? BAD_USAGE : 1;
  } finally {
    terminal.clearProgress();
  }
}
