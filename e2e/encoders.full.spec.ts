// The real checker and the real multilingual finder on the page, and the finder from the hub.
import {
  checkText,
  finderOffer,
  findsFares,
  onlyFocus,
  result,
  settled,
  TICKETS,
  watchRequests,
} from './page/meaning.ts';
import {
  answer,
  button,
  chooseModel,
  expect,
  MODEL_WAIT,
  needsHub,
  openSample,
  TINY_MODEL,
  test,
  written,
} from './page/visitor.ts';

test.use({ hasEncoders: true });
test.beforeEach(needsHub);

test('the checker comes on a click, passes a rewording, doubts a changed meaning, and can be removed', async ({
  page,
  context,
}) => {
  const requests = watchRequests(context, /nli-minilm/);
  await openSample(page);
  await settled(page);
  await checkText(page, 'The trip across will be quicker. The council voted to keep the diesel ferry.');
  const [reworded, changed] = [0, 1].map((index) => page.locator('.check .summary li').nth(index).locator('.doubt'));
  await expect(reworded.first()).toBeVisible();
  expect(requests).toEqual([]);
  await button(page, 'Download the checker').click();
  await expect(page.locator('.check')).toContainText('1 of 2 sentences is in doubt.', MODEL_WAIT);
  await expect(reworded).toHaveCount(0);
  await expect(changed.first()).toBeVisible();

  await button(page, 'On this device').click();
  await button(page, 'Remove MiniLM for entailment, q8').click();
  await answer(page, 'Remove');
  await page.keyboard.press('Escape');
  requests.length = 0;
  await button(page, 'Check').click();
  await expect(reworded.first()).toBeVisible();
  expect(requests).toEqual([]);
});

for (const hasWriter of [false, true]) {
  test(`a focus in another language is offered the multilingual finder, and is then found ${hasWriter ? 'for a writer' : 'in quotes'}`, async ({
    page,
    context,
  }) => {
    const requests = watchRequests(context, /multilingual.*\.bin/);
    await openSample(page);
    await onlyFocus(page, 'Wie teuer sind die Fahrkarten?');
    if (hasWriter) {
      await chooseModel(page, { folder: TINY_MODEL, backend: 'cpu' });
      await written(page);
    }
    const download = button(page, 'Download the multilingual finder');
    await expect(download).toHaveAccessibleDescription(/of 135.MB, or 480.MB/, MODEL_WAIT);
    expect(requests).toEqual([]);
    await download.click();
    if (!hasWriter) await expect(result(page)).toContainText('about to be searched for by meaning');
    await findsFares(page);
    await settled(page);
    await expect(finderOffer(page)).toBeHidden();
    await expect(result(page)).not.toContainText('not in English');
  });
}

test('on a host without packs the finder comes from the hub when asked', async ({ page, context, host }) => {
  // A mirror of the hub need not send the headers that let a page read its answers.
  await context.route(/huggingface\.co/, async (route) => {
    const response = await route.fetch({ timeout: 0 });
    await route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
  });
  await openSample(page, host.url);
  await onlyFocus(page, TICKETS);
  await button(page, 'Download the finder').click();
  await findsFares(page);
});
