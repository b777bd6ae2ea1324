// The names and sizes of a pack's files. The model store keeps the same layout.

export const PACK_FORMAT = 'gistlens-pack';
/** The second is for instruction models, with `chat.json` and a format for each matrix. The others keep the first. */
export const PACK_VERSIONS = [1, 2] as const;

/** Written last: a folder that has it is complete. */
export const MANIFEST = 'manifest.json';

/** Under the file limits of jsDelivr (20 MB), Cloudflare Pages (25 MiB) and GitHub (100 MiB). */
export const SHARD_BYTES = 16 * 2 ** 20;

export const shardName = (index: number): string => `weights-${String(index).padStart(3, '0')}.bin`;

export const isPackFile = (name: string): boolean =>
  /^(?:(?:manifest|config|generation_config|tokenizer|chat)\.json|weights-\d{3,}\.bin)$/.test(name);
