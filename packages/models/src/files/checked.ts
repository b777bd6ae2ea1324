// Reads that must match a checksum, from any kind of folder.
import { GistlensError } from '@gistlens/base/errors';
import type { Bytes } from './folder.ts';

const CHECKED_TRIES = 3;

export const mismatch = (label: string): GistlensError =>
  new GistlensError('checksum-mismatch', `${label} does not match its checksum: it is damaged, or was changed.`);

/** Reads again when the bytes are wrong, as the fault may have happened on the way. */
export async function readChecked(
  label: string,
  read: () => Promise<Bytes | undefined>,
  isGood: (bytes: Bytes) => Promise<boolean>,
): Promise<Bytes> {
  for (let tries = 0; tries < CHECKED_TRIES; tries++) {
    const bytes = await read();
    if (!bytes) throw new GistlensError('checkpoint-invalid', `${label} is missing.`);
    if (await isGood(bytes)) return bytes;
  }
  throw mismatch(label);
}
