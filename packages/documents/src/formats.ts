// Which reader a file's name calls for. Apart from the readers, so that a page which only lists them bundles none.
import { MAX_FILE_BYTES, MAX_TEXT_FILE_BYTES, megabytes, tooLarge } from './limits.ts';

const EXTENSIONS = {
  pdf: 'pdf',
  docx: 'docx',
  pptx: 'pptx ppsx',
  xlsx: 'xlsx xlsm',
  odt: 'odt',
  rtf: 'rtf',
  epub: 'epub',
  mail: 'eml mbox',
  zip: 'zip',
  image: 'png jpg jpeg webp',
  html: 'html htm xhtml',
  markdown: 'md markdown',
  csv: 'csv tsv',
  subtitles: 'srt vtt',
  plain: 'txt text rst log',
};

export type Format = keyof typeof EXTENSIONS;

const dotted = (format: string): string[] => EXTENSIONS[format as Format].split(' ').map((each) => `.${each}`);

/** In lower case, with their dots, as a file picker's `accept` takes them. Any other file is tried as plain text. */
export const FILE_EXTENSIONS: readonly string[] = /* @__PURE__ */ Object.keys(EXTENSIONS).flatMap(dotted);

export function formatOf(name: string): Format {
  // Apple Mail exports a folder with a file that is called just "mbox".
  const ending = name.toLowerCase().replace(/[/\\](?=mbox$)/, '.');
  const isOwn = (format: string) => dotted(format).some((extension) => ending.endsWith(extension));
  return (Object.keys(EXTENSIONS).find(isOwn) as Format) ?? 'plain';
}

/** Throws `file-too-large`, so that a file can be refused before it is read into memory. */
export function checkFileSize({ name, size }: { name: string; size: number }): void {
  const maxBytes = /html|markdown|csv|subtitles|plain/.test(formatOf(name)) ? MAX_TEXT_FILE_BYTES : MAX_FILE_BYTES;
  if (size > maxBytes) throw tooLarge(`${name} is larger than ${megabytes(maxBytes)}`);
}
