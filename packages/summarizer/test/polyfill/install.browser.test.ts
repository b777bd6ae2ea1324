// The polyfill on the real library, as a page written for Chrome's API would meet it.
import { eraseModels } from 'gistlens';
import { expect, it } from 'vitest';
import { userEvent } from 'vitest/browser';
import weightsUrl from '../../../../fixtures/golden/tiny-bart/model.safetensors?url';
import report from '../../../documents/test/fixtures/report.json';

type Polyfill = typeof import('../../src/polyfill/index.ts');

/** Each query gives a fresh run of the entry. */
const importPolyfill = (query: string): Promise<Polyfill> =>
  import(/* @vite-ignore */ `${import.meta.url.replace(/test\/polyfill.*/, 'src/polyfill/index.ts')}?${query}`);

const TEXT = report.sections.flatMap((section) => section.paragraphs).join('\n\n');

it("leaves a browser's own Summarizer alone, and installs itself where there is none", async () => {
  const native = class {};
  Object.assign(window, { Summarizer: native });
  await importPolyfill('native');
  expect(Reflect.get(window, 'Summarizer')).toBe(native);
  Reflect.deleteProperty(window, 'Summarizer');
  const { Summarizer } = await importPolyfill('missing');
  const descriptor = { value: Summarizer, writable: true, configurable: true, enumerable: false };
  expect(Object.getOwnPropertyDescriptor(window, 'Summarizer')).toEqual(descriptor);
});

it('focuses on the context in an input of 70,000 words', async () => {
  const { configure, Summarizer } = await importPolyfill('missing');
  configure({ model: 'none' });
  const summarizer = await Summarizer.create({ type: 'tldr', format: 'plain-text' });
  const needle = 'The lighthouse keeper retired in March after thirty years of service on the rock.';
  expect(await summarizer.summarize(`${`${TEXT}\n\n`.repeat(100)}${needle}`, { context: 'lighthouse' })).toBe(needle);
  summarizer.destroy();
});

it("streams an instruction model's summary a sentence a chunk", async () => {
  const { configure, Summarizer } = await importPolyfill('missing');
  configure({ model: '/fixtures/golden/tiny-llama/', backend: 'cpu' });
  await userEvent.click(document.documentElement);
  const summarizer = await Summarizer.create({ type: 'tldr', length: 'medium', format: 'plain-text' });
  const chunks: string[] = [];
  for await (const chunk of summarizer.summarizeStreaming(TEXT)) chunks.push(chunk);
  expect(chunks.length).toBeGreaterThan(1);
  expect(chunks.filter((chunk) => !/^ ?\S.*\.$/.test(chunk))).toEqual([]);
  expect(chunks.join('')).toBe(await summarizer.summarize(TEXT));
  summarizer.destroy();
});

it('downloads a model after a click, and finds it stored afterwards', async () => {
  const { configure, Summarizer } = await importPolyfill('missing');
  await eraseModels();
  const options = { model: new URL('.', new URL(weightsUrl, location.href)).href, backend: 'cpu' } as const;
  configure(options);
  expect(await Summarizer.availability()).toBe('downloadable');
  await userEvent.click(document.documentElement);
  const summarizer = await Summarizer.create();
  // Its weights are random, so that every sentence has to come from the input.
  const bullets = (await summarizer.summarize(TEXT, { context: 'insurance' })).split('\n');
  expect(bullets.filter((bullet) => !TEXT.includes(bullet.replace(/^\* /, '')))).toEqual([]);
  expect(bullets[0]).toMatch(/^\* .*insur/i);
  summarizer.destroy();
  configure(options);
  expect(await Summarizer.availability()).toBe('available');
});
