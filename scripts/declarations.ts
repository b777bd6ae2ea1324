// Writes the package's types: tsc's declarations, as far as the public entries reach, with workspace imports made relative.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from './vite-shared.ts';

const EMITTED = fromRoot('.cache/declarations');

/** The workspace modules that public types may name. Any other would bring a dependency's types with it. */
const PUBLIC_MODULES: Record<string, string> = {
  gistlens: 'packages/summarizer/src/index.ts',
  '@gistlens/summarizer/types': 'packages/summarizer/src/types.ts',
  '@gistlens/base/errors': 'packages/base/src/errors.ts',
};

function write(path: string, text: string): void {
  mkdirSync(fromRoot(posix.dirname(path)), { recursive: true });
  writeFileSync(fromRoot(path), text);
}

/** `entries` maps each export's name to its source. */
export function writeDeclarations(entries: Record<string, string>): void {
  const flags = [
    '--noEmit',
    'false',
    '--noCheck',
    '--declaration',
    '--emitDeclarationOnly',
    '--rootDir',
    '.',
    '--outDir',
    EMITTED,
  ];
  execFileSync(process.execPath, [fromRoot('node_modules/typescript/bin/tsc'), ...flags], {
    cwd: fromRoot(''),
    stdio: ['ignore', 2, 2],
  });
  rmSync(fromRoot('dist/types'), { recursive: true, force: true });

  const reached = new Set(Object.values(entries));
  for (const source of reached) {
    const declaration = source.replace(/\.ts$/, '.d.ts');
    const folder = posix.dirname(source);
    const text = readFileSync(`${EMITTED}/${declaration}`, 'utf8').replace(
      /(?<=from ['"]|import\(['"])[^'"]+/g,
      (name) => {
        const target = name.startsWith('.') ? posix.join(folder, name) : PUBLIC_MODULES[name];
        if (!target) throw new Error(`The public types of ${source} name ${name}, which the package does not ship.`);
        reached.add(target);
        return `./${posix.relative(folder, target).replace(/\.ts$/, '.js')}`;
      },
    );
    write(`dist/types/${declaration}`, text);
  }
  for (const [name, source] of Object.entries(entries)) {
    write(`dist/${name}.d.ts`, `export * from './types/${source.replace(/\.ts$/, '.js')}';\n`);
  }
}
