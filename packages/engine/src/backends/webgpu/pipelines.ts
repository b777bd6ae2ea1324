// Compiles kernels. Every kernel has the frame at binding 0 and its parameters at 1; its storage buffers follow.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { Device } from './device.ts';
import { specialize } from './specialize.ts';

const COMPUTE_STAGE = 4;

export interface Kernel {
  name: string;
  code: string;
  /** A letter for each binding from 2 on: `r` is read, `w` is written, `-` is skipped. */
  bindings: string;
}

export interface Pipeline {
  raw: GPUComputePipeline;
  layout: GPUBindGroupLayout;
  kernel: Kernel;
}

export type Compile = (kernel: Kernel, constants?: Record<string, number>) => Promise<Pipeline>;

function remembered<T>(store: Map<string, T>, key: string, make: () => T): T {
  if (!store.has(key)) store.set(key, make());
  return store.get(key) as T;
}

/** Each variant is compiled once. Kernels with the same bindings share a layout, and so their bind groups. */
export function compiler({ raw: device, counters }: Device): Compile {
  const layouts = new Map<string, GPUBindGroupLayout>();
  const pipelines = new Map<string, Promise<Pipeline>>();

  function layoutOf(bindings: string) {
    const entries = [...`uu${bindings}`].flatMap((letter, binding): GPUBindGroupLayoutEntry[] => {
      const type = letter === 'u' ? 'uniform' : letter === 'r' ? 'read-only-storage' : 'storage';
      return letter === '-' ? [] : [{ binding, visibility: COMPUTE_STAGE, buffer: { type } }];
    });
    return device.createBindGroupLayout({ label: bindings, entries });
  }

  return (kernel, constants = {}) => {
    const label = `${kernel.name} ${JSON.stringify(constants)}`;
    return remembered(pipelines, label, async () => {
      const layout = remembered(layouts, kernel.bindings, () => layoutOf(kernel.bindings));
      const module = device.createShaderModule({ label, code: specialize(kernel.code, constants) });
      counters.pipelines++;
      try {
        const pipelineLayout = device.createPipelineLayout({ label, bindGroupLayouts: [layout] });
        const raw = await device.createComputePipelineAsync({
          label,
          layout: pipelineLayout,
          compute: { module },
        });
        return { raw, layout, kernel };
      } catch (cause) {
        throw new GistlensError('backend-failed', `The GPU could not compile ${kernel.name}: ${messageOf(cause)}`, {
          cause,
        });
      }
    });
  };
}
