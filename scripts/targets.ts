// What is built. The package bundles the workspace and everything it imports, so it has no dependencies of its own.
//
//   dist/*.js        for browsers, with the worker and its threads' script beside them
//   dist/node/*.js   for Node
//   dist/*.d.ts      for both, as are recognition.js and the programs and data that it is handed
//   apps/demo/dist/  the page
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import { build, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { chunkNamer } from './chunks.ts';
import { writeDeclarations } from './declarations.ts';
import { recognitionFiles } from './recognition-files.ts';
import { fromRoot, nodeBuild, sharedConfig } from './vite-shared.ts';

const ENTRIES = {
  index: 'packages/summarizer/src/index.ts',
  element: 'packages/element/src/index.ts',
  documents: 'packages/documents/src/index.ts',
  polyfill: 'packages/summarizer/src/polyfill/index.ts',
};
const WORKERS = {
  worker: 'packages/summarizer/src/worker/worker.ts',
  thread: 'packages/summarizer/src/worker/thread.ts',
};

const ALL_ENTRIES = { ...ENTRIES, ...WORKERS };

const absolute = (entries: Record<string, string>) =>
  Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, fromRoot(path)]));

/**
 * Keeps each `new URL('file', import.meta.url)` in that form, pointing at a file in `dist/`, for the user's own
 * bundler to find. Left to Vite, they would become data URLs.
 */
function filesInDist(pathToDist: string): Plugin {
  return {
    name: 'gistlens:files-in-dist',
    enforce: 'pre',
    transform(code, id) {
      if (id.includes('node_modules')) return;
      return code.replace(/new URL\(\s*'(\.[^']+)',\s*import\.meta\.url,?\s*\)/g, (_, path: string) => {
        const name = posix.basename(path).replace(/\.ts$/, '.js');
        return `FILE_IN_DIST('${pathToDist}${name}')`;
      });
    },
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk')
          chunk.code = chunk.code.replace(/FILE_IN_DIST\(.(.+?).\)/g, 'new URL("$1", import.meta.url)');
      }
    },
  };
}

/** No minifier looks into a template, so the indentation of Lit's, and the layout of its style sheets, are dropped here. */
const compactTemplates = (): Plugin => ({
  name: 'gistlens:compact-templates',
  transform(code, id) {
    if (!id.includes('/element/src/')) return;
    const compact = (sheet: string) => sheet.replace(/\s*([{};,])\s*|(:) /g, '$1$2').replaceAll(';}', '}');
    return code.replace(/\n\s+/g, '\n').replace(/(?<=\bcss`)[^`]*/g, compact);
  },
});

export async function node(): Promise<void> {
  rmSync(fromRoot('dist/node'), { recursive: true, force: true });
  const { element, documents } = ENTRIES;
  const input = absolute({ index: 'packages/summarizer/src/node.ts', cli: 'apps/cli/src/main.ts', element, documents });
  await build(
    mergeConfig(nodeBuild(input, fromRoot('dist/node')), {
      plugins: [recognitionFiles(fromRoot(''), 'package'), filesInDist('../')],
      build: { license: { fileName: 'THIRD-PARTY-LICENSES.md' } },
    }),
  );
  chmodSync(fromRoot('dist/node/cli.js'), 0o755);
}

export async function browser(): Promise<void> {
  const old = existsSync(fromRoot('dist')) ? readdirSync(fromRoot('dist')) : [];
  for (const name of old) if (name.endsWith('.js') && name !== 'recognition.js') rmSync(fromRoot(`dist/${name}`));
  const bundle = async (write: boolean, codeSplitting?: Rolldown.CodeSplittingOptions) =>
    (await build(
      mergeConfig(sharedConfig('browser'), {
        root: fromRoot(''),
        configFile: false,
        logLevel: 'error',
        plugins: [recognitionFiles(fromRoot(''), 'package'), filesInDist('./'), compactTemplates()],
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          write,
          emptyOutDir: false,
          license: { fileName: 'THIRD-PARTY-LICENSES.md' },
          lib: { entry: absolute(ALL_ENTRIES), formats: ['es'] },
          rolldownOptions: {
            preserveEntrySignatures: 'allow-extension',
            // Annotations tell the user's bundler what it may drop, and which imports to leave alone.
            output: { codeSplitting, minify: true, comments: { annotation: true, legal: false, jsdoc: false } },
          },
        },
      }),
    )) as Rolldown.RolldownOutput[];
  const [{ output }] = await bundle(false);
  await bundle(true, { includeDependenciesRecursively: false, groups: [{ name: chunkNamer(output, ALL_ENTRIES) }] });
  copyFileSync(fromRoot('packages/element/custom-elements.json'), fromRoot('dist/custom-elements.json'));
}

export const types = async (): Promise<void> => writeDeclarations(ENTRIES);

export async function page(): Promise<void> {
  await build({ configFile: fromRoot('apps/demo/vite.config.ts'), logLevel: 'error' });
}
