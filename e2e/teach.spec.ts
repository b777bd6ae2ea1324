// Correcting summaries and learning from them, with the tiny model.
import { cpSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openWith, sampleOf } from './page/store.ts';
import {
  addFocus,
  button,
  chooseModel,
  expect,
  expectAccessible,
  fromRoot,
  MODEL_WAIT,
  OTHER_MODEL,
  pasteText,
  TINY_MODEL,
  test,
  written,
} from './page/visitor.ts';

const NOTE =
  'The river rose by two metres on Monday. The hospital moved its patients to a school. The bridge is closed.';

async function correct(page: Page, number: number, summary: string) {
  await button(page, 'Correct').click();
  const box = page.getByRole('textbox', { name: `Summary of example ${number}` });
  await expect(box).toBeFocused();
  await expect(box).toHaveValue(/The (river|hospital|bridge)/);
  await box.fill(summary);
}

test('corrections become an adapter, shown on one held out, which is then used, kept, saved and opened', async ({
  page,
}) => {
  await page.goto('./');
  await pasteText(page, 'Flood', NOTE);
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await written(page);
  await correct(page, 1, 'The river rose.');
  await expect(button(page, 'Learn')).toBeDisabled();
  await page.keyboard.press('Escape');
  await addFocus(page, 'hospital');
  await written(page);
  await correct(page, 2, ' ');
  await button(page, 'Learn').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('Example 2: It has no summary');

  await page.getByRole('textbox', { name: 'Summary of example 2' }).fill('The hospital moved its <b>patients</b>.');
  await button(page, 'Learn').click();
  await expect(dialog.getByText('Held out: hospital')).toBeVisible(MODEL_WAIT);
  await expect(dialog.locator('dd')).toHaveText([/hospital/, /hospital/, 'The hospital moved its <b>patients</b>.']);
  await expectAccessible(page, 'learned');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the adapter').click()]);
  const used = page.getByLabel('Use it for my summaries');
  await used.check();
  await page.keyboard.press('Escape');
  await expect(page.getByText('as you taught it')).toBeVisible(MODEL_WAIT);

  await page.getByLabel('Keep my work on this device').check();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText('as you taught it')).toBeVisible();
  await button(page, 'Correct').click();
  await expect(dialog.locator('textarea')).toHaveCount(2);
  await expect(dialog.getByText('Held out: hospital')).toBeVisible();

  const open = page.getByLabel('Or open a saved adapter');
  await open.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from(NOTE) });
  await expect(dialog.getByRole('alert')).toHaveText('notes.txt: This is not a gistlens adapter.');
  await used.uncheck();
  await open.setInputFiles(await download.path());
  await expect(used).toBeChecked();

  // The same weights under another name take it, and other weights do not.
  await page.keyboard.press('Escape');
  const renamed = test.info().outputPath('renamed');
  cpSync(TINY_MODEL, renamed, { recursive: true });
  await chooseModel(page, { folder: renamed, backend: 'cpu' });
  await expect(page.getByText('Written by renamed, as you taught it')).toBeVisible(MODEL_WAIT);
  await chooseModel(page, { folder: OTHER_MODEL, backend: 'cpu' });
  await expect(page.getByText(/^Written by t5-shards/)).toBeVisible(MODEL_WAIT);
  await expect(page.getByText('Your adapter is set aside')).toBeVisible();
  await button(page, 'Correct').click();
  await expect(used).not.toBeChecked();
  await expect(dialog.getByRole('alert')).toHaveText('The adapter was learned on tiny-bart, and this is t5-shards.');
});

async function openTaught(page: Page) {
  await openWith(page, await sampleOf('1-taught'));
  await button(page, 'Correct').click();
  return page.getByRole('dialog');
}

test('a double click removes one example, and Undo brings it back as it was written', async ({ page }) => {
  const dialog = await openTaught(page);
  await button(dialog, 'Remove example 1').dblclick();
  await expect(dialog.locator('textarea')).toHaveCount(1);
  await button(dialog, 'Remove the adapter').click();
  await button(page, 'Undo').dblclick();
  await expect(dialog.locator('textarea').first()).toHaveValue('The river rose.');
  await expect(page.getByLabel('Use it for my summaries')).toBeChecked();
});

test('another model’s adapter is refused, and the learned one stays', async ({ page }) => {
  await openWith(page, await sampleOf('1-taught'));
  await chooseModel(page, { folder: OTHER_MODEL, backend: 'cpu' });
  await expect(page.getByText(/^Written by t5-shards/)).toBeVisible(MODEL_WAIT);
  await button(page, 'Correct').click();
  const dialog = page.getByRole('dialog');
  await page.getByLabel('Or open a saved adapter').setInputFiles(fromRoot('apps/cli/test/fixtures/v1.adapter'));
  await expect(dialog.getByRole('alert')).toContainText(/v1\.adapter: .* this is t5-shards\. It was not opened/);
  await expect(dialog.locator('.learned')).toHaveText([/Held out: hospital/]);
  await page.keyboard.press('Escape');
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await expect(page.getByText('Written by tiny-bart, as you taught it')).toBeVisible(MODEL_WAIT);
});

test('learning goes on in view behind its dialog, and a change of model that cancels it says so', async ({ page }) => {
  // Its code never arrives, so it is under way for as long as the test needs.
  await page.context().route(/assets\/learn-.*\.js/, () => {});
  await openWith(page, await sampleOf('1-taught'));
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await expect(page.locator('#choose-model')).toContainText('CPU', MODEL_WAIT);
  await written(page);
  await button(page, 'Correct').click();
  await button(page, 'Learn').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('progressbar', { name: 'Starting to learn' })).toBeInViewport();
  await chooseModel(page, { folder: OTHER_MODEL, backend: 'cpu' });
  await expect(page.getByText('Learning was cancelled, since the model was changed.')).toBeInViewport(MODEL_WAIT);
});
