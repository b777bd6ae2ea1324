// Gathers the dispatches of GPU arithmetic into submits, and frees buffers only once the work that reads them has gone out.
import back from '../../../../../shaders/gradient_back.wesl';
import cached from '../../../../../shaders/gradient_cached.wesl';
import combine from '../../../../../shaders/gradient_combine.wesl';
import map from '../../../../../shaders/gradient_map.wesl';
import product from '../../../../../shaders/gradient_product.wesl';
import softmax from '../../../../../shaders/gradient_softmax.wesl';
import sum from '../../../../../shaders/gradient_sum.wesl';
import swap from '../../../../../shaders/gradient_swap.wesl';
import window from '../../../../../shaders/gradient_window.wesl';
import type { Floats } from '../../gradients/expression.ts';
import { WEIGHT_FORMATS } from '../../weights/tensor.ts';
import { Buffers } from './buffers.ts';
import type { Resident } from './lower.ts';
import type { Pipeline } from './pipelines.ts';
import { type Launch, type Params, Program } from './program.ts';

/** A submit goes out at this many nodes, or when this much waits to be freed. */
const BATCH = { nodes: 128, bytes: 64 * 2 ** 20 };
/** Of lib/elements: a workgroup's invocations, and the workgroups in a line of the dispatch. */
const [LANES, LINE] = [64, 1024];

async function compileKernels({ kernels: { compile, format, cacheValueBytes } }: Resident) {
  const sources = {
    back: [back, 'rrrw', { FORMAT: WEIGHT_FORMATS.indexOf(format) }],
    cached: [cached, 'rw', { HALF: Number(cacheValueBytes === 2) }],
    combine: [combine, 'rrw', {}],
    map: [map, 'rw', {}],
    product: [product, 'rrw', {}],
    softmax: [softmax, 'rw', {}],
    sum: [sum, 'rw', {}],
    swap: [swap, 'rw', {}],
    window: [window, 'rw', {}],
  } as const;
  const compiled = Object.entries(sources).map(async ([name, [code, bindings, constants]]) => [
    name,
    await compile({ name: `gradient_${name}`, code, bindings }, constants),
  ]);
  return Object.fromEntries(await Promise.all(compiled)) as Record<keyof typeof sources, Pipeline>;
}

export async function gpuQueue(resident: Resident) {
  const { device } = resident;
  const kernels = await device.checked(() => compileKernels(resident));
  const buffers = new Buffers(device);
  let open: { program: Program; rows?: number } | undefined;
  let spent: GPUBuffer[] = [];
  let nodes = 0;

  function submitProgram() {
    if (!open) return;
    Array.from(open.program.submitInParts({ rows: open.rows ?? 0, position: 0 }, resident.submitFlops));
    open.program.buffers.freeAll();
    open = undefined;
  }

  function submit() {
    submitProgram();
    for (const buffer of spent) buffers.free(buffer);
    spent = [];
    nodes = 0;
  }

  /** All of a program's dispatches that read the frame's `rows` must agree on it. */
  function program(rows?: number): Program {
    if (rows !== undefined && (open?.rows ?? rows) !== rows) submitProgram();
    open ??= { program: new Program(new Buffers(device)) };
    open.rows ??= rows;
    return open.program;
  }

  const create = (length: number) => buffers.create('tensor', 4 * length);

  return {
    kernels,
    buffers,
    program,
    create,
    submit,
    /** A buffer that was only borrowed is left alone. */
    free: (buffer: GPUBuffer) => void (open ? spent.push(buffer) : buffers.free(buffer)),

    /** Gives the result, of `length` values. Unless `launch` says otherwise, an invocation computes one of them. */
    dispatch(pipeline: Pipeline, params: Params, inputs: GPUBuffer[], length: number, launch?: Launch) {
      const out = create(length);
      const groups = Math.ceil(length / LANES);
      program().add(
        pipeline,
        [length, ...params],
        [...inputs, out],
        () => launch ?? { workgroups: [Math.min(groups, LINE), Math.ceil(groups / LINE)] },
      );
      return out;
    },

    async pace(): Promise<void> {
      if (++nodes < BATCH.nodes && spent.reduce((bytes, { size }) => bytes + size, 0) < BATCH.bytes) return;
      const before = device.idle();
      submit();
      await before;
    },

    async read(tensors: { held: GPUBuffer; length: number }[]): Promise<Floats[]> {
      submit();
      if (tensors.length === 0) return [];
      const starts = [0];
      for (const [index, { length }] of tensors.entries()) starts.push(starts[index] + length);
      const end = starts[tensors.length];
      const readable = buffers.readable('tensors, read', 4 * end);
      const encoder = device.raw.createCommandEncoder();
      for (const [index, { held, length }] of tensors.entries()) {
        encoder.copyBufferToBuffer(held, 0, readable, 4 * starts[index], 4 * length);
      }
      device.submit(encoder);
      const all = await device.read(readable, 4 * end).finally(() => buffers.free(readable));
      return tensors.map(({ length }, index) => all.slice(starts[index], starts[index] + length));
    },
  };
}
