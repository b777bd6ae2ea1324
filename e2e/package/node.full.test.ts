// The installed package in Node, where onnxruntime-node is absent and so the CPU backend is WebAssembly.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { requireHub } from '../../packages/models/test/hub.ts';
import { install, run } from './install.ts';

const examplesOf = (doc) => [...readFileSync(doc, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

describe.each(['tarball', 'git'])('installed from a %s', (source) => {
  let folder;
  beforeAll(async () => {
    folder = await install(source);
    cpSync('fixtures/golden/texts/flood-1.txt', join(folder, 'report.txt'));
    cpSync('fixtures/golden/texts/flood-2.txt', join(folder, 'minutes.txt'));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function node(code) {
    writeFileSync(join(folder, 'example.js'), code);
    return run(folder, process.execPath, 'example.js');
  }

  test("the README's example gives a summary on its focus", async (context) => {
    await requireHub(context);
    expect(await node(examplesOf('README.md')[0])).toMatch(/^[A-Z].*insur.*\.$/im);
  });

  test('the command gives a summary', async (context) => {
    await requireHub(context);
    const output = await run(
      folder,
      'npx',
      '--no',
      'gistlens',
      'summarize',
      'report.txt',
      '--model',
      't5-small',
      '--json',
    );
    const summary = JSON.parse(output);
    expect(summary.text).toMatch(/Marlow Ferry|Aldine/);
    expect(summary.timings.steps).toBeGreaterThan(5);
  });

  test('it recognises the text of a scan, from its own files', async () => {
    cpSync('fixtures/faults/scan-with-stamp.pdf', join(folder, 'scan.pdf'));
    const code = `import { readFileSync } from 'node:fs';
      import { readDocument } from 'gistlens/documents';
      delete globalThis.fetch;
      console.log((await readDocument({ name: 'scan.pdf', bytes: readFileSync('scan.pdf') })).text);`;
    expect(await node(code)).toContain('4.2 million pounds is missing');
  });

  if (source === 'git') return;

  test("the library manual's examples run", async (context) => {
    await requireHub(context);
    const output = await node(examplesOf('docs/library.md').join('\n'));
    expect(output).toMatch(/report\.txt, \d+ to \d+/);
    expect(output).toMatch(/input-empty/);
  });

  test('every entry can be imported on a server', async () => {
    const imports = ['', '/element', '/documents', '/polyfill'].map((entry) => `import 'gistlens${entry}';`);
    expect(await node(`${imports.join('')} console.log(typeof window);`)).toBe('undefined\n');
  });

  test("the browser's reader of files needs no page, so that it can run in a worker", async () => {
    const bytes = "new TextEncoder().encode('<p>Fees rose.</p>')";
    const code = `const { readDocument } = await import('./node_modules/gistlens/dist/documents.js');
      console.log((await readDocument({ name: 'a.html', bytes: ${bytes} })).text);`;
    expect(await node(code)).toBe('Fees rose.\n');
  });

  test('its types stand alone, and catch a mistake', async () => {
    const code = `import { createSummarizer } from 'gistlens';
      import { readDocument } from 'gistlens/documents';
      import 'gistlens/element';
      import 'gistlens/polyfill';
      const text = await readDocument({ name: 'a.txt', bytes: new Uint8Array() });
      // @ts-expect-error
      await (await createSummarizer()).summarize(text, { length: 'huge' });
      await document.querySelector('gist-lens')?.summarize();`;
    writeFileSync(join(folder, 'typed.ts'), code);
    const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
    expect(await run(folder, process.execPath, resolve('node_modules/typescript/bin/tsc'), ...flags, 'typed.ts')).toBe(
      '',
    );
  });

  test('publint finds nothing', async () => {
    expect((await publint({ pkgDir: join(folder, 'node_modules/gistlens'), pack: false })).messages).toEqual([]);
  });
});
