// The files that draw pages and recognise text, which are too large to travel within a script. The module
// `virtual:recognition-files` gives their addresses, so nothing is fetched before a scan needs it.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';

const ID = 'virtual:recognition-files';
/** What the worker is made of, from `packages/documents/src`. */
const SOURCES = ['ocr/sheet.ts', 'pdf/geometry.ts', 'pdf/writing.ts'];
const LICENCES = {
  'PDFium (BSD-3-Clause and Apache-2.0)': '@embedpdf/pdfium/LICENSE.pdfium',
  '@embedpdf/pdfium (MIT)': '@embedpdf/pdfium/LICENSE',
  'Tesseract, its language data and tesseract.js-core (Apache-2.0)': 'tesseract.js-core/LICENSE',
};

/** One script that imports nothing, so that it runs in Node, in any worker, and wherever a bundler copies it. */
async function bundleWorker(documents: string, root: string): Promise<string> {
  const folder = join(documents, 'src/ocr/worker');
  const inputs = [
    ...readdirSync(folder).map((name) => join(folder, name)),
    ...SOURCES.map((path) => join(documents, 'src', path)),
    join(root, 'packages/base/src/grouping.ts'),
    join(root, 'pnpm-lock.yaml'),
    join(root, 'scripts/recognition-files.ts'),
  ];
  const hash = inputs.reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256')).digest('hex');
  const cached = join(root, `.cache/recognition/${hash}/recognition.js`);
  if (existsSync(cached)) return cached;
  // The libraries are handed their programs, and must look for no file, in Node either.
  const selfContained: Plugin = {
    name: 'gistlens:self-contained',
    enforce: 'pre',
    transform: (code) => code.replaceAll('import.meta.url', '""').replace(/require\("(fs|crypto)"\)/g, 'undefined'),
  };
  const [{ output }] = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [selfContained],
    define: { process: 'undefined' },
    build: { write: false, lib: { entry: join(folder, 'main.ts'), formats: ['iife'], name: 'recognition' } },
  })) as Rolldown.RolldownOutput[];
  mkdirSync(dirname(cached), { recursive: true });
  // Another build may be reading it.
  writeFileSync(`${cached}.${process.pid}`, output[0].code);
  renameSync(`${cached}.${process.pid}`, cached);
  return cached;
}

/**
 * The addresses are those of the files where they lie, in Node; those of assets, in a page; and in the package those
 * of copies in `dist/`, in the form that `filesInDist` and users' bundlers know.
 */
export function recognitionFiles(root: string, target: 'node' | 'browser' | 'package'): Plugin {
  const documents = join(root, 'packages/documents');
  const installed = (path: string) => join(documents, 'node_modules', path);
  return {
    name: `gistlens:recognition-files-${target}`,
    enforce: target === 'package' ? 'pre' : undefined,
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      const files = Object.entries({
        worker: await bundleWorker(documents, root),
        pdfium: installed('@embedpdf/pdfium/dist/pdfium.wasm'),
        tesseract: installed('tesseract.js-core/tesseract-core-simd-lstm.wasm'),
        english: installed('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz'),
      });
      const lines = files.map(([name, path]) => {
        if (target === 'browser') return `import ${name} from ${JSON.stringify(`${normalizePath(path)}?url`)};`;
        if (target === 'node') return `const ${name} = ${JSON.stringify(pathToFileURL(path))};`;
        mkdirSync(join(root, 'dist'), { recursive: true });
        copyFileSync(path, join(root, 'dist', basename(path)));
        return `const ${name} = new URL('./${basename(path)}', import.meta.url).href;`;
      });
      return `${lines.join('\n')}\nexport default { ${files.map(([name]) => name)} };`;
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const list = bundle['THIRD-PARTY-LICENSES.md'];
        if (list?.type !== 'asset' || target === 'package') return;
        for (const [name, path] of Object.entries(LICENCES))
          list.source = `${list.source}\n## ${name}\n\n${readFileSync(installed(path), 'utf8').trim()}\n`;
      },
    },
  };
}
