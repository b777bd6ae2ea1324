// Where a model is kept, or would come from, found without the network.
import type { Host } from '../host.ts';
import { MANIFEST } from '../pack/layout.ts';
import { listModels } from './manage.ts';
import { DEFAULT_WEIGHTS, findOrigin, type OpenOptions } from './origin.ts';

export interface Whereabouts {
  /** What it is listed as. */
  name: string;
  /** The ids that it may have in the store: as a checkpoint, or as a pack in its own format. */
  ids: string[];
  /** Whether it would open without a download. */
  isStored: boolean;
  /** That of a site's own pack, which is tried first. */
  packManifest?: URL;
}

export async function lookUp(source: string, host: Host, { weights, packs, hub }: OpenOptions): Promise<Whereabouts> {
  const origin = await findOrigin(source, host, { weights, packs, hub });
  if (origin.kind === 'local') return { name: origin.name, ids: [], isStored: true };
  const { name, stem, pack } = origin;
  const ids = [`${stem}-${weights ?? DEFAULT_WEIGHTS}`, stem];
  const isStored = (await listModels(host)).some(
    (one) => ids.includes(one.id) && (!weights || weights === one.weights),
  );
  return { name, ids, isStored, packManifest: pack && new URL(MANIFEST + pack.search, pack) };
}
