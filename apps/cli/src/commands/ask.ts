// gistlens ask FILE...
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { GistlensError } from '@gistlens/base/errors';
import type { Command } from 'commander';
import type { Summary } from 'gistlens/node';
import { answer } from '../answer.ts';
import { readDocuments } from '../documents.ts';
import { explain, isCallersFault } from '../failure.ts';
import { addFlags, addReadFlags, type Flags, readOptions, summarizeOptions } from '../flags.ts';
import { checkerFor, checkRequest, readAdapter, withFinder, withSummarizer } from '../summarizer.ts';
import { inertJson, type Terminal } from '../terminal.ts';
import { writerOf } from '../writer.ts';

async function* questionsFrom(terminal: Terminal, first: readonly string[] = []): AsyncGenerator<string> {
  yield* first;
  terminal.prompt();
  for await (const line of createInterface({ input: Readable.from(terminal.stdin), crlfDelay: Infinity })) {
    yield line.trim();
    terminal.prompt();
  }
}

async function ask(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  if ([...paths, flags.adapter].includes('-'))
    throw new GistlensError(
      'input-invalid',
      'The questions come from standard input, so no file can. Name a file for -.',
    );
  const sources = await readDocuments(paths, terminal, readOptions(flags));
  const { adapter, info } = await readAdapter(flags, terminal);
  const options = { ...summarizeOptions(flags), adapter, onProgress: terminal.progress };
  await checkRequest(sources.documents, options);
  const model = writerOf(flags, { adapter: info });
  let refused = 0;
  const checker = await checkerFor(sources.documents, { ...options, focus: undefined, checker: flags.checker });
  await withSummarizer(withFinder({ ...checker, ...flags, model }, true), terminal, async (summarizer) => {
    if (terminal.interactive)
      terminal.note('Ask a question a line. An empty line starts a new thread, and Ctrl-D ends.');
    const earlier: Summary[] = [];
    for await (const focus of questionsFrom(terminal, flags.focus)) {
      if (!focus) {
        earlier.length = 0;
        continue;
      }
      try {
        const summary = await answer(summarizer, sources, { ...options, focus, earlier }, flags.json, terminal);
        earlier.push(summary);
        if (!flags.json) terminal.print(summary.text ? '' : 'Nothing was found.\n');
      } catch (error) {
        // One bad question does not cost the thread, and has its own line among the results.
        if (!(error instanceof GistlensError && isCallersFault(error))) throw error;
        refused++;
        if (flags.json) terminal.print(inertJson({ error: { code: error.code, message: error.message } }));
        terminal.note(`gistlens: ${explain(error)}`);
      }
    }
  });
  if (refused > 0) throw new GistlensError('input-invalid', `${refused} of the questions could not be asked.`);
}

export function addAsk(program: Command, terminal: Terminal): void {
  const command = program
    .command('ask')
    .summary('ask one question after another')
    .description('Answers each line of standard input from the files, in the light of the lines before it.')
    .argument('<files...>', 'the documents');
  addFlags(addReadFlags(command), ['focus']).action((paths: string[], flags: Flags) => ask(paths, flags, terminal));
}
