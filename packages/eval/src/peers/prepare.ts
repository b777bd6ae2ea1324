// Gets what the comparison needs into a folder outside the repository: the peers, and their ONNX files.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';

export const HOME = process.env.GISTLENS_PEERS ?? join(homedir(), '.cache/gistlens-peers');
export const VERSIONS = { '@huggingface/transformers': '4.3.2', '@xenova/transformers': '2.17.2' };

/** The last file that export.py writes for a model. */
const LAST_EXPORTED = 'onnx/decoder_model_merged_q4f16.onnx';

function versionOf(name: string): string | undefined {
  const file = join(HOME, 'node_modules', name, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : undefined;
}

export function prepare(models: readonly string[]): void {
  mkdirSync(HOME, { recursive: true });
  const missing = models.filter((model) => !existsSync(join(HOME, 'models', model, LAST_EXPORTED)));
  if (missing.length > 0) {
    const command = ['packages/eval/src/peers/export.py', ...missing];
    const env = { ...process.env, GISTLENS_PEERS: HOME };
    if (spawnSync(process.env.PYTHON ?? 'python3', command, { env, stdio: 'inherit' }).status !== 0) {
      const advice = 'Name a Python with optimum in PYTHON: see docs/results.md.';
      throw new GistlensError('download-failed', `The peers' ONNX files could not be exported. ${advice}`);
    }
  }
  const wanted = Object.entries(VERSIONS);
  if (wanted.every(([name, version]) => versionOf(name) === version)) return;
  const install = `npm install --prefix . --ignore-scripts --omit=optional ${wanted.map((pair) => pair.join('@')).join(' ')}`;
  if (spawnSync(install, { cwd: HOME, shell: true, stdio: 'inherit' }).status !== 0)
    throw new GistlensError('download-failed', `The peers could not be installed in ${HOME}.`);
}
