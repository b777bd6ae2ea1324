// The jobs that take the answerer or the checker, which come only on a click and are then used unasked.
import { jobShown, openContract } from './page/jobs.ts';
import { result, settled, watchRequests } from './page/meaning.ts';
import {
  addFocus,
  answer,
  button,
  citedText,
  downloaded,
  expect,
  MODEL_WAIT,
  needsHub,
  openSample,
  savedJson,
  sentences,
  test,
} from './page/visitor.ts';

test.use({ hasEncoders: true });
test.beforeEach(needsHub);

test('the answerer turns a table’s passages into short answers, and is offered again once removed', async ({
  page,
  context,
}) => {
  const requests = watchRequests(context, /roberta/);
  await openContract(page);
  await button(page, /^Remove focus/).click();
  await page.getByRole('radio', { name: 'Table' }).check();
  for (const question of ['How much notice is needed?', 'What is the fee per month?']) await addFocus(page, question);
  await settled(page);
  expect(requests).toEqual([]);

  await button(page, 'Download the answerer').click();
  const cells = (name: RegExp) => page.getByRole('row', { name }).getByRole('cell');
  await expect(sentences(cells(/^Contract, second/))).toHaveText([/30 days/, /^£2,750( a month)?$/], MODEL_WAIT);
  await expect(
    cells(/^Planning/)
      .first()
      .locator('.verdict'),
  ).toHaveText('not found');
  await sentences(cells(/^Contract, first/))
    .last()
    .click();
  expect(await citedText(page)).toContain('a fee of £2,400');
  await settled(page);
  expect(await downloaded(page, () => button(page, 'Save as CSV').click())).toContain('"Planning meeting","not found"');

  await button(page, 'On this device').click();
  await button(page, /^Remove TinyRoBERTa/).click();
  await answer(page, 'Remove');
  await expect(page.getByText('The model is removed.')).toBeVisible();
  requests.length = 0;
  await openContract(page);
  await page.getByRole('radio', { name: 'Table' }).check();
  await expect(button(page, 'Download the answerer')).toBeVisible(MODEL_WAIT);
  expect(requests).toEqual([]);
});

test('a dispute is offered the checker, and has it unasked at the next visit', async ({ page }) => {
  const codes = async () => (await savedJson(page)).summaries[0].summary.notices.map(({ code }) => code);
  const ask = async () => {
    await openSample(page);
    await addFocus(page, 'Where do the reports disagree?');
    await expect(jobShown(page)).toHaveText('Disagreements (auto)', MODEL_WAIT);
    await settled(page);
  };
  await ask();
  expect(await codes()).toContain('checker-missing');
  await button(result(page), 'Download the checker').click();
  await expect(page.locator('#aide-offer')).toBeHidden(MODEL_WAIT);
  await ask();
  expect(await codes()).not.toContain('checker-missing');
});
