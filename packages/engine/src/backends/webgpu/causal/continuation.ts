// A continuation on the GPU. Everything is allocated and bound when it opens, so a step creates nothing.
import { GistlensError } from '@gistlens/base/errors';
import type { CausalAttention } from '../../../graph/graph.ts';
import type { Work } from '../../../seam/backend.ts';
import { notFinite } from '../../../seam/best-tokens.ts';
import { type Continuation, type ContinuationPlan, PREFILL_ROWS, rotations, STEP_ROWS } from '../../../seam/causal.ts';
import { BINDING_BYTES, type Buffers } from '../buffers.ts';
import { CHUNK_TOKENS } from '../limits.ts';
import { type FoldedGraph, lower, rowsOf, strideOf } from '../lower.ts';
import { paced, unlessAborted } from '../paced.ts';
import { type Copy, MAX_WORKGROUPS, Program, ROW_WORDS } from '../program.ts';
import { causalAttention, type Shared, sharedBy } from './attention.ts';
import { type Chunks, chunksOf, MOST_CHUNK_TOKENS } from './chunks.ts';
import type { CausalResident } from './kernels.ts';
import type { GpuHeld, HeldPages } from './pages.ts';

/** What a prefill's partial results may take. Over many channels it takes fewer rows at a time. */
const PARTIALS_BYTES = 16 * 2 ** 20;

const partialBytes = ({ model: { heads } }: CausalResident, { count }: Chunks) => 4 * count * heads.count * heads.size;

/** A graph as a program of up to `capacity` rows. */
function passOf(
  resident: CausalResident,
  buffers: Buffers,
  graph: FoldedGraph,
  { position, ...shared }: Shared & Pick<ContinuationPlan, 'position'>,
  chunks: Chunks,
  capacity: number,
) {
  const { device, model, submitFlops } = resident;
  if (capacity * partialBytes(resident, chunks) > BINDING_BYTES || chunks.count > MAX_WORKGROUPS)
    throw new GistlensError('input-too-large', 'These passages are more than a GPU can bind. Use fewer, or the CPU.');
  const program = new Program(buffers);
  const rows = buffers.create('rows', 4 * ROW_WORDS * capacity);
  const { turns, rotate, attend } = causalAttention(resident, program, shared, chunks, capacity);
  const outputs: GPUBuffer[] = [];
  lower(resident, program, graph, {
    capacity,
    rows,
    attend(op, inputs, out) {
      rotate(op as CausalAttention, inputs, out);
      // Nothing reads the result of the attention that a prefill ends with.
      if (op !== graph.ops.at(-1)) attend(op as CausalAttention, out);
    },
    // The logits are the last op's result, so nothing writes over them.
    output: (_, buffer) => outputs.push(buffer),
  });
  function run(tokens: readonly number[], at: number, work: Work, ...copies: Copy[]) {
    work.signal?.throwIfAborted();
    device.raw.queue.writeBuffer(rows, 0, rowsOf([{ tokens }]));
    device.raw.queue.writeBuffer(turns, 0, rotations(model, position + at, tokens.length));
    return paced(device, program.submitInParts({ rows: tokens.length, position: at }, submitFlops, ...copies), work);
  }
  return { run, outputs };
}

async function programsOf(resident: CausalResident, plan: ContinuationPlan, own: GpuHeld, buffers: Buffers) {
  const { device, model } = resident;
  // A prefill's rows fill a GPU, so its chunks are long.
  const long = chunksOf(plan, own, MOST_CHUNK_TOKENS);
  const shared = { ...(await sharedBy(resident, buffers, plan, own, long)), position: plan.position };
  const fitting = Math.max(1, Math.floor(PARTIALS_BYTES / partialBytes(resident, long)));
  const passRows = Math.min(PREFILL_ROWS, plan.capacity, 2 ** Math.floor(Math.log2(fitting)));
  const prefilling = passOf(resident, buffers, resident.prefill, shared, long, passRows);
  const stepping = plan.writes
    ? passOf(resident, buffers, resident.step, shared, chunksOf(plan, own, CHUNK_TOKENS), STEP_ROWS)
    : undefined;
  const { vocabulary } = model;
  const stride = strideOf(vocabulary);
  const readable = buffers.readable('logits and fault, read', 4 * (stepping ? STEP_ROWS * stride : 0) + 4);
  let queued = Promise.resolve();

  /** Gives what was copied before the fault, which is at `byteOffset`. */
  async function read(byteOffset: number) {
    const values = await device.read(readable, byteOffset + 4);
    if (new Uint32Array(values.buffer).at(-1) !== 0) throw notFinite();
    return values;
  }

  return {
    async prefill(tokens: readonly number[], at: number, { signal, onProgress }: Work = {}) {
      for (let first = 0; first < tokens.length; first += passRows) {
        const part = tokens.slice(first, first + passRows);
        const report = (done: number) => onProgress?.((first + done * part.length) / tokens.length);
        await prefilling.run(part, at + first, { signal, onProgress: report });
        // A pass's last submit is not waited for, so passes of one submit each would otherwise pile up.
        const before = queued;
        queued = device.idle();
        await unlessAborted(before, signal);
      }
    },

    async step(tokens: readonly number[], at: number) {
      if (!stepping) throw new RangeError('This continuation was not opened to write.');
      const bytes = 4 * tokens.length * stride;
      const logits = { from: stepping.outputs[0], to: readable, bytes };
      await stepping.run(tokens, at, {}, logits, { from: shared.fault, to: readable, bytes: 4, byteOffset: bytes });
      const values = await read(bytes);
      for (let row = 1; row < tokens.length && stride > vocabulary; row++)
        values.copyWithin(row * vocabulary, row * stride, row * stride + vocabulary);
      return values.subarray(0, tokens.length * vocabulary);
    },

    checkFault() {
      const encoder = device.raw.createCommandEncoder();
      encoder.copyBufferToBuffer(shared.fault, 0, readable, 0, 4);
      device.submit(encoder);
      return read(0);
    },
  };
}

/** The context must have been gathered. `buffers` is empty, and is again once the continuation ends. */
export async function openContinuation(
  resident: CausalResident,
  plan: ContinuationPlan,
  pages: HeldPages,
  buffers: Buffers,
): Promise<Continuation> {
  const { device } = resident;
  /** Until it ends. */
  let own: GpuHeld | undefined;
  function dispose() {
    if (!own) return;
    pages.release(own);
    buffers.freeAll();
    own = undefined;
  }
  const failed = (error: unknown): never => {
    dispose();
    throw error;
  };
  const programs = await device
    .checked(() => {
      own = pages.create(plan.capacity);
      return programsOf(resident, plan, own, buffers);
    })
    .catch(failed);
  return {
    prefill: (...all) => device.checked(() => programs.prefill(...all)),
    step: (...all) => device.checked(() => programs.step(...all)),
    async keep() {
      await device.checked(programs.checkFault).catch(failed);
      const kept = own as GpuHeld;
      buffers.freeAll();
      own = undefined;
      return kept;
    },
    dispose,
  };
}
