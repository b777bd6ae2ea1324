// The models on this device, whole or in part, each with the choice that loads it. The store does not know how a model
// was asked for, nor of a download that has stored nothing yet, so the page remembers its recent choices.
import { listDownloads, lookUp } from '@gistlens/models';
import { browserHost } from '@gistlens/models/browser';
import { ENCODERS, eraseModels, listModels, MODELS, removeModel, type Weights } from 'gistlens';
import * as v from 'valibot';

const KEY = 'gistlens-models-1';

const WeightsSchema = v.picklist(['f32', 'f16', 'q8', 'q4']);
const RecentSchema = v.object({
  name: v.string(),
  ids: v.array(v.string()),
  choice: v.object({
    model: v.string(),
    backend: v.picklist(['auto', 'webgpu', 'cpu']),
    weights: v.optional(WeightsSchema),
  }),
  isUnfinished: v.boolean(),
});
type Recent = v.InferOutput<typeof RecentSchema>;
type Choice = Recent['choice'];

export interface Shelved {
  id: string;
  name: string;
  weights: Weights;
  bytes: number;
  /** Absent for a part of a download that came from nobody knows where. */
  choice?: Choice;
}

/** Newest first. Forgetting them costs only an offer, so storage that fails is passed over. */
function recents(): Recent[] {
  try {
    return v.parse(v.array(RecentSchema), JSON.parse(localStorage[KEY]));
  } catch {
    return [];
  }
}

function remember(all: Recent[]): void {
  try {
    if (all.length) localStorage[KEY] = JSON.stringify(all);
    else localStorage.removeItem(KEY);
  } catch {}
}

/** A pack at an address has no format in its id, and loads in its own. */
const weightsIn = (id: string) => v.parse(v.fallback(WeightsSchema, 'q8'), id.split('-').at(-1));

/** The default format goes unnamed, so that a pack in another one loads as it is. */
export const unlessDefault = (weights: Weights): Weights | undefined => (weights === 'q8' ? undefined : weights);

/** Where this site may have packs. */
export const packsUrl = (): string => new URL('models/', document.baseURI).href;

const isEncoder = (one: Shelved) => ENCODERS.some(({ name }) => name === one.name);

export class Shelf {
  /** Writers, both with the last used first. */
  stored: Shelved[] = [];
  unfinished: Shelved[] = [];
  /** Finders and checkers. */
  encoders: { stored: Shelved[]; unfinished: Shelved[] } = { stored: [], unfinished: [] };
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether a named finder or checker loads without a download. */
  has(encoder: string): boolean {
    return this.encoders.stored.some(({ name, weights }) => name === encoder && weights === 'q8');
  }

  async refresh(): Promise<void> {
    // Where storage is barred nothing is stored, and a load says so itself.
    const [models, parts] = await Promise.all([listModels(), listDownloads(browserHost())]).catch(() => [[], []]);
    const recent = recents();
    const placeOf = ({ id }: { id: string }) =>
      (recent.findIndex(({ ids }) => ids.includes(id)) + 1 || recent.length + 1) - 1;
    const shelve = (one: Pick<Shelved, 'id' | 'bytes'> & Partial<Shelved>): Shelved => {
      const asked: Recent | undefined = recent[placeOf(one)];
      const readable = one.id.replace(/-[0-9a-f]{12}(?:-\w+)?$/, '');
      const model = one.name ?? asked?.name ?? [...MODELS, ...ENCODERS].find(({ name }) => name === readable)?.name;
      const weights = weightsIn(one.id);
      const choice = asked?.choice ?? (model ? { model, backend: 'auto', weights: unlessDefault(weights) } : undefined);
      return { weights, ...one, name: model ?? readable, choice };
    };
    const inStore = new Set([...models, ...parts].map(({ id }) => id));
    const begun = recent.filter(({ ids, isUnfinished }) => isUnfinished && !ids.some((id) => inStore.has(id)));
    const inOrder = (all: Parameters<typeof shelve>[0][]) =>
      all.toSorted((a, b) => placeOf(a) - placeOf(b)).map(shelve);
    const stored = inOrder(models);
    const unfinished = inOrder([...parts, ...begun.map(({ ids }) => ({ id: ids[0], bytes: 0 }))]);
    this.stored = stored.filter((one) => !isEncoder(one));
    this.unfinished = unfinished.filter((one) => !isEncoder(one));
    this.encoders = { stored: stored.filter(isEncoder), unfinished: unfinished.filter(isEncoder) };
    this.#onChange();
  }

  /** Notes that a load begins. Gives the function to call if it ends with nothing to resume. */
  async begin(choice: Choice): Promise<(isLoaded: boolean) => void> {
    const { name, ids, isStored } = await lookUp(choice.model, browserHost(), choice);
    const isThis = (one: Recent) => one.ids[0] === ids[0];
    const others = () => recents().filter((one) => !isThis(one));
    if (!isStored) remember([{ name, ids, choice, isUnfinished: true }, ...others()]);
    return (isLoaded) => {
      if (isLoaded) remember([{ name, ids, choice, isUnfinished: false }, ...others()]);
      else if (!isStored) remember(others());
    };
  }

  async remove(id: string): Promise<void> {
    await removeModel(id);
    remember(recents().filter(({ ids }) => !ids.includes(id)));
    await this.refresh();
  }

  async erase(): Promise<void> {
    remember([]);
    await eraseModels().finally(() => this.refresh());
  }
}
