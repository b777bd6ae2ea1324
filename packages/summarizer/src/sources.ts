// Where a site's finder and checker may come from when it names none.
import { HUB_ID } from '@gistlens/models/public-name';
import type { SummarizerOptions } from './types.ts';

/** A site that serves its own models does not send its visitors to the hub for others. */
export const reachesHub = ({ model = '', packs }: Pick<SummarizerOptions, 'model' | 'packs'>): boolean =>
  packs === undefined && typeof model === 'string' && (!model.includes('/') || HUB_ID.test(model));
