// gistlens compare OLD NEW
import { GistlensError } from '@gistlens/base/errors';
import type { Command } from 'commander';
import { answer } from '../answer.ts';
import { readDocuments } from '../documents.ts';
import { addFlags, addReadFlags, type Flags, readOptions, WRITER_FLAGS } from '../flags.ts';
import { checkRequest, withFinder, withSummarizer } from '../summarizer.ts';
import type { Terminal } from '../terminal.ts';

async function compare(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const sources = await readDocuments(paths, terminal, readOptions(flags));
  const { documents } = sources;
  if (documents.length > 2)
    throw new GistlensError('input-invalid', `Comparing takes two documents, and these hold ${documents.length}.`);
  const { focus, length } = flags;
  const options = { focus, length, job: 'changes', style: 'quotes', onProgress: terminal.progress } as const;
  await checkRequest(documents, options);
  await withSummarizer(withFinder({ ...flags, model: 'none' }, !!focus), terminal, (summarizer) =>
    answer(summarizer, sources, options, flags.json, terminal),
  );
}

export function addCompare(program: Command, terminal: Terminal): void {
  const command = program
    .command('compare')
    .summary('list what changed between two versions')
    .description('Prints the statements that were added, removed and altered, the weightiest first.')
    .argument('<old>', 'a file; - reads standard input')
    .argument('<new>', 'its later version');
  // Nothing is written, so the writer's flags are taken and have no effect.
  addFlags(addReadFlags(command), ['job', 'style', 'strength', 'checker', 'answerer', ...WRITER_FLAGS]).action(
    (before: string, after: string, flags: Flags) => compare([before, after], flags, terminal),
  );
}
