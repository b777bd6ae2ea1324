// Streams a URL through cuts, stalls and busy servers, resuming by range.
// It sends only simple ranges and no other header: anything else needs a preflight, which the hub's CDN has failed.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { pause } from '../pause.ts';

export interface Patience {
  /** A connection that sends nothing for this long is dropped. */
  stallMs: number;
  /** The first pause before trying again; each failure in a row doubles it. */
  retryMs: number;
}

export interface Network {
  signal: AbortSignal;
  /** In place of the global one. */
  fetch?(url: URL, init: RequestInit): Promise<Response>;
  patience?: Patience;
  /** Our own server answers 202, with its progress, while it makes a pack. */
  onPending?(body: Uint8Array): void;
}

const PATIENCE: Patience = { stallMs: 30_000, retryMs: 500 };
/** Failures in a row, with no new byte between them. A host that never answered gets fewer: we are probably offline. */
const MAX_FAILURES = 7;
const MAX_UNANSWERED = 3;
/** A browser may not be shown how long a rate limit lasts. This many pauses outlast the hub's window. */
const MAX_LIMITED = 11;
/** The hub counts requests in windows of five minutes. */
const MAX_RETRY_AFTER_MS = 300_000;
/** Few requests, as the hub asks, yet a bound on what a browser may buffer ahead of us. */
const RANGE_BYTES = 64 * 2 ** 20;

/** The server has no such file. Many say so with their front page, the hub with 401 and S3 with 403. */
export class MissingFile extends GistlensError {
  constructor(url: URL, answer: string) {
    super('download-failed', `Cannot download ${url}: the server answered with ${answer}.`);
  }
}

function retryAfterMs({ headers }: Response): number {
  // The hub gives its wait as `RateLimit: ...;t=SECONDS`.
  const value = headers.get('retry-after') ?? /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] ?? '';
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Math.min(ms || 0, MAX_RETRY_AFTER_MS);
}

/** Node's `fetch` says only that it failed, and gives the reason as a cause, or as the cause of one. */
const reasonOf = (error: unknown): string => (Object(error).cause && reasonOf(Object(error).cause)) || messageOf(error);

/** Throws a GistlensError for an answer that is final, and another error for one that is worth a second try. */
async function checkAnswer(url: URL, response: Response): Promise<void> {
  const { ok, status, headers } = response;
  const type = headers.get('content-type') ?? '';
  if (ok && type.startsWith('text/html')) throw new MissingFile(url, 'a web page');
  if (ok) return;
  if ([401, 403, 404, 410].includes(status)) throw new MissingFile(url, `status ${status}`);
  if (status >= 500 || status === 408 || status === 429) throw new Error(`status ${status}`);
  const detail = type.startsWith('text/plain') ? ` ${(await response.text()).slice(0, 500)}` : '';
  throw new GistlensError('download-failed', `Cannot download ${url}: status ${status}.${detail}`);
}

export interface Part {
  start?: number;
  /** The file's size, where it is known. */
  size?: number;
  /** Asks by range from the first byte on, so that the answer is not compressed and tells the true size. */
  ranged?: boolean;
  /** Hangs up once `onAnswer` has seen the headers. */
  headersOnly?: boolean;
  /** Sees every answer that carries the file, and may refuse it. */
  onAnswer?(response: Response): void;
}

/** The bytes from `start` to the file's end. */
export async function* download(url: URL, network: Network, part: Part = {}): AsyncGenerator<Uint8Array, undefined> {
  const { signal, patience = PATIENCE, fetch = globalThis.fetch } = network;
  const { size } = part;
  let position = part.start ?? 0;
  let failures = 0;
  let answered = position > 0;
  while (size === undefined || position < size) {
    signal.throwIfAborted();
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    const unlessStalled = async <T>(promise: Promise<T>) => {
      const timer = setTimeout(() => connection.abort(new Error('the connection stalled')), patience.stallMs);
      return promise.finally(() => clearTimeout(timer));
    };
    const before = position;
    let waitMs = 0;
    let limited = false;
    signal.addEventListener('abort', hangUp);
    try {
      const last = size === undefined ? '' : Math.min(position + RANGE_BYTES, size) - 1;
      const response = await unlessStalled(
        fetch(url, {
          headers: position > 0 || part.ranged ? { range: `bytes=${position}-${last}` } : {},
          cache: 'no-store',
          referrerPolicy: 'no-referrer',
          signal: connection.signal,
        }),
      );
      answered = true;
      limited = response.status === 429;
      waitMs = response.ok ? 0 : retryAfterMs(response);
      await unlessStalled(checkAnswer(url, response));
      if (response.status === 202 && network.onPending) {
        network.onPending(new Uint8Array(await unlessStalled(response.arrayBuffer())));
        await pause(patience.retryMs, signal);
        continue;
      }
      part.onAnswer?.(response);
      if (part.headersOnly) return;
      // A server that ignores ranges starts again from 0. Another origin may hide Content-Range.
      const first = /^bytes (\d+)/.exec(response.headers.get('content-range') ?? '')?.[1];
      let skip = response.status === 206 ? position - Number(first ?? position) : position;
      if (skip < 0) throw new Error('the server sent another range');
      for (const reader = response.body?.getReader(); reader; ) {
        const { done, value } = await unlessStalled(reader.read());
        if (done) break;
        const fresh = value.subarray(skip);
        skip -= value.length - fresh.length;
        position += fresh.length;
        if (fresh.length > 0) yield fresh;
      }
      if (size === undefined) return;
      if (position === before) throw new Error(`it ends after ${position} of ${size} bytes`);
      failures = 0;
      continue;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof GistlensError) throw error;
      // An extension's own files have no server to answer 404: the request for a missing one just fails.
      if (!answered && url.protocol.endsWith('-extension:')) throw new MissingFile(url, 'no such file');
      failures = position > before ? 1 : failures + 1;
      if (failures >= (limited ? MAX_LIMITED : answered ? MAX_FAILURES : MAX_UNANSWERED)) {
        const reason = reasonOf(error);
        const cure = limited ? 'The server limits requests, so wait' : 'Check the connection';
        const advice = `${cure} and try again; the download carries on where it stopped.`;
        throw new GistlensError('download-failed', `Cannot download ${url}: ${reason}. ${advice}`, { cause: error });
      }
    } finally {
      signal.removeEventListener('abort', hangUp);
      hangUp();
    }
    await pause(Math.max(waitMs, patience.retryMs * 2 ** (failures - 1)), signal);
  }
}
