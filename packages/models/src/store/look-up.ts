// Where a model is kept, or would come from, found without the network.
import type { Host } from '../host.ts';
import { MANIFEST } from '../pack/layout.ts';
import { listModels } from './manage.ts';
import { findOrigin, type OpenOptions, storeIds } from './origin.ts';

export interface Whereabouts {
  /** What it is listed as. */
  name: string;
  /** The ids that it may have in the store: in the format that is asked for, or in its own. */
  ids: string[];
  /** Whether it would open without a download. */
  isStored: boolean;
  /** That of a site's own pack, which is tried first. */
  packManifest?: URL;
}

export async function lookUp(source: string, host: Host, { weights, packs, hub }: OpenOptions): Promise<Whereabouts> {
  const origin = await findOrigin(source, host, { weights, packs, hub });
  if (origin.kind === 'local') return { name: origin.name, ids: [], isStored: true };
  const { name, pack } = origin;
  const ids = Object.values(storeIds(origin, weights));
  const isStored = (await listModels(host)).some(
    (one) => ids.includes(one.id) && (!weights || weights === one.weights),
  );
  return { name, ids, isStored, packManifest: pack && new URL(MANIFEST + pack.search, pack) };
}
