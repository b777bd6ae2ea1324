// The page with instruction models, and the real finder and checker.
import type { Page } from '@playwright/test';
import { settled } from './page/meaning.ts';
import {
  addFocus,
  button,
  chooseModel,
  citedText,
  dropFiles,
  expect,
  fromRoot,
  MODEL_WAIT,
  needsHub,
  openSample,
  printSamples,
  savedJson,
  sentences,
  test,
  untilOfflineReady,
  written,
} from './page/visitor.ts';

test.use({ serviceWorkers: 'allow', hasEncoders: true });

async function ask(page: Page, pdf: string): Promise<void> {
  await dropFiles(page.locator('main'), [pdf]);
  await addFocus(page, 'Why is the dredging a danger to the seals?');
  await page.getByRole('radio', { name: 'Short' }).check();
  await settled(page);
}

async function answerOf(page: Page) {
  await written(page);
  await settled(page);
  return (await savedJson(page)).summaries[0].summary;
}

test('SmolLM2-135M answers a question on a PDF with checked sentences, and again offline', async ({
  page,
  context,
}) => {
  await needsHub();
  const pdf = await printSamples(page);
  await page.goto('./');
  await ask(page, pdf);
  await chooseModel(page, { other: 'smollm2-135m', backend: 'cpu' });
  const online = await answerOf(page);
  expect(online).toMatchObject({ model: 'smollm2-135m', text: expect.stringMatching(/seals|pups/) });
  expect(online.timings.steps).toBeGreaterThan(5);
  expect(online.notices.filter(({ code }) => code.endsWith('-missing'))).toEqual([]);
  expect(online.sentences).toContainEqual(expect.objectContaining({ isWritten: true, warnings: [] }));
  await sentences(page)
    .filter({ hasText: /seals|pups/ })
    .first()
    .click();
  expect(await citedText(page)).toMatch(/seals|pups/);
  await expect(page.locator('.citation').first()).toContainText('3');
  await untilOfflineReady(page);

  await context.setOffline(true);
  await page.reload();
  await ask(page, pdf);
  await button(page, 'Load SmolLM2-135M').click();
  const { sentences: again, notices, timings } = await answerOf(page);
  expect([again, notices]).toEqual([online.sentences, online.notices]);
  expect(timings.steps).toBe(online.timings.steps);
});

test.describe('where the checker did not come with the writer', () => {
  test.use({ serviceWorkers: 'block', hasEncoders: false });

  test('a button brings it, and the summary is written again', async ({ page, context }) => {
    await needsHub();
    await openSample(page);
    await chooseModel(page, { folder: fromRoot('fixtures/golden/tiny-llama'), backend: 'cpu' });
    await written(page);
    await expect(button(page, 'Add the checker')).toHaveAccessibleDescription(/92.MB/);
    await context.route(/nli-minilm/, (route) => route.continue());
    await button(page, 'Add the checker').click();
    await expect(page.locator('#choose-model')).toContainText('CPU', MODEL_WAIT);
    await written(page);
    await expect(page.locator('.summaries')).not.toContainText(/Add the checker|by their words only/);
  });
});
