// The documents named on the command line: files, and all that is in folders and zips.
import { GistlensError } from '@gistlens/base/errors';
import { checkFileSize, type ReadOptions, readDocuments as readPile } from 'gistlens/documents';
import { LIMITS, type SourceDocument } from 'gistlens/node';
import { filesIn, isFolder } from './folders.ts';
import { nameOf, readInput } from './input.ts';
import type { Terminal } from './terminal.ts';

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
export async function readDocuments(
  paths: string[],
  terminal: Terminal,
  options: ReadOptions = {},
): Promise<SourceDocument[]> {
  checkCount(paths.length, 'files');
  checkReadOnce(paths);
  const skip = (message: string) => terminal.note(`notice (input-unread): ${message}`);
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
  return documents;
}
