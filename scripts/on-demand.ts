// Marks the files of the page that only some visitors need, so that the service worker does not send them to all.
import type { Plugin } from 'vite';
import { EVERYDAY_FORMATS, ON_DEMAND } from '../apps/demo/on-demand.ts';

/** What an `import()` leads to is on demand if it is here, and is not needed for an everyday format. */
const SOMETIMES = /\/packages\/documents\/src\/|\/apps\/demo\/src\/original\//;
const EVERYDAY = new RegExp(`/src/(readers/(${EVERYDAY_FORMATS.join('|')})\\.ts|docx/chunks|html/|math/|symbols)`);
const BENCHMARK = '/src/bench/worker.ts';
const ASSETS = /\.wasm$|\.traineddata|\/recognition-|THIRD-PARTY-LICENSES/;

export function onDemand() {
  const [sent, all] = [new Set<string>(), new Set<string>()];
  /** For the page and for each worker. */
  const collect = (): Plugin => ({
    name: 'gistlens:on-demand',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const reached = new Set(
        chunks.filter(({ isEntry, facadeModuleId }) => isEntry && !facadeModuleId?.endsWith(BENCHMARK)),
      );
      for (const { imports, dynamicImports } of reached) {
        for (const chunk of chunks) {
          const start = chunk.facadeModuleId ?? chunk.moduleIds.at(-1) ?? '';
          const isEveryday = !SOMETIMES.test(start) || EVERYDAY.test(start);
          if (imports.includes(chunk.fileName) || (isEveryday && dynamicImports.includes(chunk.fileName)))
            reached.add(chunk);
        }
      }
      for (const { fileName } of chunks) all.add(fileName);
      for (const { fileName } of reached) sent.add(fileName);
    },
  });
  const isOnDemand = (url: string) => ASSETS.test(url) || (all.has(url) && !sent.has(url));
  /** For Workbox's `manifestTransforms`. */
  const mark = <Entry extends { url: string }>(entries: Entry[]) => ({
    manifest: entries.map((entry) => (isOnDemand(entry.url) ? { ...entry, revision: ON_DEMAND } : entry)),
  });
  return { collect, mark };
}
