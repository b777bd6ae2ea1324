// Loads the reader that a file needs, and puts the file's name on whatever goes wrong.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { breathe } from '@gistlens/base/pause';
import type { SourceDocument } from '@gistlens/summarizer/types';
import { checkFileSize, type Format, formatOf } from './formats.ts';
import { checkCharacters } from './limits.ts';
import type { Reader, ReadOptions } from './reader.ts';

const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  pdf: () => import('./readers/pdf.ts'),
  docx: () => import('./readers/docx.ts'),
  image: () => import('./readers/image.ts'),
  html: () => import('./readers/html.ts'),
  markdown: () => import('./readers/markdown.ts'),
  subtitles: () => import('./readers/subtitles.ts'),
  plain: () => import('./readers/plain.ts'),
};

function naming(name: string, error: unknown): GistlensError {
  if (error instanceof GistlensError) return new GistlensError(error.code, `${name} ${error.message}`);
  const message = `${name} is damaged, or is not what its name says (${messageOf(error).replace(/\.$/, '')}).`;
  return new GistlensError('file-damaged', message, { cause: error });
}

function withoutText(name: string, { unread = [] }: SourceDocument): GistlensError {
  const isPictured = unread.some(({ kind }) => kind === 'picture' || kind === 'scan');
  const causes = [
    `${name} holds ${isPictured ? 'only pictures' : 'no text'}.`,
    ...unread.map(({ message }) => message),
  ];
  return new GistlensError(isPictured ? 'file-scanned' : 'file-empty', causes.join(' '));
}

/**
 * Reads a PDF, DOCX, HTML, Markdown, SRT, VTT or text file, by its name's extension; a name without one is plain text.
 * Rejects with a `file-*` error that names the file, or with the signal's reason. `bytes` is left as it is.
 *
 * ```ts
 * const document = await readDocument({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
 * const summary = await summarizer.summarize(document);
 * ```
 */
export async function readDocument(
  file: { name: string; bytes: Uint8Array },
  options: ReadOptions = {},
): Promise<SourceDocument> {
  const { signal } = options;
  signal?.throwIfAborted();
  if (typeof file?.name !== 'string' || !ArrayBuffer.isView(file.bytes)) {
    throw new GistlensError('input-invalid', 'readDocument takes { name, bytes }: a string and a Uint8Array.');
  }
  const { name, bytes } = file;
  checkFileSize({ name, size: bytes.length });
  if (bytes.length === 0) throw new GistlensError('file-empty', `${name} is empty.`);
  const { read } = await READERS[formatOf(name)]().catch((cause) => {
    const message = `The reader for ${name} could not be loaded (${messageOf(cause)}).`;
    throw new GistlensError('file-unreadable', message, { cause });
  });
  const content = await read(bytes, () => breathe(signal), options).catch((error) => {
    throw signal?.aborted ? signal.reason : naming(name, error);
  });
  signal?.throwIfAborted();
  checkCharacters(content.text.length, name);
  if (!/[^\s\p{C}]/u.test(content.text)) throw withoutText(name, content);
  return { name, ...content };
}
