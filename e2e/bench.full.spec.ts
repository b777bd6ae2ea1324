// The benchmark page, from its link to a saved report.
import { button, expect, expectAccessible, MODEL_WAIT, savedJson, test } from './page/visitor.ts';

test('the benchmark can be stopped, then checks and times every kernel with nothing downloaded', async ({
  page,
  host,
}) => {
  const elsewhere: string[] = [];
  page.on('request', (request) => !request.url().includes(host.origin) && elsewhere.push(request.url()));
  await page.goto(host.url);
  await page.goto(await page.locator('#device a').evaluate((link: HTMLAnchorElement) => link.href));
  await page.getByRole('checkbox', { name: /Quick/ }).check();
  await button(page, 'Run').click();
  await expect(page.getByRole('status')).toContainText('Measuring');
  await button(page, 'Stop').click();
  await expect.poll(() => page.workers()).toEqual([]);

  await button(page, 'Run').click();
  await expect(page.getByRole('status')).toHaveText('Done.', MODEL_WAIT);
  await expect(page.getByRole('table', { name: 'A step of 4 beams' })).toContainText('select_beams');
  await expectAccessible(page, 'a report');
  const report = await savedJson(page);
  expect(report).toMatchObject({ format: 'gistlens-bench', version: 1, userAgent: expect.stringMatching(/Chrome/) });
  expect(report.timer).toBe(report.adapter.features.includes('timestamp-query') ? 'timestamps' : 'clock');
  expect(report.checks.map(({ passed }) => passed)).toEqual(Array(5).fill(true));
  expect(report.products).toHaveLength(10);
  expect(elsewhere).toEqual([]);
});
