// RelAttn's relevance vector on the GPU. It needs only the embeddings, so it runs no encoder layer.
import poolValues from '../../../../../shaders/pool_values.wesl';
import relevance from '../../../../../shaders/relevance.wesl';
import type { Embed } from '../../graph/graph.ts';
import type { CausalModel, Model } from '../../models/model.ts';
import { withBuffers } from './buffers.ts';
import type { CommonKernels } from './kernels.ts';
import { addEmbed, lower, type Placed, rowsOf } from './lower.ts';
import type { Pipeline } from './pipelines.ts';
import { Program } from './program.ts';

/** RelAttn's kernels, for a cache that has these constants. */
export const steeringSources = (constants: Record<string, number>) =>
  ({ relevance: [relevance, 'rrwww', {}], poolValues: [poolValues, 'rrrw', constants] }) as const;

export function channelRelevance(
  resident: Placed<Model | CausalModel, CommonKernels & { relevance: Pipeline }>,
  tokens: readonly number[],
  aspect: readonly number[],
): Promise<Float32Array> {
  const { device, model, kernels } = resident;
  return withBuffers(device, (buffers) => {
    const embedded = buffers.create('aspect', 4 * aspect.length * model.width);
    const embedding = new Program(buffers);
    const { table } = model.input.ops[0] as Embed;
    addEmbed(
      resident,
      embedding,
      { table, scale: 1 },
      buffers.upload('aspect rows', rowsOf([{ tokens: aspect }])),
      embedded,
    );
    embedding.submit({ rows: aspect.length, position: 0 });

    const bytes = 4 * tokens.length;
    const scratch = [buffers.create('query', 4 * model.width), buffers.create('scores', bytes)];
    const copy = { from: buffers.create('relevance', bytes), to: buffers.readable('relevance, read', bytes), bytes };
    const program = new Program(buffers);
    lower(resident, program, model.input, {
      capacity: tokens.length,
      rows: buffers.upload('rows', rowsOf([{ tokens }])),
      output: (_, x) =>
        program.add(kernels.relevance, [model.width / 4, aspect.length], [embedded, x, ...scratch, copy.from], () => ({
          workgroups: [1],
        })),
    });
    program.submit({ rows: tokens.length, position: 0 }, { copy });
    return device.read(copy.to, bytes);
  });
}
