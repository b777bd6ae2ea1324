// The files that PDFs and pictures were read from. Like vectors they lie beside the work, so examples and exports do not
// carry them, and work that was kept without them opens as it did. Unlike vectors they cannot be made again.
import type { Original } from 'gistlens/documents';
import * as v from 'valibot';

/** By source id. One stays here when its source is removed, for Undo may bring that back. */
export type HeldOriginals = Map<number, Original>;

const VERSION = 1;
const record = v.object({ version: v.literal(VERSION), file: v.blob(), words: v.instance(Float32Array) });

export const toSavedOriginal = (original: Original) => ({ version: VERSION, ...original });

/** One that is damaged or of a later version is passed over, and its source has only its text. */
export const fromSavedOriginal = (saved: unknown): Original | undefined =>
  v.is(record, saved) ? { file: saved.file, words: saved.words } : undefined;

export const bytesOf = (sources: readonly { id: number }[], held: HeldOriginals): number =>
  sources
    .flatMap(({ id }) => held.get(id) ?? [])
    .reduce((sum, { file, words }) => sum + file.size + words.byteLength, 0);

export const roomOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0KB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;
