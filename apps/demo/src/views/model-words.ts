// How the page names a model, and says what it costs to download and to hold.
import { downloadSize, formatBytes } from '@gistlens/element/parts';
import { MODELS, type Weights } from 'gistlens';
import type { Shelf, Shelved } from '../state/shelf.ts';

const named = (model: string) => MODELS.find(({ name, repository }) => name === model || repository === model);

/** An address on this site goes by its path. */
export const modelName = (model: string): string => named(model)?.label ?? model.replace(`${location.origin}/`, '/');

export const shelvedName = ({ name, weights }: Shelved): string =>
  weights === 'q8' ? modelName(name) : `${modelName(name)} (${weights.slice(1)} bits)`;

/** Beside the weights, which stay packed: the runtime, and a few encoded articles. */
const WORKING_BYTES = 300e6;

/** Browsers that tell the device's memory give it roughly, in GiB. A tab cannot count on more than half. */
function memoryNote(model: string, weights: Weights): string {
  const packed = named(model)?.downloadBytes?.[weights];
  if (!packed) return '';
  const bytes = Math.ceil((packed + WORKING_BYTES) / 1e8) * 1e8;
  const { deviceMemory = Number.POSITIVE_INFINITY } = navigator as { deviceMemory?: number };
  const doubt = bytes > (deviceMemory * 2 ** 30) / 2 ? ', which this device may not have' : '';
  return `It needs about ${formatBytes(bytes)} of memory${doubt}.`;
}

export function costOf(shelf: Shelf, model: string, weights: Weights): string {
  const names = [model, named(model)?.name, URL.parse(model, location.href)?.href.replace(/\/?$/, '/')];
  const isThis = (one: Shelved) => names.includes(one.name) && one.weights === weights;
  const memory = memoryNote(model, weights);
  if (shelf.stored.some(isThis)) return `Already on this device. ${memory}`;
  if (shelf.unfinished.some(isThis)) return `Its download goes on where it stopped. ${memory}`;
  const [pack, hub] = [downloadSize(model, weights), downloadSize(model, 'hub')];
  return pack
    ? `One download of ${pack}, or ${hub} if this site has no copy. ${memory}`
    : 'Its size shows as the download starts.';
}
