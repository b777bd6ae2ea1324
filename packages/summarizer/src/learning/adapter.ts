// Opens an adapter for the loaded model, and for no other.
import { GistlensError } from '@gistlens/base/errors';
import { countOf } from '@gistlens/engine/gradients';
import type { LoadedModel } from '../loaded-model.ts';
import type { Request } from '../method.ts';
import type { Notice } from '../types.ts';
import { ADAPTER, type AdapterAbout, checkSteering } from './formats.ts';
import { digestOf, readTensorFile } from './tensor-file.ts';
import type { Scores } from './types.ts';

export type OpenAdapter = AdapterAbout & { values: Float32Array<ArrayBuffer> };

/** The same under any name, weight format and backend. Fine-tuning changes it. */
export const fingerprintOf = ({ samples }: LoadedModel): Promise<string> =>
  digestOf([...samples.keys()].sort().flatMap((name) => [name, samples.get(name) as BlobPart]));

export function worseNotices(scores: Scores | undefined): Notice[] {
  if (!scores || scores.after >= scores.before) return [];
  const figures = `ROUGE-1 ${scores.after.toFixed(1)} against ${scores.before.toFixed(1)}`;
  const message = `This adapter did worse than none on its validation examples: ${figures}. Try more examples, or none.`;
  return [{ code: 'adapter-worse', message }];
}

export async function openAdapter(file: Blob, { steering }: Request, model: LoadedModel): Promise<OpenAdapter> {
  const { about, tensors } = await readTensorFile(ADAPTER, file);
  const fits = tensors.values.length === countOf(model.backend.model, about.parts);
  if (!fits || about.fingerprint !== (await fingerprintOf(model))) {
    const other = about.model === model.publicName ? 'another model of that name' : model.publicName;
    throw new GistlensError('adapter-mismatch', `The adapter was learned on ${about.model}, and this is ${other}.`);
  }
  checkSteering(about, steering);
  return { ...about, ...tensors };
}
