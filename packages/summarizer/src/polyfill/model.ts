// The one model behind all of a page's Summarizer objects: loaded for the first, and let go after the last.
import { MODELS } from '@gistlens/models/catalog';
import { listModels } from '../browser.ts';
import { isLoaded, leaseModel } from '../shared-model.ts';
import type { Progress, StoredModel, Summarizer, SummarizerOptions } from '../types.ts';
import type { Availability } from './options.ts';

export type ModelOptions = Omit<SummarizerOptions, 'signal' | 'onProgress'>;

/** Pages often destroy one Summarizer just before they create the next. */
const LINGER_MS = 5000;

/** The API has one model, whose availability says whether anything will be downloaded. */
const ALONE: ModelOptions = { finder: 'none', checker: 'none' };

let options = ALONE;

/** Chooses the model, and where it comes from, for the Summarizer objects created afterwards. */
export function configure(modelOptions: ModelOptions): void {
  options = { ...ALONE, ...modelOptions };
}

/** The store lists a model under its name, even when it was asked for by hub id, or under its folder's whole URL. */
function storedNames(model: string): (string | undefined)[] {
  const { origin, pathname } = new URL(model, document.baseURI);
  const folder = origin + pathname.replace(/\/?$/, '/');
  return [model, MODELS.find(({ repository }) => repository === model)?.name, folder];
}

export async function modelAvailability(): Promise<Exclude<Availability, 'unavailable'>> {
  const { model = 'bart-large-cnn', weights } = options;
  if (isLoaded(options) || model === 'none' || typeof model !== 'string') return 'available';
  // Unless a format is named, a pack at an address loads in its own, and any other model in the default.
  const fits = (one: StoredModel) => one.weights === (weights ?? (URL.canParse(one.name) ? one.weights : 'q8'));
  if ((await listModels()).some((one) => storedNames(model).includes(one.name) && fits(one))) return 'available';
  return isLoaded(options) === undefined ? 'downloadable' : 'downloading';
}

/** The model is held until `release`. A download that nobody waits for stops; the next one resumes it. */
export function holdModel(onProgress: (progress: Progress) => void): { engine: Promise<Summarizer>; release(): void } {
  let isHeld = true;
  const lease = leaseModel(options, (progress) => isHeld && onProgress(progress));
  return {
    engine: lease.summarizer,
    release() {
      isHeld = false;
      if (lease.isLoaded) setTimeout(lease.release, LINGER_MS);
      else lease.release();
    },
  };
}
