// gistlens summarize FILE...
import type { Command } from 'commander';
import { FILE_EXTENSIONS } from 'gistlens/documents';
import type { Summarizer, Summary, SummaryEvent } from 'gistlens/node';
import { readDocuments } from '../documents.ts';
import { addFlags, type Flags, summarizeOptions } from '../flags.ts';
import { noticeLine, reportLines } from '../report.ts';
import { checkRequest, readAdapter, withFinder, withSummarizer } from '../summarizer.ts';
import { inertJson, type Terminal } from '../terminal.ts';
import { writerOf } from '../writer.ts';

/** Prints each sentence once it has been checked. */
async function printed(events: AsyncIterable<SummaryEvent>, terminal: Terminal): Promise<Summary> {
  let summary: Summary | undefined;
  async function* pieces() {
    for await (const event of events) {
      if (event.type === 'text') yield event.text;
      if (event.type === 'done') summary = event.summary;
    }
  }
  await terminal.printAll(pieces());
  return summary as Summary;
}

async function summarize(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const documents = await readDocuments(paths, terminal);
  const { adapter, info } = await readAdapter(flags, terminal);
  const options = { ...summarizeOptions(flags), adapter, onProgress: terminal.progress };
  await checkRequest(documents, options);
  const model = writerOf(flags, { adapter: info });

  async function write(summarizer: Summarizer): Promise<Summary> {
    if (!flags.json && model !== 'none') return printed(summarizer.stream(documents, options), terminal);
    const summary = await summarizer.summarize(documents, options);
    if (flags.json || summary.text) terminal.print(flags.json ? inertJson(summary) : summary.text);
    return summary;
  }

  const summary = await withSummarizer(withFinder({ ...flags, model }, !!flags.focus), terminal, write);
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
