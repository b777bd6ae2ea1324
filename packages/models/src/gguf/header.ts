// The header of a GGUF file, as ggml's docs/gguf.md lays it out: typed metadata, then each tensor's shape and place.
// @huggingface/gguf reads only through `fetch`, and takes the end of a truncated file for zeros.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Read } from '../checkpoint/entry.ts';
import { type Bytes, joinBytes, MAX_WHOLE_BYTES, viewOf } from '../files/folder.ts';
import { check, count, invalid } from '../files/json.ts';

export type Metadata = Record<string, unknown>;

export interface TensorInfo {
  /** ggml's number for the type of its values. */
  type: number;
  /** Rows first, as in PyTorch. */
  shape: number[];
  /** From the start of the file. */
  offset: number;
}

export interface Header {
  metadata: Metadata;
  tensors: Map<string, TensorInfo>;
}

const VERSIONS = [2, 3];
const CHUNK_BYTES = 2 ** 20;
/** Llama 3's vocabulary, with its types and merges, has an eighth of this. */
const MAX_VALUES = 2 ** 22;
const MAX_DIMENSIONS = 4;

const [UINT32, STRING, ARRAY, UINT64] = [4, 8, 9, 10];
/** By the number of their type: the bytes that they take, and how they are read. */
const NUMBERS: Record<number, [number, (view: DataView, at: number) => number]> = {
  0: [1, (view, at) => view.getUint8(at)],
  1: [1, (view, at) => view.getInt8(at)],
  2: [2, (view, at) => view.getUint16(at, true)],
  3: [2, (view, at) => view.getInt16(at, true)],
  [UINT32]: [4, (view, at) => view.getUint32(at, true)],
  5: [4, (view, at) => view.getInt32(at, true)],
  6: [4, (view, at) => view.getFloat32(at, true)],
  7: [1, (view, at) => view.getUint8(at)],
  [UINT64]: [8, (view, at) => Number(view.getBigUint64(at, true))],
  11: [8, (view, at) => Number(view.getBigInt64(at, true))],
  12: [8, (view, at) => view.getFloat64(at, true)],
};

const layoutSchema = v.object({ 'general.alignment': v.optional(v.pipe(count, v.minValue(1)), 32) });

/** Reads values one after another, and holds only the chunk of the file that it is in. */
function cursor(read: Read, size: number, label: string) {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let chunk: Bytes = new Uint8Array();
  let view = viewOf(chunk);
  let [start, at, values] = [0, 0, 0];
  const damaged = (reason: string) => invalid(label, `its header is damaged: ${reason}`);

  async function refill(length: number): Promise<void> {
    const end = start + chunk.length;
    const wanted = start + at + length;
    if (wanted > MAX_WHOLE_BYTES) throw damaged('it is too long');
    const more = await read(end, Math.max(wanted, Math.min(end + CHUNK_BYTES, size)) - end);
    [chunk, start, at] = [joinBytes([chunk.subarray(at), more]), start + at, 0];
    view = viewOf(chunk);
  }

  async function number(type: number): Promise<number> {
    if (!NUMBERS[type]) throw damaged(`it has a value of the unknown type ${type}`);
    const [length, get] = NUMBERS[type];
    if (at + length > chunk.length) await refill(length);
    at += length;
    return get(view, at - length);
  }

  async function text(length: number): Promise<string> {
    if (at + length > chunk.length) await refill(length);
    at += length;
    return decoder.decode(chunk.subarray(at - length, at));
  }

  const string = async () => text(await number(UINT64));

  async function list<T>(length: number, next: () => Promise<T>): Promise<T[]> {
    values += length;
    if (values > MAX_VALUES) throw damaged('it has too many values');
    const items: T[] = [];
    while (items.length < length) items.push(await next());
    return items;
  }

  async function value(type: number): Promise<unknown> {
    const isList = type === ARRAY;
    const own = isList ? await number(UINT32) : type;
    const next: () => Promise<unknown> = own === STRING ? string : () => number(own);
    return isList ? list(await number(UINT64), next) : next();
  }

  return { number, text, string, list, value, damaged, position: () => start + at };
}

export async function readHeader(read: Read, size: number, label: string): Promise<Header> {
  const { number, text, string, list, value, damaged, position } = cursor(read, size, label);
  if ((await text(4)) !== 'GGUF') throw invalid(label, 'it is not a GGUF file');
  const version = await number(UINT32);
  if (!VERSIONS.includes(version)) {
    const kind = version > 0 && version % 2 ** 24 === 0 ? 'big-endian' : `of version ${version}`;
    const known = `little-endian files of version ${VERSIONS.join(' or ')}`;
    throw new GistlensError('format-unsupported', `${label} is ${kind}, and gistlens reads ${known}.`);
  }
  const [tensorCount, keyCount] = [await number(UINT64), await number(UINT64)];
  const pair = async () => [await string(), await value(await number(UINT32))];
  const metadata: Metadata = Object.fromEntries(await list(keyCount, pair));
  const infos = await list(tensorCount, async () => {
    const [name, dimensions] = [await string(), await number(UINT32)];
    if (dimensions > MAX_DIMENSIONS) throw damaged(`a tensor has ${dimensions} dimensions`);
    const shape = (await list(dimensions, () => number(UINT64))).reverse();
    return { name, shape, type: await number(UINT32), offset: await number(UINT64) };
  });
  const alignment = check(layoutSchema, metadata, label)['general.alignment'];
  const start = Math.ceil(position() / alignment) * alignment;
  const tensors = new Map(infos.map(({ name, ...info }) => [name, { ...info, offset: start + info.offset }]));
  if (tensors.size < infos.length) throw damaged('two tensors have one name');
  return { metadata, tensors };
}
