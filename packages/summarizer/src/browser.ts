// The functions that differ in a browser, where the work runs in a worker.
import * as store from '@gistlens/models';
import { browserHost } from '@gistlens/models/browser';
import { startSummarizer } from './summarizer.ts';
import type { StoredModel, Summarizer, SummarizerOptions } from './types.ts';
import { WorkerService } from './worker/client.ts';

/**
 * Loads a model, downloading it the first time.
 *
 * ```ts
 * const summarizer = await createSummarizer();
 * const summary = await summarizer.summarize([first, second], { focus: 'insurance' });
 * ```
 */
export function createSummarizer(options: SummarizerOptions = {}): Promise<Summarizer> {
  return startSummarizer(() => new WorkerService(options.workerUrl), options);
}

/** The models that this origin has stored. */
export const listModels = (): Promise<StoredModel[]> => store.listModels(browserHost());
export const removeModel = (id: string): Promise<void> => store.removeModel(browserHost(), id);
/** Removes every stored model, and every unfinished download. */
export const eraseModels = (): Promise<void> => store.eraseModels(browserHost());
