// Compiles the CPU's kernels from packages/engine/assembly, as the module `virtual:gistlens-kernels`. They are small
// enough to travel inside the script, so there is no file for a bundler, a host or a service worker to lose.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { main } from 'assemblyscript/asc';
import type { Plugin } from 'vite';

const ID = 'virtual:gistlens-kernels';
const FLAGS =
  '-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --use abort= --disableWarning 201'.split(
    ' ',
  );
/** A module says whether its memory is shared, so there is one of each kind. */
const KINDS = { alone: [], shared: ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'] };

async function compile(folder: string, flags: string[]): Promise<string> {
  let binary = '';
  const { error, stderr } = await main(['index.ts', '--baseDir', folder, '-o', 'out.wasm', ...FLAGS, ...flags], {
    // Biome cannot parse a decorator on a function, so the sources keep it in a comment.
    readFile(name) {
      const file = join(folder, name);
      return existsSync(file) ? readFileSync(file, 'utf8').replaceAll('// @inline', '@inline') : null;
    },
    writeFile(_, contents) {
      binary = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(`The kernels do not compile.\n${stderr.toString()}`);
  return binary;
}

export function kernels(root: string): Plugin {
  const folder = join(root, 'packages/engine/assembly');
  return {
    name: 'gistlens:kernels',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      const sources = readdirSync(folder).map((name) => join(folder, name));
      for (const file of sources) this.addWatchFile(file);
      const hash = createHash('sha256').update(JSON.stringify([FLAGS, KINDS]));
      for (const file of [...sources, join(root, 'pnpm-lock.yaml')]) hash.update(readFileSync(file));
      const cached = join(root, `.cache/kernels/${hash.digest('hex')}.js`);
      if (!existsSync(cached)) {
        const binaries = { alone: await compile(folder, KINDS.alone), shared: await compile(folder, KINDS.shared) };
        mkdirSync(dirname(cached), { recursive: true });
        // Another build may be reading it.
        writeFileSync(`${cached}.${process.pid}`, `export default ${JSON.stringify(binaries)};`);
        renameSync(`${cached}.${process.pid}`, cached);
      }
      return readFileSync(cached, 'utf8');
    },
  };
}
