// Finds a checkpoint's weight files, and in them each tensor that the model needs. Only their indexes are read.

import { GistlensError } from '@gistlens/base/errors';
import {
  SHARED_TABLE,
  type StoredTensor,
  storedFormat,
  TABLES,
  type TensorSpec,
  type WeightFormat,
} from '@gistlens/engine';
import * as v from 'valibot';
import type { Bytes, Folder, LargeFile } from '../files/folder.ts';
import { check, invalid, parseJson } from '../files/json.ts';
import { type Description, describe } from './description.ts';
import {
  convertEntry,
  type Entry,
  emptyTensor,
  type Read,
  type Shape,
  VALUE_BYTES,
  within,
  zipEntryStart,
} from './entry.ts';
import { indexSafetensors } from './safetensors.ts';

export interface WeightFile {
  label: string;
  file: LargeFile;
  /** What was read to index it. */
  indexReads: { offset: number; bytes: Bytes }[];
}

/** Tied tensors, which lie in the same bytes, are one of these with several names. */
export interface PlannedTensor extends Shape {
  names: string[];
  /** Absent when it is all zeros. */
  source?: { file: number; entry: Entry };
}

export interface Weights {
  /** With the token tables that these weights turned out to have. */
  description: Description;
  files: WeightFile[];
  /** In the order of the files' bytes. */
  tensors: PlannedTensor[];
  /** For files whose entries are more than plain values. */
  convertEntry?: typeof convertEntry;
}

export interface Checkpoint {
  description: Description;
  /** What its matrices are stored as, unless the caller chooses. */
  format: WeightFormat;
  plan(weights: WeightFormat): Promise<Weights>;
}

const FILE_NAMES = ['model.safetensors', 'pytorch_model.bin'];
const MAX_FILES = 1000;
const LFS_POINTER = 'version https://git-lfs';

const shardName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'a shard must be a file beside its index'));
const indexSchema = v.object({ weight_map: v.record(v.string(), shardName) });

async function findFiles(folder: Folder): Promise<Map<string, LargeFile>> {
  for (const single of FILE_NAMES) {
    const file = await folder.open(single);
    if (file) return new Map([[single, file]]);
    const index = await folder.read(`${single}.index.json`);
    if (!index) continue;
    const label = `${single}.index.json in ${folder.label}`;
    const names = new Set(Object.values(check(indexSchema, parseJson(index, label), label).weight_map));
    if (names.size > MAX_FILES) throw invalid(label, `it names more than ${MAX_FILES} shards`);
    const files = new Map<string, LargeFile>();
    for (const name of [...names].sort()) {
      const shard = await folder.open(name);
      if (!shard) throw invalid(label, `its shard ${name} is missing`);
      files.set(name, shard);
    }
    return files;
  }
  throw new GistlensError('checkpoint-invalid', `${folder.label} has no weights: no ${FILE_NAMES.join(' or ')}.`);
}

/** Runs `index` on the file, and notes what it reads. */
export async function indexWith<T>(
  index: (read: Read, size: number, label: string) => Promise<T>,
  { file, label, indexReads }: WeightFile,
): Promise<T> {
  const read: Read = async (offset, length) => {
    const bytes = await within(file, label)(offset, length);
    indexReads.push({ offset, bytes });
    return bytes;
  };
  if (file.size < 1024 && new TextDecoder().decode(await read(0, file.size)).startsWith(LFS_POINTER)) {
    throw invalid(label, 'it is a Git LFS pointer; run `git lfs pull` in its folder');
  }
  return index(read, file.size, label).finally(file.rest);
}

function checkEntry(entry: Entry, spec: TensorSpec, label: string): void {
  if (!Object.hasOwn(VALUE_BYTES, entry.type)) {
    throw new GistlensError('format-unsupported', `${label} holds ${entry.type} values. Use F32, F16 or BF16.`);
  }
  const shape = entry.shape.length === 1 ? [1, ...entry.shape] : entry.shape;
  if (shape.join() !== `${spec.rows},${spec.columns}`) {
    throw invalid(label, `its shape is [${entry.shape}], but config.json calls for [${spec.rows},${spec.columns}]`);
  }
}

/** The token tables that lie in other bytes than the shared one. */
function tablesApart(sources: ReadonlyMap<string, PlannedTensor['source']>): string[] {
  const placeOf = (name: string) => JSON.stringify(sources.get(`model.${name}`) ?? sources.get(name));
  const held = [SHARED_TABLE, ...Object.values(TABLES)].filter(placeOf);
  return held.filter((name) => placeOf(name) !== placeOf(held[0]));
}

export async function planWeights(folder: Folder, stated: Description, weights: WeightFormat): Promise<Weights> {
  const files: WeightFile[] = [];
  const sources = new Map<string, { file: number; entry: Entry }>();
  for (const [name, file] of await findFiles(folder)) {
    const weightFile = { label: `${name} in ${folder.label}`, file, indexReads: [] };
    const index = name.endsWith('.safetensors') ? indexSafetensors : (await import('./pytorch.ts')).indexPytorch;
    for (const [key, entry] of await indexWith(index, weightFile)) sources.set(key, { file: files.length, entry });
    files.push(weightFile);
  }
  const apart = stated.weightsDecideTies ? tablesApart(sources) : [];
  const description = apart.length > 0 ? await describe(stated.files, stated.checkpoint, folder.label, apart) : stated;
  const tensors = new Map<string, PlannedTensor>();
  for (const spec of description.model.tensors) {
    const found = spec.checkpointNames.find((name) => sources.has(name));
    const source = found === undefined ? undefined : sources.get(found);
    if (source) checkEntry(source.entry, spec, `${found} in ${folder.label}`);
    else if (!spec.optional) throw invalid(folder.label, `it lacks the tensor ${spec.checkpointNames[0]}`);
    const shape = { format: storedFormat(spec, weights), rows: spec.rows, columns: spec.columns };
    const key = JSON.stringify([source ?? spec.name, shape]);
    tensors.set(key, { ...shape, source, names: [...(tensors.get(key)?.names ?? []), spec.name] });
  }
  const place = ({ source }: PlannedTensor) =>
    source ? [source.file, (source.entry.zipHeader ?? 0) + source.entry.offset] : [-1, 0];
  return {
    description,
    files,
    tensors: [...tensors.values()].sort((a, b) => place(a)[0] - place(b)[0] || place(a)[1] - place(b)[1]),
  };
}

/** Gives a function that converts a planned tensor in slices. In the plan's order, each file is read front to back. */
export function tensorConverter(
  reads: Read[],
  label: string,
  convert = convertEntry,
): (tensor: PlannedTensor) => AsyncGenerator<StoredTensor> {
  const storageStarts = new Map<string, number>();
  return async function* (tensor) {
    if (!tensor.source) return yield emptyTensor(tensor);
    const { file, entry } = tensor.source;
    const key = `${file} ${entry.zipHeader}`;
    if (entry.zipHeader !== undefined && !storageStarts.has(key)) {
      storageStarts.set(key, await zipEntryStart(reads[file], entry.zipHeader));
    }
    const start = (storageStarts.get(key) ?? 0) + entry.offset;
    const read: Read = (offset, length) => reads[file](start + offset, length);
    yield* convert(entry, tensor, read, `${tensor.names[0]} in ${label}`);
  };
}
