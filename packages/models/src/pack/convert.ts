// Turns a checkpoint into a pack, a few rows at a time. After each shard a journal records how far it came, so that a
// download that was killed carries on from there.
import type { WeightFormat } from '@gistlens/engine';
import * as v from 'valibot';
import { type Checkpoint, tensorConverter } from '../checkpoint/weights.ts';
import { type Bytes, type Folder, joinBytes } from '../files/folder.ts';
import { count, isSealed, jsonBytes, parseJson, seal } from '../files/json.ts';
import { sha256 } from '../files/sha256.ts';
import { finishPack, type Job } from './copy.ts';
import { hashedFile } from './hashed-file.ts';
import { MANIFEST, PACK_FORMAT, SHARD_BYTES, shardName } from './layout.ts';
import { holds, type Manifest, type Piece, shardsSchema, sumBytes, tensorBytes } from './manifest.ts';
import type { Pack } from './read.ts';

export const JOURNAL = 'journal.json';

const journalSchema = v.object({
  version: v.literal(1),
  /** The hash of the plan: which files, and which tensors in them. */
  plan: v.string(),
  shards: shardsSchema,
  files: v.array(v.object({ words: v.array(v.number()), rest: v.array(count), length: count })),
});

type Journal = v.InferOutput<typeof journalSchema>;

/** A journal of the same plan whose shards are all intact. */
async function readJournal(target: Folder, plan: string): Promise<Journal | undefined> {
  try {
    const json = parseJson((await target.read(JOURNAL)) ?? new Uint8Array(), JOURNAL);
    if (!(await isSealed(json)) || !v.is(journalSchema, json) || json.plan !== plan) return;
    for (const [index, pieces] of json.shards.entries()) {
      if (!(await holds(await target.read(shardName(index)), pieces))) return;
    }
    return json;
  } catch {
    // There is none, or it was being written when the tab died.
  }
}

export async function convertCheckpoint(
  folder: Folder,
  checkpoint: Checkpoint,
  job: Job,
  weights: WeightFormat = checkpoint.format,
): Promise<Pack> {
  const { target, signal } = job;
  if (checkpoint.description.files['tokenizer.json']) checkpoint.description.tokenizer();
  const { description, files, tensors, convertEntry } = await checkpoint.plan(weights);
  // A file with neither a hash nor a version may have changed since the journal was written.
  const identities = files.map(({ file }) => [file.size, file.sha256 ?? file.version ?? Math.random()]);
  const plan = await sha256(jsonBytes([identities, tensors]));
  const journal = await readJournal(target, plan);
  await target.delete(MANIFEST);

  const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
  const report = () => {
    signal.throwIfAborted();
    job.onBytes(
      passes.reduce((sum, pass) => sum + pass.state.length, 0),
      totalBytes,
    );
  };
  const passes = files.map((file, index) => hashedFile(file, report, journal?.files[index]));
  const convert = tensorConverter(
    passes.map((pass) => pass.read),
    folder.label,
    convertEntry,
  );
  const shards = journal?.shards ?? [];
  let open: { tensor: number; bytes: Bytes }[] = [];
  let openBytes = 0;

  async function closeShard(): Promise<void> {
    const pieces: Piece[] = [];
    for (const { tensor, bytes } of open) pieces.push({ tensor, bytes: bytes.length, sha256: await sha256(bytes) });
    await target.write(shardName(shards.length), joinBytes(open.map(({ bytes }) => bytes)));
    shards.push(pieces);
    [open, openBytes] = [[], 0];
  }

  async function append(tensor: number, all: Bytes): Promise<void> {
    for (let offset = 0; offset < all.length; ) {
      if (openBytes === SHARD_BYTES) await closeShard();
      const bytes = all.subarray(offset, offset + SHARD_BYTES - openBytes);
      open.push({ tensor, bytes });
      openBytes += bytes.length;
      offset += bytes.length;
    }
  }

  report();
  for (let index = (shards.at(-1)?.at(-1)?.tensor ?? -1) + 1; index < tensors.length; index++) {
    const scales: Bytes[] = [];
    for await (const slice of convert(tensors[index])) {
      await append(index, slice.data);
      scales.push(slice.scales);
    }
    await append(index, joinBytes(scales));
    const next = tensors.at(index + 1);
    if (next && openBytes + tensorBytes(next) <= SHARD_BYTES) continue;
    await closeShard();
    // Within a storage that tensors share, its zip header is already behind us: no place to resume from.
    if (next?.source?.entry.zipHeader !== undefined && next.source.entry.offset > 0) continue;
    const progress: Journal = { version: 1, plan, shards, files: passes.map((pass) => pass.state) };
    await target.write(JOURNAL, await seal(progress));
  }
  for (const pass of passes) await pass.finish();
  await folder.confirm?.();
  report();

  const listed: Manifest['files'] = {};
  for (const [name, bytes] of Object.entries(description.files)) {
    if (bytes) listed[name as keyof typeof listed] = { bytes: bytes.length, sha256: await sha256(bytes) };
  }
  const manifest: Manifest = {
    format: PACK_FORMAT,
    version: description.model.role === 'causal' ? 2 : 1,
    name: job.name,
    checkpoint: description.checkpoint,
    weights,
    bytes: sumBytes([...Object.values(listed), ...shards.flat()]),
    files: listed,
    tensors: tensors.map(({ names, format, rows, columns }) => ({ names, format, rows, columns })),
    shards,
  };
  const pack = await finishPack(target, { manifest, description });
  await target.delete(JOURNAL);
  return pack;
}
