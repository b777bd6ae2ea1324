// Each job as the page offers it, shows it and sends it on, by keyboard on a wide screen and by touch on a phone.
import { readFile } from 'node:fs/promises';
import { expectSound, jobBox, jobShown, openContract, questions, tabTo } from './page/jobs.ts';
import { result } from './page/meaning.ts';
import {
  addFocus,
  button,
  citedText,
  copied,
  downloaded,
  dropFiles,
  expect,
  fromRoot,
  names,
  openSample,
  PHONE,
  sentences,
  test,
} from './page/visitor.ts';

const offer = (page, name: RegExp) => button(page.getByRole('group', { name: 'Suggested jobs' }), name);
const item = (page, hasText: string) => result(page).getByRole('listitem').filter({ hasText });

test('two versions are compared word by word, and can be swapped by keyboard', async ({ page }) => {
  await openContract(page);
  await expect(jobShown(page)).toHaveText('Changes (auto)');
  const fee = item(page, 'a fee of');
  await expect(fee.locator('del, ins')).toHaveText([/2,400/, /2,750/]);
  await expect(result(page).locator('.added')).toContainText('fire drill');
  await expect(result(page).locator('.removed')).toContainText('free travel');
  await expect(result(page)).not.toContainText('deposit');
  await button(fee, /^Source 1/).click();
  expect(await citedText(page)).toContain('£2,400');
  expect(await copied(page)).toMatch(/From Contract, first draft to Contract, second draft\.\n\n- Altered/);
  await expectSound(page, 'changes');

  await tabTo(button(page, 'Swap the versions'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(fee.locator('del, ins')).toHaveText([/2,750/, /2,400/]);
  await expect(button(page, 'Swap the versions')).toBeFocused();
  await page.getByRole('combobox', { name: 'Older' }).selectOption({ label: 'Contract, first draft' });
  await expect(fee.locator('del, ins')).toHaveText([/2,400/, /2,750/]);

  // A job that was chosen for one question must not be taken for the next.
  await button(page, /^Remove focus/).click();
  await addFocus(page, 'deposit');
  await expect(jobShown(page)).toHaveText('Answer (auto)');
});

test('a job is recognised or taken from the offers, is named, and can be changed', async ({ page }) => {
  await openContract(page);
  await page.getByLabel('Include Contract, first draft').uncheck();
  await offer(page, /^What was decided/).press('Enter');
  await expect(result(page).getByRole('heading')).toContainText(['Decisions', 'Actions']);
  await expect(result(page).locator('.replaced')).toHaveText(/Replaced.*open the café on 1 May/);
  await expect(item(page, 'order the machine').getByRole('definition')).toHaveText(['Tove', 'by 20 February']);
  await expectSound(page, 'minutes');

  await addFocus(page, 'What do I have to do, and by when?');
  await expect(jobShown(page)).toHaveText('Duties (auto)');
  await expect(item(page, 'refund the deposit')).toContainText(/2\.3.*When within 30 days.*Condition unless/s);
  await expect(result(page)).not.toContainText('Document 1');
  const markdown = await downloaded(page, () => button(page, 'Save as Markdown').click());
  expect(markdown).toMatch(/^## What was decided.*^### Decisions\n\n- .*^- \\\[Replaced\\\] .*^### .*Caterer$/ms);

  await tabTo(jobBox(page), 'Shift+Tab');
  await page.keyboard.press('ArrowDown');
  await expect(jobShown(page)).toHaveText('Answer');
  await expect(result(page).getByRole('heading')).toHaveCount(0);
  await expect(questions(page)).toHaveCount(2);
});

test('the sides of a dispute stand side by side under their sources’ present names', async ({ page }) => {
  await openSample(page);
  await offer(page, /disagree/).click();
  const sides = result(page).locator('.disputes > div').filter({ hasText: '£48' }).getByRole('listitem');
  await page.getByLabel('Name of this source').fill('The paper');
  await expect(sides).toHaveText([
    /^The paper\s+The project will cost £48/,
    /^Harbour Authority report\s+The project will cost £54/,
  ]);
  const [left, right] = [await sides.first().boundingBox(), await sides.last().boundingBox()];
  expect(right?.y).toBe(left?.y);
  await expect(button(page, 'Download the checker')).toHaveAccessibleDescription(/^One download of 92.MB/);
  const copy = await copied(page);
  expect(copy).toContain('- The paper: The project will cost £48');
  expect(copy).toContain('Note: Without the checker');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, colorScheme: 'dark' });
  const show = (page, pane: RegExp) => button(page.getByRole('navigation'), pane).tap();

  test('a theme’s count is that of its sources, each a tap away', async ({ page }) => {
    const remarks = [
      'The battery dies after two hours.',
      'The keyboard is mushy and the keys stick.',
      'My battery dies before lunch.',
    ];
    const reviews = Array.from({ length: 30 }, (_, index) => ({
      name: `review ${index + 1}.txt`,
      text: `${remarks[index % 3].slice(0, -1)}, as of week ${index + 1}.`,
    }));
    await page.goto('./');
    await dropFiles(page.locator('main'), reviews);
    await expect(names(page)).toHaveCount(30);
    await show(page, /Summary/);
    await offer(page, /themes/).tap();
    const theme = result(page).locator('.themes > div').first();
    const [, count] = /: (\d+) of 30/.exec(await theme.getByRole('heading').innerText()) ?? [];
    expect(Number(count)).toBeGreaterThan(9);
    await expect(theme.getByRole('button')).toHaveCount(1);
    await theme.getByText(`All ${count} sources`).tap();
    const sources = theme.locator('.counted').getByRole('button');
    await expect(sources).toHaveCount(Number(count));
    await expectSound(page, 'themes');
    const quoted = await sources.last().locator('q').innerText();
    await sources.last().tap();
    await expect(page.locator('mark.cited')).toHaveText(quoted);
  });

  test('an outline opens part by part', async ({ page }) => {
    const parts = ['gazette', 'harbour-report', 'wildlife-trust'].map(
      async (name) => `# ${await readFile(fromRoot(`apps/demo/src/samples/${name}.txt`), 'utf8')}`,
    );
    await page.goto('./');
    await dropFiles(page.locator('main'), [{ name: 'ferry.md', text: (await Promise.all(parts)).join('\n') }]);
    await show(page, /Summary/);
    await jobBox(page).selectOption('outline');
    const part = result(page).locator('.outline > div').first();
    await expect(part.getByRole('heading')).toContainText('Council backs');
    const more = sentences(part.locator('details')).first();
    await expect(more).toBeHidden();
    await part.getByText('More of this part').tap();
    await expectSound(page, 'an outline');
    await more.tap();
    await expect(more).toHaveAttribute('aria-current', 'true');
    expect(await citedText(page)).toBe(await more.textContent());
  });

  test('versions can be swapped, and another job chosen', async ({ page }) => {
    await openContract(page);
    await button(page, 'Swap the versions').tap();
    await expect(result(page).locator('.removed')).toContainText('fire drill');
    await expectSound(page, 'changes');
    await button(page, /^Remove focus/).tap();
    await jobBox(page).selectOption('disputes');
    await expect(result(page).locator('.side').first()).toBeVisible();
    await expectSound(page, 'disputes');
  });
});
