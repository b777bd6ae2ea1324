// Loads the reader that a file needs, and puts the file's name on whatever goes wrong.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { breathe } from '@gistlens/base/pause';
import { checkFile } from './foreign.ts';
import { type Format, formatOf } from './formats.ts';
import { checkCharacters } from './limits.ts';
import { type Content, naming, type Reader, type ReadOptions } from './reader.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  pdf: () => import('./readers/pdf.ts'),
  docx: () => import('./readers/docx.ts'),
  pptx: () => import('./readers/pptx.ts'),
  xlsx: () => import('./readers/xlsx.ts'),
  odt: () => import('./readers/odt.ts'),
  rtf: () => import('./readers/rtf.ts'),
  epub: () => import('./readers/epub.ts'),
  mail: () => import('./readers/mail.ts'),
  zip: () => import('./readers/zip.ts'),
  image: () => import('./readers/image.ts'),
  html: () => import('./readers/html.ts'),
  markdown: () => import('./readers/markdown.ts'),
  csv: () => import('./readers/csv.ts'),
  subtitles: () => import('./readers/subtitles.ts'),
  plain: () => import('./readers/plain.ts'),
};

function withoutText(name: string, { unread = [] }: Content): GistlensError {
  const isPictured = unread.some(({ kind }) => kind === 'picture' || kind === 'scan');
  const verdict = `${name} holds ${isPictured ? 'only pictures' : 'no text'}.`;
  const causes = unread.map(({ message }) => message);
  return new GistlensError(isPictured ? 'file-scanned' : 'file-empty', [verdict, ...causes].join(' '));
}

/** Code that is fetched on demand may be out of reach. */
export const loading = <T>(name: string, module: Promise<T>): Promise<T> =>
  module.catch((cause) => {
    const message = `The reader for ${name} could not be loaded (${messageOf(cause)}).`;
    throw new GistlensError('file-unreadable', message, { cause });
  });

/** It has text, or members, or both. */
export async function readFile({ name, bytes }: NamedBytes, options: ReadOptions): Promise<Content> {
  const { signal } = options;
  checkFile({ name, size: bytes.length });
  if (bytes.length === 0) throw new GistlensError('file-empty', `${name} is empty.`);
  const { read } = await loading(name, READERS[formatOf(name)]());
  const content = await read(bytes, () => breathe(signal), options).catch((error) => {
    throw signal?.aborted ? signal.reason : naming(name, error);
  });
  signal?.throwIfAborted();
  checkCharacters(content.text.length, name);
  if (!/[^\s\p{C}]/u.test(content.text) && !content.members?.length) throw withoutText(name, content);
  return content;
}
