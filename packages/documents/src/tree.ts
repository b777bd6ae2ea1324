// What every format, and the element's page, becomes. `assemble` turns it into a document's text and structure.
import type { Block, Span, Unread } from '@gistlens/summarizer/types';
import type { Box } from './pdf/geometry.ts';

export type Node = Paragraph | Item | Quote | Turn | Table | Gap;

/** Text as a person sees it: ticks as ☐ and ☒, raised and lowered digits as such, and nothing that is struck out. */
export interface Paragraph {
  type: 'paragraph';
  text: string;
  /** Absent for running prose. */
  kind?: Block['kind'];
  /** Of a heading, from 1, where the format tells. */
  depth?: number;
  /** Where in `text` each page that it touches begins. Pages count from 0. */
  pages?: { page: number; offset: number }[];
  /** What a citation calls its passage and those after it, such as "slide 3". Blank ends the place before. */
  place?: string;
  /** It was read from a picture. These are the words of `text` that were read with low confidence, in order. */
  doubtful?: Span[];
  /** Where its words stand on the original, in order. A list's label has offsets below 0. */
  words?: Word[];
}

/** A box about its centre, on the page as it is shown. Lengths are parts of the page's width. */
export interface Word extends Span {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Clockwise, in radians. */
  angle: number;
  /** Present if it was recognised. */
  isDoubtful?: boolean;
}

/** An entry of a list, or a numbered clause. The entries under it are among its children. */
export interface Item {
  type: 'item';
  /** Its number or letter as shown, such as "3." or "(b)". A bullet has none. */
  label?: string;
  children: Node[];
}

export interface Quote {
  type: 'quote';
  children: Node[];
}

export interface Turn {
  type: 'turn';
  speaker: string;
  /** When a message was sent, in ISO 8601. */
  time?: string;
  children: Node[];
}

/** Each row holds the cells that begin in it, as in HTML. An empty cell has no children. */
export interface Table {
  type: 'table';
  rows: Cell[][];
}

export interface Cell {
  children: Node[];
  /** Only where the format or the styling says so. */
  isHeader?: boolean;
  rows?: number;
  columns?: number;
}

/** Content that was not read. */
export interface Gap {
  type: 'gap';
  kind: Unread['kind'];
  /** An estimate of the text that it may hold. */
  characters: number;
  /** From 0. */
  page?: number;
  /** What came of trying to recognise its text. It reads on from "was", as in "not read: it is damaged". */
  verdict?: string;
  /** The cause lies outside the file. */
  isRetriable?: boolean;
  /** As a paragraph's, for the text that may be recognised in it. */
  place?: string;
  picture?: PictureFile;
}

/** The file of a picture within a document. */
export interface PictureFile {
  /** The same for pictures that show the same. */
  key: string;
  load(): Promise<Uint8Array | undefined>;
  /** The part of it that shows, from 0 to 1. */
  crop?: Box;
}
