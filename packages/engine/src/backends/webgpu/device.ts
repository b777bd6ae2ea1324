// A WebGPU device at the default limits. Whatever goes wrong on it becomes an error with a code.
// Kernels use neither f16 arithmetic nor subgroups: software adapters emulate them, so only a GPU can show that they pay.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { promptly } from './firefox-poll.ts';
import { lossError, outOfMemory } from './loss.ts';
import type { Sent } from './program.ts';

// WebGPU's flags by value, since Node has no globals for them.
export const USAGE = { MAP_READ: 1, COPY_SRC: 4, COPY_DST: 8, UNIFORM: 64, STORAGE: 128, QUERY_RESOLVE: 512 };
const READ_MODE = 1;
const LOSS_WAIT_MS = 1000;

/** Totals since the device was opened, but for the two `live` ones. They mean the same on every adapter. */
export interface Counters {
  dispatches: number;
  submits: number;
  readBacks: number;
  readBackBytes: number;
  weightBytesRead: number;
  pipelines: number;
  bindGroups: number;
  buffers: number;
  liveBuffers: number;
  liveBytes: number;
  peakBytes: number;
}

export interface Adapter {
  adapter: GPUAdapter;
  name: string;
  software: boolean;
}

export async function requestAdapter(gpu: GPU): Promise<Adapter> {
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new GistlensError('backend-unavailable', 'WebGPU found no graphics adapter that it may use.');
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const name = [vendor, architecture, description].filter(Boolean).join(' ') || 'unnamed adapter';
  return { adapter, name, software: isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|software/i.test(name) };
}

const ERROR_KINDS = ['out-of-memory', 'validation', 'internal'] as const;

export class Device {
  readonly raw: GPUDevice;
  readonly name: string;
  readonly software: boolean;
  readonly offered: string[];
  readonly counters: Counters = {
    dispatches: 0,
    submits: 0,
    readBacks: 0,
    readBackBytes: 0,
    weightBytesRead: 0,
    pipelines: 0,
    bindGroups: 0,
    buffers: 0,
    liveBuffers: 0,
    liveBytes: 0,
    peakBytes: 0,
  };
  /** For the benchmark, which times a stage's dispatches again, kernel by kernel. */
  onDispatch?: (sent: Sent) => void;
  #lost?: GistlensError;

  /** It has those of the `wanted` features that the adapter offers. */
  static async open(gpu: GPU, wanted: GPUFeatureName[] = []): Promise<Device> {
    const found = await requestAdapter(gpu);
    const requiredFeatures = wanted.filter((name) => found.adapter.features.has(name));
    const raw = await found.adapter.requestDevice({ label: 'gistlens', requiredFeatures }).catch((cause) => {
      throw new GistlensError('backend-unavailable', `The GPU refused to start: ${messageOf(cause)}`, { cause });
    });
    return new Device(raw, found);
  }

  private constructor(raw: GPUDevice, { adapter, name, software }: Adapter) {
    this.raw = raw;
    this.name = name;
    this.software = software;
    this.offered = [...adapter.features].sort();
    raw.lost.then((info) => {
      this.#lost = lossError(info);
    });
  }

  get isLost(): boolean {
    return this.#lost !== undefined;
  }

  /**
   * Runs work on the device, and throws what the device has to say of it. A result is never returned past an error.
   * Error scopes are a stack, so while one call waits, only work that gives no promise may be checked beside it.
   */
  async checked<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#lost) throw this.#lost;
    for (const kind of ERROR_KINDS) this.raw.pushErrorScope(kind);
    let result: T | Promise<T>;
    try {
      result = work();
    } catch (error) {
      result = Promise.reject(error);
    }
    if (result instanceof Promise) await result.catch(() => {});
    const popped = await Promise.allSettled(ERROR_KINDS.map(() => this.raw.popErrorScope()));
    const [internal, validation, memory] = popped.map((scope) => (scope.status === 'fulfilled' ? scope.value : null));
    if (this.#lost) throw this.#lost;
    if (memory) throw outOfMemory();
    const fault = validation ?? internal;
    if (fault) throw new GistlensError('backend-failed', `The GPU refused the work: ${fault.message}`);
    return result;
  }

  submit(encoder: GPUCommandEncoder): void {
    this.raw.queue.submit([encoder.finish()]);
    this.counters.submits++;
  }

  /** Copies out the start of a mappable buffer, once the work before it is done. */
  async read(buffer: GPUBuffer, bytes: number): Promise<Float32Array<ArrayBuffer>> {
    // A valid mapping fails only with the device, and may do so before `lost` settles.
    await promptly(this.raw.queue, buffer.mapAsync(READ_MODE, 0, bytes)).catch(async (cause) => {
      await Promise.race([this.raw.lost, new Promise((resolve) => setTimeout(resolve, LOSS_WAIT_MS))]);
      throw this.#lost ?? lossError({ message: messageOf(cause) });
    });
    const values = new Float32Array(buffer.getMappedRange(0, bytes).slice(0));
    buffer.unmap();
    this.counters.readBacks++;
    this.counters.readBackBytes += bytes;
    return values;
  }

  /** Resolves when all submitted work is done, or can no longer be. */
  async idle(): Promise<void> {
    await promptly(this.raw.queue, this.raw.queue.onSubmittedWorkDone()).catch(() => {});
  }
}
