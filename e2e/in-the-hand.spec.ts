// What must be in view, on a laptop and on a phone, and what must be said about files and stopped work.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  addFocus,
  button,
  chooseModel,
  copied,
  DOCX,
  downloaded,
  dropFiles,
  expect,
  names,
  openSample,
  PHONE,
  savedJson,
  sentences,
  test,
} from './page/visitor.ts';

const showPane = (page: Page, pane: RegExp) => button(page.getByRole('navigation'), pane).click();
const text = (name: string, words = name) => ({ name, text: `The ${words} was signed on Monday.` });

test('three topics fit the table at 1280 pixels, and with more the sources’ names stay in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openSample(page);
  for (const focus of ['seals', 'jobs']) await addFocus(page, focus);
  await page.getByRole('radio', { name: 'Table' }).check();
  const table = page.locator('.table');
  await expect(page.getByRole('columnheader', { name: 'jobs' })).toBeInViewport({ ratio: 1 });
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  for (const focus of ['piers', 'fares']) await addFocus(page, focus);
  await table.evaluate((box) => box.scrollBy(2000, 0));
  await expect(page.getByRole('columnheader', { name: 'fares' })).toBeInViewport({ ratio: 0.99 });
  expect((await page.getByRole('rowheader').first().boundingBox())?.x).toBeCloseTo((await table.boundingBox())?.x, 0);
});

test('on a phone, a download, an error and Undo are in view in either pane, however far it is scrolled', async ({
  page,
  host,
}) => {
  await page.setViewportSize(PHONE);
  await openSample(page, host.url);
  await page.locator('.upgrade').scrollIntoViewIfNeeded();
  host.hold(/model\.safetensors/);
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await dropFiles(page.locator('main'), [{ name: 'blank.txt', text: '' }]);
  await button(page, 'Remove Aldermouth Gazette').click();
  for (const pane of [/Sources/, /Summary/]) {
    await showPane(page, pane);
    const all = [page.getByRole('progressbar', { name: /the model/ }), page.getByRole('alert'), button(page, 'Undo')];
    for (const each of all) await expect(each).toBeInViewport({ ratio: 1 });
  }
});

test('on a phone, Back from a source leads to the summary, and Back from there leaves', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openSample(page);
  await sentences(page).first().click();
  await showPane(page, /Summary/);
  await sentences(page).last().click();
  await expect(page.locator('mark.cited').first()).toBeVisible();
  await page.goBack();
  await expect(sentences(page).last()).toBeFocused();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a dropped folder is read to its depths, but for hidden files', async ({ page, context }, info) => {
  const folder = info.outputPath('case');
  await mkdir(`${folder}/letters`, { recursive: true });
  for (const path of ['10.txt', '9.txt', 'letters/first.md', '.DS_Store'])
    await writeFile(`${folder}/${path}`, text(path).text);
  await writeFile(`${folder}/blank.txt`, '');
  await page.goto('./');
  const browser = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  }
  await expect(names(page)).toHaveText(['9.txt', '10.txt', 'first.md']);
  await expect(page.getByRole('alert')).toHaveText([/blank\.txt/]);
});

test('the same file twice is noticed, and no file wipes the messages of earlier ones', async ({ page }) => {
  await page.goto('./');
  await dropFiles(page.locator('main'), [text('lease.txt'), { name: 'blank.txt', text: '' }]);
  await expect(names(page)).toHaveCount(1);
  await dropFiles(page.locator('main'), [text('lease.txt'), text('copy.txt', 'lease.txt')]);
  await expect(names(page)).toHaveText(['lease.txt', 'copy.txt']);
  await expect(page.locator('footer .message')).toHaveText([
    /blank\.txt is empty/,
    /lease\.txt is already here/,
    /copy\.txt has the same text as lease\.txt/,
  ]);
});

test('the keyboard has a place after Stop and after each Dismiss', async ({ page, host }) => {
  await page.goto(host.url);
  await dropFiles(page.locator('main'), [{ name: 'sums.xls', text: 'x' }]);
  await expect(page.getByRole('alert')).toBeVisible();
  host.hold(/docx/);
  await dropFiles(page.locator('main'), [DOCX, text('lease.txt')]);
  await button(page, 'Stop').press('Enter');
  await expect(page.getByText('Stopped: report.docx and 1 more were not added.')).toBeVisible();
  await expect(button(page, 'Paste text')).toBeFocused();
  await button(page, 'Dismiss').first().press('Enter');
  await expect(button(page, 'Dismiss')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Paste text')).toBeFocused();
});

test('a stopped table says that it is incomplete, on the screen, to a screen reader and in every export', async ({
  page,
}) => {
  await openSample(page);
  await page.getByLabel('Include Wildlife Trust response').uncheck();
  await page.getByRole('radio', { name: 'Table' }).check();
  await expect(page.locator('td .summary')).toHaveCount(2);
  // The worker hears nothing more, so the third cell waits to be stopped.
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }));
  await page.getByLabel('Include Wildlife Trust response').check();
  await button(page, 'Stop').click();
  await expect(button(page, 'Summarize')).toBeFocused();

  const said = 'Incomplete: 2 of 3 summaries made.';
  await expect(page.locator('.summaries > [role=status]')).toHaveText(said);
  await expect(page.locator('.result > .message')).toContainText(said);
  for (const sent of [await copied(page), await downloaded(page, () => button(page, 'Save as Markdown').click())]) {
    expect(sent).toContain(said);
    expect(sent).toContain('Wildlife Trust response: cost\n\nThis summary was not made.');
  }
  expect(await savedJson(page)).toMatchObject({
    incomplete: true,
    missing: [{ documents: [{ name: 'Wildlife Trust response' }] }],
  });
});

test('a copy’s citations are those on the screen', async ({ page }) => {
  await openSample(page);
  await page.getByRole('radio', { name: 'Long' }).check();
  await page.getByLabel('Include Aldermouth Gazette').uncheck();
  await expect(button(page, 'Stop')).toBeHidden();
  const lines = (await copied(page)).split('\n').filter((line) => line.startsWith('- '));
  const marks = [...lines.join().matchAll(/\[(\d+)\]/g)].map((match) => match[1]);
  expect(marks.length).toBeGreaterThan(new Set(marks).size);
  await expect(page.locator('.citation')).toHaveText(marks);
});
