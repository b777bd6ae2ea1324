// gistlens summarize FILE...
import type { Command } from 'commander';
import { FILE_EXTENSIONS } from 'gistlens/documents';
import { answer } from '../answer.ts';
import { readDocuments } from '../documents.ts';
import { addFlags, addReadFlags, type Flags, readOptions, summarizeOptions } from '../flags.ts';
import { checkerFor, checkRequest, readAdapter, withFinder, withSummarizer } from '../summarizer.ts';
import type { Terminal } from '../terminal.ts';
import { writerOf } from '../writer.ts';

async function summarize(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const sources = await readDocuments(paths, terminal, readOptions(flags));
  const { adapter, info } = await readAdapter(flags, terminal);
  const options = { ...summarizeOptions(flags), adapter, onProgress: terminal.progress };
  await checkRequest(sources.documents, options);
  const model = writerOf(flags, { adapter: info });
  const checker = flags.focus && (await checkerFor(sources.documents, { ...options, checker: flags.checker }));
  await withSummarizer(withFinder({ ...checker, ...flags, model }, !!flags.focus), terminal, (summarizer) =>
    answer(summarizer, sources, options, flags.json, terminal),
  );
}

export function addSummarize(program: Command, terminal: Terminal): void {
  const command = program
    .command('summarize')
    .summary('write one summary of some files')
    .description('Writes one summary of the files to standard output, and its sources and warnings to standard error.')
    .argument('<files...>', `folders, plain text, and ${FILE_EXTENSIONS.join(' ')}; - reads text from standard input`);
  addFlags(addReadFlags(command)).action((paths: string[], flags: Flags) => summarize(paths, flags, terminal));
}
