// The bytes of a file named on the command line, where `-` is standard input.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { Terminal } from './terminal.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

export function unreadable(path: string, cause: unknown): GistlensError {
  const reason = REASONS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new GistlensError('file-unreadable', `Cannot read ${nameOf(path)}: ${reason}.`, { cause });
}

/** `checkSize` throws for a size that is too large. A pipe has none beforehand, so it is also asked as bytes arrive. */
export async function readInput(path: string, terminal: Terminal, checkSize: (size: number) => void): Promise<Buffer> {
  try {
    if (path !== '-') checkSize((await stat(path)).size);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? terminal.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    throw cause instanceof GistlensError ? cause : unreadable(path, cause);
  }
}
