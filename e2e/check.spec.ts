// Checking anyone's summary against the sources, by words alone.
import { checkText, watchRequests } from './page/meaning.ts';
import { button, citedText, expect, expectAccessible, openSample, PHONE, sentences, test } from './page/visitor.ts';

const TEXT = 'The plan passed by 14 votes to 9. The <b>project</b> will cost £84 million.';

test('each sentence gets its sources and warnings, against the sources that are included, with no download', async ({
  page,
  context,
}) => {
  const requests = watchRequests(context, /nli-minilm|huggingface/i);
  await openSample(page);
  await checkText(page, TEXT);
  const check = page.locator('.check');
  await expect(check).toContainText('1 of 2 sentences is in doubt.');
  await expect(check.locator('.doubt').filter({ hasText: '84' }).first()).toBeVisible();
  await expect(sentences(check).last()).toContainText('<b>project</b>');
  await page.keyboard.press('Tab');
  await expect(sentences(check).first()).toHaveAttribute('aria-current', 'true');
  expect(await citedText(page)).toContain('14 votes to 9');
  await expect(button(page, 'Download the checker')).toHaveAccessibleDescription(/of 92.MB, or 330.MB/);
  await expectAccessible(page, 'a checked summary');

  const boxes = page.locator('.source').getByRole('checkbox');
  await boxes.nth(1).uncheck();
  await page
    .locator('.source')
    .first()
    .getByRole('button', { name: /^Remove/ })
    .click();
  await expect(check).toContainText('2 of 2 sentences are in doubt.');
  await boxes.last().uncheck();
  await expect(button(page, 'Check')).toBeDisabled();
  await expect(check.locator('.summary')).toHaveCount(0);
  expect(requests).toEqual([]);
});

test('a checker that cannot be had leaves the check by words, and the offer', async ({ page, context }) => {
  await context.route(/huggingface\.co/, (route) =>
    route.fulfill({ status: 404, headers: { 'access-control-allow-origin': '*' } }),
  );
  await openSample(page);
  await checkText(page, TEXT);
  await button(page, 'Download the checker').click();
  await expect(page.getByRole('alert')).toContainText('The checker could not be loaded');
  await expect(page.locator('.check')).toContainText('1 of 2 sentences is in doubt.');
  await expect(button(page, 'Download the checker')).toBeVisible();
});

test('on a phone a checked sentence leads to its passage, and Back returns to it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openSample(page);
  await checkText(page, TEXT);
  const first = sentences(page.locator('.check')).first();
  await first.click();
  await expect(page.locator('mark.cited').first()).toBeInViewport();
  await page.goBack();
  await expect(first).toBeFocused();
  expect(await page.locator('.summaries').evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  await expectAccessible(page, 'a checked summary on a phone');
});
