// Work is kept only when asked for, and no tab or version writes over work that it does not know.
import { readFile } from 'node:fs/promises';
import { keepBox, saved, stored } from './page/store.ts';
import {
  addFocus,
  button,
  chooseModel,
  expect,
  fromRoot,
  openSample,
  pasteText,
  savedJson,
  sentences,
  TINY_MODEL,
  test,
  written,
} from './page/visitor.ts';

test('work does not survive a reload until that is turned on, nor after it is turned off', async ({ page }) => {
  await openSample(page);
  expect(await stored(page)).toBeUndefined();
  await keepBox(page).check();
  await addFocus(page, 'seals');
  await expect(page.locator('.summary')).toContainText('seals');
  await saved(page);
  await page.reload();
  await expect(page.locator('.summary')).toContainText('seals');
  await keepBox(page).uncheck();
  await expect.poll(() => stored(page)).toBeUndefined();
  await page.reload();
  await expect(button(page, 'Try a sample')).toBeVisible();
});

test('the sample of version 1 opens, and work from a newer version is left as it is', async ({ page }) => {
  const sample = JSON.parse(await readFile(fromRoot('apps/demo/test/fixtures/saved-work-1.json'), 'utf8'));
  await page.goto('./');
  await stored(page, sample);
  await page.reload();
  await sentences(page).first().click();
  await expect(page.locator('mark.cited')).toHaveText(sample.cells[0].summary.sentences[0].sources[0].text);

  await stored(page, { version: 99 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer');
  await button(page, 'Try a sample').click();
  await keepBox(page).click();
  await expect(page.locator('.keep > span')).toHaveText('Other work is stored');
  await expect(keepBox(page)).not.toBeChecked();
  expect(await stored(page)).toEqual({ version: 99 });
});

test('the sample of version 1 with examples and an adapter opens, and the adapter still fits its model', async ({
  page,
}) => {
  const sample = JSON.parse(await readFile(fromRoot('apps/demo/test/fixtures/saved-work-1-taught.json'), 'utf8'));
  await page.goto('./');
  await stored(page, sample);
  await page.reload();
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await addFocus(page, 'bridge');
  await written(page);
  await expect(sentences(page).filter({ hasText: 'bridge' })).toBeVisible();
  await expect(page.getByText('as you taught it')).toBeVisible();
  await button(page, 'Correct').click();
  await expect(page.getByRole('textbox', { name: 'Summary of example 1' })).toHaveValue('The river rose.');
  await expect(page.getByText('Held out: hospital')).toBeVisible();
});

test('of two tabs, the one that has fallen behind stops saving and says so', async ({ page, context }) => {
  await openSample(page);
  await keepBox(page).check();
  await saved(page);
  const second = await context.newPage();
  await second.goto('./');
  await expect(second.locator('.chip')).toHaveText(['cost']);
  await addFocus(second, 'seals');
  await expect(second.locator('.summary')).toContainText('seals');
  await saved(second);

  await addFocus(page, 'jobs');
  await expect(page.getByRole('alert')).toContainText('Another tab');
  await expect(page.locator('.chip')).toHaveText(['cost', 'jobs']);
  expect(await stored(page)).toMatchObject({ settings: { foci: ['cost', 'seals'] } });
});

test('turning saving on replaces another tab’s work only when the visitor says so', async ({ page, context }) => {
  await openSample(page);
  const second = await context.newPage();
  await openSample(second);
  await addFocus(second, 'seals');
  await keepBox(second).check();
  await saved(second);

  await keepBox(page).click();
  await expect(page.getByRole('alert')).toContainText('Another tab');
  expect(await stored(page)).toMatchObject({ settings: { foci: ['cost', 'seals'] } });
  await button(page, 'Replace the stored work with this').click();
  await saved(page);
  expect(await stored(page)).toMatchObject({ settings: { foci: ['cost'] } });
});

test('what a model wrote outlives other views, reloads and a failed load, until its source is removed', async ({
  page,
  host,
}) => {
  const byModel = page.getByText(/^Written by/);
  await page.goto(host.url);
  await pasteText(page, 'Lease', 'The tenant must repair the roof before March. The landlord pays for the insurance.');
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await written(page);
  const { summary } = (await savedJson(page)).summaries[0];
  await keepBox(page).check();
  await saved(page);

  await page.reload();
  await expect(byModel).toBeVisible();
  await button(page, 'Summarize').click();
  await page.getByRole('radio', { name: 'Quotes' }).check();
  await expect(page.getByText('In the sources’ own words.')).toBeVisible();
  await saved(page);
  await page.reload();
  await page.getByRole('radio', { name: 'Prose' }).check();
  await chooseModel(page, { other: 'no such model' });
  await expect(page.getByRole('alert')).toContainText('no such model');
  expect((await savedJson(page)).summaries[0].summary).toEqual(summary);

  await button(page, 'Remove Lease').click();
  await saved(page);
  expect(JSON.stringify(await stored(page))).not.toContain('roof');
});

test('a full disk is reported, and the work stays on screen', async ({ page }) => {
  await page.goto('./');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1 });
  await openSample(page);
  await keepBox(page).click();
  await expect(page.getByRole('alert')).toContainText('could not be saved on this device: There is no room');
  await expect(keepBox(page)).not.toBeChecked();
  await expect(page.locator('.source')).toHaveCount(3);
});
