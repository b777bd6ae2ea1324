// What every format's reader is given. Readers throw errors whose messages read on from the file's name.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { ReadDocument, RecognitionOptions } from './ocr/options.ts';

export type ReadOptions = { signal?: AbortSignal } & RecognitionOptions;

/** Await this often in a long loop: it lets the page paint and an abort arrive, and throws if one has. */
export type Pause = () => Promise<void>;

/** A file within a file: an attachment, or a member of a zip. */
export interface Member {
  name: string;
  /** As the file around it states it. */
  size: number;
  bytes(): Promise<Uint8Array>;
}

export type Content = Omit<ReadDocument, 'name'> & {
  members?: Member[];
  /** The progress that was reported before any member was read. */
  done?: number;
};

export type Reader = (bytes: Uint8Array, pause: Pause, options: ReadOptions) => Promise<Content>;

/** Whatever a reader throws that is not a refusal of its own means that the file is damaged. */
export function naming(name: string, error: unknown): GistlensError {
  if (error instanceof GistlensError) return new GistlensError(error.code, `${name} ${error.message}`);
  const message = `${name} is damaged, or is not what its name says (${messageOf(error).replace(/\.$/, '')}).`;
  return new GistlensError('file-damaged', message, { cause: error });
}
