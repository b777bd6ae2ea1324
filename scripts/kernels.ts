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
const BUILDS = { plain: [], relaxed: ['--enable', 'relaxed-simd'] };

/** A vector of one number other than zero, which may be a product, a quotient, a shift or one of `Math`'s. */
const CONSTANT = /\b([fi]32)x4\.splat\((?!0\))((?:[-\d .ex*/<]|0x[\da-f]+|<f32>Math\.\w+)+)\)/g;

const prepared = (source: string) =>
  source
    // Biome cannot parse a decorator on a function, so the sources keep it in a comment.
    .replaceAll('// @inline', '@inline')
    // V8 builds a constant vector anew at each use, even in a loop, in three instructions. A load takes one.
    .replace(CONSTANT, 'v128.load32_splat(memory.data<$1>([$2]))');

async function compile(folder: string, flags: string[]): Promise<string> {
  let binary = '';
  const { error, stderr } = await main(['index.ts', '--baseDir', folder, '-o', 'out.wasm', ...FLAGS, ...flags], {
    readFile(name) {
      const file = join(folder, name);
      return existsSync(file) ? prepared(readFileSync(file, 'utf8')) : null;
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
      const hash = createHash('sha256').update(JSON.stringify([FLAGS, KINDS, BUILDS, CONSTANT.source]));
      for (const file of [...sources, join(root, 'pnpm-lock.yaml')]) hash.update(readFileSync(file));
      const cached = join(root, `.cache/kernels/${hash.digest('hex')}.js`);
      if (!existsSync(cached)) {
        const binaries: Record<string, Record<string, string>> = {};
        for (const [kind, memory] of Object.entries(KINDS)) {
          binaries[kind] = {};
          for (const [name, flags] of Object.entries(BUILDS))
            binaries[kind][name] = await compile(folder, [...memory, ...flags]);
        }
        mkdirSync(dirname(cached), { recursive: true });
        // Another build may be reading it.
        writeFileSync(`${cached}.${process.pid}`, `export default ${JSON.stringify(binaries)};`);
        renameSync(`${cached}.${process.pid}`, cached);
      }
      return readFileSync(cached, 'utf8');
    },
  };
}
