// Runs the encoder. Short channels go through together, as the rows of one batch; attention keeps them apart.
import type { Work } from '../backend.ts';
import { notFinite } from '../best-tokens.ts';
import { tokensIn } from '../sizes.ts';
import { byPage, type GpuChannel, type Page } from './arena.ts';
import { type Buffers, withBuffers } from './buffers.ts';
import { lower, type Resident, selfAttentionInputs } from './lower.ts';
import { paced, unlessAborted } from './paced.ts';
import { type Copy, Program, ROW_WORDS } from './program.ts';

/** Enough rows to fill a GPU. More would only take memory. */
export const BATCH_ROWS = 1024;
/** WGSL's `Block`. */
const BLOCK_WORDS = 3;

export function rowsOf(channels: readonly (readonly number[])[]): Uint32Array<ArrayBuffer> {
  return Uint32Array.from(channels.flatMap((tokens) => tokens.flatMap((token, position) => [token, position, 0, 0])));
}

function batchesOf(channels: readonly GpuChannel[]): GpuChannel[][] {
  const batches: GpuChannel[][] = [];
  for (const channel of channels) {
    const last = batches.at(-1);
    if (last && channel.start + channel.tokens.length - last[0].start <= BATCH_ROWS) last.push(channel);
    else batches.push([channel]);
  }
  return batches;
}

/** Gives a function that submits one batch, part by part. */
function pageEncoder(resident: Resident, buffers: Buffers, page: Page, capacity: number, fault: Copy) {
  const { model, kernels, device } = resident;
  const program = new Program(buffers);
  const rows = buffers.create('rows', 4 * ROW_WORDS * capacity);
  const blocks = buffers.create('blocks', 4 * BLOCK_WORDS * capacity);
  const { params, bias } = selfAttentionInputs(resident, model.encode);
  const attention = { blocks: 0, flops: 0 };
  lower(resident, program, model.encode, {
    capacity,
    rows,
    attend: (op, x, out) =>
      program.add(kernels.fullAttention, params, [x, bias, blocks, out], (frame) => ({
        workgroups: [attention.blocks, model.heads.count],
        flops: attention.flops,
        bytes: 4 * frame.rows * 4 * op.out.width,
      })),
    output(layer, keysValues) {
      const octets = model.encode.outputs[layer].width / 8;
      program.add(kernels.append, [octets], [page.layers[layer], keysValues, fault.from], (frame) => ({
        workgroups: [Math.ceil(octets / 64), frame.rows],
        bytes: frame.rows * 8 * octets * (4 + kernels.cacheValueBytes),
      }));
    },
  });

  return (batch: readonly GpuChannel[]) => {
    const words: number[] = [];
    for (const { start, tokens } of batch) {
      const first = start - batch[0].start;
      for (let row = 0; row < tokens.length; row += 4 * kernels.teams)
        words.push(first + row, first, first + tokens.length);
    }
    attention.blocks = words.length / BLOCK_WORDS;
    attention.flops =
      4 * model.heads.count * model.heads.size * batch.reduce((sum, { tokens }) => sum + tokens.length ** 2, 0);
    device.raw.queue.writeBuffer(blocks, 0, Uint32Array.from(words));
    device.raw.queue.writeBuffer(rows, 0, rowsOf(batch.map(({ tokens }) => tokens)));
    return program.submitInParts({ rows: tokensIn(batch), position: batch[0].start }, resident.submitFlops, fault);
  };
}

/** Fills channels that the arena has just placed. */
export async function encodeChannels(
  resident: Resident,
  channels: readonly GpuChannel[],
  { signal, onProgress }: Work,
  lend = withBuffers,
): Promise<void> {
  const { device } = resident;
  const total = tokensIn(channels);
  let before = 0;
  signal?.throwIfAborted();
  for (const [page, own] of byPage(channels)) {
    await lend(device, async (buffers) => {
      const batches = batchesOf(own);
      const fault = { from: buffers.create('fault', 4), to: buffers.readable('fault, read', 4), bytes: 4 };
      const submit = pageEncoder(resident, buffers, page, Math.max(...batches.map(tokensIn)), fault);
      function* parts() {
        for (const batch of batches) {
          for (const done of submit(batch)) yield (before + done * tokensIn(batch)) / total;
          before += tokensIn(batch);
        }
      }
      await paced(device, parts(), { signal, onProgress });
      const words = await unlessAborted(device.read(fault.to, fault.bytes), signal);
      if (new Uint32Array(words.buffer)[0] !== 0) throw notFinite();
    });
  }
}
