// The exceptions that the specification names.
import { GistlensError, messageOf } from '@gistlens/base/errors';

export function checkFullyActive(): void {
  if (!document.defaultView) throw new DOMException('The document is no longer active.', 'InvalidStateError');
}

export function toException(error: unknown, name: 'OperationError' | 'UnknownError'): DOMException {
  if (error instanceof DOMException && ['NotSupportedError', 'QuotaExceededError'].includes(error.name)) return error;
  const isNetwork = error instanceof GistlensError && ['download-failed', 'checksum-mismatch'].includes(error.code);
  return Object.assign(new DOMException(messageOf(error), isNetwork ? 'NetworkError' : name), { cause: error });
}

/** Only newer browsers have the class; in the others the exception has its name and fields. */
export function quotaExceeded(what: 'input' | 'context', requested: number, quota: number): DOMException {
  const message = `The ${what} has ${requested} characters, and the limit is ${quota}.`;
  const { QuotaExceededError } = globalThis as {
    QuotaExceededError?: new (message: string, options: object) => DOMException;
  };
  if (QuotaExceededError) return new QuotaExceededError(message, { requested, quota });
  return Object.assign(new DOMException(message, 'QuotaExceededError'), { requested, quota });
}

/** Settles as `work` does, or rejects with the signal's reason the moment that it aborts. */
export function unlessAborted<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
