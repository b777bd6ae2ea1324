// A table of fifty sources by five questions. jobs.full.spec.ts has the answerer's short answers.
import { expectSound, jobShown } from './page/jobs.ts';
import { keepBox, saved } from './page/store.ts';
import { addFocus, button, downloaded, dropFiles, expect, names, test } from './page/visitor.ts';

const QUESTIONS = [
  'What is the rent?',
  'Who is the landlord?',
  'What is the deposit?',
  'When does the tenancy start?',
  'Any volcanoes?',
];
const leases = Array.from({ length: 50 }, (_, index) => ({
  name: `lease ${index}.txt`,
  text: `This is for flat number ${index}. The rent is £${500 + index} a month. The landlord is Harbour Homes. The deposit is £${900 + index}. The tenancy starts on 1 June.`,
}));

/** Notes in `window.asked` the flat of each short answer that a worker is asked for, and holds back any past `window.most`. */
function watchAsking(): void {
  const asked: number[] = [];
  const { postMessage } = Worker.prototype;
  Object.assign(window, { asked, most: Number.POSITIVE_INFINITY });
  Worker.prototype.postMessage = function (message, ...rest) {
    const sent = JSON.stringify(message);
    if (sent.includes('"job":"fact"')) {
      if (asked.length >= Reflect.get(window, 'most')) return;
      asked.push(Number(/flat number (\d+)/.exec(sent)?.[1]));
    }
    postMessage.call(this, message, ...rest);
  };
}

test('it fills in source by source with progress, survives Stop and a reload, and is saved as CSV', async ({
  page,
}) => {
  const csv = async () => (await downloaded(page, () => button(page, 'Save as CSV').press('Enter'))).split('\r\n');
  const filled = page.locator('td').filter({ has: page.locator('.summary, .verdict') });
  const rows = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, cell) => Math.floor((from + cell) / 5));
  await page.addInitScript(watchAsking);
  await page.goto('./');
  await keepBox(page).check();
  await dropFiles(page.locator('main'), leases.slice(0, 1));
  await page.getByRole('radio', { name: 'Table' }).check();
  for (const question of QUESTIONS) await addFocus(page, question);
  await expect(filled).toHaveCount(5);
  await expect(jobShown(page)).toHaveText('Short answer (auto)');
  await expect(page.getByText('may not be an answer')).toHaveCount(1);
  await expect(button(page, 'Download the answerer')).toBeVisible();
  await expectSound(page, 'short answers');

  await page.evaluate('asked.length = 0; most = 97');
  await dropFiles(page.locator('main'), leases.slice(1));
  await expect(names(page)).toHaveCount(50);
  await expect(page.locator('.result .progress')).toContainText('103 of 250');
  await button(page, 'Stop').click();
  expect(await page.evaluate('asked')).toEqual(rows(5, 102));
  await expect(page.locator('.result > .message')).toContainText('Incomplete: 102 of 250');
  expect((await csv())[50]).toContain('"lease 49.txt","not made"');
  await saved(page);

  await page.reload();
  await expect(filled).toHaveCount(250, { timeout: 90_000 });
  expect(await page.evaluate('asked')).toEqual(rows(102, 250));
  const lines = await csv();
  expect(lines[0]).toMatch(/^\ufeff"Source","What is the rent\?",/);
  expect(lines[50]).toMatch(/^"lease 49.txt","unsure: The rent is £549 a month.",.*"not found by its words",/);

  await page.getByRole('radio', { name: 'Summary' }).check();
  await page.getByRole('radio', { name: 'Table' }).check();
  await expect(filled).toHaveCount(250);
  expect(await page.evaluate('asked.length')).toBe(148);
});
