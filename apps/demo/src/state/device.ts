// What this device has to run a writer with, which writer suits it, and how long that may take.
import { requestAdapter } from '@gistlens/engine/webgpu';
import { DEFAULT_WRITER, namedModel } from '@gistlens/models/catalog';

export interface Device {
  /** One that is not emulated in software. */
  hasGpu: boolean;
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
  return { hasGpu: false, threads: crossOriginIsolated ? Math.min(MOST_THREADS, cores) : 1, isRoomy };
}

export async function hasGpu(): Promise<boolean> {
  const found = navigator.gpu && (await requestAdapter(navigator.gpu).catch(() => undefined));
  return Boolean(found && !found.software);
}

export const writerFor = ({ hasGpu, threads, isRoomy }: Device): string =>
  isRoomy && (hasGpu || threads >= MOST_THREADS) ? DEFAULT_WRITER : SMALLER_WRITER;

/**
 * An answer prefills about 400 tokens and takes 70 steps. On one Zen 5 core with the native backend, SmolLM2-1.7B in q8
 * prefills 50 tokens a second and takes 4.5 steps.
 */
const MEASURED = { seconds: 400 / 50 + 70 / 4.5, bytes: 1.82e9 };

/**
 * The least and the most seconds that an instruction model is likely to take for an answer. It is a guess from that one
 * measurement: WebAssembly at half its speed, threads that share their memory's bandwidth, and a GPU at four times.
 */
export function secondsFor(model: string, { hasGpu, threads }: Device): [number, number] | undefined {
  const { followsInstructions, downloadBytes } = namedModel(model) ?? {};
  if (!followsInstructions || !downloadBytes) return undefined;
  const speed = hasGpu ? 4 : Math.sqrt(threads) / 2;
  const seconds = (MEASURED.seconds * downloadBytes.q8) / MEASURED.bytes / speed;
  return [Math.ceil(seconds / 2), Math.ceil((seconds * 3) / 5) * 5];
}
