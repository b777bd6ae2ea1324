// Asking again: follow-ups, and how the thread is undone, kept, shared and exported.
import { chips, expectSound, questions, tabTo, turns } from './page/jobs.ts';
import { result } from './page/meaning.ts';
import { keepBox, saved, stored } from './page/store.ts';
import {
  addFocus,
  button,
  chooseModel,
  citedText,
  copied,
  dropFiles,
  expect,
  focusBox,
  names,
  PHONE,
  savedJson,
  sentences,
  TINY_MODEL,
  test,
  written,
} from './page/visitor.ts';

const TERMS = {
  name: 'terms.txt',
  text: [
    'You can cancel your membership by writing to the club secretary.',
    'The pool is open from six until ten on weekdays.',
    'If a class is full, the fee for that class is refunded.',
    'Lockers are emptied every night by the cleaners.',
    'When you cancel your membership, the fee for unused months is refunded.',
  ].join('\n\n'),
};
const LETTER = { name: 'letter.txt', text: 'To cancel your membership by telephone, ring Marjorie at the front desk.' };
const [FIRST, SECOND] = ['How do I cancel my membership?', 'And is the fee refunded?'];

async function askTwice(page, files = [TERMS]): Promise<void> {
  await page.goto('./');
  await dropFiles(page.locator('main'), files);
  await expect(names(page)).toHaveCount(files.length);
  for (const question of [FIRST, SECOND]) await addFocus(page, question);
  await expect(result(page)).toContainText('unused months');
}

test('a second question follows the first, which stays above with its sources, and both are exported', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      Reflect.set(window, 'lastAsked', JSON.stringify(message));
      postMessage.call(this, message, ...rest);
    };
  });
  await askTwice(page);
  expect(await page.evaluate('lastAsked')).toContain(`"earlier":[{"focus":["${FIRST}"]`);
  await expect(questions(page)).toHaveText([FIRST]);
  await expect(chips(page)).toHaveText([SECOND]);
  await expect(focusBox(page)).toBeFocused();
  await tabTo(sentences(turns(page)).filter({ hasText: 'secretary' }), 'Shift+Tab');
  expect(await citedText(page)).toContain('club secretary');

  const copy = await copied(page);
  expect(copy.indexOf(FIRST)).toBeLessThan(copy.indexOf('club secretary. [1]'));
  expect(copy.indexOf('club secretary. [1]')).toBeLessThan(copy.indexOf(SECOND));
  expect(await savedJson(page)).toMatchObject({
    version: 1,
    thread: [{ title: FIRST }],
    summaries: [{ title: SECOND }],
  });

  await tabTo(button(page, 'New thread'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(turns(page).or(chips(page))).toHaveCount(0);
  await expect(focusBox(page)).toBeFocused();
  await button(page, 'Undo').click();
  await expect(questions(page)).toHaveText([FIRST]);
  await button(page, 'Undo').click();
  await expect(chips(page)).toHaveText([FIRST]);
  await expect(turns(page)).toHaveCount(0);

  await focusBox(page).fill('When is the pool open?');
  await focusBox(page).press('Shift+Enter');
  await expect(chips(page)).toHaveText([FIRST, 'When is the pool open?']);
  await expect(result(page)).toContainText(/secretary.*pool is open/s);
});

test('the thread is kept and shared by tabs, and a removed source leaves its earlier answers too', async ({
  page,
  context,
}) => {
  await askTwice(page, [TERMS, LETTER]);
  await expect(turns(page)).toContainText('Marjorie');
  await keepBox(page).check();
  await saved(page);
  const other = await context.newPage();
  await other.goto('./');
  await expect(turns(other)).toContainText('Marjorie');
  await addFocus(other, 'When is the pool open?');
  await expect(questions(page)).toHaveText([FIRST, SECOND]);
  await other.close();

  await button(page, 'Remove letter.txt').click();
  await expect(turns(page).first()).toContainText('secretary');
  await expect(page.getByText('The summary is ready.')).toBeAttached();
  await saved(page);
  expect(JSON.stringify(await stored(page))).not.toContain('Marjorie');
  await button(page, 'Undo').click();
  await expect(turns(page).first()).toContainText('Marjorie');
});

test('what a model answered earlier stays as it was through new settings and a reload', async ({ page }) => {
  await page.goto('./');
  await dropFiles(page.locator('main'), [TERMS]);
  await addFocus(page, FIRST);
  await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
  await written(page);
  const [first] = (await savedJson(page)).summaries;
  await focusBox(page).fill(SECOND);
  await button(page, 'Summarize').click();
  await expect(questions(page)).toHaveText([FIRST]);
  await page.getByRole('radio', { name: 'Quotes' }).check();
  await page.getByRole('radio', { name: 'Short' }).check();
  await keepBox(page).check();
  await saved(page);
  await page.reload();
  await expect(result(page)).toContainText('refunded');
  expect((await savedJson(page)).thread).toEqual([first]);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('the box and the new answer stay in view as the thread grows', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Try a sample').tap();
    await expect(sentences(page).first()).toBeVisible();
    for (const question of ['What will happen to the seals?', 'How many jobs are at risk?'])
      await addFocus(page, question);
    await expect(result(page)).toContainText('12 jobs');
    await expect(focusBox(page)).toBeInViewport({ ratio: 1 });
    await expect(sentences(result(page)).first()).toBeInViewport();
    await expectSound(page, 'a thread');
    await button(page, 'New thread').tap();
    await expect(turns(page)).toHaveCount(0);
  });
});
