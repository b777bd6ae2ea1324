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
  /**
   * A thread takes this part of the tasks that are left. Many are a single row: taken one by one, they cost as much to
   * take as to do, and neighbours write to the same cache lines.
   */
  const PART = 1 / 16;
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
      const taken = Math.ceil(left * PART);
      if (Atomics.compareExchange(counters, UNTAKEN, left, left - taken) !== left) continue;
      // The job cannot change from here until these tasks are finished.
      try {
        // An engine may check addresses against the size that this thread last saw.
        if (thread > 0 && knownBytes !== job[2]) knownBytes = memory.grow(0) * 65_536;
        const kernel = kernels[job[0]];
        const values = [job[1] - left, job[3] + thread * job[4]];
        while (values.length < kernel.length) values.push(parameters[values.length - 2]);
        for (const end = values[0] + taken; values[0] < end; values[0]++) kernel(...values);
      } catch {
        Atomics.store(counters, FAILED, 1);
      }
      if (Atomics.sub(counters, UNFINISHED, taken) === taken && thread > 0) Atomics.notify(counters, UNFINISHED);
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
