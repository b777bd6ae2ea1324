// Elements and polyfills that ask for the same model share one summarizer and worker. The last to let go disposes of it.
import { createSummarizer } from './browser.ts';
import type { Progress, Summarizer, SummarizerOptions } from './types.ts';

/** It names its model, since a site's default is not the library's. */
export type ModelChoice = Omit<SummarizerOptions, 'signal' | 'onProgress'> & Required<Pick<SummarizerOptions, 'model'>>;

export interface Lease {
  readonly key: unknown;
  readonly summarizer: Promise<Summarizer>;
  readonly isLoaded: boolean;
  /** Also stops the load, if nobody else waits for it. */
  release(): void;
}

interface Entry {
  summarizer: Promise<Summarizer>;
  isLoaded: boolean;
  holders: Set<{ onProgress: (progress: Progress) => void }>;
  stop: AbortController;
}

const entries = new Map<unknown, Entry>();

/** A choice of picked files is known by its identity. */
export const keyOf = (choice: ModelChoice): unknown => {
  const { model, backend = 'auto', ...rest } = choice;
  const settings = Object.entries(rest).filter(([, value]) => value !== undefined);
  return typeof model === 'string' ? JSON.stringify([model, backend, settings.sort()]) : choice;
};

/** Nothing, if nobody holds the model. */
export const isLoaded = (choice: ModelChoice): boolean | undefined => entries.get(keyOf(choice))?.isLoaded;

function load(choice: ModelChoice, forget: () => void): Entry {
  const stop = new AbortController();
  const holders: Entry['holders'] = new Set();
  const onProgress = (progress: Progress) => {
    for (const holder of holders) holder.onProgress(progress);
  };
  const entry = {
    summarizer: createSummarizer({ ...choice, signal: stop.signal, onProgress }),
    isLoaded: false,
    holders,
    stop,
  };
  entry.summarizer.then(() => {
    entry.isLoaded = true;
  }, forget);
  return entry;
}

export function leaseModel(choice: ModelChoice, onProgress: (progress: Progress) => void): Lease {
  const key = keyOf(choice);
  const forget = () => entries.get(key) === entry && entries.delete(key);
  const entry: Entry = entries.get(key) ?? load(choice, forget);
  const holder = { onProgress };
  entries.set(key, entry);
  entry.holders.add(holder);
  return {
    key,
    summarizer: entry.summarizer,
    get isLoaded() {
      return entry.isLoaded;
    },
    release() {
      if (!entry.holders.delete(holder) || entry.holders.size) return;
      forget();
      if (!entry.isLoaded) entry.stop.abort();
      // A load that failed has been reported by whoever waited for it, and left nothing to dispose of.
      entry.summarizer.then(
        (summarizer) => summarizer.dispose(),
        () => {},
      );
    },
  };
}
