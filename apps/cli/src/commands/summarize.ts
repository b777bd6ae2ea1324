// gistlens summarize FILE...
import { GistlensError } from '@gistlens/engine';
import type { Command } from 'commander';
import { checkFileSize, FILE_EXTENSIONS, readDocument } from 'gistlens/documents';
import { LIMITS, type SourceDocument } from 'gistlens/node';
import { addFlags, type Flags, summarizeOptions } from '../flags.ts';
import { nameOf, readInput } from '../input.ts';
import { noticeLine, reportLines } from '../report.ts';
import { checkRequest, readAdapter, withSummarizer } from '../summarizer.ts';
import { inertJson, type Terminal } from '../terminal.ts';

async function readDocuments(paths: string[], terminal: Terminal): Promise<SourceDocument[]> {
  if (paths.length > LIMITS.documents) {
    const [count, limit] = [paths.length, LIMITS.documents].map((each) => each.toLocaleString('en'));
    throw new GistlensError('input-too-large', `${count} files are past the limit of ${limit}.`);
  }
  if (paths.indexOf('-') !== paths.lastIndexOf('-')) {
    throw new GistlensError('input-invalid', 'Standard input can be read only once, but - is given twice.');
  }
  const documents: SourceDocument[] = [];
  let characters = 0;
  for (const path of paths) {
    const name = nameOf(path);
    const bytes = await readInput(path, terminal, (size) => checkFileSize({ name, size }));
    const document = await readDocument({ name, bytes });
    characters += document.text.length;
    if (characters > LIMITS.characters) {
      const limit = LIMITS.characters.toLocaleString('en');
      throw new GistlensError('input-too-large', `${name} takes the text past the limit of ${limit} characters.`);
    }
    documents.push(document);
  }
  return documents;
}

async function summarize(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const documents = await readDocuments(paths, terminal);
  const options = { ...summarizeOptions(flags), adapter: await readAdapter(flags, terminal) };
  await checkRequest(documents, options);
  const summary = await withSummarizer(flags, terminal, (summarizer) =>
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
