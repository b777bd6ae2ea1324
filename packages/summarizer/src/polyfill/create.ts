// The specification's "create an AI model object", from the check of availability to a loaded model.
import type { Summarizer } from '../types.ts';
import { toException, unlessAborted } from './errors.ts';
import { holdModel, modelAvailability } from './model.ts';
import { type CreateMonitor, progressReporter } from './monitor.ts';
import { type Availability, type Languages, unsupportedLanguage } from './options.ts';

export interface HeldModel {
  engine: Summarizer;
  release(): void;
}

export async function availabilityFor(languages: Languages): Promise<Availability> {
  if (unsupportedLanguage(languages)) return 'unavailable';
  return modelAvailability().catch((error) => {
    throw toException(error, 'UnknownError');
  });
}

export async function obtainModel(
  languages: Languages,
  monitor: CreateMonitor,
  signal?: AbortSignal,
): Promise<HeldModel> {
  const availability = await unlessAborted(signal, availabilityFor(languages));
  if (availability === 'unavailable') {
    throw new DOMException(`Only English is supported, not "${unsupportedLanguage(languages)}".`, 'NotSupportedError');
  }
  if (availability === 'downloadable' && navigator.userActivation?.hasBeenActive === false) {
    throw new DOMException('The model is downloaded only after the user has acted on the page.', 'NotAllowedError');
  }
  const report = progressReporter(monitor, signal);
  report(0);
  signal?.throwIfAborted();
  /** What had been downloaded before is no part of the fraction. */
  let startedAt: number | undefined;
  const { engine, release } = holdModel(({ stage, done }) => {
    startedAt ??= done;
    report(stage === 'download' && done < 1 ? (done - startedAt) / (1 - startedAt) : 1);
  });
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
