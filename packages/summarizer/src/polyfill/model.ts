// The one model behind all of a page's Summarizer objects: loaded for the first, and let go after the last.
import { DEFAULT_CHECKER, isInstructionModel, SITE_WRITER } from '@gistlens/models/catalog';
import { isLoaded, leaseModel, type ModelChoice } from '../shared-model.ts';
import type { Progress, Summarizer, SummarizerOptions } from '../types.ts';
import { type Download, downloadsOf } from './downloads.ts';
import type { Availability } from './options.ts';

export type ModelOptions = Omit<SummarizerOptions, 'signal' | 'onProgress'>;

/** Pages often destroy one Summarizer just before they create the next. */
const LINGER_MS = 5000;

/** The writer comes alone, but for an instruction model, whose wording is used only once the checker has passed it. */
function choiceOf({ model = SITE_WRITER, finder = 'none', checker, ...rest }: ModelOptions): ModelChoice {
  const names = typeof model === 'string' ? [model] : model.map(({ name }) => name);
  return { ...rest, model, finder, checker: checker ?? (names.some(isInstructionModel) ? DEFAULT_CHECKER : 'none') };
}

let options = choiceOf({});

/** Chooses the model, and where it comes from, for the Summarizer objects created afterwards. */
export function configure(modelOptions: ModelOptions): void {
  options = choiceOf(modelOptions);
}

export async function modelState(): Promise<{ availability: Availability; downloads: Download[] }> {
  const downloads = isLoaded(options) ? [] : await downloadsOf(options);
  if (downloads.length === 0) return { availability: 'available', downloads };
  return { availability: isLoaded(options) === undefined ? 'downloadable' : 'downloading', downloads };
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
