// What every Vite build and test run of the workspace needs: shaders, kernels, and `gistlens` resolved to its sources.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { InlineConfig, Plugin, UserConfig } from 'vite';
import { link } from 'wesl';
import { characterMaps } from './character-maps.ts';
import { kernels } from './kernels.ts';
import { mendPdfjs } from './mend-pdfjs.ts';
import { recognitionFiles } from './recognition-files.ts';

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Imports a `.wesl` kernel as one string of WGSL, with its imports linked in and its comments and layout dropped. */
function shaders(): Plugin {
  return {
    name: 'gistlens:shaders',
    async load(id) {
      if (!id.endsWith('.wesl')) return;
      const files = [basename(id), ...readdirSync(fromRoot('shaders/lib')).map((name) => `lib/${name}`)];
      const weslSrc: Record<string, string> = {};
      for (const file of files) {
        this.addWatchFile(fromRoot(`shaders/${file}`));
        weslSrc[`./${file}`] = readFileSync(fromRoot(`shaders/${file}`), 'utf8');
      }
      const { dest } = await link({ weslSrc, rootModuleName: basename(id, '.wesl') });
      return `export default ${JSON.stringify(
        dest
          .replace(/\/\/.*/g, '')
          .replace(/\s*([,;:(){}[\]*+])\s*/g, '$1')
          .replace(/\s+/g, ' '),
      )};`;
    },
  };
}

/** In Node, `gistlens` is the entry that runs the engine in the calling thread; in a browser, the one with a worker. */
export function sharedConfig(host: 'browser' | 'node'): UserConfig {
  const entries = {
    gistlens: `packages/summarizer/src/${host === 'node' ? 'node' : 'index'}.ts`,
    'gistlens/node': 'packages/summarizer/src/node.ts',
    'gistlens/documents': 'packages/documents/src/index.ts',
    'gistlens/element': 'packages/element/src/index.ts',
    'gistlens/polyfill': 'packages/summarizer/src/polyfill/index.ts',
  };
  const pdfjs = fromRoot('packages/documents/node_modules/pdfjs-dist');
  const plugins = () => [
    shaders(),
    kernels(fromRoot('')),
    mendPdfjs(),
    characterMaps(pdfjs),
    recognitionFiles(fromRoot(''), host),
  ];
  return {
    plugins: plugins(),
    worker: { format: 'es', plugins },
    // So that tests in Node get the mended PDF.js too.
    ssr: { noExternal: ['unpdf'] },
    resolve: {
      alias: Object.entries(entries).map(([name, path]) => ({
        find: new RegExp(`^${name}$`),
        replacement: fromRoot(path),
      })),
    },
  };
}

/** Bundles programs for Node with everything that they import, but for native modules and development tools. */
export function nodeBuild(input: Record<string, string>, outDir: string): InlineConfig {
  const external = ['onnxruntime-node', 'webgpu', 'playwright', 'vite'];
  return {
    ...sharedConfig('node'),
    root: fromRoot(''),
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        // A chunk that imports its own entry would wait for ever on that entry's top-level await.
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          codeSplitting: Object.keys(input).length > 1,
        },
      },
    },
  };
}
