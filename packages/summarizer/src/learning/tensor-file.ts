// The container of adapters and of their checkpoints: a safetensors file of flat f32 tensors. Its metadata holds the
// format's name and version, a JSON description, and a SHA-256 of that description and the tensors.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';

type Floats = Float32Array<ArrayBuffer>;

export interface Format<About, Name extends string> {
  name: string;
  /** What a message calls such a file. */
  noun: string;
  version: number;
  about: v.GenericSchema<unknown, About>;
  tensors: readonly Name[];
}

const offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.multipleOf(4));
const Entry = v.object({ data_offsets: v.tuple([offset, offset]) });
const Header = v.looseObject({ __metadata__: v.record(v.string(), v.string()) });

export async function digestOf(parts: BlobPart[]): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await new Blob(parts).arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function writeTensorFile<About, Name extends string>(
  format: Format<About, Name>,
  description: About,
  tensors: Record<Name, Floats>,
): Promise<Uint8Array<ArrayBuffer>> {
  const about = JSON.stringify(description);
  const body = format.tensors.map((name) => tensors[name]);
  const sha256 = await digestOf([about, ...body]);
  const header: Record<string, unknown> = {
    __metadata__: { format: format.name, version: String(format.version), about, sha256 },
  };
  let start = 0;
  for (const name of format.tensors) {
    const { length, byteLength } = tensors[name];
    header[name] = { dtype: 'F32', shape: [length], data_offsets: [start, start + byteLength] };
    start += byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const padding = ' '.repeat(-json.length & 7);
  const file = new Blob([BigUint64Array.of(BigInt(json.length + padding.length)), json, padding, ...body]);
  return new Uint8Array(await file.arrayBuffer());
}

function checked<T>(problem: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new GistlensError('adapter-invalid', problem, { cause });
  }
}

/** Throws unless the file is of one of these formats, in its version. `start` is where its tensors begin. */
export function readHeader<About, Name extends string>(formats: readonly Format<About, Name>[], bytes: ArrayBuffer) {
  const names = formats.map(({ name }) => name);
  const { header, start, format } = checked(`This is not a gistlens ${formats[0].noun}.`, () => {
    const length = Number(new DataView(bytes).getBigUint64(0, true));
    const header = v.parse(Header, JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 8, length))));
    const format = formats[names.indexOf(v.parse(v.picklist(names), header.__metadata__.format))];
    return { header, start: 8 + length, format };
  });
  const { version } = header.__metadata__;
  if (version !== String(format.version)) {
    const versions = `is of version ${JSON.stringify(version)}, and this gistlens reads version ${format.version}`;
    throw new GistlensError('format-unsupported', `The ${format.noun} ${versions}. Update gistlens.`);
  }
  return { header, start, format };
}

export async function readTensorFile<About, Name extends string>(
  formats: readonly Format<About, Name>[],
  file: Blob,
): Promise<{ about: About; tensors: Record<Name, Floats> }> {
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw new GistlensError('file-unreadable', `The ${formats[0].noun} could not be read.`, { cause });
  });
  const { header, start, format } = readHeader(formats, bytes);
  const { about, sha256 } = header.__metadata__;
  const damaged = `The ${format.noun} is damaged or cut short. Copy it again, as a binary file.`;
  const body = checked(damaged, () =>
    format.tensors.map((name) => {
      const [first, end] = v.parse(Entry, header[name]).data_offsets;
      return new Float32Array(bytes, start + first, (end - first) / 4);
    }),
  );
  const digest = await digestOf([about, ...body]);
  return checked(damaged, () => {
    v.parse(v.literal(sha256), digest);
    const tensors = Object.fromEntries(format.tensors.map((name, index) => [name, body[index]]));
    return { about: v.parse(format.about, JSON.parse(about)), tensors: tensors as Record<Name, Floats> };
  });
}
