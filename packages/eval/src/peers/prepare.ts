// Gets what the comparison needs into a folder outside the repository: the peers, and their files of weights.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import { namedModel } from '@gistlens/models/catalog';

export const HOME = process.env.GISTLENS_PEERS ?? join(homedir(), '.cache/gistlens-peers');
export const VERSIONS = {
  '@huggingface/transformers': '4.3.2',
  '@xenova/transformers': '2.17.2',
  '@wllama/wllama': '3.13.0',
  'node-llama-cpp': '3.22.3',
};

/** Optional dependencies are left out, as they are many and large, so node-llama-cpp's binary is asked for by name. */
const LLAMA_BINARY =
  process.platform === 'darwin'
    ? `mac-${process.arch}${process.arch === 'arm64' ? '-metal' : ''}`
    : `${process.platform.replace('32', '')}-${process.arch}`;

/** The finder's ONNX files are published, so they are fetched where the writers' are exported. */
export const FINDER = 'all-minilm';
const PUBLISHED = 'Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9';
const ONNX_FILES: Record<string, string> = {
  q8: 'onnx/model_quantized.onnx',
  fp32: 'onnx/model.onnx',
  fp16: 'onnx/model_fp16.onnx',
  q4: 'onnx/model_q4.onnx',
  q4f16: 'onnx/model_q4f16.onnx',
};
const NEEDED = ['config.json', 'tokenizer.json', 'tokenizer_config.json', ONNX_FILES.q8, ONNX_FILES.fp32];

export const hasFormat = (model: string, format: string): boolean =>
  existsSync(join(HOME, 'models', model, ONNX_FILES[format]));

/** A mirror of the hub may lack the rarer formats, and the comparison then says so. */
async function fetchFinder(): Promise<void> {
  for (const name of new Set([...NEEDED, ...Object.values(ONNX_FILES)])) {
    const file = join(HOME, 'models', FINDER, name);
    if (existsSync(file)) continue;
    const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${PUBLISHED}/${name}`;
    const response = await fetch(url).catch(() => undefined);
    if (response?.ok) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
    } else if (NEEDED.includes(name)) throw new GistlensError('download-failed', `${url} could not be fetched.`);
  }
}

/** The last file that export.py writes for a model. */
const LAST_EXPORTED = 'onnx/decoder_model_merged_q4f16.onnx';

function versionOf(name: string): string | undefined {
  const file = join(HOME, 'node_modules', name, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : undefined;
}

function runPython(script: string, ...values: string[]): void {
  const command = [`packages/eval/src/peers/${script}`, ...values];
  const env = { ...process.env, GISTLENS_PEERS: HOME };
  if (spawnSync(process.env.PYTHON ?? 'python3', command, { env, stdio: 'inherit' }).status === 0) return;
  const advice = `Name a Python in PYTHON that has the packages listed in ${command[0]}.`;
  throw new GistlensError('download-failed', `The peers' files of weights could not be written. ${advice}`);
}

function install(): void {
  mkdirSync(HOME, { recursive: true });
  const wanted = Object.entries({ ...VERSIONS, [`@node-llama-cpp/${LLAMA_BINARY}`]: VERSIONS['node-llama-cpp'] });
  if (wanted.every(([name, version]) => versionOf(name) === version)) return;
  const command = `npm install --prefix . --ignore-scripts --omit=optional ${wanted.map((pair) => pair.join('@')).join(' ')}`;
  if (spawnSync(command, { cwd: HOME, shell: true, stdio: 'inherit' }).status !== 0)
    throw new GistlensError('download-failed', `The peers could not be installed in ${HOME}.`);
}

export async function prepare(models: readonly string[]): Promise<void> {
  if (models.includes(FINDER)) await fetchFinder();
  const missing = models.filter((model) => model !== FINDER && !existsSync(join(HOME, 'models', model, LAST_EXPORTED)));
  if (missing.length > 0) runPython('export.py', ...missing);
  install();
}

export function prepareChat(models: readonly string[]): void {
  for (const model of models) {
    const folder = join(HOME, 'models', model);
    const { repository = '', revision = '' } = namedModel(model) ?? {};
    if (!existsSync(join(folder, 'model.gguf'))) runPython('chat/export.py', repository, revision, folder);
  }
  install();
}
