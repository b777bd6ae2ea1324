// The public ways to read a file: as one document, or as each of the documents that it holds.
import { GistlensError } from '@gistlens/base/errors';
import type { Pile } from './members/pile.ts';
import type { ReadDocument } from './ocr/options.ts';
import { loading, type NamedBytes, readFile } from './read-file.ts';
import type { ReadOptions } from './reader.ts';

function checkArguments(call: string, file: NamedBytes, { signal }: ReadOptions): void {
  signal?.throwIfAborted();
  if (typeof file?.name !== 'string' || !ArrayBuffer.isView(file.bytes))
    throw new GistlensError('input-invalid', `${call} takes { name, bytes }: a string and a Uint8Array.`);
}

async function pileIn(file: NamedBytes, options: ReadOptions): Promise<Pile> {
  const { name } = file;
  const { members, ...content } = await readFile(file, options);
  if (!members?.length) return { documents: [{ name, ...content }], refused: [] };
  return (await loading(name, import('./members/pile.ts'))).pileOf(name, { members, ...content }, options);
}

/**
 * Reads a file by its name's extension; a file of no known type is tried as plain text. A mail's attachments and a zip's
 * members are joined into the one document. Rejects with a `file-*` error that names the file, or with the signal's
 * reason. `bytes` is left as it is.
 *
 * ```ts
 * const document = await readDocument({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
 * const summary = await summarizer.summarize(document);
 * ```
 */
export async function readDocument(file: NamedBytes, options: ReadOptions = {}): Promise<ReadDocument> {
  checkArguments('readDocument', file, options);
  const pile = await pileIn(file, options);
  if (pile.documents.length === 1 && pile.documents[0].name === file.name) return pile.documents[0];
  return (await loading(file.name, import('./members/joined.ts'))).joined(file.name, pile);
}

/**
 * As `readDocument`, but each attachment or member of a zip is a document of its own, named such as
 * "case.zip/lease.pdf". Members that cannot be read are in `refused`, and such attachments in their mail's `unread`.
 */
export async function readDocuments(file: NamedBytes, options: ReadOptions = {}): Promise<Pile> {
  checkArguments('readDocuments', file, options);
  return pileIn(file, options);
}
