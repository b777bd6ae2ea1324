// The visitor's work as plain data: sources, settings, and the summaries that they call for.
import type { Notice, Scores, SourceDocument, SummarizeOptions, Summary } from 'gistlens';

export interface SourceEntry {
  id: number;
  name: string;
  included: boolean;
  content: SourceDocument;
}

export type View = 'summary' | 'foci' | 'table' | 'methods';

type Method = Required<Pick<SummarizeOptions, 'length' | 'style' | 'strength' | 'steering' | 'combine' | 'blend'>>;

export interface Settings extends Method {
  foci: string[];
  view: View;
}

/** One summary on the page: the only one, a column, or a cell of the table. */
export interface Cell {
  /** The column's heading. */
  title: string;
  /** The ids of its sources, in the order that the summary counts them. */
  documents: number[];
  options: Partial<Method> & { focus: string[] };
  /** Names the model that writes it. Quotes have none. */
  model?: string;
  /** The id of the adapter that it is written with. */
  adapter?: string;
  summary?: Summary;
  /** With online selection, the index of the candidate on show, if the visitor moved the slider. */
  picked?: number;
  error?: string;
}

export interface Correction {
  documents: SourceDocument[];
  focus: string[];
  summary: string;
}

export interface Learned {
  id: string;
  adapter: Uint8Array<ArrayBuffer>;
  model: string;
  isUsed: boolean;
  heldOut: (Omit<Correction, 'documents'> & { before: string; after: string })[];
  scores?: Scores;
  notices: Notice[];
}

export interface Teaching {
  corrections: Correction[];
  learned?: Learned;
}

export const DEFAULT_SETTINGS: Settings = {
  foci: [],
  view: 'summary',
  length: 'medium',
  style: 'prose',
  strength: 0.5,
  steering: 'auto',
  combine: 'auto',
  blend: 0.1,
};
