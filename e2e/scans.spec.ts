// Scans and pictures on the page, and the original beside their text.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { keepBox, saved } from './page/store.ts';
import {
  addFocus,
  button,
  citedText,
  dropFiles,
  expect,
  expectAccessible,
  fromRoot,
  names,
  PDF,
  PHONE,
  sentences,
  test,
  untilOfflineReady,
} from './page/visitor.ts';

const MIXED = fromRoot('fixtures/faults/mixed-scan.pdf');
/** It lies on its side. */
const PICTURE = fromRoot('packages/documents/test/fixtures/rent.jpg');
const ON_DEMAND = /\.wasm$|traineddata|\/(recognition|pages|scans|pptx|xlsx|mail)-[^/]*$/;

const original = (page: Page) => page.getByRole('region', { name: /^Original of/ });
const marks = (page: Page) => original(page).locator('.first');
const sentence = (page: Page, words: string) => sentences(page).filter({ hasText: words });

/** How much of the drawn page is dark under the first mark, and in as large a box at the page's corner. */
const inkUnderMark = (page: Page) =>
  marks(page)
    .first()
    .evaluate((mark) => {
      const canvas = mark.closest('.sheet')?.querySelector('canvas');
      if (!canvas) return undefined;
      const [box, sheet] = [mark.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const scale = canvas.width / sheet.width;
      const [width, height] = [scale * box.width, scale * box.height];
      const inkAt = (x: number, y: number) => {
        const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(x, y, width, height);
        return data.filter((level, at) => at % 4 === 0 && level < 140).length / (data.length / 4);
      };
      return {
        isInked: inkAt(scale * (box.x - sheet.x), scale * (box.y - sheet.y)) > 0.06,
        isLevel: width > height,
        corner: inkAt(0, 0),
      };
    });

async function expectMarked(page: Page): Promise<void> {
  await expect(marks(page).first()).toBeInViewport();
  await expect.poll(() => inkUnderMark(page)).toEqual({ isInked: true, isLevel: true, corner: 0 });
}

test('text pages are summarized while the scans are read, which can be stopped and taken up again', async ({
  page,
  host,
}) => {
  const release = host.hold(/traineddata/);
  await page.goto(host.url);
  await dropFiles(page.locator('main'), [MIXED]);
  await expect(sentence(page, 'signed lease')).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Recognising text in mixed-scan.pdf' })).toBeVisible();
  await button(page.locator('footer'), 'Stop').click();
  await expect(page.getByText('Stopped: the scans and pictures of mixed-scan.pdf were not read.')).toBeVisible();
  await expect(page.locator('.not-read')).toContainText('Pages 2 and 3 were not read');

  release();
  await button(page, 'Recognise text').click();
  await expect(page.locator('.not-read')).toBeHidden();
  await expect(names(page)).toHaveText(['mixed-scan.pdf']);
  await addFocus(page, 'rent');
  await sentence(page, '2,000 pounds').click();
  expect(await citedText(page)).toBe('The rent is 2,000 pounds a month.');
  await expect(original(page).getByRole('img', { name: 'Page 2, with the cited passage marked' })).toBeVisible();
  await expectMarked(page);
  await expectAccessible(page, 'the original beside the text');
});

test('on a phone, the keyboard leads from a sentence of a pasted picture to the picture, upright', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('./');
  await page.evaluate(
    (base64) => {
      const clipboardData = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      clipboardData.items.add(new File([bytes], 'image.jpg', { type: 'image/jpeg' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    await readFile(PICTURE, 'base64'),
  );
  await sentence(page, '2,400 pounds').press('Enter');
  await expect(original(page)).toBeFocused();
  await expectMarked(page);
  const widthOfSheet = async () => (await page.locator('.sheet').boundingBox())?.width ?? 0;
  const before = await widthOfSheet();
  await button(page, 'Zoom in').press('Enter');
  expect(await widthOfSheet()).toBeGreaterThan(1.3 * before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await page.getByRole('radio', { name: 'Text' }).check();
  await expect(page.locator('mark.cited')).toBeInViewport();
});

test('of a long PDF, only the pages near the screen are drawn', async ({ page }) => {
  const path = test.info().outputPath('long.pdf');
  const lineOf = (at: number) =>
    at === 37 ? 'The lighthouse was painted green.' : `Berth ${at} was let for ${at + 2} years.`;
  await page.setContent(
    Array.from({ length: 60 }, (_, at) => `<p style="break-after: page; padding-top: 9cm">${lineOf(at)}`).join(''),
  );
  await page.pdf({ path });
  await page.goto('./');
  await dropFiles(page.locator('main'), [path]);
  await addFocus(page, 'lighthouse');
  await sentence(page, 'lighthouse').click();
  await expectMarked(page);
  const drawn = () =>
    page.locator('.sheet:has(canvas)').evaluateAll((sheets) => sheets.map(({ dataset }) => Number(dataset.page)));
  expect((await drawn()).filter((number) => Math.abs(number - 38) > 1)).toEqual([]);
  await original(page).press('End');
  await expect.poll(drawn).toContain(60);
  expect((await drawn()).filter((number) => number < 58)).toEqual([]);
});

test('Keep my work keeps the original, says what room it takes, and lets it go with its source', async ({ page }) => {
  const keys = () =>
    page.evaluate(
      () =>
        new Promise<string[]>((resolve) => {
          indexedDB.open('gistlens-page').onsuccess = ({ target }) => {
            const reading = (target as IDBOpenDBRequest).result.transaction('saved').objectStore('saved').getAllKeys();
            reading.onsuccess = () => resolve(reading.result.map((key) => String(key).replace(/\d+/, '')));
          };
        }),
    );
  await page.goto('./');
  await dropFiles(page.locator('main'), [PDF]);
  await expect(sentences(page).first()).toBeVisible();
  await keepBox(page).check();
  await saved(page);
  const kilobytes = Number(
    (await page.locator('.keep small').textContent())?.match(/^with (\d+)\sKB of originals$/)?.[1],
  );
  expect(1000 * kilobytes).toBeGreaterThan((await readFile(PDF)).length);
  await page.reload();
  await sentences(page).first().click();
  await expectMarked(page);
  expect(await keys()).toEqual(['original-', 'work']);
  await button(page, /^Remove two-column/).click();
  await expect.poll(keys).toEqual(['work']);
  await button(page, 'Undo').click();
  await expect.poll(keys).toEqual(['original-', 'work']);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('nothing for scans is fetched until it is used, and then it works with the host gone', async ({
    page,
    host,
  }) => {
    const readScan = async () => {
      await dropFiles(page.locator('main'), [MIXED]);
      await addFocus(page, 'rent');
      await sentence(page, '2,000 pounds').click();
      await expectMarked(page);
    };
    await page.goto(host.url);
    await untilOfflineReady(page);
    await dropFiles(page.locator('main'), [PDF]);
    await button(page, /^Remove two-column/).click();
    expect(host.requests.filter((path) => ON_DEMAND.test(path))).toEqual([]);
    await readScan();
    expect(host.requests.filter((path) => /traineddata/.test(path))).toEqual([expect.stringContaining('/eng.')]);

    await host.close();
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await readScan();
  });
});
