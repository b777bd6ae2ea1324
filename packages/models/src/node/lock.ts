// A lock between processes: a file that names its holder, who touches it while it lives.
// Two that find it stale at the same moment may both go ahead. That costs only a second download: they write the same
// bytes, each file appears whole, and all of it is checked when it is read.
import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { pause } from '../pause.ts';

const POLL_MS = 100;
const TOUCH_MS = 2000;
/** For a holder on another machine, or one whose process id has been given to another. */
const STALE_MS = 30_000;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

async function isStale(path: string): Promise<boolean> {
  try {
    if (Date.now() - (await stat(path)).mtimeMs > STALE_MS) return true;
    const [pid, machine] = (await readFile(path, 'utf8')).split(' ');
    // Signal 0 is not sent: it only asks whether the process exists.
    if (machine === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** False when the folder cannot be written to. Nothing can be stored there either, so there is nothing to share. */
async function acquire(path: string, signal: AbortSignal): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    for (;;) {
      try {
        await writeFile(path, `${process.pid} ${hostname()}`, { flag: 'wx' });
        return true;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
      await ((await isStale(path)) ? rm(path, { force: true }) : pause(POLL_MS, signal));
    }
  } catch {
    signal.throwIfAborted();
    return false;
  }
}

export async function withLock<T>(path: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  if (!(await acquire(path, signal))) return work();
  const timer = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), TOUCH_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await rm(path, { force: true });
  }
}
