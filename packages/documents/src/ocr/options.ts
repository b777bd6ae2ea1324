// What a caller may say about scans and pictures, and what comes back with their text.
import type { SourceDocument } from '@gistlens/summarizer/types';

export interface RecognitionOptions {
  /** Whether scans and pictures of text are read. Without that they are listed under `unread`. Default: true. */
  recognise?: boolean;
  /** Tesseract's codes for the languages of the scans, such as `['deu', 'fra']`. Default: `['eng']`. */
  languages?: readonly string[];
  /**
   * By code, the URL or path of a language's `.traineddata` file, gzipped or not. English needs none, and in Node
   * neither does a language whose package `@tesseract.js-data/CODE` is installed.
   */
  languageFiles?: Readonly<Record<string, string>>;
  /** Called while text is being recognised, with the part of that work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** Whether a PDF or a picture comes back with its `original`. */
  keepOriginal?: boolean;
}

/** What it takes to show a passage on its own page. */
export interface Original {
  /** A PDF or a picture, as its `type` says. */
  file: Blob;
  /**
   * Eight numbers for each word, in the order of the text: its start and end in the text, its page from 0, the x and y
   * of its centre, its width and height, and its clockwise angle in radians. Lengths are parts of the page's width.
   */
  words: Float32Array;
}

export type ReadDocument = SourceDocument & { original?: Original };
