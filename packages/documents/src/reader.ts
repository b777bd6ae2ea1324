// What every format's reader is given. Readers throw errors whose messages read on from the file's name.
import type { SourceDocument } from '@gistlens/summarizer/types';
import type { RecognitionOptions } from './ocr/options.ts';

export type ReadOptions = { signal?: AbortSignal } & RecognitionOptions;

/** Await this often in a long loop: it lets the page paint and an abort arrive, and throws if one has. */
export type Pause = () => Promise<void>;

export type Reader = (bytes: Uint8Array, pause: Pause, options: ReadOptions) => Promise<Omit<SourceDocument, 'name'>>;
