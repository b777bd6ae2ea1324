// What the browser's entry and Node's both export.
import { MODELS as CATALOG, ENCODERS as NAMED_ENCODERS } from '@gistlens/models/catalog';
import type { AdapterInfo } from './learning/types.ts';
import type { EncoderRole, NamedModel } from './types.ts';

export { type ErrorCode, GistlensError } from '@gistlens/base/errors';
export type * from './learning/types.ts';
export { LIMITS } from './limits.ts';
export type * from './types.ts';

/** The writers that load by name. */
export const MODELS: readonly NamedModel[] = CATALOG;
/** The finders, checkers and answerers that do. */
export const ENCODERS: readonly (NamedModel & { role: EncoderRole })[] = NAMED_ENCODERS;

/** What an adapter says of itself. Needs no model, and throws what `summarize` would for a file that is no adapter. */
export async function describeAdapter(adapter: Blob | BufferSource): Promise<AdapterInfo> {
  return (await import('./learning/formats.ts')).adapterInfo(new Blob([adapter]));
}
