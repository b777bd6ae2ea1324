// Runs the command line in this process, with an empty cache folder.
import { Readable } from 'node:stream';
import { beforeEach, vi } from 'vitest';
import { golden, scratch } from '../../../packages/models/test/support.ts';
import { run } from '../src/program.ts';

export { golden, scratch };

export const FLOODS = [1, 2, 3].map((n) => golden(`texts/flood-${n}.txt`));
export const ALONE = ['--finder', 'none', '--checker', 'none'];
export const TINY = [...ALONE, '--model', golden('tiny-bart'), '--backend', 'cpu', '--weights', 'f32'];
export const PLAIN_SEARCH = ['--steering', 'none', '--combine', 'mean', '--max-tokens', '12'];

beforeEach(() => {
  vi.stubEnv('GISTLENS_CACHE', scratch());
  vi.stubEnv('TERM', 'xterm');
  return () => vi.unstubAllEnvs();
});

export async function gistlens(args: string[], { stdin = '', isTTY = false } = {}) {
  const written = { stdout: '', stderr: '' };
  const status = await run(args, {
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: { write: (text) => (written.stdout += text) },
    stderr: { write: (text) => (written.stderr += text), isTTY },
  });
  return { status, ...written };
}
