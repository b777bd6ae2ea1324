// What the element says before it is first asked: whether a model must be downloaded, and how large that truly is.
import { lookUp } from '@gistlens/models';
import { browserHost } from '@gistlens/models/browser';
import { isLoaded, keyOf, type ModelChoice } from '@gistlens/summarizer/shared-model';
import { downloadSize } from './parts/index.ts';

type Choice = ModelChoice & { model: string };

/** Nothing, if the site's answer does not tell. Some sites answer every address with a page. */
async function hasPack(manifest: URL): Promise<boolean | undefined> {
  const response = await fetch(manifest, { method: 'HEAD', referrerPolicy: 'no-referrer' }).catch(() => undefined);
  if (response?.status === 404 || response?.headers.get('content-type')?.includes('html')) return false;
  return response?.status === 200 || undefined;
}

async function costOf(choice: Choice): Promise<string> {
  if (choice.model === 'none') return '';
  const { name, isStored, packManifest } = await lookUp(choice.model, browserHost(), choice);
  if (isStored || isLoaded(choice)) return 'The model is already here.';
  const [pack, hub] = [downloadSize(name, choice.weights ?? 'q8'), downloadSize(name, 'hub')];
  if (!hub) return 'The first use downloads a model.';
  const isPacked = packManifest ? await hasPack(packManifest) : false;
  const size = isPacked === undefined ? `up to ${hub}` : isPacked ? pack : hub;
  return `The first use downloads a model of ${size}.`;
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
