// A flat list of dispatches with their bind groups. Building one allocates; running it does not.
import type { Buffers } from './buffers.ts';
import { USAGE } from './device.ts';
import type { Pipeline } from './pipelines.ts';

/** WGSL's `Frame`. */
export interface Frame {
  rows: number;
  position: number;
}

/** WGSL's `Row`: token, position, candidate and probe. */
export const ROW_WORDS = 4;

/** WebGPU's default limit on each dimension of a dispatch. */
export const MAX_WORKGROUPS = 65_535;

export interface Launch {
  workgroups: [x: number, y?: number, z?: number];
  /** In place of the one that the dispatch was added with, whose bindings it must share. */
  pipeline?: Pipeline;
  flops?: number;
  /** What a submit's budget is charged, if that is more than `flops`. */
  cost?: number;
  /** The least that it can read and write. */
  bytes?: number;
  weightBytes?: number;
}

/** A kernel's `Params`, field by field. A plain number is a 32-bit integer. */
export type Params = (number | boolean | { float: number })[];

/** The first `bytes` of `from`, for the host to read. */
export interface Copy {
  from: GPUBuffer;
  to: GPUBuffer;
  bytes: number;
  /** Where they go in `to`, if not at its start. */
  byteOffset?: number;
}

interface Dispatch {
  pipeline: Pipeline;
  bindGroup: GPUBindGroup;
  launch(frame: Frame): Launch;
}

/** A dispatch as it went out. */
export type Sent = Launch & Pick<Dispatch, 'pipeline' | 'bindGroup'>;

export function dispatchIn(pass: GPUComputePassEncoder, { pipeline, bindGroup, workgroups }: Sent): void {
  pass.setPipeline(pipeline.raw);
  pass.setBindGroup(0, bindGroup);
  pass.dispatchWorkgroups(workgroups[0], workgroups[1] ?? 1, workgroups[2] ?? 1);
}

/** The alignment of uniform bindings, and how many of them share a buffer. */
const PARAMS_BYTES = 256;
const PARAMS_PER_BUFFER = 256;

export class Program {
  readonly buffers: Buffers;
  readonly #dispatches: Dispatch[] = [];
  readonly #frame: GPUBuffer;
  readonly #frameWords = new Uint32Array(2);
  /** Fills the bindings that a kernel has been told not to read. */
  readonly #nothing: GPUBuffer;
  readonly #params: GPUBuffer[] = [];

  constructor(buffers: Buffers) {
    this.buffers = buffers;
    this.#frame = buffers.create('frame', 8, USAGE.UNIFORM | USAGE.COPY_DST);
    this.#nothing = buffers.create('nothing', 0);
  }

  /** `storage` is in the order of the kernel's bindings. */
  add(
    pipeline: Pipeline,
    params: Params,
    storage: (GPUBuffer | GPUBufferBinding | undefined)[],
    launch: Dispatch['launch'],
  ): void {
    const { raw, counters } = this.buffers.device;
    const bindings = [...pipeline.kernel.bindings].flatMap((letter, index) => (letter === '-' ? [] : [index + 2]));
    const entries = [
      { binding: 0, resource: { buffer: this.#frame } },
      { binding: 1, resource: this.#writeParams(params) },
      ...bindings.map((binding, index) => {
        const bound = storage[index] ?? this.#nothing;
        return { binding, resource: 'buffer' in bound ? bound : { buffer: bound } };
      }),
    ];
    const bindGroup = raw.createBindGroup({ label: pipeline.kernel.name, layout: pipeline.layout, entries });
    counters.bindGroups++;
    this.#dispatches.push({ pipeline, bindGroup, launch });
  }

  /** In one submit: what `encoder` already holds, everything `times` over, and then `copy`. */
  submit(
    frame: Frame,
    { encoder, times = 1, copy }: { encoder?: GPUCommandEncoder; times?: number; copy?: Copy } = {},
  ): void {
    this.#writeFrame(frame);
    this.#send(frame, Array.from({ length: times }, () => this.#dispatches).flat(), copy ? [copy] : [], encoder);
  }

  /** Submits in parts of at most `flops` each, or of one dispatch, and yields the share that has gone out. */
  *submitInParts(frame: Frame, flops: number, ...copies: Copy[]): Generator<number> {
    this.#writeFrame(frame);
    const costs = this.#dispatches.map(({ launch }) => launch(frame)).map(({ flops = 0, cost = flops }) => cost);
    for (let first = 0, end = 1; first === 0 || first < costs.length; first = end++) {
      for (let sum = costs[first]; end < costs.length && sum + costs[end] <= flops; end++) sum += costs[end];
      this.#send(frame, this.#dispatches.slice(first, end), end >= costs.length ? copies : []);
      yield end / costs.length;
    }
  }

  #writeFrame({ rows, position }: Frame): void {
    this.#frameWords[0] = rows;
    this.#frameWords[1] = position;
    this.buffers.device.raw.queue.writeBuffer(this.#frame, 0, this.#frameWords);
  }

  /** In one pass: Safari is slow and unstable with many. */
  #send(
    frame: Frame,
    dispatches: readonly Dispatch[],
    copies: readonly Copy[],
    encoder = this.buffers.device.raw.createCommandEncoder(),
  ): void {
    const { device } = this.buffers;
    const pass = encoder.beginComputePass();
    for (const { pipeline, bindGroup, launch } of dispatches) {
      const sent = { pipeline, bindGroup, ...launch(frame) };
      dispatchIn(pass, sent);
      device.counters.dispatches++;
      device.counters.weightBytesRead += sent.weightBytes ?? 0;
      device.onDispatch?.(sent);
    }
    pass.end();
    for (const { from, to, bytes, byteOffset = 0 } of copies)
      encoder.copyBufferToBuffer(from, 0, to, byteOffset, bytes);
    device.submit(encoder);
  }

  #writeParams(params: Params): GPUBufferBinding {
    const slot = this.#dispatches.length % PARAMS_PER_BUFFER;
    if (slot === 0)
      this.#params.push(
        this.buffers.create('params', PARAMS_PER_BUFFER * PARAMS_BYTES, USAGE.UNIFORM | USAGE.COPY_DST),
      );
    const buffer = this.#params[this.#params.length - 1];
    const words = new DataView(new ArrayBuffer(4 * params.length));
    for (const [index, value] of params.entries()) {
      if (typeof value === 'object') words.setFloat32(4 * index, value.float, true);
      else words.setUint32(4 * index, Number(value), true);
    }
    this.buffers.device.raw.queue.writeBuffer(buffer, slot * PARAMS_BYTES, words.buffer);
    return { buffer, offset: slot * PARAMS_BYTES, size: PARAMS_BYTES };
  }
}
