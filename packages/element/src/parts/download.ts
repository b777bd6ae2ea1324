// How large a model's download is, to say before it starts.
import { ENCODERS, MODELS, type NamedModel } from 'gistlens';

/** Only these have known sizes: a pack holds the weights as they are stored, and the hub the whole checkpoint. */
export const namedModel = (model: string): NamedModel | undefined =>
  [...MODELS, ...ENCODERS].find(({ name, repository }) => name === model || repository === model);

/** Nothing, if the site's answer does not tell. Some sites answer every address with a page. */
export async function hasPack(manifest: URL): Promise<boolean | undefined> {
  const response = await fetch(manifest, { method: 'HEAD', referrerPolicy: 'no-referrer' }).catch(() => undefined);
  if (response?.status === 404 || response?.headers.get('content-type')?.includes('html')) return false;
  return response?.status === 200 || undefined;
}
