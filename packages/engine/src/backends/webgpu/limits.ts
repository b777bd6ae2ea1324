// How work is cut up, so that it fills a GPU and no submit keeps it for long.
import type { Device } from './device.ts';

/** Shorter chunks spread a document over more of the GPU, and leave more partial results to merge. */
export const CHUNK_TOKENS = 64;
/** A submit aims to take this long: far below any watchdog, and short enough for an abort to feel prompt. */
const SUBMIT_SECONDS = 0.1;
/** What a slow integrated GPU manages in that time, for a device that was not timed. */
export const UNTIMED_SUBMIT_FLOPS = 5e10 * SUBMIT_SECONDS;
/** Attention reuses what it reads less than a tiled product does, so its work is counted this many times. */
export const ATTENTION_COST = 4;
/** What is written waits in staging memory, and what is freed lives, until the GPU catches up. So much may pile up. */
export const STAGED_BYTES = 64 * 2 ** 20;

/** Software adapters have no watchdog, and would only be slowed by small batches. */
export const submitFlopsAt = ({ software }: Device, flopsPerSecond: number) =>
  software ? UNTIMED_SUBMIT_FLOPS : flopsPerSecond * SUBMIT_SECONDS;
