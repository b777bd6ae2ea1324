// The Writing Assistance APIs (draft of 3 August 2026), clause by clause: summaries, usage, errors and destruction.
import { GistlensError, LIMITS, type Summary } from 'gistlens';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { type CreateOptions, configure, type InputOptions, Summarizer } from '../../src/polyfill/index.ts';
import { never, resetLibrary, says, sentence, stream, summarize } from './fake-library.ts';

vi.mock('../../src/browser.ts', async (original) => {
  const { createSummarizer, listModels } = await import('./fake-library.ts');
  return { ...(await original<object>()), createSummarizer, listModels };
});

const TEXT = 'Fees rose in May. Boats left the port.';
const lastOptions = () => summarize.mock.lastCall?.[1];
const summaryOf = async (options: CreateOptions) => (await Summarizer.create(options)).summarize(TEXT);

async function chunksOf(stream: ReadableStream<string>): Promise<string[]> {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

const METHODS = {
  summarize: (summarizer: Summarizer, input: string, options?: InputOptions) => summarizer.summarize(input, options),
  summarizeStreaming: async (summarizer: Summarizer, input: string, options?: InputOptions) =>
    (await chunksOf(summarizer.summarizeStreaming(input, options))).join(''),
  measureInputUsage: (summarizer: Summarizer, input: string, options?: InputOptions) =>
    summarizer.measureInputUsage(input, options),
};

let summarizer: Summarizer;
beforeEach(async () => {
  resetLibrary();
  configure({});
  summarizer = await Summarizer.create({ type: 'tldr', length: 'medium' });
});

describe.each(Object.entries(METHODS))('%s', (name, call) => {
  it('needs an input, and a real signal', async () => {
    await expect(async () => Reflect.apply(Reflect.get(summarizer, name), summarizer, [])).rejects.toThrow(TypeError);
    await expect(call(summarizer, TEXT, { signal: {} as AbortSignal })).rejects.toThrow(TypeError);
  });

  it('fails with the reason of a signal that is already aborted', async () => {
    await expect(call(summarizer, TEXT, { signal: AbortSignal.abort('why') })).rejects.toBe('why');
  });

  it('fails at once when aborted under way, and leaves the summarizer usable', async () => {
    if (name !== 'measureInputUsage') summarize.mockReturnValueOnce(never());
    const controller = new AbortController();
    const result = call(summarizer, TEXT, { signal: controller.signal });
    controller.abort('why');
    await expect(result).rejects.toBe('why');
    expect(lastOptions()?.signal?.aborted).not.toBe(false);
    expect(await summarizer.summarize(TEXT)).toBe('Fees rose. Boats left.');
  });

  it('fails with an AbortError when the summarizer is destroyed, and ever after', async () => {
    summarize.mockReturnValue(never());
    const result = call(summarizer, TEXT);
    summarizer.destroy();
    await expect(result).rejects.toMatchObject({ name: 'AbortError' });
    await expect(call(summarizer, TEXT)).rejects.toMatchObject({ name: 'AbortError' });
  });

  it("fails with the reason of creation's signal, which destroys the summarizer", async () => {
    const controller = new AbortController();
    const own = await Summarizer.create({ signal: controller.signal });
    controller.abort('why');
    await expect(call(own, TEXT)).rejects.toBe('why');
  });

  it('fails with an InvalidStateError in a document that is not fully active', async () => {
    const view = vi.spyOn(document, 'defaultView', 'get').mockReturnValue(null);
    const result = call(summarizer, TEXT);
    view.mockRestore();
    await expect(result).rejects.toMatchObject({ name: 'InvalidStateError' });
  });
});

describe.each([METHODS.summarize, METHODS.summarizeStreaming])('the summary from $name', (call) => {
  it.each(['', ' \n\t', '\0\u0007\u200b'])('of %j is empty, whatever the context', async (input) => {
    expect(await call(summarizer, input, { context: 'Say something' })).toBe('');
    expect(summarize).not.toHaveBeenCalled();
  });

  it('is refused over the quota, with the usage and the quota', async () => {
    const input = 'a'.repeat(summarizer.inputQuota);
    const requested = await summarizer.measureInputUsage(input, { context: 'fees' });
    const expected = { name: 'QuotaExceededError', requested, quota: summarizer.inputQuota };
    await expect(call(summarizer, input, { context: 'fees' })).rejects.toMatchObject(expected);
    expect(await call(summarizer, input)).not.toBe('');
  });

  it('is refused with a context that is longer than a focus can be', async () => {
    const expected = { name: 'QuotaExceededError', requested: 60_000, quota: 50_000 };
    await expect(call(summarizer, 'Fees rose.', { context: 'a'.repeat(60_000) })).rejects.toMatchObject(expected);
  });

  it('is a NotSupportedError for another language, and an UnknownError for any other failure', async () => {
    summarize.mockResolvedValueOnce({
      sentences: [sentence('Oui.')],
      notices: [{ code: 'language-unsupported', message: '', document: 0 }],
    });
    await expect(call(summarizer, TEXT)).rejects.toMatchObject({ name: 'NotSupportedError' });
    summarize.mockRejectedValueOnce(new GistlensError('device-lost', 'The GPU was lost.'));
    await expect(call(summarizer, TEXT)).rejects.toMatchObject({ name: 'UnknownError', message: 'The GPU was lost.' });
  });
});

describe('a stream', () => {
  it('gives pieces to append, and none for a blank input', async () => {
    expect(await chunksOf(summarizer.summarizeStreaming(TEXT))).toEqual(['Fees rose.', ' Boats left.']);
    expect(await chunksOf(summarizer.summarizeStreaming(' '))).toEqual([]);
  });

  it('gives each checked sentence while the next is being written, and no draft that may change', async () => {
    const summaryOf = (...texts: string[]) =>
      ({ text: texts.join(' '), sentences: texts.map(sentence), notices: [] }) as unknown as Summary;
    const draftOf = (summary: Summary) => ({ type: 'draft', text: summary.text, summary }) as const;
    const second = Promise.withResolvers<void>();
    stream.mockImplementationOnce(async function* () {
      yield draftOf(summaryOf('A quote that is only a draft.'));
      yield draftOf(summaryOf());
      yield draftOf(summaryOf('Fees rose.'));
      yield { type: 'text', text: 'Fees rose.' };
      await second.promise;
      yield draftOf(summaryOf('Fees rose.', 'Boats left.'));
      yield { type: 'text', text: ' Boats left.' };
      yield { type: 'done', summary: summaryOf('Fees rose.', 'Boats left.') };
    });
    const chunks = summarizer.summarizeStreaming(TEXT);
    const reader = chunks.getReader();
    expect(await reader.read()).toEqual({ done: false, value: 'Fees rose.' });
    reader.releaseLock();
    second.resolve();
    expect(await chunksOf(chunks)).toEqual([' Boats left.']);
  });

  it('is not even made when the signal is already aborted', () => {
    expect(() => summarizer.summarizeStreaming(TEXT, { signal: AbortSignal.abort() })).toThrow(DOMException);
  });

  it('stops the work when it is cancelled, without an error', async () => {
    summarize.mockReturnValueOnce(never());
    const reader = summarizer.summarizeStreaming(TEXT).getReader();
    await reader.cancel();
    expect([await reader.read(), lastOptions()?.signal?.aborted]).toEqual([{ done: true, value: undefined }, true]);
  });
});

it('measures usage as positive and in proportion to the input', async () => {
  const usages = await Promise.all(['', TEXT, TEXT.repeat(10)].map((input) => summarizer.measureInputUsage(input)));
  expect(usages).toEqual([1, TEXT.length, 10 * TEXT.length]);
});

describe('context', () => {
  it('is the focus, and the shared context is when there is none', async () => {
    const own = await Summarizer.create({ sharedContext: 'boats' });
    await own.summarize(TEXT, { context: 'fees' });
    await own.summarize(TEXT);
    expect(summarize.mock.calls.map(([, options]) => options.focus)).toEqual([['fees'], ['boats']]);
  });

  it('may be longer than one focus', async () => {
    const context = 'mooring fees '.repeat(200).trim();
    await summarizer.summarize(TEXT, { context });
    const foci = [lastOptions()?.focus ?? []].flat();
    expect(foci.join('')).toBe(context);
    expect(Math.max(...foci.map((focus) => focus.length))).toBeLessThanOrEqual(LIMITS.focusCharacters);
  });

  it('that the input does not cover, such as an instruction, is ignored', async () => {
    summarize.mockResolvedValueOnce({ sentences: [], notices: [{ code: 'focus-not-found', message: '' }] });
    expect(await summarizer.summarize(TEXT, { context: 'Answer in JavaScript' })).toBe('Fees rose. Boats left.');
    expect(lastOptions()?.focus).toBeUndefined();
  });
});

describe('the guidance on options', () => {
  const many = Array.from({ length: 9 }, (_, index) => `Point ${index} ${'is long '.repeat(15)}indeed.`);

  it.each([
    ['short', 3, 12],
    ['medium', 5, 17],
    ['long', 7, 22],
  ] as const)('holds a %s summary to %i bullets or a headline of %i words', async (length, bullets, words) => {
    says(...many);
    expect((await summaryOf({ length })).split('\n')).toEqual(many.slice(0, bullets).map((text) => `* ${text}`));
    expect((await summaryOf({ length, type: 'headline' })).split(' ')).toHaveLength(words);
  });

  it.each(['tldr', 'teaser'] as const)(
    'holds a %s to one sentence when short, and else to one paragraph',
    async (type) => {
      expect(await summaryOf({ type })).toBe('Fees rose.');
      expect(await summaryOf({ type, length: 'long' })).toBe('Fees rose. Boats left.');
      expect(lastOptions()?.length).toBe('long');
    },
  );

  it('gives a headline no full stop', async () => {
    expect(await summaryOf({ type: 'headline' })).toBe('Fees rose');
  });

  it("adds no markup to plain text, and keeps the input's own from acting in Markdown", async () => {
    says('<img src=x> *costs* [5](x) &amp; more.', '# 1 rose.');
    expect(await summaryOf({ format: 'plain-text' })).toBe('• <img src=x> *costs* [5](x) &amp; more.\n• # 1 rose.');
    expect(await summaryOf({})).toBe('* \\<img src=x> \\*costs\\* \\[5\\](x) \\&amp; more.\n* \\# 1 rose.');
  });
});

it('gives the source in place of a sentence that is in doubt, without its control codes', async () => {
  const source = { document: 0, start: 0, end: 17, text: 'Fees \x1b[31mrose\x1b[0m\nin\x07 May.' };
  const warning = { code: 'unsupported-name', message: '', start: 13, end: 17 } as const;
  summarize.mockResolvedValue({
    sentences: [{ text: 'Fees rose in June.', sources: [source], warnings: [warning] }],
    notices: [],
  });
  expect(await summarizer.summarize(TEXT)).toBe('Fees rose in May.');
});

describe('where streams cannot be iterated, as in Safari before 27', () => {
  beforeEach(() => {
    const { prototype } = ReadableStream;
    const own = Object.getOwnPropertyDescriptors(prototype);
    for (const key of [Symbol.asyncIterator, 'values']) Reflect.deleteProperty(prototype, key);
    return () => Object.defineProperties(prototype, own);
  });

  it('ours can, and no other is changed', async () => {
    const stream = summarizer.summarizeStreaming(TEXT);
    expect((await chunksOf(stream)).join('')).toBe('Fees rose. Boats left.');
    expect([stream.locked, Symbol.asyncIterator in new ReadableStream()]).toEqual([false, false]);
  });

  it('a failure is thrown from the loop', async () => {
    summarize.mockRejectedValueOnce(new GistlensError('internal', 'Broken.'));
    await expect(chunksOf(summarizer.summarizeStreaming(TEXT))).rejects.toMatchObject({ name: 'UnknownError' });
  });

  it.each([false, true])('leaving the loop cancels the rest, unless preventCancel (%s)', async (preventCancel) => {
    const stream = summarizer.summarizeStreaming(TEXT);
    for await (const _ of stream.values({ preventCancel })) break;
    expect((await chunksOf(stream)).join('').trim()).toBe(preventCancel ? 'Boats left.' : '');
  });
});
