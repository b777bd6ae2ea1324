// The documents named on the command line.
import { GistlensError } from '@gistlens/base/errors';
import { checkFileSize, readDocument } from 'gistlens/documents';
import { LIMITS, type SourceDocument } from 'gistlens/node';
import { nameOf, readInput } from './input.ts';
import type { Terminal } from './terminal.ts';

export async function readDocuments(paths: string[], terminal: Terminal): Promise<SourceDocument[]> {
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
