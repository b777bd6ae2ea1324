// How the page names a model, and says what it costs to download, to hold and to run.
import { formatBytes } from '@gistlens/element/parts';
import { DEFAULT_CHECKER, DEFAULT_FINDER, namedModel as named } from '@gistlens/models/catalog';
import type { Weights } from 'gistlens';
import type { Device } from '../state/device.ts';
import type { Model, ModelChoice } from '../state/model.ts';
import { secondsLeft } from '../state/pace.ts';
import type { Shelf, Shelved } from '../state/shelf.ts';
import type { Workspace } from '../state/workspace.ts';

/** An address on this site goes by its path. */
export const modelName = (model: string): string => named(model)?.label ?? model.replace(`${location.origin}/`, '/');

export const shelvedName = ({ name, weights }: Shelved): string =>
  weights === 'q8' ? modelName(name) : `${modelName(name)} (${weights.slice(1)} bits)`;

/** Beside the weights, which stay packed: the runtime, the finder and the checker, and a few encoded articles. */
const WORKING_BYTES = 420e6;

/** Browsers that tell the device's memory give it roughly, in GiB. A tab cannot count on more than half. */
function memoryNote(model: string, weights: Weights): string {
  const packed = named(model)?.downloadBytes?.[weights];
  if (!packed) return '';
  const bytes = Math.ceil((packed + WORKING_BYTES) / 1e8) * 1e8;
  const { deviceMemory = Number.POSITIVE_INFINITY } = navigator as { deviceMemory?: number };
  const doubt = bytes > (deviceMemory * 2 ** 30) / 2 ? ', which this device may not have' : '';
  return `It needs about ${formatBytes(bytes)} of memory${doubt}.`;
}

/** No more exact than an estimate is. */
function roughly(seconds: number): string {
  if (seconds >= 90) return `${Math.round(seconds / 60)} minutes`;
  return `${seconds < 10 ? Math.max(2, Math.round(seconds)) : 5 * Math.round(seconds / 5)} seconds`;
}

/** Empty until this device has been timed. */
export function timeNote(model: Model, name: string, backend: ModelChoice['backend']): string {
  const processor = model.processorFor(backend);
  const seconds = model.paces.secondsFor(name, processor);
  return seconds ? `An answer takes about ${roughly(seconds)} on this ${processor}.` : '';
}

/** A shorter wait needs no notice. */
const LONG_SECONDS = 10;

/** For a run that is under way. Empty if it is short, or if nothing has been timed yet. */
export function runNote({ model, results: { cells, earlier } }: Workspace): string {
  const processor = model.loaded?.backend === 'webgpu' ? 'GPU' : 'CPU';
  const seconds = secondsLeft(
    cells,
    [...earlier, ...cells],
    model.paces.secondsFor(model.loaded?.model ?? '', processor),
  );
  return seconds && seconds >= LONG_SECONDS ? `This will take about ${roughly(seconds)} on this device.` : '';
}

/** On Windows, Chromium keeps to the GPU that it started on, whatever a page asks for. */
export function adapterNote({ gpu }: Device): string {
  if (!gpu) return 'This browser offers no GPU, so models run on the CPU.';
  const advice =
    'If this computer has a faster one, add the browser in Windows under Settings, System, Display, Graphics, choose High performance for it, and restart it.';
  return `The browser offers this GPU: ${gpu}. ${navigator.userAgent.includes('Windows') ? advice : ''}`.trim();
}

function downloadCost(model: string, weights: Weights, isHosted?: boolean): string | undefined {
  const sizes = named(model)?.downloadBytes;
  if (!sizes) return undefined;
  const [pack, hub] = [formatBytes(sizes[weights]), formatBytes(sizes.hub)];
  if (isHosted === false) return `One download of ${hub} from Hugging Face.`;
  return `One download of ${pack}, or ${hub} if this site has no copy.`;
}

export const encoderCost = (shelf: Shelf, name: string, isHosted?: boolean): string =>
  shelf.has(name) ? 'Already on this device.' : (downloadCost(name, 'q8', isHosted) ?? '');

/** What comes with a writer from this site, or not at all. */
function sitesCost(shelf: Shelf, wanted: Record<string, string>): string {
  const lacking = Object.entries(wanted).filter(([, name]) => !shelf.has(name));
  if (!lacking.length) return '';
  const size = formatBytes(lacking.reduce((sum, [, name]) => sum + (named(name)?.downloadBytes?.q8 ?? 0), 0));
  const [verb, them] = lacking.length > 1 ? ['add', 'them'] : ['adds', 'it'];
  return `The ${lacking.map(([role]) => role).join(' and the ')} ${verb} ${size}, if this site has ${them}.`;
}

/** What `writer` brings with it. */
export function companionsCost({ model, finder }: Workspace, writer: string): string {
  const wanted = { ...(!finder.isDeclined && finder.isHosted !== false && { finder: DEFAULT_FINDER }) };
  const sizes = named(DEFAULT_CHECKER)?.downloadBytes;
  if (!sizes || !model.bringsChecker(writer) || model.shelf.has(DEFAULT_CHECKER))
    return sitesCost(model.shelf, { ...wanted, checker: DEFAULT_CHECKER });
  const checker = `The checker adds ${formatBytes(sizes.q8)}, or ${formatBytes(sizes.hub)} if this site has no copy.`;
  return `${checker} ${sitesCost(model.shelf, wanted)}`;
}

export function costOf(shelf: Shelf, model: string, weights: Weights): string {
  const names = [model, named(model)?.name, URL.parse(model, location.href)?.href.replace(/\/?$/, '/')];
  const isThis = (one: Shelved) => names.includes(one.name) && one.weights === weights;
  const memory = memoryNote(model, weights);
  if (shelf.stored.some(isThis)) return `Already on this device. ${memory}`;
  if (shelf.unfinished.some(isThis)) return `Its download goes on where it stopped. ${memory}`;
  return `${downloadCost(model, weights) ?? 'Its size shows as the download starts.'} ${memory}`;
}
