// Shares a job's tasks between threads. The caller takes tasks too, so a thread that starts late, or never, costs only
// speed. A task's result does not depend on who takes it.

export interface ThreadSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** `BOARD_BYTES`, shared by all of the threads. */
  board: ArrayBufferLike;
  /** 0 for the caller's. */
  thread: number;
}

export const BOARD_BYTES = 512;

/** Node starts its threads from this function's text, so it must use nothing outside itself. */
export function taskRunner({ module, memory, board, thread }: ThreadSetup) {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const names = Object.keys(exports);
  const kernels = Object.values(exports) as ((...values: number[]) => void)[];
  const [UNTAKEN, UNFINISHED, FAILED] = [0, 16, 17];
  const counters = new Int32Array(board, 0, 32);
  /** The kernel, its tasks, the memory's size, the scratch and each thread's part of it; then the arguments. */
  const job = new Float64Array(board, 128, 5);
  const parameters = new Float64Array(board, 168);
  /** About 0.1 ms. Jobs follow each other more closely than a sleeping thread wakes. */
  const SPINS = 20_000;
  let knownBytes = 0;
  let maySleep = true;

  function waitWhile(counter: number, value: number) {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(counters, counter) !== value) return;
    try {
      if (maySleep) Atomics.wait(counters, counter, value);
    } catch {
      // A page's own thread may not.
      maySleep = false;
    }
  }

  function takeTasks() {
    for (let left = Atomics.load(counters, UNTAKEN); left > 0; left = Atomics.load(counters, UNTAKEN)) {
      if (Atomics.compareExchange(counters, UNTAKEN, left, left - 1) !== left) continue;
      // The job cannot change from here until this task is finished.
      try {
        // An engine may check addresses against the size that this thread last saw.
        if (thread > 0 && knownBytes !== job[2]) knownBytes = memory.grow(0) * 65_536;
        const kernel = kernels[job[0]];
        kernel(job[1] - left, job[3] + thread * job[4], ...parameters.subarray(0, kernel.length - 2));
      } catch {
        Atomics.store(counters, FAILED, 1);
      }
      if (Atomics.sub(counters, UNFINISHED, 1) === 1 && thread > 0) Atomics.notify(counters, UNFINISHED);
    }
  }

  return {
    /** Returns when every task is finished, with whether all went well. */
    run(name: string, tasks: number, scratch: number, scratchBytes: number, values: number[]): boolean {
      job.set([names.indexOf(name), tasks, memory.buffer.byteLength, scratch, scratchBytes]);
      parameters.set(values);
      Atomics.store(counters, UNFINISHED, tasks);
      Atomics.store(counters, UNTAKEN, tasks);
      if (tasks > 1) Atomics.notify(counters, UNTAKEN, tasks - 1);
      takeTasks();
      for (let left = Atomics.load(counters, UNFINISHED); left > 0; left = Atomics.load(counters, UNFINISHED)) {
        waitWhile(UNFINISHED, left);
      }
      return Atomics.exchange(counters, FAILED, 0) === 0;
    },
    /** What the other threads do, until they are ended. */
    serve(): never {
      for (;;) {
        waitWhile(UNTAKEN, 0);
        takeTasks();
      }
    },
  };
}
