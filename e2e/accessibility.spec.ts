// axe on every state of the page. Two widths and two colour schemes are covered in two passes.
import { expectSound } from './page/jobs.ts';
import { addFocus, button, chooseModel, dropFiles, expect, sentences, test, written } from './page/visitor.ts';

for (const [width, colorScheme] of [
  [1360, 'light'],
  [360, 'dark'],
] as const) {
  test(`axe finds no violation, and nothing overflows, at ${width} pixels in ${colorScheme}`, async ({
    page,
    host,
  }) => {
    const check = (state: string) => expectSound(page, state);
    const show = async (pane: RegExp) => width < 900 && button(page.getByRole('navigation'), pane).click();
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(host.url);
    await button(page, 'Summarize').click();
    await check('first visit, with an error');

    await button(page, 'Try a sample').click();
    await page.locator('.settings').getByText('Advanced').click();
    await expect(page.locator('mark.doubt').first()).toBeVisible();
    await check('quotes with a warning');
    await sentences(page).first().click();
    await page.getByLabel('Include Wildlife Trust response').focus();
    await check('a cited passage');
    await dropFiles(page.locator('main'), [{ name: 'blank.txt', text: '' }]);
    await button(page, 'Remove Wildlife Trust response').click();
    await button(page, 'Paste text').click();
    await check('a bad file, a removed source and the text box');
    await button(page, 'Dismiss').click();

    await show(/Summary/);
    await addFocus(page, 'seals');
    for (const view of ['By focus', 'Table']) {
      await page.getByRole('radio', { name: view }).check();
      await expect(page.locator('.skeleton')).toHaveCount(0);
      await check(view);
    }
    await page.getByRole('radio', { name: 'Summary' }).check();

    await button(page, 'Choose a model').click();
    await page.getByRole('radio', { name: 'Another model' }).check();
    await page.getByRole('dialog').getByText('Advanced').click();
    await check('the model picker');
    await page.keyboard.press('Escape');

    const release = host.hold(/model\.safetensors/);
    await chooseModel(page, { other: './tiny/', backend: 'cpu' });
    await expect(page.getByRole('progressbar')).toBeVisible();
    await check('a download');
    release();
    await written(page);
    await check('a written summary');
    await button(page, 'On this device').click();
    await check('what is stored');
    await button(page, 'Erase everything stored').click();
    await check('a question');
  });
}
