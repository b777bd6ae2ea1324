// Times the encoder and the decoding step of a whole model, and then each of their kernels.

import { channelArena } from '../backends/webgpu/arena.ts';
import type { GpuBackend } from '../backends/webgpu/backend.ts';
import { type Buffers, withBuffers } from '../backends/webgpu/buffers.ts';
import { encodeChannels } from '../backends/webgpu/encode.ts';
import type { Sent } from '../backends/webgpu/program.ts';
import { beamSearch } from '../decoding/beam-search.ts';
import type { Backend, Channel, Decoder } from '../seam/backend.ts';
import type { Bench } from './products.ts';
import { type Stage, speedOf } from './report.ts';
import { fixedSearch, someTokens } from './shapes.ts';
import { sentBy, sumOf } from './stopwatch.ts';

/** Runs `work` as the product does. Gives the dispatches of the last run, and the time of the quickest. */
export async function timed({ device }: Bench, work: () => Promise<unknown>) {
  let [sent, ms]: [Sent[], number] = [[], Number.POSITIVE_INFINITY];
  for (let run = 0; run < (device.software ? 1 : 3); run++) {
    const started = performance.now();
    sent = await sentBy(device, work);
    ms = Math.min(ms, performance.now() - started);
  }
  return { sent, ms };
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export async function profile(
  { watch, peaks }: Bench,
  sent: readonly Sent[],
  ms: number,
): Promise<Omit<Stage, 'name' | 'rows'>> {
  const kernels: Stage['kernels'] = [];
  for (const name of new Set(sent.map(({ pipeline }) => pipeline.kernel.name))) {
    const own = sent.filter(({ pipeline }) => pipeline.kernel.name === name);
    kernels.push({ name: snakeCase(name), dispatches: own.length, ...speedOf(await watch.time(own), peaks) });
  }
  return {
    ...speedOf({ ms, flops: sumOf(sent, 'flops'), bytes: sumOf(sent, 'bytes') }, peaks),
    dispatches: sent.length,
    weightBytesRead: sumOf(sent, 'weightBytes'),
    kernels: kernels.sort((a, b) => b.ms - a.ms),
  };
}

/** The channel goes in `kept`. Unlike the backend's own, this keeps the encoder's buffers until they have been timed. */
async function encoderStage(bench: Bench, { resident, bytesPerToken }: GpuBackend, kept: Buffers, tokens: number) {
  const { device, model } = bench;
  const layers = model.encode.outputs.length;
  const arena = channelArena(kept, layers, bytesPerToken / layers, resident.bindingBytes);
  const channels = await device.checked(() => arena.place([someTokens(tokens)]));
  const stage = await withBuffers(device, async (buffers): Promise<Stage> => {
    const encode = () => {
      buffers.freeAll();
      return device.checked(() => encodeChannels(resident, channels, {}, (_, work) => work(buffers)));
    };
    const { sent, ms } = await timed(bench, encode);
    return { name: 'encoder', rows: tokens, ...(await profile(bench, sent, ms)) };
  });
  return { channels, stage };
}

async function stepStage(
  bench: Bench,
  backend: Backend,
  channels: Channel[],
  beams: number,
  steps: number,
): Promise<Stage> {
  let decoder: Decoder | undefined;
  const keeping: Backend = {
    ...backend,
    async open(plan) {
      decoder?.dispose();
      decoder = await backend.open(plan);
      return { step: decoder.step, dispose() {} };
    },
  };
  try {
    const { sent, ms } = await timed(bench, () =>
      beamSearch(keeping, { channels, candidates: [{}] }, fixedSearch(beams, steps)),
    );
    const last = sent.slice(sent.findLastIndex(({ bindGroup }) => bindGroup === sent[0].bindGroup));
    return { name: 'step', rows: beams, ...(await profile(bench, last, ms / steps)) };
  } finally {
    decoder?.dispose();
  }
}

export function timeStages(bench: Bench, backend: GpuBackend, sourceTokens: number, steps: number): Promise<Stage[]> {
  return withBuffers(bench.device, async (kept) => {
    const { channels, stage } = await encoderStage(bench, backend, kept, sourceTokens);
    return [
      stage,
      await stepStage(bench, backend, channels, 1, steps),
      await stepStage(bench, backend, channels, 4, steps),
    ];
  });
}
