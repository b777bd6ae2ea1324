// Each further format is read in the built page, under its policy, and cited by its own kind of place.
import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { bookOf, mailOf, odtOf, rowOf, workbookOf, zipOf } from '../packages/documents/test/files.ts';
import { copied, dropFiles, expect, fromRoot, names, sentences, test } from './page/visitor.ts';

const FACT = 'The north quay will be resurfaced in April.';

async function drop(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const path = test.info().outputPath(name);
  await writeFile(path, content);
  await dropFiles(page.locator('main'), [path]);
}

test('slides give a summary that cites its slide', async ({ page }) => {
  await page.goto('./');
  await dropFiles(page.locator('main'), [fromRoot('fixtures/faults/format.pptx')]);
  await expect(sentences(page).first()).toContainText('harbour trust');
  expect(await copied(page)).toContain('format.pptx, slide 1');
});

const CASES: [name: string, content: string | Uint8Array, cited: string][] = [
  ['a.xlsx', workbookOf({ Works: rowOf(['Plan', 'Cost']) + rowOf([FACT, 1200]) }), 'a.xlsx, Works, row 2'],
  ['a.csv', `Plan;Cost\n${FACT};1,5`, 'a.csv, row 2'],
  ['a.eml', mailOf(FACT), 'a.eml, message from Ann Lee, 3 March 2025, 10:02'],
  ['a.epub', bookOf({ 'a.xhtml': `<h1>Works</h1><p>${FACT}</p>` }), 'a.epub, chapter “Works”'],
  ['a.odt', odtOf(`<text:p>${FACT}</text:p>`), 'a.odt'],
  ['a.rtf', `{\\rtf1 ${FACT}}`, 'a.rtf'],
  ['a.rst', FACT, 'a.rst'],
  ['a.srt', `1\n00:04:05,000 --> 00:04:08,000\n${FACT}`, 'a.srt, at 4:05'],
];

for (const [name, content, cited] of CASES) {
  test(`${name} is cited as ${cited}`, async ({ page }) => {
    await page.goto('./');
    await drop(page, name, content);
    await expect(sentences(page).filter({ hasText: FACT.slice(0, -1) })).toBeVisible();
    expect(await copied(page)).toContain(cited);
  });
}

test('a zip gives a source for each file and attachment, and a message for what it cannot read', async ({ page }) => {
  await page.goto('./');
  const mail = mailOf(FACT, {}, { 'fees.csv': 'Berth,Fee\nSouth,40' });
  await drop(page, 'case.zip', zipOf({ 'offer.eml': mail, 'old.doc': 'x' }));
  await expect(names(page)).toHaveText(['case.zip/offer.eml', 'case.zip/offer.eml/fees.csv']);
  await expect(page.getByRole('alert')).toHaveText([/case\.zip\/old\.doc.*save it as \.docx/]);
});

test('a reader is fetched only when a file needs it', async ({ page, context }) => {
  const fetched = new Set<string>();
  context.on('request', (request) => {
    const [, reader] = /\/(pptx|xlsx|csv|mail|epub|odt|rtf|zip)-[^/]*\.js$/.exec(request.url()) ?? [];
    if (reader) fetched.add(reader);
  });
  await page.goto('./');
  await drop(page, 'a.rtf', `{\\rtf1 ${FACT}}`);
  await expect(sentences(page).first()).toBeVisible();
  expect([...fetched]).toEqual(['rtf']);
});
