// The GGUF fixtures, and small changes to their headers.
import { readFileSync } from 'node:fs';
import { fixture } from './support.ts';

export const ggufPath = (name: string) => fixture(`instruct/${name}/model.gguf`);
export const ggufBytes = (name: string) => readFileSync(ggufPath(name));

const HEAD_BYTES = 24;
const ALIGNMENT = 32;

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const string = (text: string) => Buffer.concat([uint32(Buffer.byteLength(text)), uint32(0), Buffer.from(text)]);
const pair = (key: string, value: string | number) =>
  Buffer.concat([
    string(key),
    ...(typeof value === 'string' ? [uint32(8), string(value)] : [uint32(4), uint32(value)]),
  ]);

/** Adds a key, and another that keeps the tensors aligned. */
export function withKey(file: Buffer, key: string, value: string | number): Buffer {
  const added = pair(key, value);
  const padding = ALIGNMENT - ((added.length + pair('padding', '').length) % ALIGNMENT);
  const parts = [file.subarray(0, HEAD_BYTES), added, pair('padding', ' '.repeat(padding)), file.subarray(HEAD_BYTES)];
  return withNumber(Buffer.concat(parts), 16, file.readUInt32LE(16) + 2);
}

export function withNumber(file: Buffer, offset: number, value: number): Buffer {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(value, offset);
  return copy;
}

/** Where the header goes on after a whole string. */
export const after = (file: Buffer, text: string) => file.indexOf(string(text)) + string(text).length;

/** Replaces a whole string by one that is as long. */
export function withText(file: Buffer, text: string, other: string): Buffer {
  const copy = Buffer.from(file);
  copy.write(other, after(file, text) - text.length);
  return copy;
}

/** A matrix's name is followed by the count of its dimensions, their two sizes, and its type. */
export const withType = (file: Buffer, matrix: string, type: number) =>
  withNumber(file, after(file, matrix) + 20, type);
