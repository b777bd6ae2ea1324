// The documents named on the command line: files, and all that is in folders and zips.
import { GistlensError } from '@gistlens/base/errors';
import { checkFileSize, type ReadOptions, readDocuments as readPile } from 'gistlens/documents';
import { LIMITS, type Notice, type SourceDocument, type Summary } from 'gistlens/node';
import { filesIn, isFolder } from './folders.ts';
import { nameOf, readInput } from './input.ts';
import { noticeLine } from './report.ts';
import { inertJson, type Terminal } from './terminal.ts';

export interface Sources {
  documents: SourceDocument[];
  /** Of the files that were not read. Standard error has had them already. */
  skipped: Notice[];
}

/** A result as `--json` prints it, which tells of the files that it does not cover. */
export const resultJson = (summary: Summary, skipped: readonly Notice[]): string =>
  inertJson({ ...summary, notices: [...skipped, ...summary.notices] });

function checkCount(count: number, things: string): void {
  if (count <= LIMITS.documents) return;
  const [given, limit] = [count, LIMITS.documents].map((each) => each.toLocaleString('en'));
  throw new GistlensError('input-too-large', `${given} ${things} are past the limit of ${limit}.`);
}

export function checkReadOnce(paths: readonly string[]): void {
  if (paths.indexOf('-') !== paths.lastIndexOf('-'))
    throw new GistlensError('input-invalid', 'Standard input can be read only once, but - is given twice.');
}

/** A file that is named must be read. One that is only found, in a folder or a zip, gets a notice if it cannot be. */
export async function readDocuments(paths: string[], terminal: Terminal, options: ReadOptions = {}): Promise<Sources> {
  checkCount(paths.length, 'files');
  checkReadOnce(paths);
  const skipped: Notice[] = [];
  function skip(message: string): void {
    const notice: Notice = { code: 'input-unread', message };
    skipped.push(notice);
    terminal.note(noticeLine(notice));
  }
  const inputs: { given: string; files: string[] }[] = [];
  let count = 0;
  for (const given of paths) {
    const files: string[] = [];
    for await (const path of given !== '-' && (await isFolder(given)) ? filesIn(given, skip) : [given]) {
      files.push(path);
      checkCount(++count, 'files');
    }
    inputs.push({ given, files });
  }

  const documents: SourceDocument[] = [];
  let [opened, characters] = [0, 0];

  async function add(path: string): Promise<void> {
    const name = nameOf(path);
    const show = (done: number) => terminal.progress({ stage: 'read', done: (opened + done) / count });
    const onProgress = (done: number) => {
      show(done);
      options.onProgress?.(done);
    };
    const bytes = await readInput(path, terminal, (size) => checkFileSize({ name, size }));
    show(0);
    const pile = await readPile({ name, bytes }, { ...options, onProgress });
    for (const { message } of pile.refused) skip(message);
    for (const document of pile.documents) {
      checkCount(documents.push(document), 'documents');
      characters += document.text.length;
      if (characters <= LIMITS.characters) continue;
      const limit = LIMITS.characters.toLocaleString('en');
      throw new GistlensError('input-too-large', `${name} takes the text past the limit of ${limit} characters.`);
    }
  }

  for (const { given, files } of inputs) {
    const before = documents.length;
    for (const path of files) {
      await add(path).catch((error) => {
        if (path === given || !(error instanceof GistlensError && error.code.startsWith('file-'))) throw error;
        skip(error.message);
      });
      opened++;
    }
    if (documents.length === before) throw new GistlensError('file-empty', `${given} holds no file that can be read.`);
  }
  terminal.clearProgress();
  return { documents, skipped };
}
