// The public `Summarizer` over a service: checks arguments, serves calls in turn, and answers an abort at once.
import { GistlensError, withCode } from '@gistlens/base/errors';
import {
  checkCallOptions,
  checkDocuments,
  checkRequest,
  checkSuggestOptions,
  checkSummarizerOptions,
  checkText,
} from './options.ts';
import type { Call, Service, WorkEvent } from './session/service.ts';
import type {
  CallOptions,
  Documents,
  SummarizeOptions,
  Summarizer,
  SummarizerOptions,
  Summary,
  SummaryEvent,
} from './types.ts';

/** Runs tasks one after another. A caller hears of an abort at once, while the next task waits for the work to stop. */
function taskQueue() {
  const pending = new Set<AbortController>();
  let tail: Promise<unknown> = Promise.resolve();
  let closed: GistlensError | undefined;

  function run<T>(
    task: (call: Call) => Promise<T>,
    { signal, onProgress }: CallOptions,
    onEvent?: Call['emit'],
  ): Promise<T> {
    if (closed || signal?.aborted) return Promise.reject(closed ?? signal?.reason);
    const controller = new AbortController();
    const forward = () => controller.abort(signal?.reason);
    const emit = (event: WorkEvent) => {
      if (controller.signal.aborted) return;
      try {
        onEvent?.(event);
        if (event.type !== 'progress') return;
        const { type: _type, ...progress } = event;
        onProgress?.(progress);
      } catch (error) {
        controller.abort(error);
      }
    };
    pending.add(controller);
    signal?.addEventListener('abort', forward);
    return new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
      tail = tail
        .then(async () => controller.signal.aborted || resolve(await task({ signal: controller.signal, emit })))
        .catch((error) => reject(withCode(error)));
    }).finally(() => {
      pending.delete(controller);
      signal?.removeEventListener('abort', forward);
    });
  }

  /** Resolves when the work under way has stopped. */
  function close(): Promise<unknown> {
    closed = new GistlensError('disposed', 'This summarizer was disposed. Create another.');
    for (const controller of pending) controller.abort(closed);
    return tail;
  }

  return { run, close };
}

/** Turns a call's events into a stream, and aborts the call when its reader leaves. */
async function* streamOf(
  start: (left: AbortSignal, emit: Call['emit']) => Promise<Summary>,
): AsyncGenerator<SummaryEvent> {
  const reader = new AbortController();
  const events: SummaryEvent[] = [];
  let settled = false;
  let wake = () => {};
  let sent = '';
  function send({ text }: Summary) {
    if (text.length <= sent.length || !text.startsWith(sent)) return;
    events.push({ type: 'text', text: text.slice(sent.length) });
    sent = text;
  }
  const result = start(reader.signal, (event) => {
    if (event.type === 'progress' || event.type === 'draft') events.push(event);
    if (event.type === 'settled') {
      events.push({ type: 'draft', text: event.summary.text, summary: event.summary });
      send(event.summary);
    }
    wake();
  });
  const settle = () => {
    settled = true;
    wake();
  };
  result.then(settle, settle);
  try {
    while (!settled || events.length > 0) {
      if (events.length > 0) yield* events.splice(0);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    const summary = await result;
    if (!summary.text.startsWith(sent))
      throw new GistlensError(
        'device-lost',
        'The GPU was lost while it wrote, and then wrote something else. Ask again.',
      );
    send(summary);
    yield* events;
    yield { type: 'done', summary };
  } finally {
    reader.abort();
  }
}

export async function startSummarizer(connect: () => Service, options: SummarizerOptions): Promise<Summarizer> {
  const loadOptions = checkSummarizerOptions(options);
  const service = connect();
  const queue = taskQueue();
  let disposal: Promise<void> | undefined;
  const dispose = () => (disposal ??= queue.close().then(() => service.dispose()));

  const loaded = await queue
    .run((call) => service.load(loadOptions, call), options)
    .catch(async (error) => {
      await dispose();
      throw error;
    });

  async function summarize(documents: Documents, options: SummarizeOptions = {}) {
    const request = checkRequest(documents, options);
    return queue.run((call) => service.summarize(request, call), options);
  }
  async function suggest(documents: Documents, options = {}) {
    const controls = checkSuggestOptions(options);
    const checked = checkDocuments(documents);
    return queue.run((call) => service.suggest(checked, call), controls);
  }

  return {
    ...loaded,
    summarize,
    compare: (before, after, options) => summarize([before, after], { ...options, job: 'changes', style: 'quotes' }),
    stream: (documents: Documents, options: SummarizeOptions = {}) =>
      streamOf(async (left, emit) => {
        const request = { ...checkRequest(documents, options), wantsDrafts: true };
        const signal = options.signal ? AbortSignal.any([left, options.signal]) : left;
        return queue.run((call) => service.summarize(request, call), { ...options, signal }, emit);
      }),
    suggest: async (documents, options) => (await suggest(documents, options)).foci,
    suggestJobs: async (documents, options) => (await suggest(documents, options)).jobs,
    async check(text, documents, options = {}) {
      const controls = checkCallOptions(options);
      const request = { text: checkText(text), documents: checkDocuments(documents) };
      return queue.run((call) => service.check(request, call), controls);
    },
    async index(documents, options = {}) {
      const controls = checkCallOptions(options);
      const checked = checkDocuments(documents);
      return queue.run((call) => service.index(checked, call), controls);
    },
    async learn(examples, options = {}) {
      const request = (await import('./learning/options.ts')).checkLearning(examples, options);
      const onEvent = ({ type, ...event }: WorkEvent) => {
        if ('checkpoint' in event) options.onEpoch?.(event);
        else if (type === 'learning' && 'stage' in event) options.onProgress?.(event);
      };
      return queue.run((call) => service.learn(request, call), options, onEvent);
    },
    dispose,
  };
}
