// The public face of <gist-lens>. It names nothing of Lit's, so users need no types but these.
import type { Documents, GistlensError, Length, Progress, Style, SummarizerOptions, Summary, Weights } from 'gistlens';

/** All three bubble, and cross shadow roots. */
export interface GistLensEventMap {
  'gist-progress': CustomEvent<Progress>;
  'gist-result': CustomEvent<Summary>;
  'gist-error': CustomEvent<GistlensError>;
}

export interface GistLensMembers {
  /** Attribute `for`: a selector. Each element that it matches is one document. */
  htmlFor?: string;
  /** Overrules `for`. With neither, the visitor pastes text or adds files. */
  documents?: Documents;
  /** Attribute `focus`, where commas separate them. The name `focus` belongs to the method that every element has. */
  foci: readonly string[];
  length?: Length;
  /** Attribute `summary-style`. `'quotes'` loads no model, unless `finder` or `checker` asks for one. */
  summaryStyle?: Style;
  model?: string;
  /** The encoder that finds by meaning: as `model`, or `'auto'` or `'none'`. Default: `'auto'`, but `'none'` for quotes. */
  finder?: string;
  /** The entailment model that holds sentences to their sources. As `finder`. */
  checker?: string;
  backend?: SummarizerOptions['backend'];
  weights?: Weights;
  /** An address, or as a property the file itself. Quotes ignore it. */
  adapter?: string | Blob | BufferSource;
  packs?: string;
  hub?: string;
  /** Attribute `worker-url`. */
  workerUrl?: string;
  /** The summary on show. */
  readonly summary: Summary | undefined;
  /** The answers before it in the thread, oldest first. */
  readonly earlier: readonly Summary[];
  /** Does what the button does, and may start a download. Resolves to nothing if stopped or overtaken. */
  summarize(): Promise<Summary | undefined>;
  /** As `summarize`, with the question as the focus. The summary on show, if it has a focus, joins `earlier`. */
  followUp(question: string): Promise<Summary | undefined>;
  /** Clears the thread, the focus and the summary. */
  newThread(): void;
  stop(): void;
}

export interface GistLensElement extends HTMLElement, GistLensMembers {}

declare global {
  interface HTMLElementTagNameMap {
    'gist-lens': GistLensElement;
  }
  interface GlobalEventHandlersEventMap extends GistLensEventMap {}
}
