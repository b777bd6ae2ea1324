// The entry of each further thread of the CPU backend.
import { taskRunner } from '@gistlens/engine/wasm/tasks';

globalThis.onmessage = ({ data }) => {
  const runner = taskRunner(data);
  // Lets go of the stub that a thread from another origin starts from.
  postMessage('started');
  runner.serve();
};
