// How large a model's download is, to say before it starts.
import { MODELS, type Weights } from 'gistlens';
import { formatBytes } from './progress.ts';

/** A pack holds the weights as they are stored; the hub has only the whole checkpoint. Unknown for most models. */
export function downloadSize(model: string, source: Weights | 'hub'): string | undefined {
  const bytes = MODELS.find(({ name, repository }) => name === model || repository === model)?.downloadBytes?.[source];
  return bytes ? formatBytes(bytes) : undefined;
}
