// gistlens/documents: a file's bytes to the text that a summarizer takes. Needs no DOM and no network.
export { checkFile as checkFileSize } from './foreign.ts';
export { FILE_EXTENSIONS } from './formats.ts';
export type { Pile, Refusal } from './members/pile.ts';
export type { Original, ReadDocument, RecognitionOptions } from './ocr/options.ts';
export { readDocument, readDocuments } from './read-document.ts';
export type { ReadOptions } from './reader.ts';
