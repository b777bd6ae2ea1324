// The index of a `pytorch_model.bin`, in both of `torch.save`'s formats. Loaded on demand.
//   zip:    NAME/data.pkl, and NAME/data/KEY for each storage
//   legacy: five pickles (magic, version, system, the object, storage keys), then each storage behind its length
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import { check, count, invalid } from '../files/json.ts';
import type { Entry, Read } from './entry.ts';
import { zipEntryStart } from './entry.ts';
import { type Builder, PickleCutShort, unpickle, type Vocabulary } from './pickle.ts';
import { readZipDirectory } from './zip.ts';

/** A state dictionary takes about 150 bytes a tensor. */
const MAX_PICKLE_BYTES = 2 ** 22;
const LEGACY_MAGIC = Number(0x1950a86a20f9469cfc6cn);

const STORAGE_TYPES = {
  Float: ['F32', 4],
  Half: ['F16', 2],
  BFloat16: ['BF16', 2],
  Double: ['F64', 8],
  Long: ['I64', 8],
  Int: ['I32', 4],
  Short: ['I16', 2],
  Char: ['I8', 1],
  Byte: ['U8', 1],
  Bool: ['BOOL', 1],
} as const;

const kindSchema = v.object({ type: v.string(), valueBytes: count });
const storageIdSchema = v.tuple([
  v.literal('storage'),
  kindSchema,
  v.string(),
  v.unknown(),
  count,
  v.nullish(v.never()),
]);
const storageSchema = v.object({ ...kindSchema.entries, key: v.string(), values: count });
const sizes = v.pipe(
  v.custom<unknown[]>((value) => Array.isArray(value) && value.length <= 8),
  v.array(count),
);
const tensorSchema = v.tuple([storageSchema, count, sizes, sizes]);

type Storage = v.InferOutput<typeof storageSchema>;
type Tensor = { tensor: v.InferOutput<typeof tensorSchema> };
/** Where a storage's bytes are. */
type Place = Pick<Entry, 'offset' | 'zipHeader'> & { bytes: number };

function torchVocabulary(storages: Map<string, Storage>, label: string): Vocabulary {
  const tensor: Builder = (args): Tensor => ({ tensor: check(tensorSchema, args, `A tensor in ${label}`) });
  return {
    globals: new Map<string, Builder | object>([
      ['collections.OrderedDict', () => new Map()],
      ['torch._utils._rebuild_tensor', tensor],
      ['torch._utils._rebuild_tensor_v2', tensor],
      ['torch._utils._rebuild_parameter', ([data]: unknown[]) => data],
      ...Object.entries(STORAGE_TYPES).map(
        ([name, [type, valueBytes]]) => [`torch.${name}Storage`, { type, valueBytes }] as const,
      ),
    ]),
    persistent(id) {
      const [, kind, key, , values] = check(storageIdSchema, id, `A storage in ${label}`);
      if (!storages.has(key)) storages.set(key, { ...kind, key, values });
      return storages.get(key);
    },
  };
}

const unsupported = (label: string, what: string) =>
  new GistlensError('format-unsupported', `${label} ${what}. Save it again as safetensors.`);

async function readZipped(read: Read, size: number, label: string) {
  const directory = await readZipDirectory(read, size, label);
  const [name, pickle] = [...directory].find(([path]) => /^[^/]*\/data\.pkl$/.test(path)) ?? [];
  if (!name || !pickle || pickle.bytes > MAX_PICKLE_BYTES) throw invalid(label, 'it has no data.pkl of a usual size');
  const root = name.slice(0, -'data.pkl'.length);
  const order = directory.get(`${root}byteorder`);
  if (order && order.bytes !== 'little'.length) throw unsupported(label, 'is big-endian');
  const places = new Map<string, Place>();
  for (const [path, { header, bytes, compressed }] of directory) {
    if (compressed && path.startsWith(`${root}data`)) throw unsupported(label, 'was compressed after it was saved');
    if (path.startsWith(`${root}data/`))
      places.set(path.slice(`${root}data/`.length), { zipHeader: header, offset: 0, bytes });
  }
  const bytes = await read(await zipEntryStart(read, pickle.header), pickle.bytes);
  return { state: unpickle(bytes, 0, torchVocabulary(new Map(), label), label).value, places };
}

async function readLegacy(read: Read, size: number, label: string, headBytes = 2 ** 18) {
  const head = await read(0, Math.min(size, headBytes));
  const storages = new Map<string, Storage>();
  const vocabulary = torchVocabulary(storages, label);
  let offset = 0;
  const next = () => {
    const { value, end } = unpickle(head, offset, vocabulary, label);
    offset = end;
    return value;
  };
  try {
    if (head[0] !== 0x80 || next() !== LEGACY_MAGIC) throw invalid(label, 'it is not a PyTorch file');
    const [, , state, keys] = [next(), next(), next(), next()];
    const places = new Map<string, Place>();
    for (const key of check(v.array(v.string()), keys, label)) {
      const storage = storages.get(key);
      if (!storage) throw invalid(label, 'it lists a storage that no tensor uses');
      const bytes = storage.values * storage.valueBytes;
      places.set(key, { offset: offset + 8, bytes });
      offset += 8 + bytes;
    }
    if (offset > size) throw invalid(label, `it is cut short at ${size} of ${offset} bytes`);
    return { state, places };
  } catch (error) {
    if (!(error instanceof PickleCutShort) || headBytes >= Math.min(size, MAX_PICKLE_BYTES)) throw error;
    return readLegacy(read, size, label, MAX_PICKLE_BYTES);
  }
}

/** Whether values lie end to end, the last dimension changing fastest. */
function isDense(shape: number[], strides: number[]): boolean {
  return shape.every((size, i) => size === 1 || strides[i] === shape.slice(i + 1).reduce((a, b) => a * b, 1));
}

export async function indexPytorch(read: Read, size: number, label: string): Promise<Map<string, Entry>> {
  const zipped = new TextDecoder().decode(await read(0, 2)) === 'PK';
  const { state, places } = await (zipped ? readZipped : readLegacy)(read, size, label);
  if (!(state instanceof Map)) throw invalid(label, 'it holds no dictionary of tensors');
  const entries = new Map<string, Entry>();
  for (const [name, value] of state) {
    if (typeof name !== 'string' || !value?.tensor) continue;
    const [storage, first, shape, strides] = (value as Tensor).tensor;
    const place = places.get(storage.key);
    if (!place || (first + shape.reduce((a, b) => a * b, 1)) * storage.valueBytes > place.bytes) {
      throw invalid(label, `${name} lies outside its storage`);
    }
    const transposed = !isDense(shape, strides);
    if (transposed && !(shape.length === 2 && isDense(shape.toReversed(), strides.toReversed()))) {
      throw unsupported(label, `holds ${name} as a view with gaps`);
    }
    const offset = place.offset + first * storage.valueBytes;
    entries.set(name, { type: storage.type, shape, offset, zipHeader: place.zipHeader, transposed });
  }
  return entries;
}
