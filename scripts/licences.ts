// Writes the licences of the packages in the page. Vite's own list leaves out what only a worker or a style sheet uses.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

function entryOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)(?:\.\w+)?$/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Workers are built before the page is, so by then their `collect` has seen all that they hold. */
export function licences(root: string, fileName: string): { collect(): Plugin; write: Plugin } {
  const folders = new Set<string>();
  const collect = (): Plugin => ({
    name: 'gistlens:collect-licences',
    generateBundle(_, bundle) {
      const paths = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(root, name)),
      );
      for (const path of paths) {
        const folder = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'));
        if (folder) folders.add(folder[0]);
      }
    },
  });
  const write: Plugin = {
    name: 'gistlens:write-licences',
    generateBundle() {
      const entries = [...new Set([...folders].map(entryOf))].sort();
      this.emitFile({ type: 'asset', fileName, source: `# Licences\n\n${entries.join('\n\n')}\n` });
    },
  };
  return { collect, write };
}
