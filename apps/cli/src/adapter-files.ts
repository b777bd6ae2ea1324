// The two files that `learn` writes: the adapter, and the checkpoint beside it. Neither replaces a file of another kind.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { CHECKPOINT } from '@gistlens/summarizer/learning/formats';
import { readHeader } from '@gistlens/summarizer/learning/tensor-file';
import { type AdapterInfo, describeAdapter, LIMITS } from 'gistlens/node';
import { refuseOut } from './out-file.ts';

export type EarlierAdapter = AdapterInfo & { adapter: Uint8Array<ArrayBuffer> };

/** Nothing for a file that is absent or empty. */
function readEarlier(path: string, noun: string): Uint8Array<ArrayBuffer> | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return undefined;
  if (!stats.isFile() || stats.size > LIMITS.adapterBytes) throw new Error(`This is not a gistlens ${noun}.`);
  return new Uint8Array(readFileSync(path));
}

/** Before any training. Gives the adapter that is there already, if one is. */
export async function checkOut(out: string): Promise<EarlierAdapter | undefined> {
  const trial = `${out}.${process.pid}.tmp`;
  try {
    writeFileSync(trial, '');
    rmSync(trial);
  } catch (error) {
    throw refuseOut(out, `cannot be written: ${messageOf(error)}`, error);
  }
  try {
    const adapter = readEarlier(out, 'adapter');
    return adapter && { ...(await describeAdapter(adapter)), adapter };
  } catch (error) {
    throw refuseOut(out, `is there already. ${messageOf(error)} Give another file, or delete it`, error);
  }
}

/** What an earlier run left at `path`, if anything. */
export function readCheckpoint(path: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const bytes = readEarlier(path, CHECKPOINT.noun);
    if (bytes) readHeader([CHECKPOINT], bytes.buffer);
    return bytes;
  } catch (cause) {
    const message = `${path} is in the way of the checkpoints: move it, or give another --out. ${messageOf(cause)}`;
    throw new GistlensError('option-invalid', message, { cause });
  }
}

/** The first of `path.1`, `path.2` and so on that is not taken. */
export function freeName(path: string): string {
  for (let number = 1; ; number++) if (!existsSync(`${path}.${number}`)) return `${path}.${number}`;
}
