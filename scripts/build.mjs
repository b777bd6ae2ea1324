// node scripts/build.mjs TARGET...: builds those of scripts/targets.ts whose sources have changed since their last build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Loading a TypeScript file through Vite would otherwise set it to development, and so would a test runner.
process.env.NODE_ENV = 'production';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['package.json', 'pnpm-lock.yaml', 'tsconfig.json', 'packages', 'apps', 'shaders', 'scripts'];
const NOT_SOURCES = ['node_modules', 'dist', 'test', 'eval'];
/** A file that each target writes. */
const OUTPUTS = {
  node: 'dist/node/cli.js',
  browser: 'dist/worker.js',
  types: 'dist/index.d.ts',
  page: 'apps/demo/dist/index.html',
};

/** @param {string} path @returns {string} */
function stateOf(path) {
  const stat = statSync(path);
  if (!stat.isDirectory()) return `${path} ${stat.size} ${stat.mtimeMs}\n`;
  const names = readdirSync(path).filter((name) => !NOT_SOURCES.includes(name));
  return names.map((name) => stateOf(join(path, name))).join('');
}

const state = createHash('sha256')
  .update(SOURCES.map((path) => stateOf(join(root, path))).join(''))
  .digest('hex');
mkdirSync(join(root, '.cache'), { recursive: true });
for (const target of /** @type {(keyof typeof OUTPUTS)[]} */ (process.argv.slice(2))) {
  const stamp = join(root, `.cache/built-${target}`);
  if (existsSync(join(root, OUTPUTS[target])) && existsSync(stamp) && readFileSync(stamp, 'utf8') === state) continue;
  console.error(`Building: ${target}`);
  const { runnerImport } = await import('vite');
  /** @type {{ module: typeof import('./targets.ts') }} */
  const { module: targets } = await runnerImport(join(root, 'scripts/targets.ts'));
  await targets[target]();
  writeFileSync(stamp, state);
}
