// Loads a decoder-only model. Its code and kernels are fetched with this file.
import type { Embed, Weight } from '../../../graph/graph.ts';
import type { CausalModel } from '../../../models/model.ts';
import type { CausalBackend } from '../../../seam/causal.ts';
import type { StoredFormat, TensorSource } from '../../../weights/tensor.ts';
import type { Place } from '../backend.ts';
import { causalBackend } from './backend.ts';
import { type CausalFormats, compileCausal } from './kernels.ts';
import { passesSelfTest } from './self-test.ts';

/** The products' format that holds the most values comes first. */
function formatsOf({ input, step }: CausalModel, source: TensorSource): CausalFormats {
  const formatOf = (weight: Weight) => source.formatOf?.(weight.source.parts[0].name) ?? source.format;
  const values = new Map<StoredFormat, number>();
  for (const weight of step.ops.flatMap((op) => (op.kind === 'linear' ? op.weight : []))) {
    const format = formatOf(weight);
    values.set(format, (values.get(format) ?? 0) + weight.rows * weight.columns);
  }
  const products = [...values].sort(([, a], [, b]) => b - a).map(([format]) => format);
  return { table: formatOf((input.ops[0] as Embed).table), products, nearest: source.format };
}

export async function loadCausal(place: Place, model: CausalModel, source: TensorSource): Promise<CausalBackend> {
  const formats = formatsOf(model, source);
  const { placed, buffers } = await place(
    model,
    formats.products[0],
    (compile, tuning) => compileCausal(compile, formats, model, tuning),
    passesSelfTest,
  );
  return causalBackend(placed, buffers).catch((error) => {
    buffers.freeAll();
    throw error;
  });
}
