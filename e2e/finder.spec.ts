// Finding by meaning on the page: how the finder comes, what it improves, and what is kept of its work.
import { readFile } from 'node:fs/promises';
import {
  embedders,
  finderOffer,
  findsFares,
  holdFinder,
  onlyFocus,
  result,
  settled,
  storedKeys,
  TICKETS,
  watchRequests,
  watchWorkers,
} from './page/meaning.ts';
import { keepBox, saved, stored } from './page/store.ts';
import {
  addFocus,
  answer,
  button,
  chooseModel,
  citedText,
  copied,
  dropFiles,
  expect,
  expectAccessible,
  fromRoot,
  MODEL_WAIT,
  needsHub,
  openSample,
  pasteText,
  savedJson,
  sentences,
  TINY_MODEL,
  test,
  untilOfflineReady,
  written,
} from './page/visitor.ts';

test('a host without the finder leaves words matched, says so, and reaches the hub only on a click', async ({
  page,
  context,
  host,
}) => {
  await context.route(/huggingface\.co/, (route) =>
    route.fulfill({ status: 404, headers: { 'access-control-allow-origin': '*' } }),
  );
  const hub = watchRequests(context, /huggingface/);
  await openSample(page, host.url);
  await onlyFocus(page, TICKETS);
  await expect(result(page)).toContainText('Only words were matched');
  const download = button(page, 'Download the finder');
  await expect(download).toHaveAccessibleDescription(/^One download of 91.MB from Hugging Face/);
  expect(hub).toEqual([]);
  await download.click();
  await expect(page.getByRole('alert')).toContainText('The finder could not be loaded');
  expect(hub[0]).toContain('all-MiniLM-L6-v2');
  await expect(download).toBeVisible();
});

test.describe('with the real finder', () => {
  test.use({ hasEncoders: true });
  test.beforeEach(needsHub);

  test('it comes with the first source, and finds what words did not, which was never called absent', async ({
    page,
    context,
  }) => {
    const requests = watchRequests(context);
    const release = await holdFinder(context);
    await page.goto('./');
    await addFocus(page, TICKETS);
    await expectAccessible(page, 'a bare visit');
    expect(requests).toEqual([]);
    await button(page, 'Try a sample').click();
    await expect(result(page)).toContainText('about to be searched for by meaning');
    await expect(result(page)).not.toContainText('Nothing was found');
    release();
    await findsFares(page);
    await expect(page.locator('dialog[open], #finder-offer')).toHaveCount(0);
    expect(requests.filter((url) => !url.includes('/models/all-minilm/q8/'))).toEqual([]);

    await onlyFocus(page, 'volcanic eruptions');
    await expect(result(page)).toContainText('Nothing was found on “volcanic eruptions”. Try');
    const nearest = sentences(page.locator('.nearest')).first();
    await nearest.click();
    await expect(nearest).toHaveAttribute('aria-current', 'true');
    const passage = await citedText(page);
    await expect(nearest).toHaveText(passage);
    await expect(page.locator('.result .summary')).toHaveCount(0);
    expect(await copied(page)).toContain(`no part of the summary:\n\n- ${passage} [`);
    await expectAccessible(page, 'the nearest passages');
  });

  test('an improved summary leaves the keyboard and the open citation where they were', async ({ page, context }) => {
    const release = await holdFinder(context);
    await openSample(page);
    await addFocus(page, 'tourism');
    await expect(result(page)).toContainText('about to be searched');
    const before = await sentences(page).allTextContents();
    const kept = sentences(page).filter({ hasText: '£48' }).first();
    await kept.focus();
    const passage = await citedText(page);
    await expect(page.getByText('Searching by meaning.')).toBeAttached();
    release();
    await settled(page);
    expect(await sentences(page).allTextContents()).not.toEqual(before);
    await expect(kept).toBeFocused();
    await expect(kept).toHaveAttribute('aria-current', 'true');
    expect(await citedText(page)).toBe(passage);
  });

  test('where data is saved it is offered instead, and once stored it needs no asking', async ({ page, context }) => {
    await context.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
    const requests = watchRequests(context);
    await openSample(page);
    await onlyFocus(page, TICKETS);
    await expect(button(page, 'Download the finder')).toHaveAccessibleDescription(/of 25.MB, or 91.MB/);
    await expectAccessible(page, 'the offer of the finder');
    expect(requests).toEqual([]);
    await button(page, 'Download the finder').click();
    await findsFares(page);
    await openSample(page);
    await onlyFocus(page, TICKETS);
    await findsFares(page);
  });

  test('it is listed but is no writer, and neither removed nor erased does it come back unasked', async ({
    page,
    context,
  }) => {
    await openSample(page);
    await settled(page);
    await expect(button(page, /^Load SmolLM2/)).toHaveAccessibleDescription(/The checker adds 92.MB/);
    await page.locator('#choose-model').click();
    await expect(page.getByRole('dialog')).not.toContainText('MiniLM');
    await page.keyboard.press('Escape');

    const requests = watchRequests(context);
    for (const [remover, yes] of [
      ['Remove MiniLM, q8', 'Remove'],
      ['Erase everything stored', 'Erase'],
    ]) {
      await button(page, 'On this device').click();
      await expect(page.getByRole('listitem').filter({ hasText: 'MiniLM' })).toContainText(/finder · q8 · 25.MB/);
      await button(page, remover).click();
      await answer(page, yes);
      await expect(page.getByText('None stored')).toBeVisible();
      await page.keyboard.press('Escape');
      requests.length = 0;
      await pasteText(page, yes, `${yes} is a word. Nothing else is said here.`);
      await onlyFocus(page, TICKETS);
      await expect(result(page)).toContainText('Only words were matched');
      expect(requests).toEqual([]);
      await button(page, 'Download the finder').click();
      await findsFares(page);
    }
  });

  test('a stopped download is not offered as a writer’s, and goes on when asked', async ({ page, context }) => {
    const release = await holdFinder(context);
    await openSample(page);
    await onlyFocus(page, TICKETS);
    await expect(page.getByRole('progressbar', { name: 'Downloading the finder' })).toBeVisible(MODEL_WAIT);
    await expect(result(page)).toContainText('about to be searched');
    await button(page, 'Stop').click();
    await expect(result(page)).toContainText('Nothing was found');
    await expect(button(page, /^Load SmolLM2/)).toBeVisible();
    await expect(button(page, 'Resume')).toBeHidden();
    release();
    await button(page, 'Download the finder').click();
    await findsFares(page);
  });

  test('vectors are kept beside the work, made once, and go with their source', async ({ page, context }) => {
    await watchWorkers(context);
    await openSample(page);
    await onlyFocus(page, 'volcanic eruptions');
    await keepBox(page).check();
    await settled(page);
    await expect.poll(() => storedKeys(page)).toHaveLength(4);
    expect(await embedders(page)).toBe(1);
    await onlyFocus(page, TICKETS);
    await button(page, 'Correct').click();
    await page.keyboard.press('Escape');
    await onlyFocus(page, 'volcanic eruptions');
    await saved(page);
    expect(JSON.stringify([await stored(page), await savedJson(page)])).not.toContain('vectors');

    await page.reload();
    await expect(page.locator('.nearest')).toBeVisible();
    await onlyFocus(page, 'tourism');
    await settled(page);
    await expect(sentences(page.locator('.result .summary')).first()).toBeVisible();
    expect(await embedders(page)).toBe(0);
    await page
      .locator('.source')
      .first()
      .getByRole('button', { name: /^Remove/ })
      .click();
    await expect.poll(() => storedKeys(page)).toHaveLength(3);
    await keepBox(page).uncheck();
    await expect.poll(() => storedKeys(page)).toEqual([]);
  });

  test('a writer is given the vectors, and one that came before the finder can be reloaded with it', async ({
    page,
    context,
  }) => {
    await context.route(/nli-minilm/, (route) => route.fulfill({ status: 404 }));
    await context.route(/all-minilm/, (route) => route.fulfill({ status: 404 }));
    await watchWorkers(context);
    await openSample(page);
    await onlyFocus(page, TICKETS);
    await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
    await written(page);
    await expect(result(page)).toContainText('Only words were matched');
    await context.unroute(/all-minilm/);
    await button(page, 'Download the finder').click();
    await button(page, /^Reload /).click(MODEL_WAIT);
    await findsFares(page);
    await written(page);
    await expect(finderOffer(page)).toBeHidden();

    await pasteText(page, 'Note', 'A season pass will cost £90 from June. The café on board stays.');
    await expect(result(page)).toContainText('season pass', MODEL_WAIT);
    await written(page);
    expect(await embedders(page)).toBe(1);
  });

  test('while a long text is read, each new focus is answered from what is ready', async ({ page }) => {
    const samples = ['gazette', 'harbour-report', 'wildlife-trust'].map((name) =>
      readFile(fromRoot(`apps/demo/src/samples/${name}.txt`), 'utf8'),
    );
    const filler = Array.from(
      { length: 12_000 },
      (_, i) => `Crate ${i} of apples was moved from shed ${i % 97} to the barn.`,
    );
    await page.goto('./');
    await dropFiles(page.locator('main'), [
      { name: 'long.txt', text: [...(await Promise.all(samples)), filler.join(' ')].join('\n\n') },
    ]);
    const reading = page.getByRole('progressbar', { name: 'Reading for meaning' });
    await expect(reading).toBeVisible(MODEL_WAIT);
    await expect.poll(async () => Number(await reading.getAttribute('value')), MODEL_WAIT).toBeGreaterThan(0.01);
    await addFocus(page, TICKETS);
    await findsFares(page);
    await expect(result(page)).toContainText(/So far \d+% of the text/);
    await onlyFocus(page, 'seals');
    await expect(sentences(page).filter({ hasText: 'seal' }).first()).toBeVisible();
    await expect(reading).toBeVisible();
    await button(page, 'Stop').click();
    await expect(reading).toBeHidden();
    await expect(button(page, 'Use the finder')).toBeVisible();
  });

  test.describe('and a service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('it works offline afterwards', async ({ page, context }) => {
      await openSample(page);
      await settled(page);
      await untilOfflineReady(page);
      await context.setOffline(true);
      await openSample(page);
      await onlyFocus(page, TICKETS);
      await findsFares(page);
    });
  });
});
