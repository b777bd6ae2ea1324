// The device's own limits, as measured: what every other figure is a share of.
import peakArithmetic from '../../../../shaders/peak_arithmetic.wesl';
import peakBandwidth from '../../../../shaders/peak_bandwidth.wesl';
import { BINDING_BYTES, withBuffers } from '../backends/webgpu/buffers.ts';
import type { Device } from '../backends/webgpu/device.ts';
import type { Compile } from '../backends/webgpu/pipelines.ts';
import { type Launch, Program } from '../backends/webgpu/program.ts';
import { randomFloats } from '../weights/synthetic.ts';
import type { Peaks } from './report.ts';
import { type Stopwatch, sentBy, type Work } from './stopwatch.ts';

/** Of both kernels. */
const INVOCATIONS = 256;
const ROUNDS = 64;
const TURNS = 32;
const TRIES = 3;

export function measurePeaks(device: Device, compile: Compile, watch: Stopwatch): Promise<Peaks> {
  /** In thousands of millions a second. */
  async function best(program: Program, field: keyof Work) {
    const sent = await sentBy(device, () => device.checked(() => program.submit({ rows: 1, position: 0 })));
    let rate = 0;
    for (let turn = 0; turn < TRIES; turn++) {
      const work = await watch.time(sent);
      rate = Math.max(rate, work[field] / work.ms / 1e6);
    }
    return rate;
  }

  return withBuffers(device, async (buffers) => {
    const [adding, inTurns, inParts] = [0, 1, 2].map(() => new Program(buffers));
    await device.checked(async () => {
      const arithmetic = await compile({ name: 'peak_arithmetic', code: peakArithmetic, bindings: 'w' });
      const bandwidth = await compile({ name: 'peak_bandwidth', code: peakBandwidth, bindings: 'rw' }, { TURNS });
      const out = buffers.create('sums', BINDING_BYTES / 4 / TURNS);
      const groups = device.software ? 64 : 2048;
      adding.add(arithmetic, [ROUNDS, { float: 0.999 }, { float: 0.5 }], [out], () => ({
        workgroups: [groups],
        flops: 2 * 128 * ROUNDS * INVOCATIONS * groups,
      }));
      // More than any GPU's caches hold, and nothing that its memory could compress.
      const noise = randomFloats(2 ** 20, 0);
      for (let count = 0; count < (device.software ? 1 : 3); count++) {
        const x = buffers.create('noise', BINDING_BYTES);
        for (let at = 0; at < x.size; at += noise.byteLength) device.raw.queue.writeBuffer(x, at, noise);
        const launch = (): Launch => ({ workgroups: [x.size / 16 / TURNS / INVOCATIONS], bytes: x.size + out.size });
        inTurns.add(bandwidth, [INVOCATIONS, 1], [x, out], launch);
        inParts.add(bandwidth, [1, TURNS], [x, out], launch);
        await device.idle();
      }
    });
    return {
      gflops: await best(adding, 'flops'),
      gbPerSecond: Math.max(await best(inTurns, 'bytes'), await best(inParts, 'bytes')),
    };
  });
}
