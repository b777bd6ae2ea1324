// The main flow in a stock Firefox, on WebGPU. Playwright drives only its own build, so this uses WebDriver BiDi.
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../apps/demo/server/server.ts';
import { requireHub } from '../packages/models/test/hub.ts';

test('t5-small is stored, and writes a cited summary of the samples on WebGPU', async (context) => {
  await requireHub(context);
  const server = await startServer({ page: 'apps/demo/dist', port: 0 });
  onTestFinished(() => server.close());
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    extraPrefsFirefox: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
    protocolTimeout: 900_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1360, height: 860 });
  page.setDefaultTimeout(600_000);
  await page.goto(server.url);
  const press = (text) =>
    page.locator(`::-p-xpath(//*[self::button or self::summary or self::b][normalize-space()="${text}"])`).click();
  const textOf = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join(' '));

  await press('Try a sample');
  await page.waitForSelector('.sentence');
  await page.locator('#choose-model').click();
  await press('T5-small');
  await page.locator('#model summary').click();
  await page.select('#model select', 'webgpu');
  await press('Load model');
  await page.waitForSelector('.draft, [role=alert]');
  expect(await textOf('[role=alert]')).toBe('');
  await page.waitForFunction(() => /Written by/.test(document.body.textContent));
  expect(await textOf('#choose-model')).toMatch(/T5-small.*GPU/s);

  await page.locator('.sentence').click();
  await page.waitForSelector('mark.cited');
  const cited = await textOf('mark.cited');
  const words = (await page.$eval('.sentence', ({ textContent }) => textContent)).match(/[a-z]{5,}/g);
  expect(words.filter((word) => cited.includes(word)).length).toBeGreaterThan(words.length / 2);
  const stored = async () =>
    Array.fromAsync((await (await navigator.storage.getDirectory()).getDirectoryHandle('gistlens-models')).keys());
  expect(await page.evaluate(stored)).toEqual([expect.stringContaining('t5-small')]);
});
