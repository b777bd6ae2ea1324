// What the element says before it is first asked: whether a model must be downloaded, and how large that truly is.
import { lookUp } from '@gistlens/models';
import { browserHost } from '@gistlens/models/browser';
import { DEFAULT_CHECKER, DEFAULT_FINDER, namedModel } from '@gistlens/models/catalog';
import { isLoaded, keyOf } from '@gistlens/summarizer/shared-model';
import { reachesHub } from '@gistlens/summarizer/sources';
import type { Weights } from 'gistlens';
import { type Choice, loadsNothing } from './inputs.ts';
import { formatBytes, hasPack } from './parts/index.ts';

/** `auto` is the model that this word stands for. Nothing if there is no download; no `bytes` if its size is unknown. */
async function downloadOf(choice: Choice, source: string, auto: string, weights?: Weights) {
  if (source === 'none') return undefined;
  const isAuto = source === 'auto';
  const { name, isStored, packManifest } = await lookUp(isAuto ? auto : source, browserHost(), { ...choice, weights });
  if (isStored) return undefined;
  const sizes = namedModel(name)?.downloadBytes;
  const isPacked = packManifest ? await hasPack(packManifest) : false;
  const isOffHub = isAuto && !reachesHub(choice);
  if (isOffHub && isPacked === false) return undefined;
  return { bytes: sizes?.[isPacked || isOffHub ? (weights ?? 'q8') : 'hub'] ?? 0, isSure: isPacked !== undefined };
}

async function costOf(choice: Choice): Promise<string> {
  if (loadsNothing(choice)) return '';
  const found = await Promise.all([
    downloadOf(choice, choice.model, choice.model, choice.weights),
    downloadOf(choice, choice.finder, DEFAULT_FINDER),
    downloadOf(choice, choice.checker, DEFAULT_CHECKER),
  ]);
  const all = isLoaded(choice) ? [] : found.filter((one) => one !== undefined);
  if (!all.length) return choice.model === 'none' ? '' : 'The model is already here.';
  const total = all.reduce((sum, { bytes }) => sum + bytes, 0);
  const bound = all.some(({ bytes }) => !bytes) ? 'over ' : all.every(({ isSure }) => isSure) ? '' : 'up to ';
  const size = total ? ` of ${bound}${formatBytes(total)}` : '';
  return `The first use downloads ${all.length > 1 ? 'models' : 'a model'}${size}.`;
}

export class DownloadNote {
  readonly #onChange: () => void;
  #known?: { key: unknown; cost: string };

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  textFor(choice: Choice): string {
    const key = keyOf(choice);
    if (!this.#known || this.#known.key !== key) {
      const known = { key, cost: '' };
      this.#known = known;
      // A model that cannot be looked up cannot be loaded either, and the load says why.
      costOf(choice).then(
        (cost) => {
          known.cost = cost;
          this.#onChange();
        },
        () => {},
      );
    }
    return `Runs on your device. ${this.#known.cost}`.trim();
  }

  /** For when a model may have been stored since. */
  readonly forget = (): void => {
    this.#known = undefined;
    this.#onChange();
  };
}
