// Bad input gets a plain message and loses nothing; markup in any input stays text.
import { cp, truncate } from 'node:fs/promises';
import {
  addFocus,
  button,
  chooseModel,
  DOCX,
  downloaded,
  dropFiles,
  expect,
  fromRoot,
  MODEL_WAIT,
  pasteText,
  sentences,
  TINY_MODEL,
  test,
} from './page/visitor.ts';

const NOTES = 'The tenant must repair the roof before March. The landlord pays for the insurance of the building.';

test('a model that cannot be loaded gives a plain message, and what was typed stays', async ({ page, host }, info) => {
  await page.goto(host.url);
  await addFocus(page, 'roof');
  await button(page, 'Summarize').click();
  await expect(page.getByRole('alert')).toContainText('nothing to summarize');
  await pasteText(page, 'Lease', NOTES);
  await button(page, 'Paste text').click();
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Half a thought');

  await chooseModel(page, { other: `${host.origin.replace('127.0.0.1', 'localhost')}/model/` });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('only its own site');
  await page.keyboard.press('Escape');
  await chooseModel(page, { other: 'no such model' });
  await expect(page.getByRole('alert')).toContainText('no such model');

  const broken = info.outputPath('broken');
  await cp(TINY_MODEL, broken, { recursive: true });
  await truncate(`${broken}/model.safetensors`, 20_000);
  await chooseModel(page, { folder: broken });
  await expect(page.getByRole('alert')).toContainText('model.safetensors');

  await expect(page.locator('.chip')).toHaveText(['roof']);
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue('Half a thought');
  await sentences(page).first().click();
  await expect(page.locator('mark.cited')).toContainText('repair the roof');
  await button(page, 'Paste text').click();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue('Half a thought');
});

test('without WebGPU, asking for the GPU says so, and the default takes the CPU and says why', async ({
  page,
  host,
}) => {
  await page.route(/assets\/worker-.*\.js/, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/javascript', body: `delete WorkerNavigator.prototype.gpu;${script}` });
  });
  await page.goto(host.url);
  await pasteText(page, 'Lease', NOTES);
  await chooseModel(page, { other: './tiny/', backend: 'webgpu' });
  await expect(page.getByRole('alert')).toContainText('WebGPU');
  await expect(page.locator('.reader')).toHaveText(NOTES);
  await chooseModel(page, { other: './tiny/', backend: 'auto' });
  await expect(page.getByText(/Running on the CPU.*WebGPU/)).toBeVisible(MODEL_WAIT);
});

test('each bad file is named with its cause, and the others still load', async ({ page }) => {
  await page.goto('./');
  await dropFiles(page.locator('main'), [
    fromRoot('packages/documents/test/fixtures/no-text.pdf'),
    fromRoot('packages/documents/test/fixtures/encrypted.pdf'),
    { name: 'blank.txt', text: '' },
    DOCX,
    { name: 'sums.xls', text: 'x' },
    { name: 'LEASE.TXT', text: `\ufeff${NOTES}\r\n` },
  ]);
  await expect(page.locator('.source .clipped')).toHaveText(['report.docx', 'LEASE.TXT']);
  await expect(page.getByRole('alert')).toHaveText([
    /encrypted\.pdf.*password/,
    /blank\.txt is empty/,
    /sums\.xls.*cannot be read/,
    /no-text\.pdf.*scan/,
  ]);
});

test('a focus past the limit is refused, and taking it off brings the summary back', async ({ page }) => {
  await page.goto('./');
  await pasteText(page, 'Lease', NOTES);
  await addFocus(page, 'roof '.repeat(300));
  await expect(page.getByRole('alert')).toContainText('limit');
  await button(page, /^Remove focus/).click();
  await expect(sentences(page).first()).toBeVisible();
});

test('markup in a text, a name or a focus stays text, on the page and in an export', async ({ page }) => {
  const markup = '<img src=x id=planted><b id=planted>';
  await page.goto('./');
  await pasteText(page, markup, `The roof ${markup} leaks badly whenever it rains in the winter. ${NOTES}`);
  await dropFiles(page.locator('main'), [{ name: `${markup}.xlsx`, text: 'x' }]);
  await expect(page.getByRole('alert')).toContainText(markup);
  await addFocus(page, `roof leaks ${markup}`);
  await page.getByRole('radio', { name: 'Table' }).check();
  await sentences(page).filter({ hasText: markup }).click();
  for (const place of ['.chip', '.source .name', 'mark.cited', 'tbody th', 'thead']) {
    await expect(page.locator(place)).toContainText(markup);
  }
  await expect(page.locator('#planted')).toHaveCount(0);
  expect(await downloaded(page, () => button(page, 'Save as Markdown').click())).not.toMatch(/(?<!\\)</);
});
