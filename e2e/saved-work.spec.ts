// Work is kept only when asked for, and no version writes over work that it does not know.
import { readFile } from 'node:fs/promises';
import { chips, questions, turns } from './page/jobs.ts';
import { keepBox, openWith, sampleOf, saved, stored } from './page/store.ts';
import {
  addFocus,
  answer,
  button,
  chooseModel,
  expect,
  fromRoot,
  openSample,
  pasteText,
  reloadAsks,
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
  await button(page, 'Replace the stored work with this').click();
  await answer(page, 'Cancel');
  expect(await stored(page)).toEqual({ version: 99 });
  await button(page, 'Replace the stored work with this').click();
  await answer(page, 'Replace');
  await saved(page);
  expect(await stored(page)).toMatchObject({ version: 3, settings: { foci: ['cost'] } });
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

test('the sample of version 3 opens with its thread', async ({ page }) => {
  const sample = await sampleOf('3');
  await openWith(page, sample);
  await expect(questions(page)).toHaveText(sample.thread.map(({ options }) => options.focus[0]));
  await expect(turns(page).locator('.replaced')).toContainText('1 May');
  await expect(chips(page)).toHaveText(sample.settings.foci);
});

test('the last changes of a tab that closed under version 2 are taken in', async ({ page }) => {
  await page.goto('./');
  const patch = {
    lists: {
      drafts: { added: [{ index: 0, item: { id: 7, name: '', text: 'Half a thought' } }], changed: [], removed: [] },
    },
    settings: {},
  };
  await stored(page, await sampleOf('1'));
  await page.evaluate((note) => localStorage.setItem('gistlens-unsaved-2-1-0.5', note), JSON.stringify(patch));
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue('Half a thought');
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

test('a draft, and a name still being typed, are kept through a reload that comes at once', async ({ page }) => {
  await openSample(page);
  await keepBox(page).check();
  await saved(page);
  // The delayed write never comes, however slow the reload.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Name of this source').fill('The paper');
  expect(await reloadAsks(page)).toBe(false);
  await expect(page.getByLabel('Name of this source')).toHaveValue('The paper');

  await button(page, 'Paste text').click();
  await page.keyboard.type('Half a thought');
  expect(await reloadAsks(page)).toBe(false);
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue('Half a thought');
  await saved(page);
  expect(await stored(page)).toMatchObject({ drafts: [{ text: 'Half a thought' }] });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('leaving asks first while there is a source or a draft that is not saved', async ({ page }) => {
  await page.goto('./');
  await addFocus(page, 'roof');
  expect(await reloadAsks(page)).toBe(false);
  await pasteText(page, 'Lease', 'The tenant must repair the roof.');
  expect(await reloadAsks(page)).toBe(true);
  await button(page, 'Paste text').click();
  await page.keyboard.type('Half a thought');
  expect(await reloadAsks(page)).toBe(true);
});
