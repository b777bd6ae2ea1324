// The visitor's work as plain data: sources, settings, and the summaries that they call for.
import type { JobName, Notice, Scores, SourceDocument, SummarizeOptions, Summary } from 'gistlens';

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
  job: 'auto' | JobName;
  /** The ids of the two versions to compare, or 0 until the visitor has chosen. */
  older: number;
  newer: number;
}

/** One summary on the page: the only one, a column, or a cell of the table. */
export interface Cell {
  /** The column's heading. */
  title: string;
  /** The ids of its sources, in the order that the summary counts them. */
  documents: number[];
  options: Partial<Method> & { focus: string[]; job?: JobName };
  /** Of a follow-up: the titles of the turns before it. */
  after?: string[];
  /** Names the model that writes it. Quotes have none. */
  model?: string;
  /** The id of the adapter that it is written with. */
  adapter?: string;
  summary?: Summary;
  /** Names the finder that was at hand when the summary was made. Without one, its focus was matched by words. */
  finder?: string;
  /** With online selection, the index of the candidate on show, if the visitor moved the slider. */
  picked?: number;
  /** When the summary was made or picked, so that tabs agree on the later of two. */
  changedAt?: number;
  error?: string;
}

export type Outcome = Pick<Cell, 'summary' | 'finder'>;

/** An earlier question of the thread, as it was asked. Its answer is a cell like any other. */
export interface Turn extends Pick<Cell, 'documents' | 'options' | 'model'> {
  id: number;
  adapterId?: string;
}

export interface Correction {
  id: number;
  documents: SourceDocument[];
  focus: string[];
  summary: string;
}

export interface Learned {
  id: string;
  adapter: Uint8Array<ArrayBuffer>;
  model: string;
  isUsed: boolean;
  heldOut: (Pick<Correction, 'focus' | 'summary'> & { before: string; after: string })[];
  scores?: Scores;
  notices: Notice[];
}

/** What has been typed under Paste text. There are several only when tabs with one each have joined. */
export interface Draft {
  id: number;
  name: string;
  text: string;
}

/** All that the visitor put in. It is never changed in place. */
export interface Work {
  sources: SourceEntry[];
  settings: Settings;
  /** Oldest first. The present question is in `settings`. */
  thread: Turn[];
  drafts: Draft[];
  corrections: Correction[];
  adapters: Learned[];
}

/** The summaries that were made of it. */
export interface Made {
  cells: Cell[];
  /** The thread's answers, and what took long to make and is not on show. */
  earlier: Cell[];
}

export const NO_WORK: Work = {
  sources: [],
  settings: {
    foci: [],
    view: 'summary',
    job: 'auto',
    older: 0,
    newer: 0,
    length: 'medium',
    style: 'prose',
    strength: 0.5,
    steering: 'auto',
    combine: 'auto',
    blend: 0.1,
  },
  thread: [],
  drafts: [],
  corrections: [],
  adapters: [],
};

export const isBlank = ({ sources, drafts, corrections, adapters }: Work): boolean =>
  [sources, drafts, corrections, adapters].every((list) => !list.length);

/** Random, so that no two tabs give out the same. */
export const newId = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

export const withFields = <T extends { id: number }>(items: readonly T[], id: number, fields: Partial<T>): T[] =>
  items.map((item) => (item.id === id ? { ...item, ...fields } : item));
