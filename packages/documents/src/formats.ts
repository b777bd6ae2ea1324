// Which reader a file's name calls for. Apart from the readers, so that a page which only lists them bundles none.
import { GistlensError } from '@gistlens/base/errors';
import { MAX_FILE_BYTES, MAX_TEXT_FILE_BYTES, megabytes, tooLarge } from './limits.ts';

export type Format = 'pdf' | 'docx' | 'image' | 'html' | 'markdown' | 'subtitles' | 'plain';

const FORMATS: Record<string, Format> = {
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.png': 'image',
  '.jpg': 'image',
  '.jpeg': 'image',
  '.webp': 'image',
  '.html': 'html',
  '.htm': 'html',
  '.xhtml': 'html',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.srt': 'subtitles',
  '.vtt': 'subtitles',
  '.txt': 'plain',
  '.text': 'plain',
};

/** In lower case, with their dots, as a file picker's `accept` takes them. */
export const FILE_EXTENSIONS: readonly string[] = Object.keys(FORMATS);

export function formatOf(name: string): Format {
  // The 2 of "minutes v1.2" is no extension.
  const extension = /(?<=[^/\\])\.(?=\d{0,9}[a-z])[a-z\d]{1,10}$/.exec(name.toLowerCase())?.[0];
  const format = extension ? FORMATS[extension] : 'plain';
  if (format) return format;
  const kinds = FILE_EXTENSIONS.join(', ');
  throw new GistlensError('file-unsupported', `${name} is of a type that cannot be read. Save it as one of ${kinds}.`);
}

/** Throws `file-unsupported` or `file-too-large`, so that a file can be refused before it is read into memory. */
export function checkFileSize({ name, size }: { name: string; size: number }): void {
  const maxBytes = ['pdf', 'docx', 'image'].includes(formatOf(name)) ? MAX_FILE_BYTES : MAX_TEXT_FILE_BYTES;
  if (size > maxBytes) throw tooLarge(`${name} is larger than ${megabytes(maxBytes)}`);
}
