// gistlens summarize FILE...
import type { Command } from 'commander';
import { FILE_EXTENSIONS } from 'gistlens/documents';
import { readDocuments } from '../documents.ts';
import { addFlags, type Flags, summarizeOptions } from '../flags.ts';
import { noticeLine, reportLines } from '../report.ts';
import { checkRequest, readAdapter, withFinder, withSummarizer } from '../summarizer.ts';
import { inertJson, type Terminal } from '../terminal.ts';

async function summarize(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const documents = await readDocuments(paths, terminal);
  const options = { ...summarizeOptions(flags), adapter: await readAdapter(flags, terminal) };
  await checkRequest(documents, options);
  const summary = await withSummarizer(withFinder(flags, !!flags.focus), terminal, (summarizer) =>
    summarizer.summarize(documents, { ...options, onProgress: terminal.progress }),
  );
  if (flags.json) terminal.print(inertJson(summary));
  else if (summary.text) terminal.print(summary.text);
  const report = flags.json ? [] : reportLines(summary, documents);
  const notices = summary.notices.map((notice) => noticeLine(notice, documents));
  for (const line of [...report, ...notices]) terminal.note(line);
}

export function addSummarize(program: Command, terminal: Terminal): void {
  const command = program
    .command('summarize')
    .summary('write one summary of some files')
    .description('Writes one summary of the files to standard output, and its sources and warnings to standard error.')
    .argument('<files...>', `${FILE_EXTENSIONS.join(' ')}; - reads text from standard input`);
  addFlags(command).action((paths: string[], flags: Flags) => summarize(paths, flags, terminal));
}
