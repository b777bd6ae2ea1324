import type { Page } from '@playwright/test';
import { fromRoot } from '../scripts/vite-shared.ts';
import { startStaticHost } from './page/static-host.ts';
import {
  addFocus,
  answer,
  button,
  chooseModel,
  DOCX,
  dropFiles,
  expect,
  MODEL_WAIT,
  openSample,
  PDF,
  savedJson,
  test,
  untilOfflineReady,
  written,
} from './page/visitor.ts';

test.use({ serviceWorkers: 'allow' });

const cachedUrls = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const names: string[] = [];
    const folders = [await navigator.storage.getDirectory()];
    for (const folder of folders) {
      for await (const entry of folder.values()) {
        if (entry instanceof FileSystemDirectoryHandle) folders.push(entry);
        else names.push(entry.name);
      }
    }
    return names;
  });

test('with the host gone, the CPU backend and file readers that were never used still work', async ({ page, host }) => {
  // The model is loaded before there is a service worker to see the backend's scripts go by.
  const release = host.hold(/service-worker\.js/);
  await openSample(page, host.url);
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await written(page);
  release();
  await untilOfflineReady(page);

  await host.close();
  await page.goto(`${host.url}?from=homescreen`);
  await dropFiles(page.locator('main'), [
    PDF,
    DOCX,
    fromRoot('fixtures/faults/cjk-cmap.pdf'),
    { name: 'a.html', text: '<p>The quay was repaved in the spring.</p>' },
  ]);
  await expect(page.locator('.source')).toHaveCount(4);
  await addFocus(page, 'shipyard');
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await written(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test('the first summary on WebGPU makes no request, but to ask for the finder', async ({ page, context, host }) => {
  await page.goto(host.url);
  await untilOfflineReady(page);
  await chooseModel(page, { other: './tiny/', backend: 'webgpu' });
  await expect(page.locator('#choose-model')).toContainText('GPU', MODEL_WAIT);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await button(page, 'Try a sample').click();
  await written(page);
  expect((await savedJson(page)).summaries[0].summary.backend).toBe('webgpu');
  expect(requests).toEqual([`${host.url}models/all-minilm/q8/manifest.json`]);
});

test('the page is installable', async ({ page, context, host }) => {
  await page.goto(host.url);
  await untilOfflineReady(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('the policy keeps the page and its worker from another host', async ({ browser, host, baseURL }) => {
  const other = await startStaticHost({});
  // A context of its own, since the usual one fails a test at any refusal by the policy.
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  const reach = (url: string) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'refused',
    );
  const expectWorkerRefused = async (url: string) => {
    await openSample(page, url);
    // Not one of its threads, which wait on shared memory and so never answer.
    const worker = page.workers().findLast((each) => /\/worker-[^/]*$/.test(each.url()));
    expect(await worker?.evaluate(reach, other.origin)).toBe('refused');
  };
  // The local server sends the policy as a header, which binds a worker from the first visit on.
  await expectWorkerRefused(`${baseURL}`);
  // On a host that sends none, the page is bound at once, and its worker once the service worker adds the header.
  await page.goto(host.url);
  expect(await page.evaluate(reach, other.origin)).toBe('refused');
  await untilOfflineReady(page);
  await expectWorkerRefused(host.url);
  expect(other.requests).toEqual([]);
  await Promise.all([page.close(), other.close()]);
});

test('one button erases the model, the work and the page’s files, and nothing of another application', async ({
  page,
  host,
}) => {
  await openSample(page, host.url);
  await page.evaluate(async () => (await caches.open('neighbour')).put('/theirs', new Response('theirs')));
  await page.getByLabel('Keep my work on this device').check();
  await chooseModel(page, { other: './tiny/', backend: 'cpu' });
  await written(page);
  await button(page, 'On this device').click();
  await expect(button(page, /^Remove .*tiny/)).toBeVisible();
  expect(await storedFiles(page)).not.toEqual([]);
  await button(page, 'Erase everything stored').click();
  await answer(page, 'Erase');
  await expect(page.getByText('Everything is erased')).toBeVisible();

  expect(await cachedUrls(page)).toEqual([`${host.origin}/theirs`]);
  expect(await storedFiles(page)).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await page.reload();
  await expect(button(page, 'Try a sample')).toBeVisible();
});

test('on a host without the isolation headers, open pages go on working after an erase', async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await untilOfflineReady(page);
  const second = await context.newPage();
  await second.goto(host.url);
  expect(await second.evaluate(() => crossOriginIsolated)).toBe(true);
  for (const eraser of [page, second]) {
    await button(eraser, 'On this device').click();
    await button(eraser, 'Erase everything stored').click();
    await answer(eraser, 'Erase');
    await expect(eraser.getByText('Everything is erased')).toBeVisible();
    await eraser.keyboard.press('Escape');
  }
  await dropFiles(second.locator('main'), [DOCX]);
  await chooseModel(second, { other: './tiny/', backend: 'cpu' });
  await written(second);
  expect(await cachedUrls(second)).toEqual([]);

  // The next visit is a first one again.
  await page.close();
  await second.reload();
  await untilOfflineReady(second);
  await host.close();
  await openSample(second, host.url);
});
