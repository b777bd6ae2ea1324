// The Writing Assistance APIs (draft of 3 August 2026), clause by clause: availability and creation.
import { GistlensError } from 'gistlens';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { type CreateOptions, configure, Summarizer } from '../../src/polyfill/index.ts';
import { createSummarizer, dispose, engine, listModels, never, resetLibrary, STORED } from './fake-library.ts';

vi.mock('../../src/browser.ts', async (original) => {
  const { createSummarizer, listModels } = await import('./fake-library.ts');
  return { ...(await original<object>()), createSummarizer, listModels };
});

const setActivation = (hasBeenActive: boolean) =>
  vi.spyOn(navigator, 'userActivation', 'get').mockReturnValue({ hasBeenActive, isActive: false });
const named = (name: string) => expect.objectContaining({ name, constructor: DOMException });

beforeEach(({ task }) => {
  resetLibrary();
  // A model that an earlier test still holds would be shared with this one.
  configure({ hub: `https://hub.invalid/${task.id}` });
  setActivation(true);
});
afterEach(() => void vi.useRealTimers());

/** Starts a creation whose download the test drives. */
async function startDownload(options: CreateOptions = {}) {
  listModels.mockResolvedValue([]);
  const loading = Promise.withResolvers<typeof engine>();
  createSummarizer.mockReturnValue(loading.promise);
  const events: number[] = [];
  const created = Summarizer.create({
    ...options,
    monitor: (monitor) =>
      monitor.addEventListener('downloadprogress', (event) => events.push((event as ProgressEvent).loaded)),
  });
  await expect.poll(() => events).toEqual([0]);
  const [{ onProgress, signal }] = createSummarizer.mock.lastCall ?? [{}];
  return { created, events, loading, signal, progress: (done: number) => onProgress?.({ stage: 'download', done }) };
}

describe.each(['availability', 'create'] as const)('%s, in validating its options,', (method) => {
  const call = (options: unknown) => Summarizer[method](options as CreateOptions);

  it.each([
    { type: 'tl;dr' },
    { format: 'html' },
    { length: null },
    { preference: 'fast' },
    { expectedInputLanguages: 'en' },
    7,
  ])('rejects %j with a TypeError', (options) => expect(call(options)).rejects.toThrow(TypeError));

  it.each([
    { expectedInputLanguages: ['en_US'] },
    { expectedContextLanguages: [''] },
    { outputLanguage: 'en-abc-invalid' },
  ])('rejects %j with a RangeError', (options) => expect(call(options)).rejects.toThrow(RangeError));

  it.each([undefined, null, { unknown: 1 }])('accepts %j', (options) => expect(call(options)).resolves.toBeTruthy());

  it('rejects with an InvalidStateError in a document that is not fully active', async () => {
    const view = vi.spyOn(document, 'defaultView', 'get').mockReturnValue(null);
    const result = call({});
    view.mockRestore();
    await expect(result).rejects.toEqual(named('InvalidStateError'));
  });

  it('rejects with an UnknownError when availability cannot be found out', async () => {
    listModels.mockRejectedValue(new Error('No storage'));
    await expect(call({})).rejects.toEqual(named('UnknownError'));
  });
});

describe('availability', () => {
  it('goes from downloadable through downloading to available, and starts no download itself', async () => {
    listModels.mockResolvedValue([{ ...STORED, name: 't5-small' }]);
    expect(await Summarizer.availability()).toBe('downloadable');
    expect(createSummarizer).not.toHaveBeenCalled();
    const { created, loading } = await startDownload();
    expect(await Summarizer.availability()).toBe('downloading');
    loading.resolve(engine);
    await created;
    expect(await Summarizer.availability()).toBe('available');
  });

  it.each([
    ['facebook/bart-large-cnn', STORED.name],
    ['/packs/own', `${location.origin}/packs/own/`],
  ])('finds the model %s in the store, in the format asked for', async (model, name) => {
    listModels.mockResolvedValue([{ ...STORED, name }]);
    configure({ model });
    expect(await Summarizer.availability()).toBe('available');
    configure({ model, weights: 'f16' });
    expect(await Summarizer.availability()).toBe('downloadable');
  });

  it.each([
    [STORED.name, STORED.name, 'downloadable'],
    ['/packs/own', `${location.origin}/packs/own/`, 'available'],
  ])('with no format asked for, takes %s in f16 only if it would load so', async (model, name, expected) => {
    listModels.mockResolvedValue([{ ...STORED, name, weights: 'f16' }]);
    configure({ model });
    expect(await Summarizer.availability()).toBe(expected);
  });

  it.each([
    ['smollm2-135m', 'smollm2-135m', 'q8'],
    ['/models/own.gguf', `${location.origin}/models/own.gguf`, 'q4'],
  ] as const)('counts the checker that comes with %s, unless it is turned off', async (model, name, weights) => {
    const writer = { ...STORED, name, weights };
    listModels.mockResolvedValue([writer]);
    configure({ model, checker: 'none' });
    expect(await Summarizer.availability()).toBe('available');
    configure({ model });
    expect(await Summarizer.availability()).toBe('downloadable');
    listModels.mockResolvedValue([writer, { ...STORED, name: 'nli-minilm' }]);
    expect(await Summarizer.availability()).toBe('available');
    await Summarizer.create();
    expect(createSummarizer.mock.lastCall?.[0]).toMatchObject({ model, finder: 'none', checker: 'nli-minilm' });
  });

  it('is available for a stored model, in any variety of English', async () => {
    expect(await Summarizer.availability({ expectedInputLanguages: ['EN-gb'], outputLanguage: 'en-Latn-US' })).toBe(
      'available',
    );
  });

  it.each([{ expectedInputLanguages: ['en', 'ja'] }, { expectedContextLanguages: ['fr'] }, { outputLanguage: 'enm' }])(
    'is the least of its parts: unavailable for %j, which create rejects as not supported',
    async (options) => {
      expect(await Summarizer.availability(options)).toBe('unavailable');
      await expect(Summarizer.create(options)).rejects.toEqual(named('NotSupportedError'));
    },
  );
});

describe('create', () => {
  it('loads BART alone unless it is configured', async () => {
    await Summarizer.create();
    expect(createSummarizer.mock.lastCall?.[0]).toMatchObject({ model: STORED.name, finder: 'none', checker: 'none' });
  });

  it('reports the downloads of a writer and its checker as one', async () => {
    configure({ model: 'smollm2-360m' });
    const { created, events, loading } = await startDownload();
    let nowMs = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 60));
    const onProgress = createSummarizer.mock.lastCall?.[0].onProgress;
    for (const role of [undefined, 'checker'] as const)
      for (const done of [0, 0.5, 1]) onProgress?.({ stage: 'download', role, done });
    clock.mockRestore();
    loading.resolve(engine);
    await created;
    // 387 MB, and then 92 MB.
    expect(events.map((loaded) => loaded.toFixed(2))).toEqual(['0.00', '0.40', '0.81', '0.90', '1.00']);
  });

  it('is the only way to a Summarizer', () => {
    expect(() => Reflect.construct(Summarizer, [])).toThrow(TypeError);
  });

  it('gives the default attributes, which are read-only', async () => {
    const summarizer = await Summarizer.create();
    expect(summarizer).toMatchObject({ type: 'key-points', format: 'markdown', length: 'short', preference: 'auto' });
    expect(summarizer).toMatchObject({ sharedContext: '', expectedInputLanguages: null, outputLanguage: null });
    expect(Reflect.set(summarizer, 'type', 'tldr')).toBe(false);
  });

  it('reflects its options, with languages as frozen lists of their best fits', async () => {
    const options = {
      type: 'teaser',
      format: 'plain-text',
      length: 'long',
      preference: 'speed',
      sharedContext: 'Ports',
    } as const;
    const languages = {
      expectedInputLanguages: new Set(['EN', 'en-US']),
      expectedContextLanguages: [],
      outputLanguage: 'en-GB',
    };
    const summarizer = await Summarizer.create({ ...options, ...languages });
    expect(summarizer).toMatchObject(options);
    expect(summarizer).toMatchObject({
      expectedInputLanguages: ['en'],
      expectedContextLanguages: null,
      outputLanguage: 'en',
    });
    expect(Object.isFrozen(summarizer.expectedInputLanguages)).toBe(true);
  });

  it('rejects with the reason of a signal that is already aborted, before it calls the monitor', async () => {
    const monitor = vi.fn();
    await expect(Summarizer.create({ signal: AbortSignal.abort('why'), monitor })).rejects.toBe('why');
    expect(monitor).not.toHaveBeenCalled();
  });

  it('rejects with what the monitor throws, and loads nothing', async () => {
    const error = new Error('From the monitor');
    const monitor = () => {
      throw error;
    };
    await expect(Summarizer.create({ monitor })).rejects.toBe(error);
    expect(createSummarizer).not.toHaveBeenCalled();
  });

  it('needs sticky activation to start a download, but not to use a stored model', async () => {
    setActivation(false);
    await Summarizer.create();
    configure({ model: 't5-small' });
    await expect(Summarizer.create()).rejects.toEqual(named('NotAllowedError'));
  });

  it('reports 0 and 1 for a stored model, as ProgressEvents out of 1', async () => {
    const handler = vi.fn();
    await Summarizer.create({ monitor: (monitor) => Object.assign(monitor, { ondownloadprogress: handler }) });
    const fields = handler.mock.calls.map(([e]) => [e instanceof ProgressEvent, e.loaded, e.total, e.lengthComputable]);
    expect(fields).toEqual([0, 1].map((loaded) => [true, loaded, 1, true]));
  });

  it('reports what is left to download in 65,536ths, at most every 50 ms, never twice, and ends on 1', async () => {
    const { created, events, loading, progress } = await startDownload();
    let nowMs = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
    for (const [stepMs, done] of [
      [60, 0.4],
      [60, 0.6],
      [10, 0.7],
      [60, 0.6],
      [60, 0.85],
      [1, 1],
    ]) {
      nowMs += stepMs;
      progress(done);
    }
    clock.mockRestore();
    loading.resolve(engine);
    await created;
    expect(events).toEqual([0, 21_845 / 65_536, 0.75, 1]);
  });

  it.each([
    ['download-failed', 'NetworkError'],
    ['out-of-memory', 'OperationError'],
  ] as const)('rejects after %s with a %s, and can be tried again', async (code, name) => {
    createSummarizer.mockRejectedValueOnce(new GistlensError(code, 'It failed.'));
    await expect(Summarizer.create()).rejects.toEqual(named(name));
    expect(await Summarizer.create()).toBeInstanceOf(Summarizer);
  });

  it('rejects at an abort in mid-download and fires no more events, while another creation goes on', async () => {
    const controller = new AbortController();
    const first = await startDownload({ signal: controller.signal });
    const second = await startDownload();
    controller.abort('why');
    await expect(first.created).rejects.toBe('why');
    first.progress(1);
    first.loading.resolve(engine);
    await second.created;
    expect([first.events, second.events, first.signal?.aborted]).toEqual([[0], [0, 1], false]);
  });

  it.each([0, 1])('rejects when it is aborted just after the event for %i', async (loaded) => {
    const controller = new AbortController();
    const ondownloadprogress = (event: ProgressEvent) =>
      event.loaded === loaded && queueMicrotask(() => controller.abort('why'));
    const monitor = (target: object) => Object.assign(target, { ondownloadprogress });
    await expect(Summarizer.create({ signal: controller.signal, monitor })).rejects.toBe('why');
  });

  it('pauses a download that nobody waits for', async () => {
    const controller = new AbortController();
    const { created, signal } = await startDownload({ signal: controller.signal });
    controller.abort();
    await expect(created).rejects.toEqual(named('AbortError'));
    expect([signal?.aborted, await Summarizer.availability()]).toEqual([true, 'downloadable']);
  });

  it('loads the configured model once for all, and releases it after the last is destroyed', async () => {
    configure({ model: 't5-small', packs: '/packs/' });
    dispose.mockReturnValue(never());
    const [first, second] = await Promise.all([Summarizer.create(), Summarizer.create({ type: 'tldr' })]);
    expect(createSummarizer).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ model: 't5-small', packs: '/packs/' }),
    );
    vi.useFakeTimers();
    first.destroy();
    first.destroy();
    await vi.runAllTimersAsync();
    expect(dispose).not.toHaveBeenCalled();
    second.destroy();
    await vi.runAllTimersAsync();
    expect(dispose).toHaveBeenCalledOnce();
  });
});
