// Opens a model from any source. What is downloaded is kept in the store; a folder at hand is read where it lies.

import { GistlensError } from '@gistlens/base/errors';
import type {
  AnyModel,
  CausalModel,
  EncoderModel,
  Model,
  Search,
  StoredTensor,
  TensorSource,
  WeightFormat,
} from '@gistlens/engine';
import type { Description } from './checkpoint/description.ts';
import { joinSlices, within } from './checkpoint/entry.ts';
import { formatsOf } from './checkpoint/formats.ts';
import { readCheckpoint } from './checkpoint/read.ts';
import { tensorConverter } from './checkpoint/weights.ts';
import type { Host } from './host.ts';
import { type Manifest, readManifest } from './pack/manifest.ts';
import { checkShardSizes, describePack, packReader, unknownTensor } from './pack/read.ts';
import { publicName } from './public-name.ts';
import { type Installed, install } from './store/install.ts';
import { checkPackWeights, findOrigin, type Local, type OpenOptions, type Remote } from './store/origin.ts';
import type { ChatModel, TextModel, Tokenizer } from './text-model.ts';

interface Open<M> {
  /** As the caller gave it, so it may be a path or an address. */
  name: string;
  /** For whatever may be sent on. */
  publicName: string;
  model: M;
  /** A tensor may be read again, as after a lost device. If it was not stored, it is then downloaded again. */
  tensors: TensorSource;
  /** Throws `checkpoint-invalid` when the checkpoint has none. */
  tokenizer(): Tokenizer;
  notices: { code: 'model-not-stored'; message: string }[];
  close(): Promise<void>;
}

export interface OpenModel extends Open<Model> {
  search: Search;
  text(): TextModel;
}

export interface OpenChat extends Open<CausalModel> {
  /** Throws `model-unsupported` when the checkpoint has no chat template. */
  chat(): Promise<ChatModel>;
}

export type OpenEncoder = Open<EncoderModel>;

type Source = string | readonly File[];

interface Opened {
  description: Description;
  format: WeightFormat;
  tensors: Manifest['tensors'];
  read(name: string): Promise<StoredTensor>;
  /** Why it could not be stored. */
  failure?: string;
}

async function openLocal(origin: Local, weights: WeightFormat | undefined): Promise<Opened> {
  const { folder } = origin;
  const manifest = !origin.gguf && (await readManifest(folder));
  if (manifest) {
    checkPackWeights(manifest, weights, folder.label);
    const pack = await describePack(folder, manifest);
    await checkShardSizes(pack);
    return {
      description: pack.description,
      format: manifest.weights,
      tensors: manifest.tensors,
      read: packReader(pack),
    };
  }
  const checkpoint = await readCheckpoint(folder, origin);
  const format = weights ?? checkpoint.format;
  const { description, files, tensors, convertEntry } = await checkpoint.plan(format);
  const convert = tensorConverter(
    files.map(({ file, label }) => within(file, label)),
    folder.label,
    convertEntry,
  );
  const read = async (name: string) => {
    const tensor = tensors.find(({ names }) => names.includes(name));
    if (!tensor) throw unknownTensor(name);
    return joinSlices(tensor, convert(tensor));
  };
  return { description, format, tensors, read };
}

/** A model that could not be stored gives up each shard once it is read, so that it is never in memory twice. */
const readerOf = (pack: Installed) => packReader(pack, pack.unstored?.delete);

async function openRemote(origin: Remote, host: Host, options: OpenOptions): Promise<Opened> {
  const pack = await install(origin, host, options);
  const { description, manifest } = pack;
  const contents = ({ manifest: { files, shards } }: Installed) => JSON.stringify([files, shards]);
  let reader = Promise.resolve(readerOf(pack));

  async function repair() {
    const again = await install(origin, host, options, true);
    if (contents(again) === contents(pack)) return readerOf(again);
    throw new GistlensError('checksum-mismatch', `${origin.name} has changed since it was opened. Open it again.`);
  }

  // Files can be altered, evicted or erased at any time. Reads that meet this together share one repair.
  async function read(name: string): Promise<StoredTensor> {
    const used = reader;
    try {
      return await (await used)(name);
    } catch (error) {
      if (error instanceof RangeError || (error instanceof GistlensError && error.code === 'internal')) throw error;
      if (reader === used) reader = repair();
      return (await reader)(name);
    }
  }
  return { description, format: manifest.weights, tensors: manifest.tensors, read, failure: pack.unstored?.failure };
}

async function open(source: Source, host: Host, options: OpenOptions) {
  options.signal?.throwIfAborted();
  if (!crypto.subtle) {
    throw new GistlensError(
      'storage-failed',
      'Models can be checked and loaded only on a secure page: https or localhost.',
    );
  }
  const lifetime = new AbortController();
  const signal = AbortSignal.any([lifetime.signal, options.signal ?? lifetime.signal]);
  const origin = await findOrigin(source, host, options);
  let opened: Opened | undefined = await (origin.kind === 'local'
    ? openLocal(origin, options.weights)
    : openRemote(origin, host, { ...options, signal }));
  signal.throwIfAborted();
  const { description, format, failure } = opened;
  options.accept?.(description.model);
  const { name } = origin;
  const closed = () => new GistlensError('disposed', `${name} was closed.`);
  // A pack's folder is often called only `q8`, but the pack knows what it was made from.
  const known = origin.kind === 'remote' && origin.checkpoint === name ? name : publicName(description.checkpoint);
  const message = `${known} could not be stored, so it will be downloaded again next time. ${failure}`;
  const any: Open<AnyModel> = {
    name,
    publicName: known,
    model: description.model,
    tokenizer: description.tokenizer,
    tensors: {
      format,
      formatOf: formatsOf(opened.tensors),
      read: (tensor) => opened?.read(tensor) ?? Promise.reject(closed()),
    },
    notices: failure === undefined ? [] : [{ code: 'model-not-stored', message }],
    async close() {
      opened = undefined;
      lifetime.abort(closed());
    },
  };
  return { any, description };
}

const MISUSES = {
  encoder: 'cannot write. Give it as "finder" or "checker"',
  writer: 'writes. Give it as "model"',
  causal: 'is an instruction model. This needs an encoder-decoder, such as bart-large-cnn',
};

const accepting = (roles: AnyModel['role'][], options: OpenOptions): OpenOptions => ({
  ...options,
  accept(model) {
    if (roles.includes(model.role)) return options.accept?.(model);
    const use = MISUSES[roles[0] === 'encoder' ? 'writer' : model.role];
    throw new GistlensError('model-unsupported', `A ${model.family} model ${use}.`);
  },
});

function asWriter({ any, description: { writing, chat } }: Awaited<ReturnType<typeof open>>): OpenModel | OpenChat {
  if (!writing) return { ...(any as Open<CausalModel>), chat };
  return { ...(any as Open<Model>), search: writing.search, text: () => ({ ...writing, tokenizer: any.tokenizer() }) };
}

/** `source` is a model's name; a hub id, URL or path of a pack, a checkpoint or a GGUF file; or picked files. */
export async function openWriter(source: Source, host: Host, options: OpenOptions = {}): Promise<OpenModel | OpenChat> {
  return asWriter(await open(source, host, accepting(['writer', 'causal'], options)));
}

/** As `openWriter`, for encoder-decoders only. */
export async function openModel(source: Source, host: Host, options: OpenOptions = {}): Promise<OpenModel> {
  return asWriter(await open(source, host, accepting(['writer'], options))) as OpenModel;
}

export async function openEncoder(source: Source, host: Host, options: OpenOptions = {}): Promise<OpenEncoder> {
  return (await open(source, host, accepting(['encoder'], options))).any as OpenEncoder;
}
