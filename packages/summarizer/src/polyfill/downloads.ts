// What a choice of models has yet to download, and how far all of that has come.
import { DEFAULT_CHECKER, DEFAULT_FINDER, namedModel } from '@gistlens/models/catalog';
import { GGUF_FILE } from '@gistlens/models/public-name';
import { listModels } from '../browser.ts';
import type { ModelChoice } from '../shared-model.ts';
import { reachesHub } from '../sources.ts';
import { sum } from '../totals.ts';
import type { Progress, StoredModel, Weights } from '../types.ts';

export interface Download {
  role: Progress['role'];
  /** Only its ratio to the others' matters. */
  bytes: number;
}

/** Stands in for a size that is not known. */
const USUAL_BYTES = 500e6;

/** The store lists a model under its name, even when it was asked for by hub id, or under its whole URL. */
function isAmong(stored: StoredModel[], model: string, weights?: Weights): boolean {
  const { origin, pathname } = new URL(model, document.baseURI);
  const address = origin + (GGUF_FILE.test(pathname) ? pathname : pathname.replace(/\/?$/, '/'));
  const names = [model, namedModel(model)?.name, address];
  // Unless a format is named, a pack at an address and a GGUF file load in their own, and any other model in the default.
  const hasOwnFormat = ({ name }: StoredModel) => URL.canParse(name) || GGUF_FILE.test(name);
  const fits = (one: StoredModel) => one.weights === (weights ?? (hasOwnFormat(one) ? one.weights : 'q8'));
  return stored.some((one) => names.includes(one.name) && fits(one));
}

/** In the order in which they load. A model left to `auto` may be missing from a site, so it counts only from the hub. */
export async function downloadsOf(choice: ModelChoice): Promise<Download[]> {
  const auto = (source: ModelChoice['finder'], named: string) =>
    source !== 'auto' ? source : reachesHub(choice) ? named : 'none';
  const wanted = [
    { role: undefined, source: choice.model, weights: choice.weights },
    { role: 'finder' as const, source: auto(choice.finder, DEFAULT_FINDER) },
    { role: 'checker' as const, source: auto(choice.checker, DEFAULT_CHECKER) },
  ].flatMap(({ source, ...rest }) => (typeof source === 'string' && source !== 'none' ? { source, ...rest } : []));
  const stored = wanted.length > 0 ? await listModels() : [];
  return wanted
    .filter(({ source, weights }) => !isAmong(stored, source, weights))
    .map(({ role, source }) => ({ role, bytes: namedModel(source)?.downloadBytes?.q8 ?? USUAL_BYTES }));
}

/** Gives a function from a load's progress to the part of `downloads` that is done. What was there before is no part. */
export function fractionOf(downloads: readonly Download[]): (progress: Progress) => number {
  const starts = new Map<Download['role'], number>();
  const bytesIn = (some: readonly Download[]) => sum(some, ({ bytes }) => bytes);
  return ({ stage, done, role }) => {
    const at = downloads.findIndex((each) => each.role === role);
    if (at < 0) return 0;
    const start = starts.get(role) ?? done;
    starts.set(role, start);
    const own = stage === 'download' && done < 1 ? (done - start) / (1 - start) : 1;
    const total = bytesIn(downloads);
    return bytesIn(downloads.slice(0, at)) / total + own * (downloads[at].bytes / total);
  };
}
