// The memory and processor time of all of a browser's processes, the GPU's included, as Linux counts them. Elsewhere
// memory is not a number.
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 50;

function read(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It has ended.
    return '';
  }
}

/** Anonymous and shared resident memory. Mapped files are left out, since the system may drop them. */
function residentBytes(pid: string): number {
  const sizes = [...read(pid, 'status').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+) kB/gm)];
  return sizes.reduce((sum, [, kilobytes]) => sum + 1024 * Number(kilobytes), 0);
}

const processes = () => readdirSync('/proc').filter((name) => /^\d+$/.test(name));

/** Of the processes that name `profile` on their command line, in ticks of 10 ms. */
export function processorMs(profile: string): number {
  const ours = processes().filter((pid) => read(pid, 'cmdline').includes(profile));
  const ticks = ours.flatMap((pid) => read(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11, 13) ?? []);
  return ticks.reduce((sum, each) => sum + 10 * Number(each), 0);
}

/** This process's own. `resourceUsage` would count what its parent held too. */
export const ownPeakBytes = (): number => 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(read('self', 'status'))?.[1]);

/** Follows the processes that name `profile` on their command line. The peak is over what they hold now. */
export function watchMemory(profile: string): { peakBytes(): number; stop(): void } {
  if (process.platform !== 'linux') return { peakBytes: () => Number.NaN, stop() {} };
  const isOurs = new Map<string, boolean>();
  function total(): number {
    const pids = processes();
    for (const pid of pids) if (!isOurs.has(pid)) isOurs.set(pid, read(pid, 'cmdline').includes(profile));
    return pids.reduce((sum, pid) => sum + (isOurs.get(pid) ? residentBytes(pid) : 0), 0);
  }
  const idle = total();
  let peak = idle;
  const timer = setInterval(() => {
    peak = Math.max(peak, total());
  }, SAMPLE_MS);
  return { peakBytes: () => Math.max(peak, total()) - idle, stop: () => clearInterval(timer) };
}
