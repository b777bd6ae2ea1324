// Gives the summarizing methods a model to write with: it encodes what it has not seen, searches, and keeps the time.

import { GistlensError } from '@gistlens/base/errors';
import { type Backend, beamSearch, type Steering } from '@gistlens/engine';
import type { LoadedModel } from '../loaded-model.ts';
import type { WriteJob, Writer } from '../method.ts';
import type { Timings } from '../types.ts';
import { channelCache } from './channel-cache.ts';
import type { Call } from './service.ts';

/** Twelve of BART's windows. Small models get no more, although they would fit: reading them would take too long. */
const MOST_SOURCE_TOKENS = 12_288;

/** Makes the writer of each call. They share one cache. */
export function writers(model: LoadedModel) {
  const { backend, text, cacheBytes, mostBytes } = model;
  const maxSourceTokens = Math.min(MOST_SOURCE_TOKENS, Math.floor(cacheBytes / backend.bytesPerToken));
  const room = Math.floor(mostBytes / backend.bytesPerToken);
  const encode = channelCache(backend, maxSourceTokens);

  function check({ channels, candidates, search }: WriteJob) {
    const tokens = channels.reduce((sum, channel) => sum + channel.length, 0);
    if (tokens > room) {
      const message = `This method would hold ${tokens} tokens at once, and there is room for ${room}.`;
      throw new GistlensError('input-too-large', `${message} The default method takes any length.`);
    }
    if (search.maxTokens > text.maxOutputTokens) {
      throw new GistlensError(
        'option-invalid',
        `This model writes at most ${text.maxOutputTokens} tokens: lower "minTokens" and "maxTokens".`,
      );
    }
    for (const { shares } of candidates) {
      const read = channels.flatMap((tokens, index) => (shares?.[index] === 0 ? [] : [{ tokens }]));
      backend.checkRows?.(read, search.beams, search.maxTokens - 1);
    }
  }

  const writerFor = ({ signal, emit }: Call, timings: Timings): Writer => ({
    ...text,
    maxSourceTokens,
    async write(job) {
      check(job);
      const gradients = job.adapted || job.pplm ? await import('./gradients.ts') : undefined;
      gradients?.checkGradientJob(job);
      const started = performance.now();
      const onProgress = (done: number) => emit({ type: 'progress', stage: 'encode', done });
      const { channels, encodedTokens } = await encode(job.channels, { signal, onProgress });
      const encoded = performance.now();
      const search = (on: Backend, steering: Steering) =>
        beamSearch(on, steering, job.search, {
          constraints: job.constraints,
          signal,
          onStep(tokens, done) {
            timings.steps++;
            emit({ type: 'progress', stage: 'decode', done });
            job.onStep?.(tokens);
          },
        });
      const steering = { channels, candidates: job.candidates, aspect: job.aspect };
      const hypotheses = await (gradients?.searchWithGradients(model, job, steering, signal, search) ??
        search(backend, steering));
      timings.encodedTokens += encodedTokens;
      timings.encodeMs += encoded - started;
      timings.decodeMs += performance.now() - encoded;
      return hypotheses;
    },
  });
  return { writerFor, encode };
}
