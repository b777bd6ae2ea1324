// What users of gistlens pass in and get back. The same on both sides of the worker, and in Node.
import type { Example, Learning, LearnOptions } from './learning/types.ts';

export type Weights = 'f32' | 'f16' | 'q8' | 'q4';
export type BackendName = 'webgpu' | 'cpu';
export type Length = 'short' | 'medium' | 'long';
export type Style = 'prose' | 'bullets' | 'quotes';
/** The kinds of result that the default method makes. See docs/jobs.md. */
export type JobName =
  'answer' | 'fact' | 'duties' | 'minutes' | 'latest' | 'outline' | 'themes' | 'disputes' | 'changes';
export type SteeringMethod = 'auto' | 'relattn' | 'online' | 'bias' | 'prefix' | 'question' | 'pplm' | 'none';
export type CombineMethod = 'auto' | 'mean' | 'concat' | 'hierarchical' | 'segments';

/** String offsets, as for `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of a document that is not running prose. */
export interface Block extends Span {
  /** An `aside` stands around a web page's article. A focus finds it, and a general summary passes it by. */
  kind: 'heading' | 'table' | 'caption' | 'code' | 'references' | 'aside';
}

/** A piece of a document's structure. It spans all that it holds, such as the items under an item. */
export type Part = Span &
  (
    | { kind: 'heading' /** From 1, for the outermost. */; depth: number }
    | { kind: 'item' /** Its number or letter. */; label?: Span }
    | {
        kind: 'turn';
        /** Who speaks, or sends a message. */
        label: Span;
        /** When a message was sent, in ISO 8601. */
        time?: string;
      }
    | { kind: 'quote' | 'table' }
    | {
        kind: 'cell';
        /** From 0, within the table around it. */
        row: number;
        column: number;
        /** How many it spans, where that is more than one. */
        rows?: number;
        columns?: number;
        isHeader?: boolean;
      }
  );

/** Content of a file that is not in its document's text. */
export interface Unread {
  kind: 'scan' | 'picture' | 'object' | 'characters';
  /** What was not read, and why, in a sentence or two. */
  message: string;
  /** An estimate of its part in the whole file's content, above 0 and up to 1. */
  share: number;
  /** From 1, where the document has pages. */
  pages?: number[];
}

/** What a citation calls the text from `start` to the next place, such as "slide 3" or "Costs, row 12". */
export interface Place {
  start: number;
  label: string;
}

export interface SourceDocument {
  name?: string;
  /** A blank line always ends a sentence. */
  text: string;
  /** The offset at which each page starts; the first is 0. */
  pages?: number[];
  /** In order, without overlap. */
  blocks?: Block[];
  /** In order, each before those within it. What they leave unsaid is told from the text's layout. */
  parts?: Part[];
  /** In order. */
  places?: Place[];
  /** The text that was read from pictures. In order, without overlap. */
  recognised?: Span[];
  /** The words of it that were read with low confidence. In order, without overlap. */
  doubtful?: Span[];
  unread?: Unread[];
  /** What `index` gave for it. Those of another finder or another text are passed over. */
  vectors?: Uint8Array;
}

export type Documents = string | SourceDocument | readonly (string | SourceDocument)[];

export type EncoderRole = 'finder' | 'checker' | 'answerer';

export interface Progress {
  stage: 'download' | 'load' | 'read' | 'find' | 'encode' | 'decode' | 'check';
  /** The part of this stage that is done, from 0 to 1. */
  done: number;
  /** For `download` and `load`: which model, where it is not the writer. Each has its own `done`. */
  role?: EncoderRole;
  /** For `download` and `load`. */
  loadedBytes?: number;
  totalBytes?: number;
}

export interface SummarizerOptions {
  /**
   * A model's name, a hub id, the URL of a pack or checkpoint, a folder's path (Node) or the files of a picked folder
   * (browsers). `'none'` loads nothing and can only quote. Default: `'smollm2-1.7b'`.
   */
  model?: string | readonly File[];
  /**
   * The encoder that finds by meaning, given as `model` is. `'auto'` takes the named one that suits the language, and
   * goes on with a notice if that cannot be had. Default: `'auto'`, but `'none'` with `model: 'none'`.
   */
  finder?: string | readonly File[];
  /** The entailment model that holds sentences to their sources. As `finder`. */
  checker?: string | readonly File[];
  /**
   * The model that picks a short answer out of a passage, for the job `fact`. As `finder`, but it is loaded when first
   * needed, and in a browser `'auto'` takes it only from the store.
   */
  answerer?: string | readonly File[];
  /** Only `auto`, the default, falls back from the GPU to the CPU. */
  backend?: 'auto' | BackendName;
  /** The writer's. Default: `'q8'`, or the format of the pack that `model` names. */
  weights?: Weights;
  /** A URL under which `NAME/WEIGHTS/` may hold a pack of a named model. It is tried before the hub. */
  packs?: string;
  /** The hub's address. Default: `HF_ENDPOINT` in Node, else `https://huggingface.co`. */
  hub?: string;
  /** Browsers: a copy of `worker.js` on the page's own origin, for a policy that forbids `blob:` workers. */
  workerUrl?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface SummarizeOptions {
  /** Keywords, names, a phrase or a question. Each of several is covered. With none, a general summary. */
  focus?: string | readonly string[];
  /** Default: `'auto'`, which tells the job from the focus and the documents. */
  job?: 'auto' | JobName;
  /** The answers before this follow-up, oldest first. */
  earlier?: readonly Pick<Summary, 'focus' | 'job' | 'sentences'>[];
  /** Default: an adapter's own, else `'medium'`. */
  length?: Length;
  /** Default: `'prose'`. `'quotes'` holds only the documents' own sentences, and needs no model. */
  style?: Style;
  /** How firmly `auto` and `bias` keep to the focus, from 0 to 1. Default: 0.5. */
  strength?: number;
  /** How the focus reaches the model. Default: `'auto'`. */
  steering?: SteeringMethod;
  /** How several documents become one summary. Default: `'auto'`. */
  combine?: CombineMethod;
  /** RelAttn's weight, from 0 to 1, for `steering: 'relattn'`. Default: a fifth of `strength`. */
  blend?: number;
  /** For `steering: 'pplm'`: the size of its gradient steps. */
  stepSize?: number;
  /** For `steering: 'pplm'`: the perturbed logits' part in the final ones. */
  mix?: number;
  /** A file that `learn` made on this model. */
  adapter?: Blob | BufferSource;
  /** `generate`'s `min_length`. It overrules `length`. */
  minTokens?: number;
  /** `generate`'s `max_length`. It overrules `length`. */
  maxTokens?: number;
  /** Default: 2 under `auto`, else the checkpoint's. */
  beams?: number;
  /** Default: the checkpoint's. */
  earlyStopping?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type CompareOptions = Pick<SummarizeOptions, 'focus' | 'length' | 'signal' | 'onProgress'>;

export type CallOptions = Pick<SummarizeOptions, 'signal' | 'onProgress'>;

export interface Source extends Span {
  /** An index into the documents that were passed. */
  document: number;
  text: string;
  /** From 1, where the document has pages. */
  page?: number;
  /** The page on which it ends, where that is a later one. */
  lastPage?: number;
  /** Its slide, sheet and row, chapter, message or time, where the document has `places`. */
  place?: string;
  /** It was read from a picture. */
  isRecognised?: boolean;
  /** The passage with what governs it, such as its lead-in, headers or speaker. Where it is given, quote this. */
  statement?: string;
  /** It governs another source of its sentence, whose `statement` includes it. */
  governs?: boolean;
}

export type WarningCode =
  | 'unsupported-name'
  | 'unsupported-number'
  | 'unsupported-quote'
  | 'negation-changed'
  | 'attribution-lost'
  | 'weak-support'
  | 'not-entailed'
  | 'figures-differ'
  | 'reading-unsure';

/** `start` and `end` select the words in doubt within the sentence's `text`. */
export interface Warning extends Span {
  code: WarningCode;
  message: string;
  /** What the documents say instead. */
  source?: Source;
}

/** What code found in a duty, a decision or an action. All but `clause` are words of its source. */
export interface Particulars {
  /** Who is bound, or who is to act. */
  party?: string;
  deadline?: string;
  condition?: string;
  clause?: string;
}

/** How a statement differs between two versions. The sentence's `text` says the same in words. */
export interface Change {
  kind: 'added' | 'removed' | 'altered';
  /** Each version's statement, with the words of it that the other lacks. */
  before?: { text: string; differing: Span[] };
  after?: { text: string; differing: Span[] };
}

export interface SummarySentence {
  text: string;
  sources: Source[];
  warnings: Warning[];
  /** An instruction model worded it, under the default method, and it passed every check. */
  isWritten?: boolean;
  /** An index into the summary's `sections`. The sentences of one section follow each other. */
  section?: number;
  /** Something later stands in its place. Its `text` then opens with "[Replaced]". */
  isReplaced?: boolean;
  particulars?: Particulars;
  change?: Change;
}

/** A heading over some of a summary's sentences: a party, a theme, a point in dispute, a part of an outline. */
export interface Section {
  /** It includes any count. */
  title: string;
  /** Of a theme: how many reviews have it. Its sentence has one source in each. */
  count?: number;
  /** Of an outline: more of this part, to show when it is opened. It is not in the summary's `text`. */
  more?: SummarySentence[];
}

/** A job that suits some documents, and a focus that asks for it. */
export interface Offer {
  job: JobName;
  focus: string;
}

export type NoticeCode =
  | 'focus-not-found'
  | 'focus-uncertain'
  | 'focus-general'
  | 'finder-missing'
  | 'finder-language'
  | 'finder-partial'
  | 'checker-missing'
  | 'answerer-missing'
  | 'request-unserved'
  | 'list-cut'
  | 'nothing-listed'
  | 'input-short'
  | 'input-truncated'
  | 'input-unread'
  | 'input-unpunctuated'
  | 'differences-omitted'
  | 'model-unused'
  | 'language-unsupported'
  | 'cpu-fallback'
  | 'portable-kernels'
  | 'model-not-stored'
  | 'weights-lossy'
  | 'adapter-worse'
  | 'adapter-holds-text'
  | 'learning-restarted'
  | 'nothing-learned';

export interface Notice {
  code: NoticeCode;
  message: string;
  /** The index of the document that it is about. Its message names none, so show the document's name with it. */
  document?: number;
}

/** Each figure runs from 0 to 1. */
export interface Coverage {
  document: number;
  /** The part of the document that was read and scored: below 1 when it has `unread` content. */
  read: number;
  /** The part that reached the model. */
  encoded: number;
  /** The document's share of the summary. */
  share: number;
}

/** A sentence of a document that bears on the focus. */
export interface Highlight extends Span {
  document: number;
  /** Above 0, up to 1. */
  score: number;
}

/** One of the summaries that online selection chose among. */
export interface OnlineCandidate {
  blend: number;
  text: string;
  tokens: number[];
  sentences: SummarySentence[];
  /** `chosen` and `kept` passed the three filters; the others name the filter that dropped them. */
  verdict: 'chosen' | 'kept' | 'duplicate' | 'distracted' | 'repetitive';
}

export interface Timings {
  readMs: number;
  encodeMs: number;
  decodeMs: number;
  totalMs: number;
  /** Tokens that went through the encoder: 0 when the documents were already encoded. */
  encodedTokens: number;
  steps: number;
}

export interface Summary {
  text: string;
  /**
   * The chosen search result's ids, start token included. The default method pieces its summary together from several
   * searches, and gives the ids of the final text. Empty when the model wrote nothing.
   */
  tokens: number[];
  sentences: SummarySentence[];
  /** The job that the default method took. */
  job?: JobName;
  /** What was asked, where anything was. */
  focus?: string[];
  /** Every job but `answer` and `fact` gives a list, which may have these headings. */
  sections?: Section[];
  notices: Notice[];
  coverage: Coverage[];
  /** Where the focus lies, in the documents' order. Empty without a focus. */
  relevance: Highlight[];
  /** With `focus-not-found`: the passages that come closest to what was not found. They are no part of the summary. */
  nearest?: Source[];
  /** With `steering: 'online'`, by rising blend. */
  candidates?: OnlineCandidate[];
  model: string;
  backend: BackendName;
  timings: Timings;
}

export type SummaryEvent =
  | ({ type: 'progress' } & Progress)
  /**
   * The best attempt so far, which replaces the draft before it. Without a `summary` it is not yet checked. With one,
   * it is quotes from what the finder has read so far, or the sentences that an instruction model has finished, from none on.
   */
  | { type: 'draft'; text: string; summary?: Summary }
  /** These only append, and add up to the summary's `text`. */
  | { type: 'text'; text: string }
  | { type: 'done'; summary: Summary };

export interface Summarizer {
  /** What was loaded, or `'none'`. */
  readonly model: string;
  readonly finder: string;
  readonly checker: string;
  /** Whether `model` is an instruction model, which has no beam search and is taught without training. */
  readonly followsInstructions: boolean;
  readonly backend: BackendName;
  /** What there is to say about how the model was loaded. Every summary repeats these. */
  readonly notices: readonly Notice[];
  /** Calls are served in turn. An aborted one rejects with its signal's reason. */
  summarize(documents: Documents, options?: SummarizeOptions): Promise<Summary>;
  /** Leaving the loop early stops the work. */
  stream(documents: Documents, options?: SummarizeOptions): AsyncIterable<SummaryEvent>;
  /** Subjects of the documents that would make a good focus, best first. Needs no model. */
  suggest(documents: Documents, options?: { signal?: AbortSignal }): Promise<string[]>;
  /** The jobs that suit the documents, best first. Needs no model. */
  suggestJobs(documents: Documents, options?: { signal?: AbortSignal }): Promise<Offer[]>;
  /** What was added, removed and altered between two versions, the weightiest first. Needs no model. */
  compare(before: string | SourceDocument, after: string | SourceDocument, options?: CompareOptions): Promise<Summary>;
  /** Gives each sentence of any text, such as another tool's summary, its sources in the documents and its warnings. */
  check(text: string, documents: Documents, options?: CallOptions): Promise<Summary>;
  /** Has the finder read the documents now, so that no focus waits for it. Gives each one's `vectors`, to keep. */
  index(documents: Documents, options?: CallOptions): Promise<Uint8Array<ArrayBuffer>[]>;
  /** Learns an adapter from examples of good summaries. The model's weights do not change. */
  learn(examples: readonly Example[], options?: LearnOptions): Promise<Learning>;
  /** Pending calls reject with the code `disposed`. */
  dispose(): Promise<void>;
}

export interface StoredModel {
  /** What `removeModel` takes. */
  id: string;
  name: string;
  weights: Weights;
  bytes: number;
}

export interface NamedModel {
  name: string;
  label: string;
  /** Its id on the hub. */
  repository: string;
  /** The size of the hub's checkpoint and of a pack in each format, where they are known. */
  downloadBytes?: Record<'hub' | Weights, number>;
  /** Whether gistlens has been run on these very weights, and not only on a tiny checkpoint of the same kind. */
  runWithRealWeights: boolean;
  /** Whether it is a decoder-only model, which is told what to write. */
  followsInstructions?: boolean;
}
