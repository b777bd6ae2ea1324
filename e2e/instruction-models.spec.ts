// The page with instruction models: which one it offers, and writing, comparing and teaching with tiny ones.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { watchRequests } from './page/meaning.ts';
import { holdSentences } from './page/slow-writer.ts';
import {
  addFocus,
  button,
  chooseModel,
  citedText,
  expect,
  expectAccessible,
  fromRoot,
  MODEL_WAIT,
  openSample,
  pasteText,
  savedJson,
  sentences,
  test,
  written,
} from './page/visitor.ts';

const LLAMA = { folder: fromRoot('fixtures/golden/tiny-llama'), backend: 'cpu' };
const NOTE =
  'The river rose by two metres on Monday. The hospital moved its patients to a school. The bridge is closed.';

async function openNote(page: Page): Promise<void> {
  await page.goto('./');
  await pasteText(page, 'Flood', NOTE);
  await addFocus(page, 'hospital');
}

for (const [gpu, memory, cores, offer, size, processor] of [
  ['hardware', 8, 4, '1.7B', /1\.8.GB/, 'GPU'],
  ['hardware', 4, 8, '360M', /387.MB/, 'GPU'],
  ['software', 8, 16, '1.7B', /1\.8.GB/, 'CPU'],
  ['software', 8, 4, '360M', /387.MB/, 'CPU'],
] as const) {
  test(`with a ${gpu} GPU, ${memory} GiB and ${cores} cores it quotes, and offers SmolLM2-${offer}`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(
      ({ gpu, memory, cores }) => {
        const adapter = { info: { vendor: 'test', isFallbackAdapter: gpu === 'software' } };
        Object.defineProperties(navigator, {
          deviceMemory: { value: memory },
          hardwareConcurrency: { value: cores },
          gpu: { value: { requestAdapter: async () => adapter } },
        });
      },
      { gpu, memory, cores },
    );
    const requests = watchRequests(context, /smollm|huggingface/i);
    await openSample(page);
    await expect(button(page, `Load SmolLM2-${offer}`)).toHaveAccessibleDescription(size);
    await expect(button(page, `Time this ${processor}`)).toBeVisible();
    await button(page, 'Other models').click();
    await expect(page.getByRole('radio', { name: `SmolLM2-${offer}` })).toBeChecked();
    await expect(page.getByRole('radio', { name: /^(BART|T5)-/ })).toHaveCount(2);
    expect(requests).toEqual([]);
  });
}

test('an offer gives no time until this device is timed, and then a longer one for a larger model', async ({
  page,
}) => {
  await openSample(page);
  const offer = page.getByRole('button', { name: /^Load SmolLM2/ });
  await expect(offer).not.toHaveAccessibleDescription(/An answer takes/);
  await button(page, 'Time this CPU').click();
  await expect(offer).toHaveAccessibleDescription(/An answer takes about \d+ \w+ on this CPU/, MODEL_WAIT);
  await button(page, 'Other models').click();
  const [large, small] = (await page.locator('#model .models').innerText()).matchAll(/takes about (\d+) (\w+)/g);
  const secondsOf = ([, amount, unit]: string[]) => Number(amount) * (unit === 'minutes' ? 60 : 1);
  expect(secondsOf(large)).toBeGreaterThan(secondsOf(small));
});

test('on Windows the picker names the GPU in use, and says how to change it', async ({ page }) => {
  await page.addInitScript(() => {
    const adapter = { info: { vendor: 'intel', architecture: 'gen-12lp' } };
    Object.defineProperties(navigator, {
      userAgent: { value: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)' },
      gpu: { value: { requestAdapter: async () => adapter } },
    });
  });
  await openSample(page);
  await button(page, 'Other models').click();
  await expect(page.locator('#model')).toContainText(/intel gen-12lp\..*Graphics.*High performance/);
});

test('highlights show before the first sentence, which can be followed while the next is written', async ({ page }) => {
  const release = await holdSentences(page);
  await openSample(page);
  await addFocus(page, 'seals');
  await chooseModel(page, LLAMA);
  const strips = page.getByRole('img', { name: /^Passages on the focus: [1-9]\d*\. Drawn on: 0/ });
  await expect(strips).toHaveCount(3, MODEL_WAIT);
  await expect(page.locator('.result .skeleton')).toBeVisible();

  await release('next');
  const first = sentences(page.locator('.result .summary p')).first();
  await first.click();
  const [count, passage] = [await sentences(page).count(), await citedText(page)];
  expect(passage).not.toBe('');
  await expect(button(page, 'Stop')).toBeVisible();
  await expectAccessible(page, 'writing');

  await release('all');
  await written(page);
  expect(await sentences(page).count()).toBeGreaterThan(count);
  await expect(first).toHaveAttribute('aria-current', 'true');
  await expect(first).toBeFocused();
  expect(await citedText(page)).toBe(passage);
});

test('a picked GGUF file runs equal shares and RelAttn, and PPLM is shown to need BART', async ({ page }) => {
  await openNote(page);
  await page.getByRole('radio', { name: 'Short' }).check();
  const gguf = fromRoot('packages/models/test/fixtures/instruct/smollm/model.gguf');
  await chooseModel(page, { gguf, backend: 'cpu' });
  await written(page);
  await page.locator('.settings').getByText('Advanced').click();
  await expect(page.getByRole('option', { name: 'PPLM (needs BART)' })).toBeDisabled();
  await page.getByLabel('Compare with the papers’ methods').check();
  await written(page);
  await expect(page.locator('.result')).toContainText(/PPLM and beam search cannot run.*BART/);
  const stepped = { model: 'model.gguf', tokens: expect.arrayContaining([expect.any(Number)]) };
  expect((await savedJson(page)).summaries.slice(1, 3)).toMatchObject([
    { title: 'Channel mean', summary: stepped },
    { title: 'RelAttn', summary: stepped },
  ]);
});

test('teaching says that the file holds the examples’ text, and summaries then open as the examples do', async ({
  page,
}) => {
  await openNote(page);
  await chooseModel(page, LLAMA);
  const dialog = page.getByRole('dialog');
  for (const [index, fact] of ['The hospital moved its patients.', 'The bridge is closed.'].entries()) {
    if (index > 0) {
      await page.keyboard.press('Escape');
      await addFocus(page, 'bridge');
    }
    await written(page);
    await button(page, 'Correct').click();
    await page.getByRole('textbox', { name: `Summary of example ${index + 1}` }).fill(`Bottom line: ${fact}`);
  }
  await expect(dialog).toContainText('the adapter’s file will hold their text');
  await button(page, 'Learn').click();
  await expect(dialog.locator('.learned')).toContainText('This adapter holds the text', MODEL_WAIT);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the adapter').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('The hospital moved its patients');

  await button(page, 'Remove the adapter').click();
  await page.getByLabel('Or open a saved adapter').setInputFiles(await download.path());
  await expect(dialog.locator('.learned')).toContainText('This adapter holds the text');
  await page.keyboard.press('Escape');
  await expect(page.getByText('as you taught it')).toBeVisible(MODEL_WAIT);
  await expect(sentences(page).first()).toHaveText(/^Bottom line: /);

  await page.locator('.settings').getByText('Advanced').click();
  await page.getByLabel('How documents combine').selectOption('mean');
  await written(page);
  await expect(page.getByText('as you taught it')).toBeHidden();
});
