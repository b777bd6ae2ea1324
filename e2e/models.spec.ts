// Loading, stopping, resuming and removing models, and the controls of the papers' methods, with the tiny model.
import type { Page } from '@playwright/test';
import { keepBox, saved } from './page/store.ts';
import {
  addFocus,
  answer,
  button,
  chooseModel,
  copied,
  expect,
  MODEL_WAIT,
  openSample,
  pasteText,
  savedJson,
  TINY_MODEL,
  test,
  written,
} from './page/visitor.ts';

const NOTE =
  'The river rose by two metres on Monday. The hospital moved its patients to a school. The bridge is closed.';

async function openNote(page: Page, url = './'): Promise<void> {
  await page.goto(url);
  await pasteText(page, 'Flood', NOTE);
  await addFocus(page, 'hospital');
}

test('a model that fails to load leaves the working one loaded', async ({ page, host }) => {
  await openNote(page, host.url);
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await written(page);
  await chooseModel(page, { other: './missing/' });
  await expect(page.getByRole('alert')).toContainText('still loaded');
  await button(page, 'Dismiss').click();
  await expect(button(page, 'Resume')).toBeHidden();
  await addFocus(page, 'bridge');
  await written(page);
  expect((await savedJson(page)).summaries[0]).toMatchObject({
    title: 'hospital, bridge',
    summary: { model: 'tiny-bart' },
  });
});

test('a stopped download is listed and can be resumed, after a restart too', async ({ page, host }) => {
  await openSample(page, host.url);
  const release = host.hold(/model\.safetensors/);
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await expect.poll(() => host.requests.join()).toContain('model.safetensors');
  await button(page, 'Stop').dblclick();
  await expect(button(page, 'Resume')).toBeInViewport();
  await openNote(page, host.url);
  await expect(button(page, /^Load .*tiny/)).toBeVisible();
  await button(page, 'On this device').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'tiny' })).toContainText('Unfinished');
  await page.keyboard.press('Escape');
  release();
  await button(page, 'Resume').click();
  await written(page);
  await expect(button(page, 'Resume')).toBeHidden();
});

test('a part of a download that the page did not begin is listed with its size, and can be removed', async ({
  page,
}) => {
  await page.goto('./');
  await page.evaluate(async () => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle('gistlens-models', { create: true });
    const folder = await root.getDirectoryHandle('t5-small-0123456789ab-q4', { create: true });
    const shard = await folder.getFileHandle('weights-000.bin', { create: true });
    await new Blob([new Uint8Array(3e6)]).stream().pipeTo(await shard.createWritable());
  });
  await page.reload();
  await expect(page.locator('footer')).toContainText(/T5-small \(4 bits\) is unfinished\.\s+3.MB/);
  await button(page, 'On this device').click();
  await button(page, 'Remove T5-small, q4').click();
  await answer(page, 'Remove');
  await expect(page.getByText('None stored')).toBeVisible();
});

test('a model stored in 4 bits from an address is offered after a restart, and removed only when that is confirmed', async ({
  page,
  host,
}) => {
  await openNote(page, host.url);
  for (const weights of ['q8', 'q4']) {
    await chooseModel(page, { other: './tiny/', backend: 'cpu', weights });
    await written(page);
  }
  await openNote(page, host.url);
  host.requests.length = 0;
  await button(page, /^Load .*tiny.* \(4 bits\)$/).click();
  await written(page);
  await expect(page.getByText('4-bit weights')).toBeVisible();
  expect(host.requests.filter((path) => path.includes('tiny'))).toEqual([]);
  expect((await copied(page)) + JSON.stringify(await savedJson(page))).not.toMatch(/4-bit|127\.0\.0\.1/);

  await button(page, 'On this device').click();
  const removers = button(page, /^Remove .*tiny/);
  await removers.first().dblclick();
  await answer(page, 'Cancel');
  await expect(removers).toHaveCount(2);
  await removers.first().click();
  await button(page.getByRole('alertdialog'), 'Remove').dblclick();
  await expect(page.getByText('The model is removed.')).toBeVisible();
  await expect(removers).toHaveCount(1);
});

test('under Compare the slider sets RelAttn’s weight, and a picked candidate keeps its number after a restart', async ({
  page,
}) => {
  await openNote(page);
  await page.getByRole('radio', { name: 'Short' }).check();
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await written(page);
  await page.locator('.settings').getByText('Advanced').click();
  const compare = page.getByLabel('Compare with the papers’ methods');
  await compare.check();
  await page.getByRole('slider').press('End');
  await written(page);
  await expect(page.getByText('checked by their words only')).toHaveCount(1);
  expect((await savedJson(page)).summaries.map(({ options }) => options)).toMatchObject([
    { strength: 1 },
    {},
    { blend: 0.2 },
    {},
  ]);

  await compare.uncheck();
  await page.getByLabel('How the focus steers').selectOption('online');
  await expect(page.getByText(/of 30.*chosen/)).toBeVisible(MODEL_WAIT);
  await page.getByRole('slider').press('End');
  await keepBox(page).check();
  await saved(page);
  await page.reload();
  await expect(page.getByText('Candidate 30 of 30')).toBeVisible();
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await expect(page.locator('#choose-model')).toContainText('CPU', MODEL_WAIT);
  await expect(page.getByText('Candidate 30 of 30')).toBeVisible();
});
