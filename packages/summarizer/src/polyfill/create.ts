// The specification's "create an AI model object", from the check of availability to a loaded model.
import type { Summarizer } from '../types.ts';
import { fractionOf } from './downloads.ts';
import { toException, unlessAborted } from './errors.ts';
import { holdModel, modelState } from './model.ts';
import { type CreateMonitor, progressReporter } from './monitor.ts';
import { type Languages, unsupportedLanguage } from './options.ts';

export interface HeldModel {
  engine: Summarizer;
  release(): void;
}

export async function stateFor(languages: Languages): ReturnType<typeof modelState> {
  if (unsupportedLanguage(languages)) return { availability: 'unavailable', downloads: [] };
  return modelState().catch((error) => {
    throw toException(error, 'UnknownError');
  });
}

export async function obtainModel(
  languages: Languages,
  monitor: CreateMonitor,
  signal?: AbortSignal,
): Promise<HeldModel> {
  const { availability, downloads } = await unlessAborted(signal, stateFor(languages));
  if (availability === 'unavailable') {
    throw new DOMException(`Only English is supported, not "${unsupportedLanguage(languages)}".`, 'NotSupportedError');
  }
  if (availability === 'downloadable' && navigator.userActivation?.hasBeenActive === false) {
    throw new DOMException('The model is downloaded only after the user has acted on the page.', 'NotAllowedError');
  }
  const report = progressReporter(monitor, signal);
  report(0);
  signal?.throwIfAborted();
  const fraction = fractionOf(downloads);
  const { engine, release } = holdModel((progress) => report(fraction(progress)));
  try {
    const loaded = await unlessAborted(signal, engine);
    report(1);
    // A task's wait, as the specification has it, so that code which awaited the last event can still abort.
    await unlessAborted(signal, new Promise((resolve) => setTimeout(resolve)));
    return { engine: loaded, release };
  } catch (error) {
    release();
    throw signal?.aborted ? signal.reason : toException(error, 'OperationError');
  }
}
