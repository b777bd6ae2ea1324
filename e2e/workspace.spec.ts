// The workspace, without a model: files in, focus, citations, comparisons, exports.
import { tabTo } from './page/jobs.ts';
import { saveState } from './page/store.ts';
import {
  addFocus,
  button,
  citedText,
  copied,
  DOCX,
  downloaded,
  dropFiles,
  expect,
  focusBox,
  openSample,
  printSamples,
  savedJson,
  sentences,
  test,
} from './page/visitor.ts';

test('a PDF and a DOCX are dropped, focused, cited to the page, compared, exported and kept', async ({ page }) => {
  const pdf = await printSamples(page);
  await page.goto('./');
  await dropFiles(page.locator('main'), [DOCX, pdf]);
  await expect(page.locator('.source .clipped')).toHaveText(['report.docx', 'ferry.pdf']);
  await addFocus(page, 'seagrass');

  await button(page.getByRole('listitem').filter({ hasText: 'grey seals' }), 'Source 2 · p. 3: ferry.pdf').click();
  const passage = page.locator('mark.cited').first();
  await expect(passage).toBeInViewport();
  await expect(passage).toContainText('seagrass');
  await expect(passage.locator('xpath=preceding::*[@class="page-number"][1]')).toHaveText('Page 3');

  await addFocus(page, 'insurance');
  await page.getByRole('radio', { name: 'By focus' }).check();
  const columns = page.getByRole('article');
  await expect(columns.getByRole('heading')).toHaveText(['seagrass', 'insurance']);
  await expect(columns.nth(1)).toContainText('Insurance premiums rose by 18 percent');
  await expect(columns.nth(0)).not.toContainText('premiums');

  const markdown = await downloaded(page, () => button(page, 'Save as Markdown').click());
  expect(markdown).toMatch(/^## insurance$/m);
  expect(markdown).toContain('. ferry.pdf, page 3: “The Sound is home to about 400 grey seals');
  const { summaries } = await savedJson(page);
  expect(summaries[0].summary.sentences[0].sources).toContainEqual(expect.objectContaining({ document: 1, page: 3 }));

  await page.getByLabel('Keep my work on this device').check();
  await expect(saveState(page)).toHaveText('Saved');
  const before = await sentences(page).allTextContents();
  await page.reload();
  await expect(sentences(page)).toHaveText(before);
  await expect(page.locator('.chip')).toHaveText(['seagrass', 'insurance']);
});

test('the same can be done by keyboard alone', async ({ page }) => {
  const type = async (text: string) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  const pdf = await printSamples(page);
  await page.goto('./');
  const chooser = page.waitForEvent('filechooser');
  await tabTo(button(page, 'Add files'));
  await page.keyboard.press('Enter');
  await (await chooser).setFiles([DOCX, pdf]);
  await expect(page.locator('.source')).toHaveCount(2);

  await tabTo(focusBox(page));
  await type('seagrass');
  await tabTo(sentences(page).filter({ hasText: 'seagrass' }).first());
  await expect(page.locator('mark.cited').first()).toBeInViewport();
  expect(await citedText(page)).toContain('seagrass');
  await expect(page.locator('.reader-head')).toContainText('Page 3 of 3');

  await tabTo(focusBox(page), 'Shift+Tab');
  await type('insurance');
  await tabTo(page.getByRole('radio', { name: 'Summary' }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('article').nth(1)).toContainText('premiums');
  await tabTo(button(page, 'Save as Markdown'));
  expect(await downloaded(page, () => page.keyboard.press('Enter'))).toContain('## seagrass');

  await tabTo(page.getByLabel('Keep my work on this device'), 'Shift+Tab');
  await page.keyboard.press('Space');
  await expect(saveState(page)).toHaveText('Saved');
  await page.reload();
  await expect(page.getByRole('article').nth(1)).toContainText('premiums');
});

test('a first visit cites a sample and flags its conflicting figures, with no model fetched', async ({
  page,
  host,
}) => {
  await openSample(page, host.url);
  const sentence = sentences(page).last();
  await sentence.click();
  expect(await citedText(page)).toContain(await sentence.textContent());

  const warning = page.getByRole('list', { name: 'Words in doubt' }).getByRole('listitem').first();
  await expect(page.locator('mark.doubt').first()).toHaveText(await warning.locator('b').innerText());
  await warning.getByRole('button').click();
  expect(await citedText(page)).toContain(await warning.locator('q').textContent());
  expect(host.requests.filter((path) => path.includes('models/'))).toEqual([]);
});

test('a source can be left out, renamed, removed and brought back', async ({ page }) => {
  await openSample(page);
  const shares = async () => (await page.locator('.share').allTextContents()).map((text) => Number.parseInt(text, 10));
  expect(Math.abs((await shares()).reduce((sum, share) => sum + share) - 100)).toBeLessThan(2);
  await expect(page.locator('.strip').first()).toHaveAccessibleName(/focus: [1-9]\d*\. Drawn on: [1-9]/);

  await page.getByLabel('Include Aldermouth Gazette').uncheck();
  await expect(button(page, /^Source 2: Harbour/).first()).toBeVisible();
  await expect(button(page, /^Source 1/)).toHaveCount(0);

  await button(page, '2 Harbour Authority report').click();
  await page.getByLabel('Name of this source').fill('Harbour');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Source 2: Harbour').first()).toBeVisible();
  await button(page, 'Remove Harbour').click();
  await expect(page.locator('.source')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(page.locator('.source .clipped')).toHaveText([
    'Aldermouth Gazette',
    'Harbour',
    'Wildlife Trust response',
  ]);
});

test('a focus can come from a suggestion or from selected text, and one that is absent is said to be', async ({
  page,
}) => {
  await openSample(page);
  const suggestion = page.getByRole('group', { name: 'Suggested focus' }).getByRole('button').first();
  const suggested = await suggestion.innerText();
  await suggestion.click();
  await page.locator('.reader .block-heading').dblclick({ position: { x: 10, y: 10 } });
  await button(page, 'Focus on “Council”').click();
  await expect(page.locator('.chip')).toHaveText(['cost', suggested, 'Council']);

  for (const _ of [1, 2, 3]) await focusBox(page).press('Backspace');
  await addFocus(page, 'volcano');
  await expect(page.locator('.result')).toContainText('volcano');
  await expect(sentences(page)).toHaveCount(0);
});

test('the table has a cell for each document and focus, which cites only that document', async ({ page }) => {
  await openSample(page);
  await addFocus(page, 'dredging');
  await page.getByRole('radio', { name: 'Table' }).check();
  await expect(page.getByRole('columnheader')).toHaveText(['Source', 'cost', 'dredging']);
  const row = page.getByRole('row', { name: /^Wildlife Trust/ });
  await expect(row.getByRole('cell').nth(1)).toContainText('dredg');
  await expect(row.getByRole('cell').nth(0)).toContainText('£700,000');
  expect(new Set(await row.locator('.citation').allTextContents())).toEqual(new Set(['3']));

  expect(await copied(page)).toMatch(/Wildlife Trust response: cost\n\n- .* \[3\]/);
});

test('a citation deep in a 200,000-word text is brought on screen, and only its neighbourhood is marked', async ({
  page,
}) => {
  const subjects = ['tide', 'current', 'glass', 'weather'];
  const filler = (index: number) =>
    `Entry ${index} records that the ${subjects[index % 4]} turned and the wind backed to the north once more.`;
  const lines = Array.from({ length: 12_500 }, (_, index) => filler(index));
  lines[9000] = 'The lighthouse keeper found a narwhal on the slipway that morning.';
  await page.goto('./');
  await dropFiles(page.locator('main'), [{ name: 'log.txt', text: lines.join('\n\n') }]);
  await addFocus(page, 'narwhal');
  await sentences(page).filter({ hasText: 'narwhal' }).click();
  await expect(page.locator('mark.cited')).toBeInViewport({ ratio: 1 });
  await addFocus(page, 'tide');
  await expect(page.locator('.reader [class*=shade]').filter({ hasText: 'tide' }).first()).toBeAttached();
  expect(await page.locator('.reader [class*=shade]').count()).toBeLessThan(1000);
});

test('before any download, each model says what memory it needs, and whether that may be too much', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 1 }));
  await page.goto('./');
  await page.locator('#choose-model').click();
  await expect(
    page.getByRole('radio', { name: /^BART.*about 900.MB of memory, which this device may not have/ }),
  ).toBeVisible();
  await expect(page.getByRole('radio', { name: /^T5.*about 500.MB of memory\.$/ })).toBeVisible();
});
