// The installed package's element in Chromium: by a script tag, through each bundler, and in an extension.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { launchOptions } from '../../scripts/chromium.mjs';
import { install, run } from './install.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const STRICT = "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'";
const REPORT = readFileSync('fixtures/golden/texts/flood-1.txt', 'utf8');

let folder;
let browser;
beforeAll(async () => {
  folder = await install('tarball');
  cpSync('fixtures/golden/tiny-bart', join(folder, 'tiny-bart'), { recursive: true });
  writeFileSync(join(folder, 'app.js'), "import 'gistlens/element';");
  browser = await chromium.launch(launchOptions);
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Serves the user's folder on an origin of its own, and lists the files that it sends. */
async function serve(headers = {}) {
  const sent = new Set();
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, 'http://localhost').pathname);
    if (!existsSync(file) || !extname(file)) return response.writeHead(404).end();
    sent.add(file);
    response.setHeader('content-length', statSync(file).size);
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream', ...headers })
      .end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, sent };
}

function writePage(name, script, backend) {
  const element = `<gist-lens for="article" model="/tiny-bart/" backend="${backend}" length="short"></gist-lens>`;
  writeFileSync(
    join(folder, name),
    `<!doctype html><meta charset="utf-8"><script type="module" src="${script}"></script><article>${REPORT}</article>${element}`,
  );
}

/** `threads` is whether the CPU backend must have started any. */
async function expectSummary(url, backend, threads = false, context = browser) {
  const page = await context.newPage();
  onTestFinished(() => page.close());
  const complaints = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  await page.goto(url);
  const result = page.locator('gist-lens').evaluate(
    (element) =>
      new Promise((settle) => {
        element.addEventListener('gist-result', ({ detail }) => settle(detail));
        element.addEventListener('gist-error', ({ detail }) => settle(detail.message));
      }),
    undefined,
  );
  await page.getByRole('button', { name: 'Summarize' }).click();
  const summary = await result;
  expect(summary).toMatchObject({ backend });
  expect(summary.timings.steps).toBeGreaterThan(0);
  await page.locator('[part=summary]').getByText(summary.sentences[0].text).first().waitFor();
  expect(complaints).toEqual([]);
  // A thread that cannot start costs only speed, so they are counted.
  const workers = threads ? Math.min(8, await page.evaluate(() => navigator.hardwareConcurrency)) : 1;
  await expect.poll(() => page.workers().length).toBe(workers);
}

test('on WebGPU it works under a strict policy, from under 150 KB of script and no WebAssembly', async () => {
  const { origin, sent } = await serve({ 'content-security-policy': STRICT });
  writePage('strict.html', '/node_modules/gistlens/dist/element.js', 'webgpu');
  await expectSummary(`${origin}/strict.html`, 'webgpu');
  const code = [...sent].filter((file) => file.includes('/dist/'));
  const bytes = code.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`The WebGPU path is ${bytes} bytes of gzipped script.`);
  expect(code.filter((file) => readFileSync(file, 'utf8').includes('WebAssembly.compile'))).toEqual([]);
  expect(bytes).toBeLessThan(150_000);
});

test('on the CPU, the strict policy needs only to allow WebAssembly, threads and all', async () => {
  const policy = STRICT.replace("script-src 'self'", "$& 'wasm-unsafe-eval'");
  const { origin } = await serve({ 'content-security-policy': policy, ...ISOLATED });
  writePage('strict-cpu.html', '/node_modules/gistlens/dist/element.js', 'cpu');
  await expectSummary(`${origin}/strict-cpu.html`, 'cpu', true);
});

test.each([false, true])('it works from another origin by a plain script tag (threads: %s)', async (threads) => {
  const other = await serve({ 'access-control-allow-origin': '*' });
  writePage('tag.html', `${other.origin}/node_modules/gistlens/dist/element.js`, 'cpu');
  await expectSummary(`${(await serve(threads ? ISOLATED : {})).origin}/tag.html`, 'cpu', threads);
});

test('it works in a Vite app, with threads', async () => {
  writePage('index.html', './app.js', 'cpu');
  await run(
    folder,
    process.execPath,
    resolve('node_modules/vite/bin/vite.js'),
    'build',
    '--base',
    '/vite/',
    '--outDir',
    'vite',
  );
  const { origin } = await serve(ISOLATED);
  await expectSummary(`${origin}/vite/index.html`, 'cpu', true);
});

test('it works in a webpack app, with threads and without', async () => {
  const output = { path: join(folder, 'webpack'), publicPath: '/webpack/' };
  const stats = await promisify(webpack)({
    mode: 'production',
    context: folder,
    entry: './app.js',
    output,
    optimization: { minimize: false },
  });
  expect(stats.toJson('errors-only').errors).toEqual([]);
  writePage('webpack.html', '/webpack/main.js', 'cpu');
  await expectSummary(`${(await serve()).origin}/webpack.html`, 'cpu');
  await expectSummary(`${(await serve(ISOLATED)).origin}/webpack.html`, 'cpu', true);
});

test('it reads a scan under the strict policy, from another origin, and through a bundler', async () => {
  const output = { path: join(folder, 'bundled'), publicPath: '/bundled/' };
  await promisify(webpack)({ mode: 'none', context: folder, entry: './app.js', output });
  const policy = STRICT.replace("script-src 'self'", "$& 'wasm-unsafe-eval'");
  const other = await serve({ 'access-control-allow-origin': '*' });
  const script = '/node_modules/gistlens/dist/element.js';
  for (const [source, headers] of [
    [script, { 'content-security-policy': policy }],
    [other.origin + script, {}],
    ['/bundled/main.js', {}],
  ]) {
    const html = `<script type="module" src="${source}"></script><gist-lens model="none"></gist-lens>`;
    writeFileSync(join(folder, 'scan.html'), html);
    const page = await browser.newPage();
    await page.goto(`${(await serve(headers)).origin}/scan.html`);
    await page.locator('input[type=file]').setInputFiles('fixtures/faults/scan-with-stamp.pdf');
    await page.getByRole('button', { name: 'Remove scan-with-stamp.pdf' }).waitFor({ timeout: 120_000 });
    await page.getByRole('button', { name: 'Summarize' }).click();
    await page.locator('[part=summary]').getByText('4.2 million pounds').waitFor();
    await page.close();
  }
});

test('it works in a Next app, rendered on the server and started in the browser', async () => {
  const app = join(folder, 'next');
  mkdirSync(join(app, 'app'), { recursive: true });
  const files = {
    'package.json': '{ "private": true }',
    'next.config.mjs': `export default { output: 'export', basePath: '/next/out', turbopack: { root: ${JSON.stringify(folder)} } };`,
    'app/layout.jsx': 'export default function Layout({ children }) { return <html><body>{children}</body></html>; }',
    'app/page.jsx': `'use client';
      import 'gistlens/element';
      export default function Page() {
        return <><article>{${JSON.stringify(REPORT)}}</article><gist-lens for="article" model="/tiny-bart/" backend="cpu" length="short" /></>;
      }`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
  await run(app, 'npm', 'install', '--omit=peer', 'next@16', 'react@19', 'react-dom@19');
  await run(app, 'env', 'NEXT_TELEMETRY_DISABLED=1', 'npx', 'next', 'build');
  await expectSummary(`${(await serve()).origin}/next/out/index.html`, 'cpu');
});

test('it works in a Manifest V3 extension, which may load no code from elsewhere', async () => {
  const root = join(folder, 'extension');
  cpSync(join(folder, 'node_modules/gistlens/dist'), join(root, 'gistlens'), { recursive: true });
  await run(folder, 'npx', 'gistlens', 'pack', './tiny-bart', '--out', join(root, 'tiny-bart'));
  const manifest = {
    manifest_version: 3,
    name: 'Test',
    version: '1',
    background: { service_worker: 'background.js' },
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
  };
  writeFileSync(join(root, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(root, 'background.js'), '');
  for (const backend of ['webgpu', 'cpu']) writePage(`extension/${backend}.html`, '/gistlens/element.js', backend);
  const context = await chromium.launchPersistentContext('', {
    ...launchOptions,
    args: [...launchOptions.args, `--load-extension=${root}`],
    ignoreDefaultArgs: ['--disable-extensions'],
  });
  onTestFinished(() => context.close());
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  for (const backend of ['webgpu', 'cpu']) {
    await expectSummary(worker.url().replace('background.js', `${backend}.html`), backend, false, context);
  }
});
