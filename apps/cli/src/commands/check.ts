// gistlens check SUMMARY --against FILE...
import { GistlensError } from '@gistlens/base/errors';
import { checkDocuments, checkText } from '@gistlens/summarizer/options';
import type { Command } from 'commander';
import { checkReadOnce, readDocuments, resultJson } from '../documents.ts';
import { addModelFlags, addReadFlags, type Flags, readOptions } from '../flags.ts';
import { noticeLine, verdictLines } from '../report.ts';
import { withSummarizer } from '../summarizer.ts';
import type { Terminal } from '../terminal.ts';

type CheckFlags = Flags & { against: string[] };

async function check(path: string, flags: CheckFlags, terminal: Terminal): Promise<void> {
  checkReadOnce([path, ...flags.against]);
  const own = await readDocuments([path], terminal, readOptions(flags));
  const [checked, ...more] = own.documents;
  if (more.length > 0)
    throw new GistlensError('input-invalid', `${path} holds ${more.length + 1} documents. Give one summary to check.`);
  const { documents, skipped } = await readDocuments(flags.against, terminal, readOptions(flags));
  // Before a model is downloaded for them.
  checkText(checked.text);
  checkDocuments(documents);
  const summary = await withSummarizer(
    { finder: flags.checker === 'none' ? 'none' : 'auto', checker: 'auto', ...flags, model: 'none' },
    terminal,
    (summarizer) => summarizer.check(checked.text, documents, { onProgress: terminal.progress }),
  );
  for (const { message } of checked.unread ?? [])
    summary.notices.push({ code: 'input-unread', message: `Part of the summary was not checked. ${message}` });
  terminal.print(
    flags.json ? resultJson(summary, [...own.skipped, ...skipped]) : verdictLines(summary, documents).join('\n'),
  );
  for (const notice of summary.notices) terminal.note(noticeLine(notice, documents));
}

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .summary("hold anyone's summary to its sources")
    .description('Prints each sentence of a summary with the passages that it rests on, and what is in doubt.')
    .argument('<summary>', 'a file; - reads standard input')
    .requiredOption('--against <files...>', 'the documents that it is meant to sum up')
    .option('--json', 'print the whole result as JSON');
  // No writer is loaded, so its flags are taken and have no effect.
  addModelFlags(addReadFlags(command), ['model', 'weights', 'answerer']).action((path: string, flags: CheckFlags) =>
    check(path, flags, terminal),
  );
}
