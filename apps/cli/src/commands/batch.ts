// gistlens batch FILE.jsonl
import { createHash } from 'node:crypto';
import { GistlensError, withCode } from '@gistlens/base/errors';
import type { Command } from 'commander';
import type { SummarizeOptions, Summarizer } from 'gistlens/node';
import { explain, isCallersFault } from '../failure.ts';
import { addFlags, type Flags, summarizeOptions } from '../flags.ts';
import { nameOf } from '../input.ts';
import { noticeLine } from '../report.ts';
import { type Outcome, resultLine, VERSION } from '../result-line.ts';
import { type Results, type Wanted, withResults } from '../results.ts';
import { type Row, readRows } from '../rows.ts';
import { checkRequest, readAdapter, withFinder, withSummarizer } from '../summarizer.ts';
import type { Terminal } from '../terminal.ts';
import { BART, writerOf } from '../writer.ts';

type BatchFlags = Flags & { out?: string };

/** Of all that decides a row's summary. The backend does not, so a batch may be finished on another. */
function fingerprint({ documents, aspects }: Row, flags: Flags, version: number, adapter?: string): string {
  // Version 1 read only a document's name and text, and had no model but the writer.
  const read = documents.map((each) =>
    version === 1 && typeof each !== 'string' ? { name: each.name, text: each.text } : each,
  );
  const { model, weights } = flags;
  const { finder, checker, answerer } = version === 1 ? ({} as Flags) : flags;
  const request = [read, aspects, model, weights, { ...summarizeOptions(flags), adapter, finder, checker, answerer }];
  return createHash('sha256').update(JSON.stringify(request)).digest('hex').slice(0, 16);
}

/** How a fingerprint may name the writer. Earlier results name none where BART wrote by default. */
function namesOf(model: string, flags: Flags): (string | undefined)[] {
  if (model === 'none') return [flags.model];
  return model === BART ? [model, undefined] : [model];
}

/** What one row can cause. A failure of the model, the device or the adapter would only happen again. */
const isOfRow = (error: GistlensError): boolean =>
  ['internal', 'out-of-memory'].includes(error.code) || (isCallersFault(error) && !error.code.startsWith('adapter-'));

async function outcomeOf(row: Row & Wanted, summarizer: Summarizer, options: SummarizeOptions): Promise<Outcome> {
  try {
    const focus = [row.aspects, options.focus ?? []].flat();
    return { ...(await summarizer.summarize(row.documents, { ...options, focus })), request: row.requests(VERSION)[0] };
  } catch (thrown) {
    const error = withCode(thrown);
    if (!isOfRow(error)) throw error;
    return { error: { code: error.code, message: explain(error) } };
  }
}

async function batch(path: string, flags: BatchFlags, terminal: Terminal): Promise<void> {
  const { adapter, info } = await readAdapter(flags, terminal);
  const options = { ...summarizeOptions(flags), adapter };
  await checkRequest('Any text.', options);
  const model = writerOf(flags, { adapter: info });
  const adapterDigest = adapter && createHash('sha256').update(adapter).digest('hex');
  const rows = (await readRows(path, terminal)).map((row) => ({
    ...row,
    requests: (version: number) =>
      namesOf(model, flags).map((name) => fingerprint(row, { ...flags, model: name }, version, adapterDigest)),
  }));
  const failures: GistlensError[] = [];

  async function summarizeRows({ done, append }: Results): Promise<void> {
    const waiting = rows.filter(({ id }) => !done.has(String(id)));
    const finished = rows.length - waiting.length;
    if (finished > 0) terminal.note(`${flags.out} already has ${finished} of ${rows.length} rows.`);
    if (waiting.length === 0) return;
    const hasFocus = !!flags.focus || waiting.some(({ aspects }) => [aspects].flat().length > 0);
    await withSummarizer(withFinder({ ...flags, model }, hasFocus), terminal, async (summarizer) => {
      for (const notice of summarizer.notices) terminal.note(noticeLine(notice));
      for (const [index, row] of waiting.entries()) {
        const outcome = await outcomeOf(row, summarizer, {
          ...options,
          onProgress: (progress) => terminal.progress(progress, `Row ${finished + index + 1} of ${rows.length}  `),
        });
        await append(resultLine(row.id, outcome));
        if (!('error' in outcome)) continue;
        failures.push(new GistlensError(outcome.error.code, outcome.error.message));
        terminal.note(`${nameOf(path)}, line ${row.line}: ${outcome.error.message}`);
      }
    });
  }

  if (flags.out === undefined) await summarizeRows({ done: new Set(), append: async (line) => terminal.print(line) });
  else await withResults(flags.out, rows, summarizeRows);
  if (failures.length === 0) return;
  const code = failures.every(isCallersFault) ? 'input-invalid' : 'internal';
  throw new GistlensError(code, `${failures.length} of ${rows.length} rows of ${nameOf(path)} failed.`);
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
