// What the Node tests of models share: fixtures, scratch folders and ways to compare models.
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { type OpenChat, type OpenModel, type OpenOptions, openModel } from '../src/index.ts';
import { type NodeHost, nodeHost } from '../src/node.ts';
import { findOrigin, type Remote } from '../src/store/origin.ts';
import type { Files } from './synthetic.ts';

export const fixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
export const golden = (path: string) => fileURLToPath(new URL(`../../../fixtures/golden/${path}`, import.meta.url));
export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** The texts whose ids the fixtures record. */
export const SAMPLES: string[] = [
  ...[1, 2, 3].map((n) => readFileSync(golden(`texts/flood-${n}.txt`), 'utf8').trim()),
  ...readJson(fixture('texts.json')),
];

export const filesOf = (folder: string): Files =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, new Uint8Array(readFileSync(join(folder, name)))]));

/** A folder that lasts as long as the test. */
export function scratch(files: Record<string, Uint8Array | string | undefined> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'gistlens-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files))
    if (content !== undefined) writeFileSync(join(folder, name), content);
  return folder;
}

/** An empty store, and little patience. */
export const testHost = (hub?: string): NodeHost => ({
  ...nodeHost(scratch()),
  hub,
  patience: { stallMs: 10_000, retryMs: 1 },
});

export async function tensorHashes({ model, tensors }: OpenModel | OpenChat): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const { name } of model.tensors) {
    const { data, scales } = await tensors.read(name);
    hashes[name] = hashOf(Buffer.concat([data, scales])).slice(0, 16);
  }
  return hashes;
}

export const openFiles = (files: Parameters<typeof scratch>[0], options?: OpenOptions) =>
  openModel(scratch(files), testHost(), options);

export const failure = (code: string, message: RegExp = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

export function withWrongByte(bytes: Uint8Array, offset = bytes.length >> 1) {
  const altered = new Uint8Array(bytes);
  altered[offset] ^= 1;
  return altered;
}

/** A named model's files on the real hub. */
export async function pinnedFolder(name: string) {
  return ((await findOrigin(name, nodeHost(), {})) as Remote).connect({ signal: new AbortController().signal });
}
