// Times this device away from the page, on the backend that a model would get.
import { measurePace } from '@gistlens/engine/bench';
import { createGpuRuntime } from '@gistlens/engine/webgpu';
import { browserCpu } from '@gistlens/summarizer/worker/browser-cpu';
import { expose } from 'comlink';

const measure = async (onGpu: boolean) =>
  measurePace(await (onGpu ? createGpuRuntime(navigator.gpu) : browserCpu.create()));

export type Measure = typeof measure;

expose(measure);
