// What a summarizing method is given and what it gives back. Methods know nothing of backends, workers or caches.
import type { Candidate, Constraints, Hypothesis, Search } from '@gistlens/engine';
import type { Dialogue, Prompt } from '@gistlens/engine/dialogue';
import type { Adapter, Pplm } from '@gistlens/engine/gradients';
import type { ChatModel, TextModel } from '@gistlens/models';
import type { OpenAdapter } from './learning/adapter.ts';
import type { Teaching } from './learning/formats.ts';
import type { Length, Progress, Source, SourceDocument, Span, Style, SummarizeOptions, Summary } from './types.ts';

/** Checked options, with defaults filled in. */
export interface Request
  extends Pick<SummarizeOptions, 'minTokens' | 'maxTokens' | 'beams' | 'earlyStopping' | 'stepSize' | 'mix' | 'job'>,
    Required<Pick<SummarizeOptions, 'steering' | 'combine' | 'blend' | 'strength'>> {
  /** At least one has text; others may be blank. */
  documents: SourceDocument[];
  /** Trimmed, without blanks or repeats. */
  foci: string[];
  /** The answers before this follow-up, oldest first. */
  earlier?: Earlier[];
  /** Absent when the caller named none. */
  length?: Length;
  style: Style;
  /** Somebody follows the work, and gains by quotes from what the finder has read so far. */
  wantsDrafts?: boolean;
  adapterFile?: Blob;
  /** That file, once a session has opened it. `steering` is then the adapter's. */
  adapter?: OpenAdapter;
  /** What that file holds for an instruction model. */
  teaching?: Teaching;
}

export interface Earlier extends Pick<Summary, 'focus' | 'job'> {
  sentences: { sources: Pick<Source, 'document' | 'start' | 'text'>[] }[];
}

export interface CheckRequest {
  text: string;
  documents: SourceDocument[];
}

export interface WriteJob {
  /** Token ids of each channel, special tokens included, each within the model's window. */
  channels: readonly (readonly number[])[];
  candidates: readonly Candidate[];
  aspect?: readonly number[];
  search: Search;
  constraints?: Constraints;
  /** Either of these takes one candidate. `features` are by channel, and `onShares` hears what was made of them. */
  adapted?: { adapter: Adapter; features?: readonly number[][]; onShares?(shares: number[]): void };
  pplm?: Pplm;
  /** Called after each step with every candidate's best tokens so far. */
  onStep?: (tokens: readonly (readonly number[])[]) => void;
}

/** A loaded model. Channels that it has encoded before are kept, so writing from them again only decodes. */
export interface Writer extends TextModel {
  /** The most source tokens that one job may hold. */
  readonly maxSourceTokens: number;
  /** Each candidate's finished beams, best first. Reports its own progress. */
  write(job: WriteJob): Promise<Hypothesis[][]>;
}

/** A loaded instruction model. Channels that it has prefilled before are kept. */
export interface Chat extends ChatModel {
  /** The tokens that one prompt may hold: without pushing others out, and at all. */
  readonly room: { usual: number; most: number };
  /** Lends `use` a dialogue. `onProgress` hears of the prefilling. */
  converse<T>(prompt: Prompt, use: (dialogue: Dialogue) => Promise<T>, onProgress?: (done: number) => void): Promise<T>;
}

/** Of length 1, in 8 bits: each of `values` stands for `unit` times itself. */
export interface Vector {
  values: Int8Array;
  unit: number;
}

/** An encoder of sentences. It keeps the vectors that it has made. */
export interface Finder {
  readonly isMultilingual: boolean;
  /** The same for the same weights and pooling, under any name and on any backend. */
  readonly fingerprint: number;
  /** Those that it keeps, by `hashOf` their text. */
  readonly kept: Map<number, Vector>;
  passages(texts: readonly string[]): Promise<Vector[]>;
  queries(texts: readonly string[]): Promise<Vector[]>;
}

/** Probabilities. The rest is that the premise says nothing either way. */
export interface Verdict {
  entailed: number;
  contradicted: number;
}

export interface Checker {
  judge(pairs: readonly { premise: string; claim: string }[]): Promise<Verdict[]>;
}

export interface Answerer {
  /** Each passage's likeliest answer, and its log odds against there being none. */
  answer(question: string, passages: readonly string[]): Promise<(Span & { odds: number })[]>;
}

export interface Run {
  /** One of these two, unless no model is loaded; the style is then `quotes`. */
  writer?: Writer;
  chat?: Chat;
  finder?: Finder;
  checker?: Checker;
  /** Await this often in a long loop: it lets an abort arrive, and throws if one has. Cheap when called again soon. */
  pause(): Promise<void>;
  progress(progress: Progress): void;
  draft(text: string): void;
  /** The summary as far as it is checked and final. Each one's text opens with that of the one before. */
  settle?(outcome: Outcome): void;
}

export type Outcome = Omit<Summary, 'model' | 'backend' | 'timings'>;
