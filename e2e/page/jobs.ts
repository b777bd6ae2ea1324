// The thread, the jobs and the table, as the specs see them.
import type { Locator, Page } from '@playwright/test';
import { button, expect, expectAccessible, sentences } from './visitor.ts';

export const turns = (page: Page) => page.getByRole('group', { name: 'Earlier questions' }).getByRole('article');
export const questions = (page: Page) => turns(page).locator('> h3');
export const chips = (page: Page) => page.locator('.focus-box .chip');
export const jobBox = (page: Page) => page.getByRole('combobox', { name: 'Job' });
export const jobShown = (page: Page) => jobBox(page).locator('option:checked');

export async function openContract(page: Page): Promise<void> {
  await page.goto('./');
  await button(page, 'Try a contract').click();
  await expect(sentences(page).first()).toBeVisible();
}

export async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

/** axe finds no violation, and nothing overflows. */
export async function expectSound(page: Page, state: string): Promise<void> {
  await expectAccessible(page, state);
  const overflowing = await page
    .locator('html, .pane, dialog[open]')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.localName),
    );
  expect(overflowing, state).toEqual([]);
}
