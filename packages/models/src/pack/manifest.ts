// A pack's `manifest.json`. It holds no file names, so nothing in it can point outside its folder.
// The shards, laid end to end, are the tensors in order: each one's values, then its scales.

import { GistlensError } from '@gistlens/base/errors';
import { STORED_FORMATS, storedBytes, WEIGHT_FORMATS } from '@gistlens/engine';
import * as v from 'valibot';
import { SMALL_FILES } from '../checkpoint/description.ts';
import type { Shape } from '../checkpoint/entry.ts';
import { mismatch } from '../files/checked.ts';
import type { Bytes, Folder } from '../files/folder.ts';
import { check, count, invalid, isSealed, parseJson } from '../files/json.ts';
import { sha256 } from '../files/sha256.ts';
import { MANIFEST, PACK_FORMAT, PACK_VERSIONS, SHARD_BYTES } from './layout.ts';

const hashed = { bytes: count, sha256: v.string() };
const format = v.picklist(STORED_FORMATS);

/** A run of one tensor's bytes. */
const pieceSchema = v.object({ tensor: count, ...hashed });
export const shardsSchema = v.array(v.array(pieceSchema));

const manifestSchema = v.object({
  format: v.literal(PACK_FORMAT),
  version: v.picklist(PACK_VERSIONS),
  /** What it is listed as. */
  name: v.string(),
  /** What it was made from. */
  checkpoint: v.string(),
  weights: v.picklist(WEIGHT_FORMATS),
  /** Of the files and shards together. */
  bytes: count,
  files: v.record(v.picklist(SMALL_FILES), v.object(hashed)),
  tensors: v.array(v.object({ names: v.array(v.string()), format, rows: count, columns: count })),
  shards: shardsSchema,
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type Piece = v.InferOutput<typeof pieceSchema>;

export const sumBytes = (items: readonly { bytes: number }[]): number =>
  items.reduce((sum, item) => sum + item.bytes, 0);

export function tensorBytes(shape: Shape): number {
  const { data, scales } = storedBytes(shape);
  return data + scales;
}

/** Whether `bytes` are these parts and no more. */
export async function holds(bytes: Bytes | undefined, parts: readonly Omit<Piece, 'tensor'>[]): Promise<boolean> {
  if (bytes?.length !== sumBytes(parts)) return false;
  let end = 0;
  const good = parts.map(async (part) => {
    end += part.bytes;
    return part.sha256 === (await sha256(bytes.subarray(end - part.bytes, end)));
  });
  return (await Promise.all(good)).every(Boolean);
}

/** Gives `undefined` when the folder is no pack. It may still have a `manifest.json`, such as a web app's. */
export async function readManifest(folder: Folder): Promise<Manifest | undefined> {
  const label = `${MANIFEST} in ${folder.label}`;
  const bytes = await folder.read(MANIFEST);
  const json = Object(bytes && parseJson(bytes, label));
  if (json.format !== PACK_FORMAT) return;
  if (!PACK_VERSIONS.includes(json.version)) {
    const versions = `is of version ${JSON.stringify(json.version)}, and this gistlens reads up to version ${PACK_VERSIONS.at(-1)}`;
    throw new GistlensError(
      'format-unsupported',
      `The pack in ${folder.label} ${versions}. Update gistlens, or pack it again.`,
    );
  }
  if (!(await isSealed(json))) throw mismatch(label);
  const manifest = check(manifestSchema, json, label);
  const missing = manifest.tensors.map(tensorBytes);
  for (const { tensor, bytes } of manifest.shards.flat()) missing[tensor] -= bytes;
  if (missing.some((bytes) => bytes !== 0) || manifest.shards.some((pieces) => sumBytes(pieces) > SHARD_BYTES)) {
    throw invalid(label, 'its shards do not fit its tensors');
  }
  return manifest;
}
