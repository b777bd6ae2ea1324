// An instruction model's matrices may each have their own format, as those of a GGUF file do.
import { GistlensError } from '@gistlens/base/errors';
import type { AnyModel, StoredFormat } from '@gistlens/engine';

type Tensors = readonly { names: string[]; format: StoredFormat }[];

export function formatsOf(tensors: Tensors): (name: string) => StoredFormat {
  const formats = new Map(tensors.flatMap(({ names, format }) => names.map((name) => [name, format])));
  return (name) => formats.get(name) as StoredFormat;
}

/** Matrices that are multiplied as one must share a format. */
export function checkFormats(model: AnyModel, tensors: Tensors, label: string): void {
  const formatOf = formatsOf(tensors);
  for (const op of model.role === 'causal' ? model.step.ops : []) {
    const names = op.kind === 'linear' ? op.weight.source.parts.map(({ name }) => name) : [];
    if (new Set(names.map(formatOf)).size > 1)
      throw new GistlensError('format-unsupported', `${label} holds ${names.join(' and ')} in different formats.`);
  }
}
