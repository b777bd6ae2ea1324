// What one file may hold. Each limit is far above real documents, and is checked before the work that it bounds.
import { GistlensError } from '@gistlens/base/errors';
import { LIMITS } from '@gistlens/summarizer/limits';

const MB = 1_000_000;

export const MAX_FILE_BYTES = 200 * MB;
/** For formats that are text throughout: HTML, Markdown, CSV, subtitles and plain text. */
export const MAX_TEXT_FILE_BYTES = 50 * MB;
export const MAX_UNPACKED_BYTES = 200 * MB;
export const MAX_NESTING = 256;
export const MAX_HTML_ELEMENTS = 200_000;
/** Held at once. What a Word paragraph or cell holds is let go when it ends, so they are what counts. */
export const MAX_XML_ELEMENTS = 500_000;
/** Line breaks and punctuation marks, each of which may become an element in memory. */
export const MAX_MARKDOWN_MARKS = 500_000;
/** Also of slides, and of a book's files. */
export const MAX_PAGES = 5000;
/** Of all sheets together, each counted as its filled rows times its filled columns. */
export const MAX_CELLS = 500_000;
export const MAX_MESSAGES = 20_000;
/** Zips and attachments within each other. */
export const MAX_ENCLOSURES = 8;

/** Deflate expands at most about a thousandfold, so a slice of this size gives at most 16 MB between checks. */
export const DEFLATE_SLICE_BYTES = 16_384;

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;

export const tooLarge = (what: string): GistlensError =>
  new GistlensError('file-too-large', `${what}. Split it, or save the part that you need as a file of its own.`);

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw tooLarge(`is nested more than ${MAX_NESTING} levels deep`);
}

export function checkCharacters(count: number, name = ''): void {
  if (count > LIMITS.characters)
    throw tooLarge(`${name} has more than ${LIMITS.characters.toLocaleString('en')} characters of text`.trimStart());
}

export function checkCount(count: number, most: number, things: string): void {
  if (count > most) throw tooLarge(`has more than ${most.toLocaleString('en')} ${things}`);
}

export function checkUnpacked(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) throw tooLarge(`unpacks to more than ${megabytes(MAX_UNPACKED_BYTES)}`);
}
