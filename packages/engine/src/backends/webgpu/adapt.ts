// The two dispatches that an adapter adds to a decoder layer. Loaded, and compiled, only for a search that has one.
import code from '../../../../../shaders/adapt.wesl';
import type { Learned, LowRank } from '../../seam/backend.ts';
import type { Resident } from './lower.ts';
import type { Program } from './program.ts';

export async function adapter({ model, kernels }: Resident, program: Program, { layers }: Learned) {
  const pipeline = await kernels.compile({ name: 'adapt', code, bindings: 'rrrrrw' });
  const { buffers } = program;
  const inner = model.heads.count * model.heads.size;

  function add(x: GPUBuffer, update: LowRank | undefined, blending: GPUBuffer[]) {
    const params = [inner / 4, model.heads.size / 4, (update?.down.length ?? 0) / inner, blending.length > 0];
    const [down, up] = [update?.down, update?.up].map((values) => values && buffers.upload('low rank', values));
    const [blends, rows, pooled] = blending;
    program.add(pipeline, params, [down, up, blends, rows, pooled, x], (frame) => ({ workgroups: [frame.rows] }));
  }

  return {
    queries(layer: number, x: GPUBuffer): void {
      const { updates } = layers[layer];
      if (updates) add(x, updates.queries, []);
    },
    results(layer: number, x: GPUBuffer, rows: GPUBuffer, pooled: GPUBuffer): void {
      const { updates, blends } = layers[layer];
      add(x, updates?.results, [buffers.upload('blends', blends), rows, pooled]);
    },
  };
}
