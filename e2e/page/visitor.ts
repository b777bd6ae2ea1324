// What a visitor does on the page, for the specs. Any test fails if the page throws or breaks its own policy.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, type Dialog, expect, type Locator, type Page } from '@playwright/test';
import { requireHub } from '../../packages/models/test/hub.ts';
import { fromRoot } from '../../scripts/vite-shared.ts';
import { type StaticHost, startStaticHost } from './static-host.ts';

export { expect, fromRoot };

export const PDF = fromRoot('packages/documents/test/fixtures/two-column.pdf');
export const DOCX = fromRoot('packages/documents/test/fixtures/report.docx');
/** Random weights: it writes nonsense, at once. */
export const TINY_MODEL = fromRoot('fixtures/golden/tiny-bart');
export const OTHER_MODEL = fromRoot('packages/models/test/fixtures/t5-shards');
export const PHONE = { width: 360, height: 640 };
export const BASE_PATH = '/tools/gistlens/';
/** A model's first use may include its download. */
export const MODEL_WAIT = { timeout: 300_000 };

const ENCODER_PACKS = /\/models\/((all|multilingual|nli)-minilm|tinyroberta-squad2)\//;

export const test = base.extend<{ host: StaticHost & { url: string }; hasEncoders: boolean }>({
  /** Whether the local server gives its finders, checker and answerer. Without them no test waits for one, or is raced by one. */
  hasEncoders: [false, { option: true }],
  async context({ context, hasEncoders }, use) {
    if (!hasEncoders) await context.route(ENCODER_PACKS, (route) => route.fulfill({ status: 404 }));
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(String(fault.error())));
    context.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    await use(context);
    expect(faults).toEqual([]);
  },
  /** The built page under a base path on a host that sends no special headers, with the tiny model at `tiny/`. */
  async host({ context: _ }, use) {
    const host = await startStaticHost({ [`${BASE_PATH}tiny/`]: TINY_MODEL, [BASE_PATH]: fromRoot('apps/demo/dist') });
    await use({ ...host, url: host.origin + BASE_PATH });
    await host.close();
  },
});

/** Prints the page's three sample documents to a PDF, one to a page. */
export async function printSamples(page: Page): Promise<string> {
  const path = test.info().outputPath('ferry.pdf');
  const texts = ['gazette', 'harbour-report', 'wildlife-trust'].map((name) =>
    readFile(fromRoot(`apps/demo/src/samples/${name}.txt`), 'utf8'),
  );
  const pages = (await Promise.all(texts)).map(
    (text) => `<div style="break-before: page"><p>${text.replaceAll('\n\n', '<p>')}</div>`,
  );
  await page.setContent(pages.join(''));
  await page.pdf({ path, margin: { top: '2cm', right: '2cm', bottom: '2cm', left: '2cm' } });
  return path;
}

export async function needsHub(): Promise<void> {
  test.setTimeout(600_000);
  await requireHub({ skip: (note) => test.skip(true, note) });
}

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const sentences = (scope: Page | Locator) => scope.locator('.sentence');
export const focusBox = (page: Page) => page.getByRole('textbox', { name: 'Focus' });
export const names = (page: Page) => page.locator('.source .name .clipped');
export const citedText = async (page: Page) => (await page.locator('mark.cited').allTextContents()).join('');

export async function addFocus(page: Page, focus: string): Promise<void> {
  await focusBox(page).fill(focus);
  await focusBox(page).press('Enter');
}

/** Answers the question that comes before what cannot be undone. */
export const answer = (page: Page, choice: string) => button(page.getByRole('alertdialog'), choice).click();

/** Reloads the page, and says whether it asked first. */
export async function reloadAsks(page: Page): Promise<boolean> {
  let hasAsked = false;
  const agree = (dialog: Dialog) => {
    hasAsked = true;
    return dialog.accept();
  };
  page.on('dialog', agree);
  await page.reload();
  page.off('dialog', agree);
  return hasAsked;
}

export async function pasteText(page: Page, name: string, text: string): Promise<void> {
  await button(page, 'Paste text').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill(text);
  await button(page, 'Add source').click();
}

export async function openSample(page: Page, url = './'): Promise<void> {
  await page.goto(url);
  await button(page, 'Try a sample').click();
  await expect(sentences(page).first()).toBeVisible();
}

/** Each file is a path, or a name and its text. */
export async function dropFiles(target: Locator, files: (string | { name: string; text: string })[]): Promise<void> {
  const contents = await Promise.all(
    files.map(async (file) =>
      typeof file === 'string'
        ? { name: basename(file), base64: await readFile(file, 'base64') }
        : { name: file.name, base64: Buffer.from(file.text).toString('base64') },
    ),
  );
  const dataTransfer = await target.evaluateHandle((_, contents) => {
    const transfer = new DataTransfer();
    for (const { name, base64 } of contents) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    return transfer;
  }, contents);
  await target.dispatchEvent('dragover', { dataTransfer });
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function chooseModel(
  page: Page,
  choice: { named?: string; other?: string; folder?: string; gguf?: string; backend?: string; weights?: string },
) {
  await page.locator('#choose-model').click();
  const dialog = page.getByRole('dialog');
  const kind = choice.other ? 'Another model' : choice.gguf ? 'A GGUF file' : 'A folder';
  await dialog.getByRole('radio', { name: choice.named ?? kind }).check();
  if (choice.other) await dialog.getByLabel('Name, hub id or address').fill(choice.other);
  if (choice.folder) await dialog.getByLabel('The model’s folder').setInputFiles(choice.folder);
  if (choice.gguf) await dialog.getByLabel('The model’s GGUF file').setInputFiles(choice.gguf);
  if (choice.backend) {
    if (!(await dialog.getByLabel('Runs on').isVisible())) await dialog.getByText('Advanced').click();
    await dialog.getByLabel('Runs on').selectOption(choice.backend);
  }
  if (choice.weights) await dialog.getByLabel('Weights').selectOption(choice.weights);
  await button(dialog, 'Load model').click();
}

/** Waits until a model's summary is finished. */
export async function written(page: Page): Promise<void> {
  const errors = page.locator('.summaries, footer').getByRole('alert');
  await expect(
    page
      .getByText(/^Written by/)
      .or(errors)
      .first(),
  ).toBeVisible(MODEL_WAIT);
  await expect(button(page, 'Stop')).toBeHidden(MODEL_WAIT);
  expect(await errors.allTextContents()).toEqual([]);
}

export async function untilOfflineReady(page: Page): Promise<void> {
  await button(page, 'On this device').click();
  await expect(page.getByText('Works offline')).toBeVisible();
  await page.keyboard.press('Escape');
}

export async function downloaded(page: Page, start: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFile(await download.path(), 'utf8');
}

export const savedJson = async (page: Page) =>
  JSON.parse(await downloaded(page, () => button(page, 'Save as JSON').click()));

export async function copied(page: Page): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy with citations').click();
  await expect(page.getByText('Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function expectAccessible(page: Page, state: string): Promise<void> {
  // The legacy mode only skips the opening of a second tab for frames, of which there are none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(found, state).toEqual([]);
}
