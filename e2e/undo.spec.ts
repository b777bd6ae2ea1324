// One history of changes, and presses and keys that land where they were aimed.
import {
  addFocus,
  button,
  DOCX,
  dropFiles,
  expect,
  focusBox,
  names,
  openSample,
  PHONE,
  pasteText,
  sentences,
  test,
} from './page/visitor.ts';

const SAMPLES = ['Aldermouth Gazette', 'Harbour Authority report', 'Wildlife Trust response'];

test('a double click on a cross removes one source, or one focus', async ({ page }) => {
  await openSample(page);
  await button(page, 'Remove Aldermouth Gazette').dblclick();
  await expect(names(page)).toHaveText(SAMPLES.slice(1));
  await addFocus(page, 'cots');
  await button(page, 'Remove focus cost').dblclick();
  await expect(page.locator('.chip')).toHaveText(['cots']);
});

test.describe('on a touch screen', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a double tap on a cross removes one source', async ({ page }) => {
    await openSample(page);
    await button(page.getByRole('navigation'), /Sources/).tap();
    // As Safari sends them: two clicks, each counted as a first.
    await button(page, 'Remove Aldermouth Gazette').evaluate(async (cross) => {
      const { x, y } = cross.getBoundingClientRect();
      const at = { clientX: x + 10, clientY: y + 10, detail: 1, bubbles: true };
      for (const tap of [new MouseEvent('click', at), new MouseEvent('click', at)]) {
        document.elementFromPoint(at.clientX, at.clientY)?.dispatchEvent(tap);
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(names(page)).toHaveText(SAMPLES.slice(1));
  });
});

test('Undo takes back every change in turn, whatever came between, and Redo makes them again', async ({ page }) => {
  await openSample(page);
  await button(page, 'Remove Harbour Authority report').click();
  await button(page, 'Remove Wildlife Trust response').click();
  await page.getByLabel('Name of this source').pressSequentially('New ');
  await addFocus(page, 'seals');
  await page.getByRole('radio', { name: 'Long' }).check();
  await pasteText(page, 'Note', 'The seals left the bay in the spring.');
  const last = await names(page).allTextContents();

  await button(page, 'Undo').click();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue(/The seals left/);
  for (const _ of ['focus', 'name', 'one source', 'the other']) await page.keyboard.press('Control+z');
  await expect(names(page)).toHaveText(SAMPLES);
  await expect(page.locator('.chip')).toHaveText(['cost']);
  for (let step = 0; step < 5; step++) await button(page, 'Redo').click();
  await expect(names(page)).toHaveText(last);
  await expect(button(page, 'Undo')).toBeFocused();
});

test('a name typed while a file loads stays with its source, and Escape cancels a rename', async ({ page, host }) => {
  await openSample(page, host.url);
  const release = host.hold(/read-worker/);
  await dropFiles(page.locator('main'), [DOCX]);
  const name = page.getByLabel('Name of this source');
  await name.fill('The pa');
  release();
  await expect(names(page)).toHaveCount(4);
  await page.keyboard.type('per\n');
  await expect(names(page)).toHaveText(['The paper', ...SAMPLES.slice(1), 'report.docx']);

  await name.fill('A slip');
  await page.keyboard.press('Escape');
  await expect(name).toHaveValue('The paper');
  await name.fill('');
  await name.blur();
  await expect(names(page).first()).toHaveText('The paper');
});

test('a click right after typing a focus lands, and the focus is taken too', async ({ page }) => {
  await openSample(page);
  const suggestion = page.getByRole('group', { name: 'Suggested focus' }).getByRole('button').first();
  const suggested = await suggestion.innerText();
  // Long enough to push everything below it down a line, and of too few words to be questions.
  const typed = [
    'seals/seagrass/sandbanks/sediment environmental responsibilities',
    'shipyard apprenticeships/redundancies/retraining/pensions',
  ];
  const slowly = { delay: 200 };
  await focusBox(page).fill(typed[0]);
  await suggestion.click(slowly);
  await expect(page.locator('.chip')).toHaveText(['cost', suggested, typed[0]]);

  await expect(button(page, 'Stop')).toBeHidden();
  await focusBox(page).fill(typed[1]);
  await sentences(page).first().click(slowly);
  await expect(page.locator('.chip')).toHaveCount(4);
  await expect(page.locator('mark.cited').first()).toBeInViewport();

  await focusBox(page).fill('piers');
  await page.getByRole('radio', { name: 'Table' }).click(slowly);
  await expect(page.getByRole('columnheader')).toHaveCount(6);
});
