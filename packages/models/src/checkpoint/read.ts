// A checkpoint of either kind: a folder as transformers saves it, or one GGUF file.
import type { Folder } from '../files/folder.ts';
import { DEFAULT_WEIGHTS, type Origin } from '../store/origin.ts';
import { describe, describeCheckpoint, unknownModel } from './description.ts';
import { type Checkpoint, indexWith, planWeights } from './weights.ts';

export async function readCheckpoint(folder: Folder, { checkpoint: name, gguf }: Origin): Promise<Checkpoint> {
  if (!gguf) {
    const description = await describeCheckpoint(folder, name);
    return { description, format: DEFAULT_WEIGHTS, plan: (weights) => planWeights(folder, description, weights) };
  }
  const file = await folder.open(gguf);
  if (!file) throw unknownModel(name, folder, gguf);
  const { ggufCheckpoint, indexGguf } = await import('../gguf/checkpoint.ts');
  const weightFile = { label: `${gguf} in ${folder.label}`, file, indexReads: [] };
  const { entries, files } = await indexWith(indexGguf, weightFile);
  return ggufCheckpoint(await describe(files, name, weightFile.label), entries, weightFile);
}
