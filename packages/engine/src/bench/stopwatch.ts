// Times dispatches by sending them again: with the GPU's own timestamps where it has them, and otherwise by the clock.
import type { Buffers } from '../backends/webgpu/buffers.ts';
import { type Device, USAGE } from '../backends/webgpu/device.ts';
import { UNTIMED_SUBMIT_FLOPS } from '../backends/webgpu/limits.ts';
import { dispatchIn, type Sent } from '../backends/webgpu/program.ts';

/** Long enough to rise above a browser's rounding of timestamps, and above the delay in hearing that work is done. */
const LEAST_MS = { timestamps: 30, clock: 100 };
const SURE_MS = 1000;
const MOST_DISPATCHES = 16_384;

export interface Work {
  ms: number;
  flops: number;
  /** The least that it can read and write. */
  bytes: number;
}

export const sumOf = (sent: readonly Sent[], field: 'flops' | 'bytes' | 'weightBytes') =>
  sent.reduce((sum, each) => sum + (each[field] ?? 0), 0);

/** The dispatches that `work` sends. They can be sent again for as long as their buffers live. */
export async function sentBy(device: Device, work: () => unknown): Promise<Sent[]> {
  const sent: Sent[] = [];
  device.onDispatch = (each) => sent.push(each);
  try {
    await work();
    return sent;
  } finally {
    device.onDispatch = undefined;
  }
}

function inSubmits(sent: readonly Sent[]): Sent[][] {
  const submits: Sent[][] = [];
  let room = 0;
  for (const each of sent) {
    const cost = each.cost ?? each.flops ?? 0;
    if (submits.length === 0 || cost > room) {
      submits.push([]);
      room = UNTIMED_SUBMIT_FLOPS;
    }
    submits[submits.length - 1].push(each);
    room -= cost;
  }
  return submits;
}

export function stopwatch(buffers: Buffers) {
  const { device } = buffers;
  const stamps = device.raw.features.has('timestamp-query') && {
    querySet: device.raw.createQuerySet({ label: 'timestamps', type: 'timestamp', count: 2 }),
    resolved: buffers.create('timestamps', 16, USAGE.QUERY_RESOLVE | USAGE.COPY_SRC),
    readable: buffers.readable('timestamps, read', 16),
  };
  const timer = stamps ? ('timestamps' as const) : ('clock' as const);

  async function run(sent: readonly Sent[]): Promise<number> {
    await device.idle();
    const submits = inSubmits(sent);
    const started = performance.now();
    for (const [index, own] of submits.entries()) {
      const [isFirst, isLast] = [index === 0, index === submits.length - 1];
      const writes = { ...(isFirst && { beginningOfPassWriteIndex: 0 }), ...(isLast && { endOfPassWriteIndex: 1 }) };
      const encoder = device.raw.createCommandEncoder();
      const isStamped = stamps && (isFirst || isLast);
      const pass = encoder.beginComputePass(
        isStamped ? { timestampWrites: { querySet: stamps.querySet, ...writes } } : {},
      );
      for (const each of own) dispatchIn(pass, each);
      pass.end();
      if (stamps && isLast) {
        encoder.resolveQuerySet(stamps.querySet, 0, 2, stamps.resolved, 0);
        encoder.copyBufferToBuffer(stamps.resolved, 0, stamps.readable, 0, 16);
      }
      device.submit(encoder);
    }
    await device.idle();
    const clockMs = performance.now() - started;
    if (!stamps) return clockMs;
    const [begin, end] = new BigInt64Array((await device.read(stamps.readable, 16)).buffer);
    // WebGPU lets a device reset its counter at any time.
    return end > begin ? Number(end - begin) / 1e6 : clockMs;
  }

  return {
    timer,
    /** Of one run of `sent`, which is repeated until it takes long enough to time. */
    time: (sent: readonly Sent[]): Promise<Work> =>
      device.checked(async () => {
        for (let repeats = 1; ; repeats *= 4) {
          const repeated = Array.from({ length: repeats }, () => sent).flat();
          let ms = await run(repeated);
          // One stall may have made it seem long.
          if (ms >= LEAST_MS[timer] && ms < SURE_MS) ms = Math.min(ms, await run(repeated));
          if (ms < LEAST_MS[timer] && 4 * repeats * sent.length <= MOST_DISPATCHES) continue;
          return { ms: ms / repeats, flops: sumOf(sent, 'flops'), bytes: sumOf(sent, 'bytes') };
        }
      }),
  };
}

export type Stopwatch = ReturnType<typeof stopwatch>;
