// What this device has to run a writer with, and which writer suits it.
import { requestAdapter } from '@gistlens/engine/webgpu';
import { DEFAULT_WRITER } from '@gistlens/models/catalog';

export interface Device {
  /** The adapter's name, unless there is none or it is emulated in software. */
  gpu?: string;
  /** Those that the CPU backend would take. */
  threads: number;
  /** Whether it has 8 GiB of memory or more. */
  isRoomy: boolean;
}

export const SMALLER_WRITER = 'smollm2-360m';

const MOST_THREADS = 8;

/** All that is known without waiting for the GPU's answer. */
export function deviceWithoutGpu(): Device {
  const { hardwareConcurrency: cores, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  // Safari and Firefox do not tell their memory. A computer with many cores is likely to have it, and a phone is not.
  const isRoomy = deviceMemory ? deviceMemory >= 8 : cores >= 8 && !matchMedia('(pointer: coarse)').matches;
  return { threads: crossOriginIsolated ? Math.min(MOST_THREADS, cores) : 1, isRoomy };
}

export async function gpuName(): Promise<string | undefined> {
  const found = navigator.gpu && (await requestAdapter(navigator.gpu).catch(() => undefined));
  return found && !found.software ? found.name : undefined;
}

export const writerFor = ({ gpu, threads, isRoomy }: Device): string =>
  isRoomy && (gpu || threads >= MOST_THREADS) ? DEFAULT_WRITER : SMALLER_WRITER;
