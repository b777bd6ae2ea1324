// Builds the page into dist/: static files that work under any path, and offline.
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licences } from '../../scripts/licences.ts';
import { onDemand } from '../../scripts/on-demand.ts';
import { fromRoot, sharedConfig } from '../../scripts/vite-shared.ts';
import { POLICY } from './headers.ts';

/** For hosts that cannot send headers. Vite's development server needs inline styles, so only builds get it. */
const policyTag: Plugin = {
  name: 'gistlens:policy',
  apply: 'build',
  transformIndexHtml: (page) =>
    page.replace(/<meta charset.*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};

const later = onDemand();

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 1e8,
    manifestTransforms: [later.mark],
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'gistlens',
    short_name: 'gistlens',
    description: 'Focused, sourced summaries of your documents, made on your own device.',
    theme_color: '#f3efe6',
    background_color: '#f3efe6',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
});

const { collect, write } = licences(fromRoot('apps/demo'), 'THIRD-PARTY-LICENSES.md');

export default defineConfig(
  mergeConfig(sharedConfig('browser'), {
    root: fromRoot('apps/demo'),
    base: './',
    plugins: [policyTag, collect(), later.collect(), write, offline],
    worker: { plugins: () => [collect(), later.collect()] },
    build: {
      rolldownOptions: { input: ['index', 'bench'].map((page) => fromRoot(`apps/demo/${page}.html`)) },
      // Inlined assets are data: URLs, which the policy forbids.
      assetsInlineLimit: 0,
      // These have light-dark(), which must reach them as it is written.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      chunkSizeWarningLimit: 2000,
    },
  }),
);
