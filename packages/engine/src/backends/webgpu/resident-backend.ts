// A model on a device, behind the seam.
import type { Backend } from '../../seam/backend.ts';
import { channelArena, type GpuChannel } from './arena.ts';
import { Buffers } from './buffers.ts';
import { openDecoder } from './decoder.ts';
import { checkRows, maxRows } from './decoder-limits.ts';
import { encodeChannels } from './encode.ts';
import { foldNorms } from './fold-norms.ts';
import type { Resident } from './lower.ts';
import { channelRelevance } from './relevance.ts';

export async function makeResident(parts: Omit<Resident, 'step'>, buffers: Buffers): Promise<Resident> {
  return { ...parts, step: await parts.device.checked(() => foldNorms(parts, buffers, parts.model.step)) };
}

/** `buffers` holds the weights, and is freed with the backend. The device is not. */
export function residentBackend(resident: Resident, buffers: Buffers): Backend {
  const { device, model, kernels, bindingBytes } = resident;
  const layers = model.encode.outputs.length;
  const tokenBytes = model.encode.outputs[0].width * kernels.cacheValueBytes;
  const arena = channelArena(buffers, layers, tokenBytes, bindingBytes);
  const release = (channel: GpuChannel) => arena.release(channel);
  return {
    model,
    bytesPerToken: layers * tokenBytes,
    async encode(lists, work = {}) {
      const channels = await device.checked(() => arena.place(lists, work.signal));
      await device
        .checked(() => encodeChannels(resident, channels, work))
        .catch((error) => {
          channels.forEach(release);
          throw error;
        });
      return channels;
    },
    release,
    relevance: (tokens, aspect) => device.checked(() => channelRelevance(resident, tokens, aspect)),
    maxRows: (channels, steps) => maxRows(resident, channels, steps),
    checkRows: (channels, rows, steps) => checkRows(resident, channels, rows, steps),
    open(plan) {
      const own = new Buffers(device);
      return device
        .checked(() => openDecoder(resident, this, plan, own))
        .catch((error) => {
          own.freeAll();
          throw error;
        });
    },
    arithmetic: async () => (await import('./arithmetic.ts')).gpuArithmetic(resident),
    dispose: async () => buffers.freeAll(),
  };
}
