// Tabs that keep their work share it, and no way of turning that on or off loses either's sources.
import type { BrowserContext } from '@playwright/test';
import { keepBox, saved, saveState, stored } from './page/store.ts';
import { button, expect, names, PHONE, pasteText, reloadAsks, sentences, test } from './page/visitor.ts';

async function tabWith(context: BrowserContext, name: string) {
  const page = await context.newPage();
  await page.goto('./');
  await pasteText(page, name, `The ${name} was signed on Monday by both of the parties.`);
  return page;
}

test('a tab that turns keeping on joins its sources and its draft to the other’s', async ({ context }) => {
  const tabs = [await tabWith(context, 'lease'), await tabWith(context, 'deed')];
  for (const [index, tab] of tabs.entries()) {
    await button(tab, 'Paste text').click();
    await tab.keyboard.type(`Draft ${index}`);
  }
  await keepBox(tabs[0]).check();
  await saved(tabs[0]);
  await expect(saveState(tabs[1])).toHaveText('Not saved');
  expect(JSON.stringify(await stored(tabs[1]))).not.toContain('deed');

  await keepBox(tabs[1]).check();
  for (const tab of tabs) await expect(names(tab)).toHaveText(['lease', 'deed']);
  await tabs[0].reload();
  await button(tabs[0], 'Add source').click();
  await expect(tabs[0].getByRole('textbox', { name: 'Text', exact: true })).toHaveValue('Draft 1');
});

test('a click in one tab does not stop the other from saving, nor do changes made in both at once', async ({
  context,
}) => {
  const first = await tabWith(context, 'lease');
  await keepBox(first).check();
  await saved(first);
  const second = await tabWith(context, 'deed');
  await second.getByRole('radio', { name: 'Long' }).check();
  await sentences(second).first().click();
  await Promise.all([pasteText(first, 'will', 'She left the house to him.'), button(second, 'Remove lease').click()]);
  for (const tab of [first, second]) {
    await expect.poll(async () => (await names(tab).allTextContents()).sort()).toEqual(['deed', 'will']);
    await saved(tab);
  }
  await button(second, 'Undo').click();
  await expect(names(first)).toHaveCount(3);
});

test('when one tab deletes the saved work, the other says so at once, on a phone too, and asks before it goes', async ({
  context,
}) => {
  const first = await tabWith(context, 'lease');
  await keepBox(first).check();
  await saved(first);
  await first.setViewportSize(PHONE);
  await button(first.getByRole('navigation'), 'Summary').click();
  const second = await tabWith(context, 'deed');
  await saved(second);
  await keepBox(second).uncheck();

  await expect(saveState(first)).toHaveText('Not saved');
  await expect(saveState(first)).toBeInViewport();
  await expect(first.getByRole('alert')).toBeInViewport();
  await expect(names(first)).toHaveText(['lease', 'deed']);
  expect(await reloadAsks(first)).toBe(true);
});
