// Node's host: models live in the user's cache folder.
import { readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Host } from '../host.ts';
import { GGUF_FILE } from '../public-name.ts';
import { diskFolder } from './disk.ts';
import { withLock } from './lock.ts';
import { proxiedFetch } from './proxy.ts';

export interface NodeHost extends Host {
  /** The folder that holds one folder for each stored model. */
  modelsPath: string;
}

function userCache(): string {
  const { env, platform } = process;
  if (env.GISTLENS_CACHE) return env.GISTLENS_CACHE;
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'gistlens');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'gistlens');
  return join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gistlens');
}

export function nodeHost(cache = userCache()): NodeHost {
  const modelsPath = resolve(cache, 'models');
  return {
    modelsPath,
    hub: process.env.HF_ENDPOINT || undefined,
    fetch: proxiedFetch,
    async folder(path) {
      const stats = await stat(path).catch(() => undefined);
      const fullPath = resolve(path);
      if (stats?.isDirectory()) return { ...diskFolder(path), fullPath };
      if (stats && GGUF_FILE.test(path)) return { ...diskFolder(dirname(fullPath)), fullPath, gguf: basename(path) };
    },
    store: {
      list: () => readdir(modelsPath).catch(() => []),
      folder: (id) => diskFolder(join(modelsPath, id)),
      remove: (id) => rm(join(modelsPath, id), { recursive: true, force: true }),
      lock: (id, signal, work) => withLock(join(modelsPath, `${id}.lock`), signal, work),
    },
  };
}
