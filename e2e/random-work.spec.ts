// Random actions in two tabs. After each, the screen, the store and the export must agree with each other, and with a
// model in which nothing goes unless it is removed. FUZZ_SEED and FUZZ_RUNS choose another walk, and its length.
import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { keepBox, saveState, stored } from './page/store.ts';
import { type Held, Model, type TabModel } from './page/two-tabs.ts';
import { button, dropFiles, expect, names, reloadAsks, savedJson, test } from './page/visitor.ts';

const SEEDS = process.env.FUZZ_SEED ? [Number(process.env.FUZZ_SEED)] : [1, 2];
const STEPS = Number(process.env.FUZZ_RUNS ?? 32);

const textOf = (key: string) => `The tenant of ${key} must repair the roof before March.`;
const entriesOf = (held: Held, kind: string) => [...held].filter(([key]) => key.startsWith(kind));
const valuesOf = (held: Held, kind: string) =>
  entriesOf(held, kind)
    .map(([, value]) => value)
    .sort();
const examplesOn = (page: Page) => page.locator('#teach textarea');

interface Turn {
  page: Page;
  tab: TabModel;
  model: Model;
  step: number;
  /** One of the tab's sources, as its key and its name. */
  source?: [string, string];
}

async function add({ page, tab, model, step }: Turn) {
  const [key, name] = [`source${step}`, `file-${step}.txt`];
  await dropFiles(page.locator('main'), [{ name, text: textOf(key) }]);
  await expect(button(page, `Remove ${name}`)).toBeVisible();
  model.set(tab, key, name);
}

async function rename({ page, tab, model, step, source: [key, name] }: Turn) {
  await page.locator('.source .name', { hasText: name }).click();
  await page.getByLabel('Name of this source').fill(`Name ${step}.`);
  model.set(tab, key, `Name ${step}.`);
}

async function reload({ page, tab, model }: Turn) {
  if (model.keeps(tab) || !tab.held.size) {
    expect(await reloadAsks(page)).toBe(false);
    return model.reload(tab);
  }
  await page.locator('h1').click();
  await Promise.all([
    page.waitForEvent('dialog').then((asked) => asked.dismiss()),
    page.evaluate(() => location.reload()),
  ]);
}

const hasSource = ({ source }: Turn) => Boolean(source);

/** Each with when it is possible. */
const ACTIONS: Record<string, [(turn: Turn) => boolean, (turn: Turn) => Promise<unknown>]> = {
  add: [() => true, add],
  rename: [hasSource, (turn) => rename(turn).then(() => turn.page.keyboard.press('Enter'))],
  remove: [
    hasSource,
    async ({ page, tab, model, source: [key, name] }) => {
      await button(page, `Remove ${name}`).dblclick();
      model.set(tab, key);
    },
  ],
  undo: [
    ({ tab }) => tab.undo.length > 0,
    async ({ page, tab }) => {
      const { presses, back } = tab.undo.pop();
      await button(page, 'Undo').click({ clickCount: presses });
      back(tab.held);
    },
  ],
  keep: [
    ({ tab, model }) => !model.keeps(tab),
    ({ page, tab, model }) =>
      keepBox(page)
        .check()
        .then(() => model.keep(tab)),
  ],
  unkeep: [
    ({ tab, model, step }) => model.keeps(tab) && step % 2 === 0,
    ({ page, model }) =>
      keepBox(page)
        .uncheck()
        .then(() => model.stopKeeping()),
  ],
  teach: [
    hasSource,
    async ({ page, tab, model, step }) => {
      await page.getByRole('radio', { name: 'Summary' }).check();
      await button(page, 'Summarize').click();
      await button(page, 'Correct').click();
      const box = page.locator('#teach textarea:focus');
      const text = await box.inputValue();
      // Correct leads to the example that these sources have already, if there is one.
      if (tab.held.has(text)) await page.locator('#teach li:focus-within').getByRole('button').dblclick();
      else await box.fill(`example${step}`);
      if (tab.held.has(text)) model.set(tab, text);
      else model.set(tab, `example${step}`, `example${step}`, 2);
      await page.keyboard.press('Escape');
    },
  ],
  reload: [() => true, reload],
  'rename and reload at once': [hasSource, (turn) => rename(turn).then(() => reload(turn))],
  stop: [
    hasSource,
    async (turn) => {
      const { page } = turn;
      await page.getByRole('radio', { name: 'Table' }).check();
      await expect(button(page, 'Stop')).toBeHidden();
      // The summarizer's worker hears of the new source only after Stop.
      const release = await page.evaluateHandle(() => {
        const { postMessage } = Worker.prototype;
        const held = [];
        Worker.prototype.postMessage = function (...args) {
          const send = () => postMessage.apply(this, args);
          return args[0].path?.[0] === 'call' ? held.push(send) : send();
        };
        return () => {
          Worker.prototype.postMessage = postMessage;
          for (const send of held) send();
        };
      });
      await add(turn);
      await button(page, 'Stop').click();
      await release.evaluate((release) => release());
    },
  ],
};

async function expectAgreement(page: Page, tab: TabModel, model: Model): Promise<void> {
  const shown = await names(page).allTextContents();
  expect(shown.toSorted()).toEqual(valuesOf(tab.held, 'source'));
  expect(await saveState(page).textContent()).toBe(model.keeps(tab) ? 'Saved' : 'Not saved');
  expect(await page.locator('.progress').count()).toBe(0);

  const record = await stored(page);
  const held =
    record &&
    new Map([
      ...record.sources.map(({ name, content }) => [/source\d+/.exec(content.text)[0], name]),
      ...record.corrections.map(({ summary }) => [summary, summary]),
    ]);
  expect(held).toEqual(model.store);
  if (model.keeps(tab)) expect(record.sources.map(({ name }) => name)).toEqual(shown);
  if (!shown.length) return;

  const status = await page.locator('.summaries > [role=status]').textContent();
  const sentences = await page.locator('[part=sentence]').allTextContents();
  if (!sentences.length) return expect(status).toMatch(/^(No summary|Incomplete: 0)/);
  const { summaries, missing = [] } = await savedJson(page);
  expect(status === 'The summary is ready.').toBe(missing.length === 0);
  expect([...summaries, ...missing].flatMap(({ documents }) => documents.map(({ name }) => name)).sort()).toEqual(
    shown.toSorted(),
  );
  expect(summaries.flatMap(({ summary }) => summary.sentences.map(({ text }) => text))).toEqual(sentences);
  for (const { documents, summary } of summaries) {
    for (const { document, text } of summary.sentences.flatMap(({ sources }) => sources)) {
      expect(documents[document].name).toBe(tab.held.get(/source\d+/.exec(text)[0]));
    }
  }
}

async function expectExamples(page: Page, { held }: TabModel): Promise<void> {
  // The button is among the settings, which a page without sources does not show.
  await page.locator('gistlens-page').evaluate((element) => element.teachDialog.open());
  const texts = await examplesOn(page).evaluateAll((boxes) => boxes.map(({ value }) => value));
  await page.keyboard.press('Escape');
  expect(texts.sort()).toEqual(valuesOf(held, 'example'));
}

for (const seed of SEEDS) {
  test(`nothing is lost, and screen, store and export agree, through random walk ${seed}`, async ({ context }) => {
    test.setTimeout(STEPS * 10_000);
    const model = new Model();
    const pages = [await context.newPage(), await context.newPage()];
    for (const page of pages) await page.goto('./');
    const dice = fc.sample(fc.noBias(fc.tuple(fc.nat(1), fc.nat(), fc.nat())), { seed, numRuns: STEPS });
    const taken = new Set<string>();
    for (const [step, [which, forAction, forSource]] of dice.entries()) {
      const tab = model.tabs[which];
      const sources = entriesOf(tab.held, 'source');
      const turn = { page: pages[which], tab, model, step, source: sources[forSource % sources.length] };
      const possible = Object.keys(ACTIONS).filter((name) => ACTIONS[name][0](turn));
      // An action that has not been taken yet goes first, so that even a short walk has them all.
      const untried = possible.filter((name) => !taken.has(name));
      const choices = untried.length ? untried : possible;
      const name = choices[forAction % choices.length];
      taken.add(name);
      await test.step(`${step}: ${name} in tab ${which + 1}`, async () => {
        await ACTIONS[name][1](turn);
        for (const [index, page] of pages.entries()) {
          await expect(async () => {
            await expectAgreement(page, model.tabs[index], model);
            await expectExamples(page, model.tabs[index]);
          }).toPass({ timeout: 20_000, intervals: [150] });
        }
      });
    }
    expect([...taken].sort()).toEqual(Object.keys(ACTIONS).sort());
  });
}
