// A lock between processes: a file that names its holder, who touches it while it lives.
// A holder that was suspended can lose it, and two that find it stale at the same moment may both go ahead. For a download
// that costs only time: both write the same bytes, and all are checked when read. Other work asks `isHeld` before it writes.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { pause } from '../pause.ts';

const POLL_MS = 100;
const TOUCH_MS = 2000;
/** For a holder on another machine, or one whose process id has been given to another. */
const STALE_MS = 30_000;

export interface Lock {
  isHeld(): Promise<boolean>;
  release(): Promise<void>;
}

/** For a folder that cannot be written to. Nothing can be stored there either, so there is nothing to share. */
const NEEDLESS: Lock = { isHeld: async () => true, async release() {} };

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

async function create(path: string, holder: string): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true });
  for (;;) {
    try {
      await writeFile(path, holder, { flag: 'wx' });
      return true;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    if (!(await isStale(path))) return false;
    await rm(path, { force: true });
  }
}

/** Gives nothing while another holds it. */
export async function tryLock(path: string): Promise<Lock | undefined> {
  const holder = `${process.pid} ${hostname()} ${randomUUID()}`;
  try {
    if (!(await create(path, holder))) return;
  } catch {
    return NEEDLESS;
  }
  const timer = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), TOUCH_MS).unref();
  const isHeld = async () => holder === (await readFile(path, 'utf8').catch(() => ''));
  return {
    isHeld,
    async release() {
      clearInterval(timer);
      if (await isHeld()) await rm(path, { force: true });
    },
  };
}

export async function withLock<T>(path: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  for (;;) {
    const lock = await tryLock(path);
    if (lock) return work().finally(lock.release);
    await pause(POLL_MS, signal);
  }
}
