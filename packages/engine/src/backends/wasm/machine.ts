// The compiled kernels, their memory and their threads.
import binaries from 'virtual:gistlens-kernels';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { aligned, Heap, Scope } from './heap.ts';
import { BOARD_BYTES, type ThreadSetup, taskRunner } from './tasks.ts';

export interface Threads {
  /** The caller's included. Above 1 it needs `SharedArrayBuffer`. */
  count: number;
  /** Starts a thread that calls `taskRunner(setup).serve()`. */
  start(setup: ThreadSetup): { terminate(): unknown };
}

export interface MachineOptions {
  threads?: Threads;
  /** The most that the memory may grow to. By default, as much as 32 bits reach. */
  mostBytes?: number;
  /** Uses relaxed SIMD where the engine has it. Products are then faster, and their last bits depend on the device. */
  relaxed?: boolean;
}

/** The exports of assembly/index.ts. */
type Kernel =
  | 'backward'
  | 'cachedAttention'
  | 'causalAttention'
  | 'channelAttention'
  | 'fullAttention'
  | 'linear'
  | 'logSoftmax'
  | 'norm'
  | 'packKeysValues'
  | 'probeDot'
  | 'product'
  | 'rotate'
  | 'roundBlocks'
  | 'roundRows'
  | 'rowSoftmax'
  | 'tileWeights';

export type Machine = Awaited<ReturnType<typeof startMachine>>;

const LEAST_PAGES = 4096;

/** A shared memory's addresses are all reserved at once, and a phone may not have that many to give. */
function reserve(maximum: number, shared: boolean): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum, shared });
  } catch (cause) {
    if (maximum > LEAST_PAGES) return reserve(Math.floor(maximum * 0.75), shared);
    throw new GistlensError('out-of-memory', `The CPU backend could not get memory: ${messageOf(cause)}`, { cause });
  }
}

async function compile(binary: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(Uint8Array.from(atob(binary), (character) => character.charCodeAt(0)));
  } catch (cause) {
    const needs = "The CPU backend needs WebAssembly with SIMD, and 'wasm-unsafe-eval' under a content policy.";
    throw new GistlensError('backend-failed', `${needs} ${messageOf(cause)}`, { cause });
  }
}

function startThreads(threads: Threads, setup: Omit<ThreadSetup, 'thread'>) {
  const started: ReturnType<Threads['start']>[] = [];
  try {
    for (let thread = 1; thread < threads.count; thread++) started.push(threads.start({ ...setup, thread }));
  } catch {
    // Their tasks fall to the threads that there are.
  }
  return started;
}

export async function startMachine({ threads, relaxed, mostBytes = 2 ** 32 - 1 }: MachineOptions) {
  const count = threads?.count ?? 1;
  const shared = count > 1;
  const builds = shared ? binaries.shared : binaries.alone;
  const relaxedModule = relaxed ? await compile(builds.relaxed).catch(() => undefined) : undefined;
  const module = relaxedModule ?? (await compile(builds.plain));
  const memory = reserve(Math.floor(mostBytes / 65_536), shared);
  const board = new (shared ? SharedArrayBuffer : ArrayBuffer)(BOARD_BYTES);
  let live: { memory: WebAssembly.Memory; heap: Heap; runner: ReturnType<typeof taskRunner> } | undefined = {
    memory,
    heap: new Heap(memory),
    runner: taskRunner({ module, memory, board, thread: 0 }),
  };
  const others = threads ? startThreads(threads, { module, memory, board }) : [];

  function parts() {
    if (!live) throw new GistlensError('disposed', 'The CPU backend was disposed.');
    return live;
  }
  /** Typed as unshared, since it is only read as numbers. Valid until the next allocation. */
  const buffer = () => parts().memory.buffer;

  return {
    isRelaxed: Boolean(relaxedModule),
    usedBytes: () => parts().heap.usedBytes,
    scope: () => new Scope(parts().heap),
    bytes: (address: number, length: number) => new Uint8Array(buffer(), address, length),
    floats: (address: number, length: number) => new Float32Array(buffer(), address, length),

    /** Copies `arrays` into `scope`, end to end. */
    put(scope: Scope, ...arrays: ArrayBufferView[]): number {
      const address = scope.allocate(arrays.reduce((sum, { byteLength }) => sum + byteLength, 0));
      let at = address;
      for (const { buffer: source, byteOffset, byteLength } of arrays) {
        new Uint8Array(buffer(), at, byteLength).set(new Uint8Array(source, byteOffset, byteLength));
        at += byteLength;
      }
      return address;
    },

    /** Calls a kernel once for each task, with `values` as its arguments after the task and its scratch. */
    run(kernel: Kernel, tasks: number, values: number[], scratchBytes = 0): void {
      const { heap, runner } = parts();
      const each = aligned(scratchBytes + 16);
      const scratch = heap.allocate(count * each);
      const succeeded = runner.run(kernel, tasks, scratch, each, values);
      heap.free(scratch);
      if (!succeeded) throw new GistlensError('backend-failed', `The CPU backend's kernel "${kernel}" failed.`);
    },

    dispose(): void {
      live = undefined;
      for (const thread of others.splice(0)) thread.terminate();
    },
  };
}
