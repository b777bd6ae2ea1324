// Sets a site up by the commands in docs/self-hosting.md, and runs the manual's HTML examples on it.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HEADERS } from '../apps/demo/headers.ts';
import { type StaticHost, startStaticHost } from './page/static-host.ts';
import {
  button,
  chooseModel,
  citedText,
  expect,
  expectAccessible,
  fromRoot,
  MODEL_WAIT,
  needsHub,
  openSample,
  sentences,
  test,
  written,
} from './page/visitor.ts';

const manual = (name: string) => readFileSync(fromRoot(`docs/${name}`), 'utf8');
const examples = (name: string, language: string) =>
  [...manual(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);

let folder: string | undefined;
let site: StaticHost;

test.beforeAll(async () => {
  await needsHub();
  folder = mkdtempSync(join(tmpdir(), 'gistlens-site-'));
  const root = join(folder, 'site');
  // The build has been made already, and the server of the other tests is serving it.
  const commands = examples('self-hosting.md', 'sh').join('').replace('npm run build\n', '');
  execSync(`set -e\n${commands.replaceAll(' site', ` '${root}'`)}`, { cwd: fromRoot('') });
  site = await startStaticHost({ '/': root });
});

test.afterAll(async () => {
  await site?.close();
  if (folder) rmSync(folder, { recursive: true });
});

test('the self-hosted page summarizes with the pack beside it', async ({ page }) => {
  await openSample(page, site.origin);
  await chooseModel(page, { named: 'T5-small' });
  await written(page);
  await expect(page.locator('.summary')).toContainText('cost');
  expect(site.requests).toContainEqual(expect.stringContaining('/models/t5-small/q8/'));
});

test('the manual gives the headers that the page uses', () => {
  const lines = Object.entries(HEADERS).map(([name, value]) => `${name}: ${value}\n`);
  expect(examples('self-hosting.md', 'text')).toEqual([lines.join('')]);
});

for (const name of ['element.md', 'self-hosting.md']) {
  for (const [index, example] of examples(name, 'html').entries()) {
    test(`example ${index + 1} of ${name} gives a cited summary, and axe finds no violation`, async ({ page }) => {
      // A policy counts only in the head.
      const head = /^<meta.*/.exec(example)?.[0] ?? '';
      const body = example.slice(head.length);
      site.files.set(
        '/example.html',
        `<!doctype html><html lang="en"><title>Example</title>${head}<main><h1>Example</h1>${body}</main>`,
      );
      await page.goto(`${site.origin}/example.html`);
      await expect(button(page, 'Summarize')).toBeVisible();
      await expectAccessible(page, 'before');

      const box = page.getByRole('textbox', { name: 'Text to summarize' });
      if (await box.isVisible()) await box.fill(readFileSync(fromRoot('apps/demo/src/samples/gazette.txt'), 'utf8'));
      await button(page, 'Summarize').click();
      await sentences(page).first().click(MODEL_WAIT);
      await expect.poll(() => citedText(page)).toMatch(/ferry|cost/i);
      if (example.includes('<output>')) await expect(page.locator('output')).toHaveText(/Sentences: [1-9]/);
      await expectAccessible(page, 'after');
    });
  }
}
