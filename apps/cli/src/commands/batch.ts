// gistlens batch FILE.jsonl
import { createHash } from 'node:crypto';
import { GistlensError } from '@gistlens/engine';
import type { Command } from 'commander';
import type { Summarizer } from 'gistlens/node';
import { explain, isCallersFault } from '../failure.ts';
import { addFlags, type Flags, summarizeOptions } from '../flags.ts';
import { nameOf } from '../input.ts';
import { noticeLine } from '../report.ts';
import { openResults } from '../results.ts';
import { type Row, readRows } from '../rows.ts';
import { checkRequest, readAdapter, withSummarizer } from '../summarizer.ts';
import { inertJson, type Terminal } from '../terminal.ts';

type BatchFlags = Flags & { out?: string };

/** Of all that decides a row's summary. The backend does not, so a batch may be finished on another. */
function fingerprint({ documents, aspects }: Row, flags: Flags, adapter?: string): string {
  const request = [documents, aspects, flags.model, flags.weights, { ...summarizeOptions(flags), adapter }];
  return createHash('sha256').update(JSON.stringify(request)).digest('hex').slice(0, 16);
}

async function batch(path: string, flags: BatchFlags, terminal: Terminal): Promise<void> {
  const adapter = await readAdapter(flags, terminal);
  const options = { ...summarizeOptions(flags), adapter };
  await checkRequest('Any text.', options);
  const rows = await readRows(path, terminal);
  const adapterDigest = adapter && createHash('sha256').update(adapter).digest('hex');
  const requests = new Map(rows.map((row) => [String(row.id), fingerprint(row, flags, adapterDigest)]));
  const results =
    flags.out === undefined ? { done: new Set(), append: terminal.print } : await openResults(flags.out, requests);
  const waiting = rows.filter(({ id }) => !results.done.has(String(id)));
  const finished = rows.length - waiting.length;
  if (finished > 0) terminal.note(`${flags.out} already has ${finished} of ${rows.length} rows.`);

  let failures = 0;
  async function summarizeRows(summarizer: Summarizer): Promise<void> {
    for (const notice of summarizer.notices) terminal.note(noticeLine(notice));
    for (const [index, { id, documents, aspects, line }] of waiting.entries()) {
      try {
        const summary = await summarizer.summarize(documents, {
          ...options,
          focus: [...aspects, ...(flags.focus ?? [])],
          onProgress: (progress) => terminal.progress(progress, `Row ${finished + index + 1} of ${rows.length}  `),
        });
        results.append(inertJson({ id, ...summary, request: requests.get(String(id)) }));
      } catch (error) {
        // One row's bad input does not hold up the others. Any other failure would only happen again.
        if (!isCallersFault(error) || error.code.startsWith('adapter-')) throw error;
        failures++;
        results.append(inertJson({ id, error: { code: error.code, message: explain(error) } }));
        terminal.note(`${nameOf(path)}, line ${line}: ${explain(error)}`);
      }
    }
  }
  if (waiting.length > 0) await withSummarizer(flags, terminal, summarizeRows);
  if (failures > 0)
    throw new GistlensError('input-invalid', `${failures} of ${rows.length} rows of ${nameOf(path)} failed.`);
}

export function addBatch(program: Command, terminal: Terminal): void {
  const command = program
    .command('batch')
    .summary('summarize each row of a JSON Lines file')
    .description('Summarizes each row, and writes one line of JSON for each with its id. --focus adds to every row.')
    .argument('<file>', 'lines of {"id", "documents", "aspects"}; - reads standard input')
    .option('--out <file>', 'write the results here, and skip the rows that it already has');
  addFlags(command).action((path: string, flags: BatchFlags) => batch(path, flags, terminal));
}
