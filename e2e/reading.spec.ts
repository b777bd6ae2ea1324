// A source's structure, what was not read of it, and its statements, on the screen and in what is sent on.
import { keepBox, openWith, sampleOf, saved } from './page/store.ts';
import {
  button,
  copied,
  downloaded,
  dropFiles,
  expect,
  expectAccessible,
  savedJson,
  sentences,
  test,
} from './page/visitor.ts';

const TEXT = 'Do not:\n\ngive it to a child\n\nIt is quite safe.\n\nBuy two today';
const UNREAD = '1 picture was not read, nor any text that it shows.';
const span = (words: string) => ({ start: TEXT.indexOf(words), end: TEXT.indexOf(words) + words.length });

async function leaflet() {
  const work = await sampleOf('1');
  work.sources[0].content = {
    text: TEXT,
    pages: [0, TEXT.indexOf('a child'), TEXT.length],
    blocks: [{ kind: 'aside', ...span('Buy two today') }],
    parts: [
      { kind: 'item', ...span('give it to a child') },
      { kind: 'quote', ...span('It is quite safe.') },
    ],
  };
  const statement = 'Do not: give it to a child';
  const sources = [
    { document: 0, ...span('Do not:'), text: 'Do not:', page: 1, governs: true },
    { document: 0, ...span('give it to a child'), text: 'give it to a child', page: 1, lastPage: 2, statement },
  ];
  Object.assign(work.cells[0].summary, {
    sentences: [{ text: statement, sources, warnings: [] }],
    relevance: [],
  });
  return work;
}

test('a statement is cited once, over both its pages, and shown with what governs it', async ({ page }) => {
  await openWith(page, await leaflet());
  await expect(page.locator('.citation')).toHaveText(['1 · pp. 1–2']);
  await sentences(page).click();
  await expect(page.locator('mark.cited')).toHaveText(['Do not:', 'give it to', 'a child']);
  await expect(page.locator('.reader-head')).toContainText('Pages 1–2 of 3');
  await expect(page.locator('.reader .bullet')).toHaveText('give it to');
  await expect(page.locator('.reader').getByRole('blockquote')).toHaveText('It is quite safe.');
  await expect(page.locator('.reader').getByRole('note')).toHaveText('Buy two today');
  expect(await copied(page)).toMatch(
    /\[1 · pp\. 1–2\]\n+Sources\n+1\. gazette\.md, pages 1–2: “Do not: give it to a child”\n$/,
  );
  await expectAccessible(page, 'a source with structure');
});

test('what was not read is said on the row, in the reader, the summary and every export, by the present name', async ({
  page,
}) => {
  await page.goto('./');
  const text = '<p>Take one tablet a day, with water.</p><img src="doses.png" width="800" height="600">';
  await dropFiles(page.locator('main'), [{ name: 'doses.html', text }]);
  await expect(sentences(page)).toBeVisible();
  await keepBox(page).check();
  await page.getByLabel('Name of this source').fill('Leaflet');
  await page.keyboard.press('Enter');
  await saved(page);
  await page.reload();
  await expect(page.locator('.source').first()).toContainText(UNREAD);
  await expect(page.locator('.open-source')).toContainText(UNREAD);
  await expect(page.locator('.result')).toContainText(`Leaflet: ${UNREAD}`);
  expect(await copied(page)).toContain(`Leaflet: ${UNREAD}`);
  expect(await downloaded(page, () => button(page, 'Save as Markdown').click())).toContain(`Leaflet: ${UNREAD}`);
  const [{ documents, summary }] = (await savedJson(page)).summaries;
  expect(documents[summary.notices.find(({ code }) => code === 'input-unread').document]).toEqual({ name: 'Leaflet' });
});

test('a renamed source keeps its old name nowhere, in work of version 1 either', async ({ page }) => {
  await openWith(page, await sampleOf('1'));
  await button(page, '2 harbour.txt').click();
  await page.getByLabel('Name of this source').fill('The port');
  await page.keyboard.press('Enter');
  await expect(page.locator('.warnings')).toContainText('The port says');
  expect(
    [await page.locator('body').innerText(), await copied(page), JSON.stringify(await savedJson(page))].join(),
  ).not.toContain('harbour.txt');
});
