// The summarizer as plain data in and out, so that it reads the same in this thread and across a worker.
import type { LearnEvent, LearnRequest } from '../learning/options.ts';
import type { Learning } from '../learning/types.ts';
import type { CheckRequest, Request } from '../method.ts';
import type { LoadOptions } from '../options.ts';
import type { Offer, SourceDocument, Summarizer, Summary, SummaryEvent } from '../types.ts';

export type Loaded = Pick<Summarizer, 'model' | 'finder' | 'checker' | 'followsInstructions' | 'backend' | 'notices'>;
export type WorkEvent =
  | Extract<SummaryEvent, { type: 'progress' | 'draft' }>
  /** The summary as far as it is final. */
  | { type: 'settled'; summary: Summary }
  | LearnEvent;

export interface Suggestions {
  foci: string[];
  jobs: Offer[];
}

export interface Call {
  signal: AbortSignal;
  emit(event: WorkEvent): void;
}

/** Keeps each epoch's checkpoint in `request`, so that a second try after a fault goes on from there. */
export const resumable = (request: LearnRequest, call: Call): Call => ({
  signal: call.signal,
  emit(event) {
    if (event.type === 'epoch') request.resume = new Blob([event.checkpoint]);
    call.emit(event);
  },
});

/** Calls must not overlap, but for `dispose`, which comes after their signals were aborted. */
export interface Service {
  load(options: LoadOptions, call: Call): Promise<Loaded>;
  summarize(request: Request, call: Call): Promise<Summary>;
  suggest(documents: SourceDocument[], call: Call): Promise<Suggestions>;
  index(documents: SourceDocument[], call: Call): Promise<Uint8Array<ArrayBuffer>[]>;
  check(request: CheckRequest, call: Call): Promise<Summary>;
  learn(request: LearnRequest, call: Call): Promise<Learning>;
  dispose(): Promise<void>;
}
