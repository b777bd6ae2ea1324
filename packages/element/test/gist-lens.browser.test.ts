// The element in a real browser, with the real library: quotes, and the tiny model on WebGPU.
import { eraseModels } from 'gistlens';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { GistLens } from '../src/index.ts';
import { readPage } from '../src/page-text.ts';

const LEASE = 'The tenant must repair the roof before March. The landlord pays for the insurance of the building.';
const LETTER = 'The garden gate has been painted green at last. The rent will rise by four percent in June.';
const TINY = 'model="/fixtures/golden/tiny-bart/" backend="webgpu" length="short"';
const SLOWLY = { timeout: 60_000 };

const workers = new Set<Worker>();
vi.stubGlobal(
  'Worker',
  class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      workers.add(this);
    }
    override terminate() {
      workers.delete(this);
      super.terminate();
    }
  },
);

async function mount(markup: string): Promise<GistLens[]> {
  document.body.innerHTML = markup;
  const lenses = [...document.querySelectorAll('gist-lens')];
  await Promise.all(lenses.map((lens) => Reflect.get(lens, 'updateComplete')));
  return lenses;
}
const part = (lens: GistLens, name: string) => lens.shadowRoot?.querySelector<HTMLElement>(`[part=${name}]`);
const textOf = (lens: GistLens, name: string) => expect.poll(() => part(lens, name)?.textContent ?? '', SLOWLY);
const summarizeButton = page.getByRole('button', { name: 'Summarize' });

afterEach(async () => {
  document.body.replaceChildren();
  await expect.poll(() => workers.size, SLOWLY).toBe(0);
});

test('it starts nothing until asked, then quotes the elements that `for` names and leads to the passage', async () => {
  const [lens] = await mount(`<article><h2>Lease</h2><p>${LEASE}</p></article><article>${LETTER}</article>
    <gist-lens for="article" focus="insurance, rent" summary-style="quotes"></gist-lens>`);
  expect(lens).toBeInstanceOf(GistLens);
  expect(lens.foci).toEqual(['insurance', 'rent']);
  expect(workers.size).toBe(0);

  const heard = new Promise((resolve) => document.addEventListener('gist-result', ({ detail }) => resolve(detail)));
  await summarizeButton.click();
  expect(await heard).toBe(lens.summary);
  await page.getByRole('button', { name: 'Source 1: Lease' }).last().click();
  await textOf(lens, 'passage').toContain('The landlord pays for the insurance');
  await page.getByRole('button', { name: /^The rent will rise/ }).click();
  await textOf(lens, 'passage').toBe('The rent will rise by four percent in June.');
});

test('once asked it follows its focus, but not a new array of the same documents', async () => {
  const [lens] = await mount('<gist-lens summary-style="quotes" length="short"></gist-lens>');
  lens.documents = [LEASE, LETTER];
  lens.foci = ['roof'];
  const first = await lens.summarize();
  expect(first?.text).toContain('roof');
  lens.documents = [LEASE, LETTER];
  await new Promise(requestAnimationFrame);
  expect(lens.summary).toBe(first);

  lens.setAttribute('focus', 'rent');
  await textOf(lens, 'summary').toContain('The rent will rise');
  await textOf(lens, 'summary').not.toContain('roof');

  lens.summaryStyle = 'prose';
  await textOf(lens, 'note').toContain('downloads models of 2.0');
  expect(lens.summary).toBeUndefined();
  expect(part(lens, 'progress')).toBeNull();
});

test('a question typed after an answer follows it, until a new thread or other documents', async () => {
  const [lens] = await mount('<gist-lens summary-style="quotes" focus="Who repairs the roof?"></gist-lens>');
  lens.documents = [LEASE, LETTER];
  const first = await lens.summarize();
  const posted = vi.spyOn([...workers][0], 'postMessage');
  await page.getByRole('textbox', { name: 'Focus' }).fill('And who pays for its insurance?');
  await summarizeButton.click();
  await expect.poll(() => lens.summary?.text, SLOWLY).toContain('The landlord pays');
  expect(JSON.stringify(posted.mock.calls)).toContain('"earlier":[{"focus":["Who repairs the roof?"]');
  expect([lens.earlier, lens.foci]).toEqual([[first], ['And who pays for its insurance?']]);
  await textOf(lens, 'turn').toContain('Who repairs the roof?');
  part(lens, 'sentence')?.click();
  await textOf(lens, 'passage').toContain('repair the roof');
  expect(part(lens, 'turn')?.contains(part(lens, 'passage') ?? null)).toBe(true);

  await page.getByRole('button', { name: 'New thread' }).click();
  expect([lens.earlier, lens.foci, lens.summary, part(lens, 'turn')]).toEqual([[], [], undefined, null]);
  await lens.followUp('Who repairs the roof?');
  await lens.followUp('Will the rent rise?');
  expect(lens.earlier).toHaveLength(1);
  lens.documents = [LETTER];
  await expect.poll(() => lens.earlier, SLOWLY).toEqual([]);
});

test('a job’s list stands under its headings', async () => {
  const [lens] = await mount('<gist-lens summary-style="quotes"></gist-lens>');
  lens.documents = await (await fetch('/apps/demo/src/samples/meeting.txt')).text();
  await lens.followUp('What was decided, and who does what?');
  await textOf(lens, 'heading').toBe('Decisions');
  await expect.element(page.getByRole('heading', { name: 'Actions' })).toBeVisible();
  expect(getComputedStyle(lens.shadowRoot?.querySelector('.replaced') as Element).borderLeftStyle).toBe('dotted');
});

test('a visitor can paste text, drop files and type a focus by keyboard, and markup stays text', async () => {
  const markup = '<img src=x>';
  const [lens] = await mount('<gist-lens summary-style="quotes"></gist-lens>');
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([`The rent ${markup} will rise by four percent in June.`], `${markup}.txt`));
  dataTransfer.items.add(new File([], 'blank.txt'));
  part(lens, 'input')?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await textOf(lens, 'file').toContain(`${markup}.txt`);
  await textOf(lens, 'error').toContain('blank.txt is empty');

  await page.getByRole('textbox', { name: 'Text to summarize' }).fill(LEASE);
  await page.getByRole('textbox', { name: 'Focus' }).click();
  await userEvent.keyboard('roof{Enter}rent{Tab}{Enter}');
  await textOf(lens, 'summary').toContain(`The rent ${markup} will rise`);
  await textOf(lens, 'summary').toContain('repair the roof');
  await userEvent.keyboard('{Tab}');
  await textOf(lens, 'passage').toBe(lens.summary?.sentences[0].sources[0].text);
  expect(lens.shadowRoot?.querySelector('img')).toBeNull();

  await page.getByRole('button', { name: `Remove ${markup}.txt` }).click();
  await textOf(lens, 'summary').not.toContain('The rent');
  await textOf(lens, 'summary').toContain('repair the roof');
});

test.each([
  ['', '', 'input-empty'],
  ['for="aside"', '', 'input-empty'],
  ['for="p["', '', 'option-invalid'],
  ['model="no such model" length="epic"', LEASE, 'option-invalid'],
  ['model="no such model"', LEASE, 'model-unknown'],
])('<gist-lens %s> shows and sends an error, and keeps what was typed', async (attributes, typed, code) => {
  const [lens] = await mount(`<gist-lens ${attributes}></gist-lens>`);
  if (typed) await page.getByRole('textbox', { name: 'Text to summarize' }).fill(typed);
  const heard = new Promise<Error>((resolve) => lens.addEventListener('gist-error', ({ detail }) => resolve(detail)));
  await expect(lens.summarize()).rejects.toMatchObject({ code });
  await textOf(lens, 'error').toBe((await heard).message);
  expect((part(lens, 'input') as HTMLTextAreaElement | null)?.value ?? '').toBe(typed);
});

test('elements share one worker and model, which outlives a move and one of them stopping', async () => {
  const [first, second] = await mount(
    `<p>${LEASE} ${LETTER} ${LEASE}</p>${`<gist-lens for="p" ${TINY}></gist-lens>`.repeat(2)}`,
  );
  const stages = new Set<string>();
  second.addEventListener('gist-progress', ({ detail }) => stages.add(detail.stage));
  const [stopped, finished] = [first.summarize(), second.summarize()];
  first.stop();
  expect(await stopped).toBeUndefined();
  expect(await finished).toMatchObject({ backend: 'webgpu' });
  expect(stages).toContain('load');
  expect(workers.size).toBe(1);

  const [worker] = workers;
  document.body.prepend(second);
  expect((await first.summarize())?.text).toBe(second.summary?.text);
  expect([...workers]).toEqual([worker]);
});

test('it announces the download that will really take place, and none of a model that is stored', async () => {
  await eraseModels();
  const packs = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
    if (String(url).includes('/down/')) throw new TypeError('Offline');
    return new Response(null, {
      status: /\/(full\/t5-small|all\/[\w-]+)\/q8\/manifest\.json$/.test(String(url)) ? 200 : 404,
    });
  });
  const notes = {
    'model="t5-small" packs="/full/"': 'of 66\u00a0MB',
    'model="t5-small" packs="/full/" weights="q4"': 'of 243\u00a0MB',
    'model="google-t5/t5-small" packs="/empty/"': 'of 243\u00a0MB',
    'model="t5-small" packs="/down/"': 'of up to 360\u00a0MB',
    'model="t5-small" packs="/all/"': 'models of 183\u00a0MB',
    'model="t5-small" packs="/all/" checker="none"': 'models of 91\u00a0MB',
    'model="t5-small" packs="/full/" checker="nli-minilm"': 'models of 396\u00a0MB',
    'model="owner/other"': 'models of over 421\u00a0MB',
    'summary-style="quotes" finder="auto" packs="/all/" weights="q4"': 'a model of 25\u00a0MB',
    'summary-style="quotes" finder="auto"': 'a model of 91\u00a0MB',
  };
  for (const [attributes, size] of Object.entries(notes)) {
    const [lens] = await mount(`<gist-lens ${attributes}></gist-lens>`);
    await textOf(lens, 'note').toContain(size);
  }
  packs.mockRestore();

  const [first, second] = await mount(`<p>${LEASE}</p>${`<gist-lens for="p" ${TINY}></gist-lens>`.repeat(2)}`);
  await textOf(second, 'note').toContain('downloads a model.');
  await first.summarize();
  await textOf(second, 'note').toContain('already here');
});

test('quotes load a finder only when one is named and the visitor asks, and then give the nearest passages apart', async () => {
  const [lens] = await mount(`<p>${LEASE}</p><gist-lens for="p" focus="volcano" summary-style="quotes"></gist-lens>`);
  const roles = new Set<string | undefined>();
  lens.addEventListener('gist-progress', ({ detail }) => detail.stage === 'load' && roles.add(detail.role));
  await lens.summarize();
  expect([part(lens, 'nearest'), roles.size]).toEqual([null, 0]);

  lens.finder = '/fixtures/golden/tiny-bert/';
  await textOf(lens, 'note').toContain('downloads a model.');
  expect([lens.summary, roles.size]).toEqual([undefined, 0]);
  const summary = await lens.summarize();
  expect([...roles]).toEqual(['finder']);
  expect(summary?.sentences).toEqual([]);
  await textOf(lens, 'nearest').toContain('Nearest passages');
  part(lens, 'nearest')?.querySelector<HTMLElement>('[part=sentence]')?.click();
  await textOf(lens, 'passage').toBe(summary?.nearest?.[0].text);
});

test('it follows a change in its documents’ structure, and shows what was not read of the cited one', async () => {
  const [lens] = await mount('<gist-lens summary-style="quotes"></gist-lens>');
  lens.documents = { text: LEASE };
  const first = await lens.summarize();
  lens.documents = { text: LEASE, unread: [{ kind: 'picture', message: '1 picture was not read.', share: 0.1 }] };
  await expect.poll(() => lens.summary && lens.summary !== first, SLOWLY).toBe(true);
  await page.getByRole('button', { name: /^The tenant/ }).click();
  await expect
    .poll(() => lens.shadowRoot?.querySelector('.cited-source')?.textContent, SLOWLY)
    .toContain('1 picture was not read.');
});

test('a double click removes one file, the same file is not added twice, and Dismiss leaves the keyboard a place', async () => {
  const [lens] = await mount('<gist-lens summary-style="quotes"></gist-lens>');
  const dataTransfer = new DataTransfer();
  for (const [text, name] of [
    [LEASE, 'a.txt'],
    [LETTER, 'b.txt'],
    [LEASE, 'a.txt'],
  ])
    dataTransfer.items.add(new File([text], name));
  part(lens, 'input')?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await textOf(lens, 'notice').toContain('a.txt is already here');
  await page.getByRole('button', { name: 'Remove a.txt' }).dblClick();
  await textOf(lens, 'file').toBe('b.txt');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  expect(lens.shadowRoot?.activeElement?.textContent).toContain('Add files');
});

test('with an instruction model, sentences appear as they end, and one that is opened meanwhile stays open', async () => {
  const [lens] = await mount(`<p>${LEASE}</p><p>${LETTER}</p>
    <gist-lens for="p" focus="roof, rent" model="/fixtures/golden/tiny-llama/" backend="cpu"></gist-lens>`);
  let early: { text?: string | null; isFinished: boolean } | undefined;
  const observer = new MutationObserver(() => {
    const first = part(lens, 'sentence');
    if (early || !first) return;
    early = { text: first.textContent, isFinished: Boolean(lens.summary) || !part(lens, 'progress') };
    first.click();
  });
  observer.observe(lens.shadowRoot as ShadowRoot, { subtree: true, childList: true });
  const { sentences = [] } = (await lens.summarize().finally(() => observer.disconnect())) ?? {};
  expect(sentences.length).toBeGreaterThan(1);
  expect(early).toEqual({ text: sentences[0].text, isFinished: false });
  await textOf(lens, 'progress').toBe('');
  await textOf(lens, 'passage').toBe(sentences[0].sources[0].text);
  expect(part(lens, 'sentence')?.ariaCurrent).toBe('true');
});

test('a change to quotes needs no download, so it is followed at once', async () => {
  const [lens] = await mount(`<p>${LEASE} ${LETTER}</p><gist-lens for="p" ${TINY}></gist-lens>`);
  await lens.summarize();
  lens.summaryStyle = 'quotes';
  await expect.poll(() => lens.summary?.model, SLOWLY).toBe('none');
});

test('stopping the only element that waits for a model ends the load, and the next call works', async () => {
  const [lens] = await mount(`<p>${LEASE}</p><gist-lens for="p" ${TINY}></gist-lens>`);
  const stopped = lens.summarize();
  lens.stop();
  expect(await stopped).toBeUndefined();
  await expect.poll(() => workers.size, SLOWLY).toBe(0);
  const [overtaken, latest] = [lens.summarize(), lens.summarize()];
  expect(await overtaken).toBeUndefined();
  expect(await latest).toBe(lens.summary);
});

test('it takes the colour scheme of its page, and a site’s own colours', async () => {
  const [light, dark, own] =
    await mount(`<gist-lens></gist-lens><div style="color-scheme: dark"><gist-lens></gist-lens></div>
    <gist-lens style="--gist-background: rgb(1, 2, 3)"></gist-lens>`);
  const backgrounds = [light, dark, own].map((lens) => getComputedStyle(lens).backgroundColor);
  expect(backgrounds).toEqual(['rgb(255, 253, 248)', 'rgb(25, 27, 29)', 'rgb(1, 2, 3)']);
});

test('a page’s headings, tables and code stay apart from its sentences, and what is not text is left out', async () => {
  await mount(`<main class="doc"><nav>Home</nav><h1>Roof <i>report</i></h1>
    <p>It <b>leaks</b>
       in winter.<button>Share</button></p><p hidden>Draft.</p><p style="display: none">Old.</p>
    <ul class="doc"><li>Slates</li><li>Gutters</li></ul><table><tr><td>A</td><td>1</td></tr></table><pre>a\nb</pre></main>`);
  const [{ name, text, blocks }, ...others] = await readPage(document, '.doc');
  expect(others).toEqual([]);
  expect(name).toBe('Roof report');
  expect(text).toBe('Roof report\n\nIt leaks in winter.\n\nSlates\n\nGutters\n\nA | 1\n\na\nb');
  expect(blocks?.map(({ kind, start, end }) => [kind, text.slice(start, end)])).toEqual([
    ['heading', 'Roof report'],
    ['table', 'A | 1'],
    ['code', 'a\nb'],
  ]);
});

test('an adapter is fetched from its address and used, and a wrong one is named', async () => {
  const [lens] = await mount(`<gist-lens model="/fixtures/golden/tiny-bart/" backend="cpu"
    adapter="/apps/cli/test/fixtures/v1.adapter"></gist-lens>`);
  // Long enough for a summary of several sentences.
  lens.documents = await (await fetch('/apps/demo/src/samples/gazette.txt')).text();
  // Its examples were two words long.
  expect((await lens.summarize())?.sentences).toHaveLength(1);
  const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Offline'));
  expect((await lens.summarize().finally(() => offline.mockRestore()))?.sentences).toHaveLength(1);
  lens.adapter = undefined;
  expect((await lens.summarize())?.sentences.length).toBeGreaterThan(1);
  lens.adapter = new Blob([LEASE]);
  await expect(lens.summarize()).rejects.toMatchObject({ code: 'adapter-invalid' });
  lens.adapter = '/fixtures/missing.adapter';
  await expect(lens.summarize()).rejects.toMatchObject({ code: 'download-failed' });
});
