// Reads a pack. Every byte is checked against the manifest as it is read, so a file that was altered is never used.

import { GistlensError } from '@gistlens/base/errors';
import { type StoredTensor, storedBytes, storedFormat, TABLES } from '@gistlens/engine';
import { type Description, describe, SMALL_FILES, type SmallFiles } from '../checkpoint/description.ts';
import { checkFormats } from '../checkpoint/formats.ts';
import { mismatch, readChecked } from '../files/checked.ts';
import type { Bytes, Folder } from '../files/folder.ts';
import { invalid } from '../files/json.ts';
import { shardName } from './layout.ts';
import { holds, type Manifest, type Piece, sumBytes, tensorBytes } from './manifest.ts';

export interface Pack {
  folder: Folder;
  manifest: Manifest;
  description: Description;
}

/** Reads the small files, and checks that the manifest has each tensor that they call for. */
export async function describePack(folder: Folder, manifest: Manifest): Promise<Pack> {
  const files: SmallFiles = {};
  for (const name of SMALL_FILES) {
    const listed = manifest.files[name];
    if (listed)
      files[name] = await readChecked(
        `${name} in ${folder.label}`,
        () => folder.read(name),
        (bytes) => holds(bytes, [listed]),
      );
  }
  const tensors = new Map(manifest.tensors.flatMap((tensor) => tensor.names.map((name) => [name, tensor])));
  const apart = Object.values(TABLES).filter((name) => tensors.has(name));
  const description = await describe(files, manifest.checkpoint, folder.label, apart);
  for (const spec of description.model.tensors) {
    const { format, rows, columns } = tensors.get(spec.name) ?? {};
    const isFree = spec.quantized && description.model.role === 'causal';
    if (
      (!isFree && format !== storedFormat(spec, manifest.weights)) ||
      rows !== spec.rows ||
      columns !== spec.columns
    ) {
      const reason = `it lacks ${spec.name} in the shape that config.json calls for. Pack its checkpoint again`;
      throw invalid(`The pack in ${folder.label}`, reason);
    }
  }
  checkFormats(description.model, manifest.tensors, `The pack in ${folder.label}`);
  return { folder, manifest, description };
}

/** For a pack at hand: finds missing and shortened shards without reading any. */
export async function checkShardSizes({ folder, manifest }: Pack): Promise<void> {
  for (const [index, pieces] of manifest.shards.entries()) {
    if ((await folder.open(shardName(index)))?.size === sumBytes(pieces)) continue;
    throw invalid(`The pack in ${folder.label}`, `${shardName(index)} is missing or has the wrong size`);
  }
}

export async function checkShards({ folder, manifest }: Pack): Promise<void> {
  for (const [index, pieces] of manifest.shards.entries()) {
    if (!(await holds(await folder.read(shardName(index)), pieces)))
      throw mismatch(`${shardName(index)} in ${folder.label}`);
  }
}

export const unknownTensor = (name: string) => new GistlensError('internal', `The model has no tensor ${name}.`);

/** For each tensor, its runs of pieces: one for each shard that it lies in. */
function findRuns({ tensors, shards }: Manifest) {
  const runs = tensors.map((): { shard: number; offset: number; pieces: Piece[] }[] => []);
  for (const [shard, pieces] of shards.entries()) {
    let offset = 0;
    for (const [index, piece] of pieces.entries()) {
      if (pieces[index - 1]?.tensor !== piece.tensor) runs[piece.tensor].push({ shard, offset, pieces: [] });
      runs[piece.tensor].at(-1)?.pieces.push(piece);
      offset += piece.bytes;
    }
  }
  return runs;
}

/** `onSpent` hears of each shard whose tensors have all been read. */
export function packReader(
  { folder, manifest }: Pack,
  onSpent?: (shard: string) => void,
): (name: string) => Promise<StoredTensor> {
  const runs = findRuns(manifest);
  const unread = manifest.shards.map(
    (pieces) => new Set(pieces.flatMap(({ tensor }) => manifest.tensors[tensor].names)),
  );
  // In a browser, opening a file takes several trips to another process.
  const files: (ReturnType<Folder['open']> | undefined)[] = [];

  async function readRun({ shard, offset, pieces }: (typeof runs)[number][number]): Promise<Bytes> {
    files[shard] ??= folder.open(shardName(shard));
    const file = await files[shard];
    const length = sumBytes(pieces);
    const bytes = file && file.size >= offset + length ? await file.read(offset, length) : undefined;
    if (!bytes || !(await holds(bytes, pieces))) throw mismatch(`${shardName(shard)} in ${folder.label}`);
    return bytes;
  }

  return async (name) => {
    const index = manifest.tensors.findIndex(({ names }) => names.includes(name));
    if (index < 0) throw unknownTensor(name);
    const { format, rows, columns } = manifest.tensors[index];
    const length = tensorBytes({ format, rows, columns });
    let whole: Bytes = new Uint8Array();
    let filled = 0;
    for (const run of runs[index]) {
      const bytes = await readRun(run);
      // Most tensors lie in one shard and come in a buffer of their own, which need not be copied.
      const isWhole = bytes.length === length && bytes.buffer.byteLength === length;
      if (filled === 0) whole = isWhole ? bytes : new Uint8Array(length);
      if (!isWhole) whole.set(bytes, filled);
      filled += bytes.length;
      if (!unread[run.shard].delete(name) || unread[run.shard].size > 0) continue;
      files[run.shard] = undefined;
      onSpent?.(shardName(run.shard));
    }
    const { data } = storedBytes({ format, rows, columns });
    return { format, rows, columns, data: whole.subarray(0, data), scales: whole.subarray(data) };
  };
}
