// The two files that `learn` writes: the adapter, and the checkpoint beside it. Neither replaces a file of another kind.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GistlensError, messageOf } from '@gistlens/engine';
import { CHECKPOINT } from '@gistlens/summarizer/learning/formats';
import { readHeader } from '@gistlens/summarizer/learning/tensor-file';
import { describeAdapter, LIMITS } from 'gistlens/node';

/** Whole or not at all, so that a kill leaves the last good file. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw new GistlensError('storage-failed', `${path} cannot be written: ${messageOf(cause)}.`, { cause });
  }
}

/** Before any training. Only an earlier adapter is ever replaced. */
export async function checkOut(out: string): Promise<void> {
  const refuse = (reason: string) => new GistlensError('option-invalid', `--out ${out} ${reason}.`);
  if (!out.trim()) throw new GistlensError('option-invalid', '--out is empty. Give the file to write.');
  const trial = `${out}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(trial, '');
    rmSync(trial);
  } catch (error) {
    throw refuse(`cannot be written: ${messageOf(error)}`);
  }
  const stats = statSync(out, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const isAdapter =
    stats.isFile() &&
    stats.size <= LIMITS.adapterBytes &&
    (await describeAdapter(readFileSync(out)).catch(() => false));
  if (!isAdapter) throw refuse('is there already, and is no adapter. Give another file, or delete it');
}

/** What an earlier run left at `path`, if anything. */
export function readCheckpoint(path: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && stats.size === 0)) return undefined;
    if (!stats.isFile() || stats.size > LIMITS.adapterBytes)
      throw new Error(`This is not a gistlens ${CHECKPOINT.noun}.`);
    const bytes = new Uint8Array(readFileSync(path));
    readHeader(CHECKPOINT, bytes.buffer);
    return bytes;
  } catch (cause) {
    const message = `${path} is in the way of the checkpoints: move it, or give another --out. ${messageOf(cause)}`;
    throw new GistlensError('option-invalid', message, { cause });
  }
}
