// gistlens/documents: a file's bytes to the text that a summarizer takes. Needs no DOM and no network.
export { checkFileSize, FILE_EXTENSIONS } from './formats.ts';
export type { RecognitionOptions } from './ocr/options.ts';
export { readDocument } from './read-document.ts';
