// Opens an adapter for the loaded model, and for no other.
import { GistlensError } from '@gistlens/base/errors';
import { countOf } from '@gistlens/engine/gradients';
import type { LoadedChat, LoadedModel } from '../loaded-model.ts';
import type { Request } from '../method.ts';
import type { Notice } from '../types.ts';
import { type AdapterAbout, checkSteering, readAdapter } from './formats.ts';
import { digestOf } from './tensor-file.ts';
import type { Scores } from './types.ts';

export type OpenAdapter = AdapterAbout & { values: Float32Array<ArrayBuffer> };

/** The same under any name, weight format and backend. Fine-tuning changes it. */
export const fingerprintOf = ({ samples }: LoadedModel | LoadedChat): Promise<string> =>
  digestOf([...samples.keys()].sort().flatMap((name) => [name, samples.get(name) as BlobPart]));

export function worseNotices(scores: Scores | undefined): Notice[] {
  if (!scores || scores.after >= scores.before) return [];
  const figures = `ROUGE-1 ${scores.after.toFixed(1)} against ${scores.before.toFixed(1)}`;
  const message = `This adapter did worse than none on its validation examples: ${figures}. Try more examples, or none.`;
  return [{ code: 'adapter-worse', message }];
}

/** The request with what its adapter's file holds, and what there is to say of that. */
export async function withAdapter(
  request: Request,
  file: Blob,
  model: LoadedModel | LoadedChat,
): Promise<{ request: Request; notices: Notice[] }> {
  const { about, values } = await readAdapter(file);
  const notices = worseNotices(about.scores);
  if (about.fingerprint === (await fingerprintOf(model))) {
    if ('shown' in about && 'chat' in model) {
      if (request.steering === 'auto' && request.combine === 'auto')
        return { request: { ...request, teaching: about }, notices };
      const message = 'This adapter is for the default method, so it takes no "steering" or "combine".';
      throw new GistlensError('option-invalid', message);
    }
    if ('parts' in about && 'text' in model && values?.length === countOf(model.backend.model, about.parts)) {
      checkSteering(about, request.steering);
      return { request: { ...request, adapter: { ...about, values }, steering: about.steering }, notices };
    }
  }
  const other = about.model === model.publicName ? 'another model of that name' : model.publicName;
  throw new GistlensError('adapter-mismatch', `The adapter was learned on ${about.model}, and this is ${other}.`);
}
